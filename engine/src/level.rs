//! The names of the CPU's strengths.

/// A CPU strength on the project's own scale: 400 to 2400 in steps of 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u16);

impl Level {
    pub const MIN: Level = Level(400);
    pub const EASY: Level = Level(700);
    pub const NORMAL: Level = Level(1200);
    pub const HARD: Level = Level(1800);
    pub const MAX: Level = Level(2400);

    const STEP: u16 = 100;

    pub fn new(number: u16) -> Option<Level> {
        Level::all().find(|level| level.0 == number)
    }

    /// All 21 levels, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Level> {
        (Level::MIN.0 / Level::STEP..=Level::MAX.0 / Level::STEP).map(|n| Level(n * Level::STEP))
    }

    pub const fn get(self) -> u16 {
        self.0
    }

    /// How many levels are weaker than this one.
    pub const fn index(self) -> usize {
        ((self.0 - Level::MIN.0) / Level::STEP) as usize
    }
}
