//! Carries a game on at a new table, for when the other player has lost their seat.

use super::{Browser, Change, Table};
use crate::{Match, Player, Refusal, Role, Score, Time};

impl Table {
    /// Whether `seat`'s player has carried the game on elsewhere, and no one has moved here since.
    /// A flag that falls here is then no news to them.
    pub fn is_left_by(&self, seat: Role) -> bool {
        self.left_at[seat.index()] == Some(self.state.counter)
    }

    pub(super) fn leave(&self, seat: Role) -> Option<Change> {
        let mut change = (!self.is_left_by(seat)).then(|| self.next_version())?;
        change.table.left_at[seat.index()] = Some(self.state.counter);
        Some(change)
    }

    /// A table with this game as it stands, `seat`'s player as its host, and an empty seat. This
    /// table is left as it is, so no one loses anything. Asking twice gives the same new table.
    pub fn carry_on(&self, now: Time, browser: Browser, seat: Role) -> Result<Change, Refusal> {
        let old = &self.state;
        let (true, Some(player)) = (self.holds(browser, seat), old.player(seat)) else {
            return Err(Refusal::NotYourSeat);
        };
        match old.player(seat.other()) {
            _ if self.room.is_some() => return Err(Refusal::InRoom),
            None => return Err(Refusal::NotStarted),
            Some(Player::Cpu(_)) => return Err(Refusal::SeatTaken),
            _ if old.mover().is_none() || old.out_of_time(now).is_some() => {
                return Err(Refusal::GameOver);
            }
            _ => {}
        }
        let Score { host, guest, draws } = old.earlier;
        let (host, guest) = if seat == Role::Host { (host, guest) } else { (guest, host) };
        let mut state = Match {
            earlier: Score { host, guest, draws },
            clock: old.clock.clone(),
            ..Match::open(now, old.game.clone(), player.clone(), old.side_of(seat))
        };
        // Time spent locked out is not the player's to lose, nor is time spent sending the invite.
        state
            .clock
            .iter_mut()
            .for_each(|clock| (clock.used, clock.carried) = (0, old.game.sowings().len()));
        Ok(Self::open(browser.successor(self.id, seat, old.counter), state, browser))
    }
}
