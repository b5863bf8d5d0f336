//! A game: where it started, its capture rule, and every move since.

use crate::notation::{read_moves, write_moves};
use crate::{Capture, IllegalMove, MovesError, Pit, Position, Rules, Sowing};

/// A legal sequence of moves, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    capture: Capture,
    sowings: Vec<Sowing>,
}

impl Game {
    pub fn new(rules: Rules) -> Game {
        Game::from_position(Position::opening(rules.seeds), rules.capture)
    }

    pub fn from_position(start: Position, capture: Capture) -> Game {
        Game { start, capture, sowings: Vec::new() }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn capture(&self) -> Capture {
        self.capture
    }

    /// The position after the latest move.
    pub fn position(&self) -> Position {
        self.sowings.last().map_or(self.start, |sowing| sowing.after())
    }

    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    pub fn play(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let sowing = self.position().play(pit, self.capture)?;
        self.sowings.push(sowing);
        Ok(sowing)
    }

    /// Plays moves as people type them: `S3 S6 N2`, `362`, `1. s3-6 2. n2`. If any is wrong, none is
    /// played.
    pub fn play_text(&mut self, text: &str) -> Result<(), MovesError> {
        let sowings = read_moves(text, self.position(), self.capture)?;
        self.sowings.extend(sowings);
        Ok(())
    }

    /// Takes back all but the first `len` moves.
    pub fn truncate(&mut self, len: usize) {
        self.sowings.truncate(len);
    }

    /// The moves as they are printed: `S3 S6 N2`.
    pub fn moves_text(&self) -> String {
        write_moves(self.sowings.iter().map(|sowing| sowing.pit()))
    }
}
