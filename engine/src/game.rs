//! A game: its rules, and every move since.

use crate::notation::{plain_text, read_moves, write_moves};
use crate::{IllegalMove, MovesError, Pit, Position, Rules, Sowing, Variant};

/// A legal sequence of moves, finished or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    sowings: Vec<Sowing>,
}

impl Game {
    pub fn new(rules: Rules) -> Game {
        Game { rules, sowings: Vec::new() }
    }

    pub fn from_position(start: Position, variant: Variant) -> Game {
        Game::new(Rules { start: start.into(), variant })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn start(&self) -> Position {
        self.rules.start.position()
    }

    pub fn variant(&self) -> Variant {
        self.rules.variant
    }

    /// The position after the latest move.
    pub fn position(&self) -> Position {
        self.sowings.last().map_or_else(|| self.start(), |sowing| sowing.after())
    }

    pub fn sowings(&self) -> &[Sowing] {
        &self.sowings
    }

    pub fn play(&mut self, pit: Pit) -> Result<Sowing, IllegalMove> {
        let sowing = self.position().play(pit, self.rules.variant)?;
        self.sowings.push(sowing);
        Ok(sowing)
    }

    /// Plays moves as people type them: `S3 S6 N2`, `362`, `1. s3-6 2. n2`. If any is wrong, none is
    /// played.
    pub fn play_text(&mut self, text: &str) -> Result<(), MovesError> {
        let sowings = read_moves(&plain_text(text), self.position(), self.rules.variant)?;
        self.sowings.extend(sowings);
        Ok(())
    }

    /// The game whose moves [`Game::moves_text`] printed. It reads nothing looser, and so is smaller.
    pub fn from_printed(start: Position, variant: Variant, moves: &str) -> Option<Game> {
        let mut game = Game::from_position(start, variant);
        for pit in moves.split_terminator(' ') {
            game.play(pit.parse().ok()?).ok()?;
        }
        Some(game)
    }

    /// The moves, with each run by one player kept together.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &[Sowing]> {
        self.sowings.chunk_by(|a, b| a.pit().side() == b.pit().side())
    }

    /// Whether this is `earlier` with nothing but moves added.
    pub fn continues(&self, earlier: &Game) -> bool {
        self.rules == earlier.rules && self.sowings.starts_with(&earlier.sowings)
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
