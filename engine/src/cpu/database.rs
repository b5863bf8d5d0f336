//! The endgame databases that the CPU keeps.

use crate::endgame::likely_nodes;
use crate::{Position, Variant};

/// A position likely to take no more nodes than this with the small database is not worth the wait
/// for the large one.
pub(super) const FEW_NODES: u64 = 1 << 12;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Database {
    None,
    /// Built in a few hundredths of a second.
    Small,
    /// Built in a few tenths.
    Large,
    /// Built in about a second, and only for long proofs.
    Largest,
}

impl Database {
    pub(super) const COUNT: usize = 4;

    pub(super) fn seeds(self, variant: Variant) -> u8 {
        // An avalanche's boards take ten times longer each.
        let seeds = if variant == Variant::Avalanche { [0, 9, 13, 13] } else { [0, 12, 16, 17] };
        seeds[self as usize]
    }

    /// This one, or a smaller one if that does as well.
    pub(super) fn needed_for(self, position: Position, variant: Variant) -> Database {
        if takes_few_nodes(position, variant) { self.min(Database::Small) } else { self }
    }
}

pub(super) fn takes_few_nodes(position: Position, variant: Variant) -> bool {
    likely_nodes(position, variant, Database::Small.seeds(variant)) <= FEW_NODES
}
