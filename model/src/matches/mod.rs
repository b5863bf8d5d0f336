//! A series of games between two seats: with the CPU, on one device, or at a table.
//!
//! [`Match::apply`] judges a command and says what happened as [`Event`]s. Events alone change a
//! match, so anyone who holds an earlier copy can follow them to the same state.

mod clock;
#[cfg(test)]
mod clock_tests;
mod command;
mod event;
mod history;
mod judge;
mod notation;
mod seats;
#[cfg(test)]
pub(crate) mod tests;
mod time_control;

use kalah_engine::{Game, Level, Outcome, Side, Sowing};

use crate::Time;
pub(crate) use clock::Clock;
pub use command::{Action, Command, Offer, Proposal, Refusal};
pub use event::{Closure, Event, Transition};
pub use history::{Ending, FinishedGame, GameResult, Score};
pub use notation::UnknownWord;
pub use seats::{Player, Role};
pub use time_control::{BadTimeControl, TimeControl};

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub(crate) game: Game,
    pub(crate) south: Role,
    pub(crate) host: Player,
    pub(crate) guest: Option<Player>,
    /// How this game was stopped, if that was before a row was empty.
    pub(crate) stopped: Option<Ending>,
    pub(crate) offer: Option<Offer>,
    pub(crate) clock: Option<Clock>,
    /// Rises whenever the board changes. A command names the value that it answers.
    pub(crate) counter: u32,
    /// The counter when this game began.
    pub(crate) began: u32,
    /// The games before this one.
    pub(crate) earlier: Score,
    /// The last of those, oldest first. The first release kept none.
    pub(crate) results: Vec<GameResult>,
    /// The number of the latest event.
    pub(crate) sequence: u32,
    /// The latest events, oldest first.
    pub(crate) recent: Vec<Event>,
    pub(crate) changed_at: Time,
}

impl Match {
    /// A match whose guest has yet to come.
    pub fn open(now: Time, game: Game, host: Player, host_side: Side) -> Self {
        Self {
            game,
            south: if host_side == Side::South { Role::Host } else { Role::Guest },
            host,
            guest: None,
            stopped: None,
            offer: None,
            clock: None,
            counter: 0,
            began: 0,
            earlier: Score::default(),
            results: Vec::new(),
            sequence: 0,
            recent: Vec::new(),
            changed_at: now,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer
    }

    pub fn counter(&self) -> u32 {
        self.counter
    }

    /// The number of the latest event.
    pub fn sequence(&self) -> u32 {
        self.sequence
    }

    pub fn changed_at(&self) -> Time {
        self.changed_at
    }

    pub fn player(&self, role: Role) -> Option<&Player> {
        match role {
            Role::Host => Some(&self.host),
            Role::Guest => self.guest.as_ref(),
        }
    }

    pub fn is_joined(&self) -> bool {
        self.guest.is_some()
    }

    /// Whether the whole match is played on one device, where no one's consent is needed.
    pub fn is_local(&self) -> bool {
        self.host == Player::Local
    }

    pub fn side_of(&self, role: Role) -> Side {
        if role == self.south { Side::South } else { Side::North }
    }

    pub fn role_of(&self, side: Side) -> Role {
        if side == Side::South { self.south } else { self.south.other() }
    }

    /// The level of the CPU in the guest's seat, if there is one.
    pub fn cpu(&self) -> Option<Level> {
        match self.guest {
            Some(Player::Cpu(level)) => Some(level),
            _ => None,
        }
    }

    /// Who must move: no one before the guest arrives or after the game ends.
    pub fn mover(&self) -> Option<Role> {
        let playing = self.is_joined() && self.stopped.is_none();
        self.game.position().turn().filter(|_| playing).map(|side| self.role_of(side))
    }

    /// Who may move: the mover, or a host whose turn comes before the guest has.
    pub fn sower(&self) -> Option<Role> {
        let turn = self.game.position().turn().map(|side| self.role_of(side));
        self.mover().or(turn.filter(|&role| role == Role::Host && !self.is_joined()))
    }

    /// Whether the match is waiting for `seat` to move, or to answer an offer.
    pub fn awaits(&self, seat: Role) -> bool {
        self.mover() == Some(seat) || self.offer.is_some_and(|offer| offer.by != seat)
    }

    /// The level to play at, when the match is waiting for its CPU.
    pub fn cpu_due(&self) -> Option<Level> {
        self.cpu().filter(|_| self.mover() == Some(Role::Guest))
    }

    /// How this game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.stopped.or(self.game.position().outcome().map(|_| Ending::Played))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending()?.outcome(self.game.position())
    }

    /// The moves that a takeback for `role` would remove: their last, and all that followed it.
    pub fn takeback(&self, role: Role) -> &[Sowing] {
        let (sowings, side) = (self.game.sowings(), self.side_of(role));
        let last = sowings.iter().rposition(|sowing| sowing.pit().side() == side);
        &sowings[last.unwrap_or(sowings.len())..]
    }
}
