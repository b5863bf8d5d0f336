//! The two seats, and who sits in them.

use kalah_engine::Level;
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// One of the two seats. A seat keeps its role when a rematch swaps the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub enum Role {
    Host,
    Guest,
}

impl Role {
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    Person(String),
    /// Someone at this device, who needs no name.
    Local,
    Cpu(Level),
}
