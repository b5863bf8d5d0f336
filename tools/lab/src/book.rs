//! `book`: solves the openings that the engine ships with, or checks them by solving them again.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use kalah_engine::{
    Book, Cpu, Endgame, Position, Search, Seeds, Side, Solution, TranspositionTable, Variant,
};

/// With 4 seeds, every position in this many turns is in the book, so that review and analysis
/// have exact values where they would cost the most.
const WHOLE_TURNS: [(Variant, u32); 2] = [(Variant::Standard, 3), (Variant::EmptyCapture, 2)];
const TABLE_BYTES: u64 = 512 << 20;

#[derive(clap::Args)]
pub(crate) struct MakeBook {
    /// Write the book to this file, instead of checking the built-in one
    #[arg(long)]
    output: Option<PathBuf>,
    /// The database to solve with, by its seeds in play. It affects only time and memory
    #[arg(long, default_value_t = 26)]
    endgame: u8,
}

impl MakeBook {
    pub(crate) fn run(self) -> Result<()> {
        let mut solved = Vec::new();
        for (variant, turns) in WHOLE_TURNS {
            // The other rule has too few positions to repay so large a database.
            let seeds =
                if variant == Variant::Standard { self.endgame } else { self.endgame.min(22) };
            let endgame = Endgame::build(variant, seeds, |_| {})?;
            let table = TranspositionTable::new(TABLE_BYTES)?;
            let mut maker = Maker { search: Search::new(&endgame, &table), solved: HashMap::new() };
            let opening = Position::opening(Seeds::default());
            maker.add_turns(opening, turns)?;
            if variant == Variant::Standard {
                maker.add_souths_win(opening, &mut HashSet::new())?;
            }
            solved
                .extend(maker.solved.into_iter().map(|(position, best)| (position, variant, best)));
        }

        let book = Book::write(solved);
        match self.output {
            Some(path) => std::fs::write(&path, &book)
                .with_context(|| format!("cannot write {}", path.display()))?,
            None => ensure!(book == Book::built_in().bytes(), "the built-in book is not this one"),
        }
        println!("the book is sound: {} positions solved", book.len() / size_of::<u64>());
        Ok(())
    }
}

struct Maker<'a> {
    search: Search<'a>,
    solved: HashMap<Position, Solution>,
}

impl Maker<'_> {
    /// Adds `position` and all that `turns` more turns can reach.
    fn add_turns(&mut self, position: Position, turns: u32) -> Result<()> {
        self.add(position)?;
        for sowing in position.sowings(self.search.variant()).filter(|_| turns > 0) {
            self.add_turns(sowing.after(), turns - u32::from(!sowing.extra_turn()))?;
        }
        Ok(())
    }

    /// Adds South's move after every defence, until [`Cpu::ALWAYS_PROVES`] takes over.
    fn add_souths_win(&mut self, position: Position, seen: &mut HashSet<Position>) -> Result<()> {
        if position.seeds_in_play() <= Cpu::ALWAYS_PROVES || !seen.insert(position) {
            return Ok(());
        }
        let only = match position.turn() {
            Some(Side::South) => Some(self.add(position)?.pit),
            _ => None,
        };
        position
            .sowings(self.search.variant())
            .filter(|sowing| only.is_none_or(|pit| pit == sowing.pit()))
            .try_for_each(|sowing| self.add_souths_win(sowing.after(), seen))
    }

    /// Of equal moves it keeps the last, so that the book does not depend on how the search went.
    fn add(&mut self, position: Position) -> Result<Solution> {
        if let Some(&best) = self.solved.get(&position) {
            return Ok(best);
        }
        let mut best = self.search.solve(position)?.context("a game ended in the opening")?;
        for sowing in position.sowings(self.search.variant()) {
            if sowing.pit().number() > best.pit.number()
                && self.search.secures(sowing, best.value)?
            {
                best.pit = sowing.pit();
            }
        }
        self.solved.insert(position, best);
        if self.solved.len().is_multiple_of(200) {
            eprintln!("{} positions solved", self.solved.len());
        }
        Ok(best)
    }
}
