//! The record of what one move did, for motion, speech and move lists to read.

use crate::board::LAP;
use crate::{Pit, Place, Position, Side};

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
        let mut steps = vec![Step::Lift(self.pit)];
        for seed in 1..=self.seeds() {
            steps.push(Step::Drop(self.place_of(seed)));
        }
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

    /// The seeds swept into each store, by [`Side::index`], if the move ended the game.
    pub fn swept(self) -> Option<[u8; 2]> {
        self.swept
    }

    fn place_of(self, seed: u8) -> Place {
        Place::along(self.pit.side(), (self.pit.index() + usize::from(seed)) % LAP)
    }
}
