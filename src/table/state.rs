//! The public state of a table, and what can be read from it.

use kalah_engine::{Game, Level, Outcome, Rules, Side};
use serde::{Deserialize, Serialize};
use serde_with::As;

use super::Proposal;
use crate::text::{GameText, Text};

/// One of the two seats. A seat keeps its role when a rematch swaps the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    /// As written in `?as=`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Guest => "guest",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Person(String),
    Cpu(#[serde(with = "Text")] Level),
}

/// How a game stopped before a row was empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Resigned(Role),
    Agreed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub id: u32,
    pub by: Role,
    pub proposal: Proposal,
}

/// This is stored as JSON as well as sent, so a change of shape needs a migration.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// Rises with every change.
    pub(super) version: u32,
    /// Rises whenever the board changes. A command names the value that it answers.
    pub(super) counter: u32,
    /// The counter when this game of the match began.
    pub(super) began: u32,
    #[serde(with = "As::<GameText>")]
    pub(super) game: Game,
    pub(super) south: Role,
    pub(super) host: Player,
    pub(super) guest: Option<Player>,
    pub(super) ending: Option<Ending>,
    pub(super) offer: Option<Offer>,
    /// Earlier games: the host's wins, the guest's wins, and draws.
    pub(super) earlier: [u32; 3],
}

impl Table {
    pub fn open(host: Player, side: Side, rules: Rules) -> Self {
        Self {
            version: 1,
            counter: 0,
            began: 0,
            game: Game::new(rules),
            south: if side == Side::South { Role::Host } else { Role::Guest },
            host,
            guest: None,
            ending: None,
            offer: None,
            earlier: [0; 3],
        }
    }

    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn counter(&self) -> u32 {
        self.counter
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer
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
        let playing = self.is_joined() && self.ending.is_none();
        self.game.position().turn().filter(|_| playing).map(|side| self.role_of(side))
    }

    /// The level to play at, when the table is waiting for its CPU.
    pub fn cpu_due(&self) -> Option<Level> {
        self.cpu().filter(|_| self.mover() == Some(Role::Guest))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.ending {
            Some(Ending::Resigned(role)) => Some(Outcome::Win(self.side_of(role).other())),
            Some(Ending::Agreed) => Some(Outcome::Draw),
            None => self.game.position().outcome(),
        }
    }

    /// The host's wins, the guest's wins, and draws, counting this game once it is over.
    pub fn score(&self) -> [u32; 3] {
        let mut score = self.earlier;
        match self.outcome() {
            Some(Outcome::Win(side)) => score[self.role_of(side).index()] += 1,
            Some(Outcome::Draw) => score[2] += 1,
            None => {}
        }
        score
    }
}
