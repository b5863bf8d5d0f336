//! The options a game is played under.

use std::fmt;

use crate::{Position, Setup, Variant};

/// Options that do not go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RulesError {
    AvalancheCaptures,
    NoFairStart,
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            RulesError::AvalancheCaptures => {
                "avalanche sowing captures nothing, so it takes no capture rule"
            }
            RulesError::NoFairStart => {
                "a fair start is proven only for 3 or 4 seeds, with standard capture or avalanche"
            }
        })
    }
}

impl std::error::Error for RulesError {}

/// How many seeds each pit starts with: 3 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seeds(u8);

impl Seeds {
    pub const ALL: [Seeds; 4] = [Seeds(3), Seeds(4), Seeds(5), Seeds(6)];

    pub const fn new(count: u8) -> Option<Seeds> {
        match count {
            3..=6 => Some(Seeds(count)),
            _ => None,
        }
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    /// The seeds in all twelve pits.
    pub const fn total(self) -> u8 {
        12 * self.0
    }
}

impl Default for Seeds {
    fn default() -> Self {
        Seeds(4)
    }
}

/// The position that a game begins from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Start {
    /// The same number of seeds in every pit, and South to move.
    Usual(Seeds),
    Custom(Position),
}

impl Start {
    pub fn position(self) -> Position {
        match self {
            Start::Usual(seeds) => Position::opening(seeds),
            Start::Custom(position) => position,
        }
    }
}

impl Default for Start {
    fn default() -> Self {
        Start::Usual(Seeds::default())
    }
}

/// An opening position is the usual start, however it was written.
impl From<Position> for Start {
    fn from(position: Position) -> Start {
        let usual = Seeds::ALL.into_iter().find(|&seeds| Position::opening(seeds) == position);
        usual.map_or(Start::Custom(position), Start::Usual)
    }
}

/// Everything that is settled before a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub start: Start,
    pub variant: Variant,
}

impl Rules {
    pub fn usual(seeds: Seeds, variant: Variant) -> Rules {
        Rules { start: Start::Usual(seeds), variant }
    }

    /// Every combination of options with the usual start.
    pub fn all() -> impl Iterator<Item = Rules> {
        Seeds::ALL.into_iter().flat_map(|seeds| Variant::ALL.map(|rule| Rules::usual(seeds, rule)))
    }

    /// The choices that give this start, or `None` if it was not dealt.
    pub fn setup(self) -> Option<Setup> {
        Setup::of(self.start.position(), self.variant)
    }

    /// The same deal for players who have swapped sides. A head start stays with its player.
    pub fn for_rematch(self) -> Rules {
        match self.setup() {
            Some(_) => Rules { start: self.start.position().with_stores_swapped().into(), ..self },
            None => self,
        }
    }
}
