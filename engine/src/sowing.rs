//! The record of what one move did, for motion, speech and move lists to read.

use crate::handful::{Handful, LAP, Slot, distance};
use crate::{Pit, Place, Position, Side, Variant};

/// One thing that happens in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// All of a pit's seeds are picked up.
    Lift(Pit),
    /// One seed is put down.
    Drop(Place),
    /// The seed in this pit, and any that face it, go to its owner's store.
    Capture(Pit),
    /// What is left in a row goes to its owner's store.
    Sweep(Side),
}

/// One move and its consequences. Made by [`Position::play`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sowing {
    pub(crate) pit: Pit,
    pub(crate) variant: Variant,
    pub(crate) before: Position,
    pub(crate) after: Position,
    pub(crate) captured: Option<u8>,
    pub(crate) swept: Option<[u8; 2]>,
}

impl Sowing {
    pub fn pit(self) -> Pit {
        self.pit
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    /// How many seeds were lifted from that pit.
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

    /// What happened, in order. Following these from [`Sowing::before`] gives [`Sowing::after`].
    ///
    /// ```
    /// use kalah_engine::{Game, Place, Rules, Side, Step};
    ///
    /// let sowing = Game::new(Rules::default()).play("S3".parse()?)?;
    /// assert_eq!(sowing.steps().first(), Some(&Step::Lift(sowing.pit())));
    /// assert_eq!(sowing.steps().last(), Some(&Step::Drop(Place::Store(Side::South))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(self) -> Vec<Step> {
        let mut steps = Vec::new();
        self.each_handful(&mut |from, seeds| {
            if let Place::Pit(pit) = self.place_after(from, 0) {
                steps.push(Step::Lift(pit));
            }
            for seed in 1..=seeds {
                steps.push(Step::Drop(self.place_after(from, seed)));
            }
        });
        if let (Some(_), Place::Pit(pit)) = (self.captured, self.landing()) {
            steps.push(Step::Capture(pit));
        }
        for side in Side::ALL {
            if self.swept.is_some_and(|swept| swept[side.index()] > 0) {
                steps.push(Step::Sweep(side));
            }
        }
        steps
    }

    /// Where the last seed was dropped.
    pub fn landing(self) -> Place {
        let mut landing = Place::Pit(self.pit);
        self.each_handful(&mut |from, seeds| landing = self.place_after(from, seeds));
        landing
    }

    /// How many pits were lifted: one, except in an avalanche.
    pub fn handfuls(self) -> u32 {
        let mut count = 0;
        self.each_handful(&mut |_, _| count += 1);
        count
    }

    /// How many seeds reached the mover's store before any sweep.
    pub fn banked(self) -> u8 {
        let (side, store) = (self.pit.side(), Place::Store(self.pit.side()));
        self.after.count(store)
            - self.before.count(store)
            - self.swept.map_or(0, |swept| swept[side.index()])
    }

    /// The seeds taken from the facing pit, if the move captured. The landing seed is one more.
    pub fn captured(self) -> Option<u8> {
        self.captured
    }

    /// Whether the same side moves again.
    pub fn extra_turn(self) -> bool {
        self.after.turn() == Some(self.pit.side())
    }

    /// The seeds swept into each store, by [`Side::index`], if the move ended the game.
    pub fn swept(self) -> Option<[u8; 2]> {
        self.swept
    }

    fn each_handful(self, visit: &mut dyn FnMut(Slot, u8)) {
        self.before.board().sow_by(self.pit.index(), self.variant, |from, seeds| {
            visit(from, seeds);
            Handful::new(from, seeds)
        });
    }

    fn place_after(self, from: Slot, seeds: u8) -> Place {
        Place::along(self.pit.side(), (distance(from) + usize::from(seeds)) % LAP)
    }
}
