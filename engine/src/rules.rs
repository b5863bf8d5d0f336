//! The options a game is played under.

use crate::Position;

/// What happens when the last seed lands in an empty pit of the mover's row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Capture {
    /// It is banked with the facing seeds, if there are any.
    #[default]
    Standard,
    /// It is banked even when the facing pit is empty.
    Empty,
    /// Nothing.
    Off,
}

impl Capture {
    pub const ALL: [Capture; 3] = [Capture::Standard, Capture::Empty, Capture::Off];

    pub const fn name(self) -> &'static str {
        match self {
            Capture::Standard => "standard",
            Capture::Empty => "empty",
            Capture::Off => "off",
        }
    }

    /// The width of [`Capture::key`].
    pub(crate) const KEY_BITS: u32 = 2;

    /// The rule's part of a search or book key. A rule that does not fit stops the build, since it
    /// would spill into the board's bits and give wrong values.
    #[inline(always)]
    pub(crate) const fn key(self) -> u64 {
        const fn checked(rule: Capture) -> u64 {
            assert!((rule as u64) < 1 << Capture::KEY_BITS, "widen Capture::KEY_BITS");
            rule as u64
        }
        match self {
            Capture::Standard => const { checked(Capture::Standard) },
            Capture::Empty => const { checked(Capture::Empty) },
            Capture::Off => const { checked(Capture::Off) },
        }
    }

    /// The fewest seeds that the facing pit must hold for a capture.
    pub(crate) const fn least_facing(self) -> u8 {
        match self {
            Capture::Standard => 1,
            Capture::Empty => 0,
            Capture::Off => u8::MAX,
        }
    }
}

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

/// Everything that is chosen before a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub start: Start,
    pub capture: Capture,
}

impl Rules {
    pub fn usual(seeds: Seeds, capture: Capture) -> Rules {
        Rules { start: Start::Usual(seeds), capture }
    }

    /// Every combination of options with the usual start.
    pub fn all() -> impl Iterator<Item = Rules> {
        Seeds::ALL.into_iter().flat_map(|seeds| Capture::ALL.map(|rule| Rules::usual(seeds, rule)))
    }
}
