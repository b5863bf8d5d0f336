//! A position's values, each marked as exact or an estimate, and how hard to work for them.

use std::fmt;

use crate::board::PITS;
use crate::{Pit, Position, Rules, Seeds, Variant};

/// The mover's final store minus the opponent's, under best play by both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Exact(i8),
    Estimate(i8),
}

impl Value {
    pub const fn margin(self) -> i8 {
        let (Value::Exact(margin) | Value::Estimate(margin)) = self;
        margin
    }

    pub const fn is_exact(self) -> bool {
        matches!(self, Value::Exact(_))
    }
}

/// The same value as the other side sees it.
impl std::ops::Neg for Value {
    type Output = Value;

    fn neg(self) -> Value {
        match self {
            Value::Exact(margin) => Value::Exact(margin.saturating_neg()),
            Value::Estimate(margin) => Value::Estimate(margin.saturating_neg()),
        }
    }
}

/// `8`, or `~8` for an estimate.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", if self.is_exact() { "" } else { "~" }, self.margin())
    }
}

/// What [`Cpu::analyse`](crate::Cpu::analyse) found in a position, from the mover's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Analysis {
    /// The position's value. No pit's is higher.
    pub value: Value,
    pub best: Pit,
    /// By [`Pit::index`]; `None` for an empty pit.
    pub pits: [Option<Value>; PITS],
}

impl Analysis {
    /// Whether more effort could add nothing.
    pub fn is_exact(&self) -> bool {
        self.value.is_exact() && self.pits.iter().flatten().all(|value| value.is_exact())
    }
}

/// A run of best moves by both sides.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    pub pits: Vec<Pit>,
    /// Whether every move is proven best. If so, the line runs to the end of the game.
    pub exact: bool,
}

/// The nodes to spend on one position. A browser searches about five million a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Effort(pub u32);

impl Effort {
    /// For values to show at once.
    pub const QUICK: Effort = Effort(200_000);
    /// For a position that someone is studying.
    pub const DEEP: Effort = Effort(4_000_000);
    /// For each move of a review that cannot be proven.
    pub const REVIEW: Effort = Effort(600_000);

    /// Whether every pit of a position gets an exact value, whatever the effort.
    pub fn always_solves(position: Position, variant: Variant) -> bool {
        position.seeds_in_play() <= Effort::reach(variant).0
    }

    /// Whether a position may be proven in minutes.
    pub fn may_solve(position: Position, variant: Variant) -> bool {
        position.seeds_in_play() <= Effort::reach(variant).1
    }

    /// Whether every move of a game gets an exact verdict.
    pub fn always_reviews(rules: Rules) -> bool {
        matches!(rules.variant, Variant::Standard | Variant::EmptyCapture)
            && rules.start.position().seeds_in_play() <= Seeds::default().total()
    }

    /// The most seeds in play that are proven at once, and that are worth trying.
    fn reach(variant: Variant) -> (u8, u8) {
        match variant {
            Variant::Standard | Variant::EmptyCapture => (32, 60),
            Variant::NoCapture => (20, 30),
            Variant::Avalanche => (28, 60),
        }
    }

    pub(crate) fn proof_nodes(self, position: Position, variant: Variant) -> u64 {
        let budget = u64::from(self.0) - self.look_nodes();
        if Effort::always_solves(position, variant) { u64::MAX } else { budget }
    }

    pub(crate) fn look_nodes(self) -> u64 {
        u64::from(self.0) / 4
    }
}
