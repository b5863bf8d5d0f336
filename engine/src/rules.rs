//! The options a game is played under.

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

    /// The fewest seeds that the facing pit must hold for a capture.
    pub(crate) const fn least_prey(self) -> u8 {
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

/// Everything that is chosen before a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub seeds: Seeds,
    pub capture: Capture,
}

impl Rules {
    /// Every combination of options.
    pub fn all() -> impl Iterator<Item = Rules> {
        Seeds::ALL
            .into_iter()
            .flat_map(|seeds| Capture::ALL.map(|capture| Rules { seeds, capture }))
    }
}
