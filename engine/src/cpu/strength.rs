//! What makes one level stronger than another: how far it looks, and how surely it takes the best
//! move that it sees.

use super::Database;
use crate::{Estimate, Level, Pit, Random, Variant};

#[derive(Clone, Copy)]
pub(super) struct Strength {
    pub database: Database,
    /// Nodes for an exact answer. With any, the book is used too.
    pub proof_nodes: u64,
    /// Nodes for an estimate of each move, when there is no exact answer.
    pub look_nodes: u64,
    /// How often a move's chance of being played is halved, in hundredths, for each seed of margin
    /// that it seems to give away. At 0 play is random, and below that it favours kind moves.
    pub care: i32,
    /// See [`Cpu::ALWAYS_PROVES`](super::Cpu::ALWAYS_PROVES).
    pub keeps_promise: bool,
}

/// Nodes and care for each level below the top, set so that `kalah-lab ladder` finds even steps.
const LADDER: [(u64, i32); 20] = [
    (0, -12),
    (0, -6),
    (0, -1),
    (1, 5),
    (2, 9),
    (3, 13),
    (5, 16),
    (8, 20),
    (12, 23),
    (20, 27),
    (30, 31),
    (50, 35),
    (80, 39),
    (130, 45),
    (200, 51),
    (350, 55),
    (600, 61),
    (1000, 69),
    (2000, 81),
    (4000, 104),
];

/// The same for an avalanche from a fair start, where care counts for more.
const AVALANCHE_LADDER: [(u64, i32); 20] = [
    (0, -12),
    (0, -7),
    (0, -3),
    (0, 1),
    (1, 4),
    (2, 8),
    (3, 14),
    (6, 17),
    (9, 21),
    (19, 26),
    (32, 32),
    (55, 36),
    (100, 41),
    (170, 48),
    (280, 53),
    (460, 58),
    (800, 65),
    (1450, 75),
    (2400, 87),
    (4000, 104),
];

impl Strength {
    const TOP: Strength = Strength {
        database: Database::Large,
        proof_nodes: 2_500_000,
        look_nodes: 1_500_000,
        care: 1600,
        keeps_promise: true,
    };

    pub(super) const HINT: Strength = Strength {
        database: Database::Small,
        proof_nodes: 700_000,
        look_nodes: 500_000,
        care: 100_000,
        keeps_promise: false,
    };

    pub(super) fn of(level: Level, variant: Variant) -> Strength {
        let ladder = if variant == Variant::Avalanche { &AVALANCHE_LADDER } else { &LADDER };
        ladder.get(level.index()).map_or(Strength::TOP, |&(look_nodes, care)| Strength {
            database: if level > Level::HARD { Database::Small } else { Database::None },
            proof_nodes: 0,
            look_nodes,
            care,
            keeps_promise: false,
        })
    }

    /// Picks a move as a person might: small mistakes often, large ones rarely.
    pub(super) fn pick(self, estimates: &[Estimate], random: &mut Random) -> Option<Pit> {
        let appeal = |estimate: &Estimate| estimate.sixteenths * self.care / Estimate::SEED;
        let top = estimates.iter().map(appeal).max()?;
        let weight = |estimate: &Estimate| halved((top - appeal(estimate)) as u32);
        let mut ticket = random.below(estimates.iter().map(weight).sum());
        let drawn = estimates.iter().find(|estimate| {
            let won = ticket < weight(estimate);
            ticket = ticket.wrapping_sub(weight(estimate));
            won
        });
        drawn.map(|estimate| estimate.pit)
    }
}

/// A large number, halved `hundredths / 100` times. Whole numbers keep it the same on every device.
fn halved(hundredths: u32) -> u32 {
    ((200 - hundredths % 100) << 16).checked_shr(hundredths / 100).unwrap_or(0)
}
