//! A position's best whole turn: guessed at once, or proven a slice at a time.

use super::{Cpu, Database, LONG_TABLE_BYTES, TABLE_BYTES};
use crate::{Book, Pit, Position, Search, Stopped, TranspositionTable, Variant};

/// With this many seeds in play, a proof repays the largest database.
const HARD_SEEDS: u8 = 44;

/// A final margin for the mover, and the moves of a turn that gets it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub margin: i8,
    pub pits: Vec<Pit>,
}

/// What a proof has settled about a position's value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Bound {
    AtLeast(Turn),
    AtMost(i8),
}

/// What earlier slices have learned.
pub(super) struct Proofs {
    table: TranspositionTable,
    nodes: u64,
}

impl Cpu {
    /// A good turn and an estimate of its worth, from `first_nodes` for its first move and at most as
    /// many again for the others. `None` in a finished game.
    pub fn likely_turn(
        &mut self,
        mut position: Position,
        variant: Variant,
        first_nodes: u64,
    ) -> Option<Turn> {
        let mover = position.turn()?;
        self.search(position, variant, Database::Small, TABLE_BYTES, |search| {
            let (mut turn, mut nodes) = (Turn { margin: 0, pits: Vec::new() }, first_nodes);
            while position.turn() == Some(mover) {
                let best = search.within(nodes, |search| search.best_estimate(position))?;
                position = position.play(best.pit, variant).ok()?.after();
                // The first search is the deepest, but sees little of an avalanche's long turn.
                if turn.pits.is_empty() || variant == Variant::Avalanche {
                    turn.margin = best.margin();
                }
                turn.pits.push(best.pit);
                nodes = 4 * first_nodes / (4 + turn.pits.len() as u64).pow(2);
            }
            Some(turn)
        })
    }

    /// Works for `nodes` nodes on whether the mover is sure of `margin` or more. If that is too few,
    /// asking again carries on from where it stopped. The game must not be over.
    pub fn prove(
        &mut self,
        position: Position,
        variant: Variant,
        margin: i8,
        nodes: u64,
    ) -> Result<Bound, Stopped> {
        self.resume_proofs(position, variant, nodes, |search| {
            match search.bound_on(position, margin)? {
                most if most < margin => Ok(Bound::AtMost(most)),
                margin => Ok(Bound::AtLeast(Turn {
                    margin,
                    pits: search.turn_securing(position, margin)?,
                })),
            }
        })
    }

    /// Runs `work` for `nodes` nodes on a search that knows what earlier ones found.
    pub(super) fn resume_proofs<T>(
        &mut self,
        position: Position,
        variant: Variant,
        nodes: u64,
        work: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let mut proofs = self.proofs.take().unwrap_or_else(|| Proofs {
            table: TranspositionTable::new(TABLE_BYTES).unwrap_or_else(|error| error.abort()),
            nodes: 0,
        });
        let is_full = proofs.nodes > proofs.table.nodes_to_fill(variant);
        // Without the memory for a larger table, the proof is only slower.
        if is_full && proofs.table.bytes() < LONG_TABLE_BYTES {
            proofs.table = proofs.table.doubled().unwrap_or(proofs.table);
        }

        let book = Book::built_in();
        // One that is already built saves more time than a larger one would.
        let is_built = |database: Database| {
            self.endgames[database as usize]
                .as_ref()
                .is_some_and(|endgame| endgame.variant() == variant)
        };
        let is_hard = position.seeds_in_play() >= HARD_SEEDS && !is_built(Database::Large);
        let database = if is_hard || is_built(Database::Largest) {
            Database::Largest
        } else {
            Database::Large.needed_for(position, variant)
        };
        let mut search =
            Search::new(self.endgame(variant, database), &proofs.table).with_book(book);
        let found = search.within(nodes, work);
        proofs.nodes += search.nodes();
        self.proofs = Some(proofs);
        found
    }
}
