//! Plays two players against each other and keeps the score.

use std::fmt;

use anyhow::{Context, Result};
use kalah_engine::{Capture, Pit, Position, Side};

/// One player's results.
#[derive(Clone, Copy, Default)]
pub(crate) struct Score {
    wins: u32,
    draws: u32,
    losses: u32,
}

impl Score {
    /// Plays two games from `start`, one on each side. `choose` is told whether it is moving for
    /// the player whose score this is.
    pub(crate) fn play_pair(
        &mut self,
        start: Position,
        capture: Capture,
        mut choose: impl FnMut(bool, Position) -> Result<Option<Pit>>,
    ) -> Result<()> {
        for side in Side::ALL {
            let mut position = start;
            while let Some(mover) = position.turn() {
                let pit = choose(mover == side, position)?.context("a player found no move")?;
                position = position.play(pit, capture)?.after();
            }
            match position.lead(side) {
                1.. => self.wins += 1,
                0 => self.draws += 1,
                ..0 => self.losses += 1,
            }
        }
        Ok(())
    }

    fn games(self) -> f64 {
        (self.wins + self.draws + self.losses).into()
    }

    /// The part of the points won, and its standard error.
    fn points(self) -> (f64, f64) {
        let (wins, draws) =
            (f64::from(self.wins) / self.games(), f64::from(self.draws) / self.games());
        let mean = wins + draws / 2.0;
        (mean, ((wins + draws / 4.0 - mean * mean) / self.games()).sqrt())
    }

    /// The lead in Elo rating that would give this score, and its standard error.
    pub(crate) fn rating_lead(self) -> (f64, f64) {
        let (mean, error) = self.points();
        let scale = 400.0 / std::f64::consts::LN_10;
        (scale * (mean / (1.0 - mean)).ln(), scale * error / (mean * (1.0 - mean)))
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Score { wins, draws, losses } = self;
        let (mean, error) = self.points();
        write!(f, "{:.1}% ± {:.1} (+{wins} ={draws} -{losses})", 100.0 * mean, 100.0 * error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixty_four_percent_is_a_hundred_points() {
        let (lead, error) = Score { wins: 60, draws: 8, losses: 32 }.rating_lead();
        assert_eq!((lead.round(), error.round()), (100.0, 35.0));
    }
}
