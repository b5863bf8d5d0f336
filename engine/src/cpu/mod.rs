//! The computer player, and the front door to the search for anything that counts nodes, not time.

mod analyse;
mod database;
mod explain;
mod puzzle;
mod strength;
mod turn;

use crate::board::PITS;

use crate::{
    Book, Endgame, Level, Pit, Position, Random, Search, Side, TranspositionTable, Variant,
};
use database::{Database, FEW_NODES, takes_few_nodes};
use strength::Strength;
use turn::Proofs;
pub use turn::{Bound, Turn};

/// Bigger tables save few nodes on budgets like ours, and lose more than that to slower memory.
const TABLE_BYTES: u64 = 4 << 20;
/// For proofs that take many seconds.
const LONG_TABLE_BYTES: u64 = 32 << 20;

/// Plays at any level, gives hints, analyses and sets puzzles.
///
/// It keeps its endgame databases (built when first needed) and the work of [`Cpu::prove`].
/// Every other answer depends only on the question.
#[derive(Default)]
pub struct Cpu {
    endgames: [Option<Endgame>; Database::COUNT],
    proofs: Option<Proofs>,
}

impl Cpu {
    /// The top level's promise: as South in a standard game of 3 or 4 seeds, it always wins.
    /// With more seeds than this in play, the book holds every position that such a game can reach.
    /// With no more than this, the proof of a win is not subject to the budget.
    pub const ALWAYS_PROVES: u8 = 38;

    pub fn new() -> Cpu {
        Cpu::default()
    }

    /// The move that `level` plays, or `None` in a finished game. Other seeds give other games.
    pub fn choose(
        &mut self,
        position: Position,
        variant: Variant,
        level: Level,
        seed: u64,
    ) -> Option<Pit> {
        self.play(position, variant, Strength::of(level, variant), &mut Random::new(seed))
    }

    /// Whether `level` answers in a millisecond or so. One that does not may take most of a second.
    pub fn is_quick(level: Level) -> bool {
        level < Level::MAX
    }

    /// A strong move, found quickly.
    pub fn hint(&mut self, position: Position, variant: Variant) -> Option<Pit> {
        self.play(position, variant, Strength::HINT, &mut Random::new(0))
    }

    /// The exact value of each pit, however long that takes; `None` for an empty one.
    pub fn values(&mut self, position: Position, variant: Variant) -> [Option<i8>; PITS] {
        let values = |search: &mut Search| search.values(position);
        self.search(position, variant, Database::Large, LONG_TABLE_BYTES, values)
            .unwrap_or_default()
    }

    fn play(
        &mut self,
        position: Position,
        variant: Variant,
        strength: Strength,
        random: &mut Random,
    ) -> Option<Pit> {
        let Strength { database, proof_nodes, look_nodes, .. } = strength;
        if position.legal().nth(1).is_none() {
            return position.legal().next();
        }
        if let Some(best) = Book::built_in().solution(position, variant).filter(|_| proof_nodes > 0)
        {
            return Some(best.pit);
        }
        let table_bytes = TABLE_BYTES.min(16 * (proof_nodes + look_nodes));
        self.search(position, variant, database, table_bytes, |search| {
            let must_win = strength.keeps_promise && is_promised(position, variant);
            let win = must_win.then(|| search.move_securing(position, 1).ok().flatten()).flatten();
            any_best_move(search, position, proof_nodes, random).or(win).or_else(|| {
                let estimates = search.within(look_nodes, |search| search.estimates(position));
                strength.pick(&estimates, random)
            })
        })
    }

    /// Runs `work` on a fresh search, so that nothing earlier can affect it.
    fn search<T>(
        &mut self,
        position: Position,
        variant: Variant,
        database: Database,
        table_bytes: u64,
        work: impl FnOnce(&mut Search) -> T,
    ) -> T {
        let (few, database) =
            (takes_few_nodes(position, variant), database.needed_for(position, variant));
        let endgame = self.endgame(variant, database);
        let table_bytes = if few { table_bytes.min(64 * FEW_NODES) } else { table_bytes };
        let table = TranspositionTable::new(table_bytes).unwrap_or_else(|error| error.abort());
        let book = if database == Database::Large { Book::built_in() } else { Book::EMPTY };
        work(&mut Search::new(endgame, &table).with_book(book))
    }

    fn endgame(&mut self, variant: Variant, database: Database) -> &Endgame {
        let kept = &mut self.endgames[database as usize];
        kept.take_if(|endgame| endgame.variant() != variant);
        kept.get_or_insert_with(|| {
            Endgame::build(variant, database.seeds(variant), |_| {})
                .unwrap_or_else(|error| error.abort())
        })
    }
}

/// Whether [`Cpu::ALWAYS_PROVES`] applies.
fn is_promised(position: Position, variant: Variant) -> bool {
    variant == Variant::Standard
        && position.turn() == Some(Side::South)
        && matches!(position.seeds(), 36 | 48)
        && position.seeds_in_play() <= Cpu::ALWAYS_PROVES
}

/// One of the exactly best moves, if `nodes` are enough to prove one.
fn any_best_move(
    search: &mut Search,
    position: Position,
    nodes: u64,
    random: &mut Random,
) -> Option<Pit> {
    search.within(nodes, |search| {
        let best = search.solve_if_in_reach(position)?;
        let sowings = position.sowings(search.variant());
        let mut equals = |sowing| search.secures(sowing, best.value) == Ok(true);
        let pits = sowings.filter(|&sowing| sowing.pit() == best.pit || equals(sowing));
        random.pick(pits.map(|sowing| sowing.pit()))
    })
}
