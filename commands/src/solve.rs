//! `kalah solve`.

use anyhow::{Context, Result};
use kalah_engine::{Book, Position, write_values};
use serde_json::json;

use crate::Common;
use crate::input::PositionsInput;
use crate::solver::Solver;
use crate::tables::Tables;

/// The database that solves 4 seeds soonest when it has to be built first.
pub const USUAL_ENDGAME: u8 = 17;

#[derive(Debug, clap::Args)]
pub struct Solve {
    #[command(flatten)]
    positions: PositionsInput,
    /// Print the value of each of the mover's six pits, with - for an empty one
    #[arg(long)]
    all: bool,
    /// Search without the stored openings
    #[arg(long)]
    no_book: bool,
    /// Threads to search with: 1 to 256
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    #[command(flatten)]
    tables: Tables,
    #[command(flatten)]
    common: Common,
}

impl Solve {
    pub(crate) fn run(self) -> Result<()> {
        let mut tables = self.tables.lazily(self.common.variant()?, USUAL_ENDGAME);
        let book = if self.no_book { Book::EMPTY } else { Book::built_in() };
        self.positions.for_each(self.common, |position| {
            let (endgame, table_limit) = tables.get()?;
            self.answer(
                position,
                &Solver { endgame, book, table_limit, threads: self.threads.into() },
            )
        })
    }

    fn answer(&self, position: Position, solver: &Solver) -> Result<()> {
        let shown = position.to_string();
        if self.all {
            let (values, nodes) = solver.ask(position, |search| search.values(position))?;
            let json = json!({"position": shown, "values": values, "nodes": nodes});
            return self.common.print(write_values(&values), json);
        }
        let (best, nodes) = solver.ask(position, |search| search.solve(position))?;
        let (value, pit) = best.map(|best| (best.value, best.pit)).context("the game is over")?;
        let json =
            json!({"position": shown, "value": value, "move": pit.to_string(), "nodes": nodes});
        self.common.print(format_args!("{value} {pit}"), json)
    }
}
