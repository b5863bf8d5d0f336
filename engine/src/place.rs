//! The board's geography: sides, pits and stores.

use crate::board::PITS;

/// One of the two players. South moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    South,
    North,
}

impl Side {
    pub const ALL: [Side; 2] = [Side::South, Side::North];

    pub const fn other(self) -> Side {
        match self {
            Side::South => Side::North,
            Side::North => Side::South,
        }
    }

    /// 0 for South and 1 for North.
    pub const fn index(self) -> usize {
        self as usize
    }

    pub const fn name(self) -> &'static str {
        match self {
            Side::South => "South",
            Side::North => "North",
        }
    }

    /// This side's pits, in sowing order.
    pub fn pits(self) -> impl DoubleEndedIterator<Item = Pit> {
        (0..PITS).map(move |index| Pit::at(self, index))
    }
}

/// One of the twelve pits. Pit 6 is next to its owner's store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pit {
    side: Side,
    index: u8,
}

impl Pit {
    /// The pit with this number, if it is from 1 to 6.
    pub const fn new(side: Side, number: u8) -> Option<Pit> {
        match number {
            1..=6 => Some(Pit { side, index: number - 1 }),
            _ => None,
        }
    }

    pub(crate) const fn at(side: Side, index: usize) -> Pit {
        debug_assert!(index < PITS);
        Pit { side, index: index as u8 }
    }

    pub const fn side(self) -> Side {
        self.side
    }

    /// From 1 to 6.
    pub const fn number(self) -> u8 {
        self.index + 1
    }

    /// From 0 to 5: where this pit stands in an array of its row.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The pit with the same number in `side`'s row.
    pub const fn in_row(self, side: Side) -> Pit {
        Pit { side, ..self }
    }

    /// The pit across the board: S1 faces N6.
    pub const fn facing(self) -> Pit {
        Pit::at(self.side.other(), PITS - 1 - self.index())
    }
}

/// Anywhere a seed can lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Pit(Pit),
    Store(Side),
}

impl Place {
    const PER_SIDE: usize = PITS + 1;

    /// From 0 to 13 in sowing order: S1 to S6, South's store, N1 to N6, North's store.
    pub const fn index(self) -> usize {
        match self {
            Place::Pit(pit) => pit.side.index() * Self::PER_SIDE + pit.index(),
            Place::Store(side) => side.index() * Self::PER_SIDE + PITS,
        }
    }

    /// Every place, in the order of [`Place::index`].
    pub fn all() -> impl DoubleEndedIterator<Item = Place> {
        (0..2 * Self::PER_SIDE).map(|step| Place::along(Side::South, step))
    }

    /// The place that lies `step` places on from `side`'s first pit, within one lap.
    pub(crate) const fn along(side: Side, step: usize) -> Place {
        let owner = if step < Self::PER_SIDE { side } else { side.other() };
        match step % Self::PER_SIDE {
            PITS => Place::Store(owner),
            index => Place::Pit(Pit::at(owner, index)),
        }
    }
}
