//! A player's results, and how far they can be trusted.

use std::fmt;

use anyhow::{Context, Result};
use kalah_engine::{Pit, Position, Side, Variant};

/// One player's results.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub(crate) wins: u32,
    pub(crate) draws: u32,
    pub(crate) losses: u32,
}

impl Score {
    /// Plays two games from `start`, one on each side. `choose` is told whether it is moving for
    /// the player whose score this is.
    pub fn play_pair(
        &mut self,
        start: Position,
        variant: Variant,
        mut choose: impl FnMut(bool, Position) -> Result<Option<Pit>>,
    ) -> Result<()> {
        for side in Side::ALL {
            let mut position = start;
            while let Some(mover) = position.turn() {
                let pit = choose(mover == side, position)?.context("a player found no move")?;
                position = position.play(pit, variant)?.after();
            }
            self.add(position.lead(side));
        }
        Ok(())
    }

    /// Counts a game that ended with this margin.
    pub(crate) fn add(&mut self, margin: i8) {
        match margin {
            1.. => self.wins += 1,
            0 => self.draws += 1,
            ..0 => self.losses += 1,
        }
    }

    /// The part of the points won, and its standard error.
    pub(crate) fn points(self) -> (f64, f64) {
        let [wins, draws, losses] = [self.wins, self.draws, self.losses].map(f64::from);
        // The spread counts a win and a loss more, or a short sweep would claim to have none.
        let games = wins + draws + losses + 2.0;
        let mean = (wins + 1.0 + draws / 2.0) / games;
        let variance = (wins + 1.0 + draws / 4.0) / games - mean * mean;
        ((wins + draws / 2.0) / (games - 2.0), (variance / games).sqrt())
    }

    /// The lead in Elo rating that would give this score, and its standard error.
    pub fn rating_lead(self) -> (f64, f64) {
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
    fn a_sweep_still_has_an_error() {
        assert_eq!(Score { wins: 8, draws: 0, losses: 0 }.to_string(), "100.0% ± 9.5 (+8 =0 -0)");
    }

    #[test]
    fn sixty_four_percent_is_a_hundred_points() {
        let (lead, error) = Score { wins: 60, draws: 8, losses: 32 }.rating_lead();
        assert_eq!((lead.round(), error.round()), (100.0, 34.0));
    }
}
