//! The record of what one move did, for motion, speech and move lists to read.

use crate::board::LAP;
use crate::{Pit, Place, Position};

/// One move and its consequences. Made by [`Position::play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sowing {
    pub(crate) pit: Pit,
    pub(crate) before: Position,
    pub(crate) after: Position,
    pub(crate) captured: Option<u8>,
    pub(crate) swept: Option<[u8; 2]>,
}

impl Sowing {
    pub fn pit(self) -> Pit {
        self.pit
    }

    /// How many seeds were lifted.
    pub fn seeds(self) -> u8 {
        self.before.count(Place::Pit(self.pit))
    }

    pub fn before(self) -> Position {
        self.before
    }

    /// The position reached, after any capture and sweep.
    pub fn after(self) -> Position {
        self.after
    }

    /// Where each seed was dropped, in order.
    pub fn path(self) -> impl Iterator<Item = Place> {
        (1..=self.seeds()).map(move |seed| self.place_of(seed))
    }

    /// Where the last seed was dropped.
    pub fn landing(self) -> Place {
        self.place_of(self.seeds())
    }

    /// The seeds taken from the facing pit, if the move captured. The landing seed is one more.
    pub fn captured(self) -> Option<u8> {
        self.captured
    }

    /// Whether the same side moves again.
    pub fn extra_turn(self) -> bool {
        self.after.turn() == Some(self.pit.side())
    }

    /// The seeds swept into each store, by [`Side::index`](crate::Side::index), if the move ended
    /// the game.
    pub fn swept(self) -> Option<[u8; 2]> {
        self.swept
    }

    fn place_of(self, seed: u8) -> Place {
        Place::along(self.pit.side(), (self.pit.index() + usize::from(seed)) % LAP)
    }
}
