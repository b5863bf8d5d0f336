//! `kalah move`.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use kalah_engine::{Book, Cpu, Endgame, Level, Pit, Position, Search, TranspositionTable};
use serde_json::json;

use crate::input::PositionsInput;
use crate::tables::Tables;
use crate::{Common, seeded};

/// Quick enough to build that even the first answer is not held up for long.
const USUAL_ENDGAME: u8 = 16;
const LONGEST_MS: u64 = 3_600_000;
/// About what one core searches. It only sizes the table and rules out hopeless proofs.
const NODES_PER_MS: u64 = 8_000;

#[derive(Debug, clap::Args)]
#[command(group(clap::ArgGroup::new("strength").required(true).args(["level", "ms"])))]
pub struct Move {
    #[command(flatten)]
    positions: PositionsInput,
    /// Play at this level: 400 to 2400, in steps of 100
    #[arg(long, conflicts_with_all = ["endgame", "memory"])]
    level: Option<Level>,
    /// Play as well as possible in this many milliseconds a move, up to an hour
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=LONGEST_MS))]
    ms: Option<u64>,
    /// Make a level's choices repeatable [default: different each run]
    #[arg(long, value_name = "N", conflicts_with = "ms")]
    random_seed: Option<u64>,
    #[command(flatten)]
    tables: Tables,
    #[command(flatten)]
    common: Common,
}

impl Move {
    pub(crate) fn run(self) -> Result<()> {
        match self.level {
            Some(level) => self.play_level(level),
            None => self.play_timed(self.ms.unwrap_or_default()),
        }
    }

    fn play_level(&self, level: Level) -> Result<()> {
        let (mut cpu, variant) = (Cpu::new(), self.common.variant()?);
        let mut random = seeded(self.random_seed);
        self.positions.for_each(self.common, |position| {
            self.print(position, cpu.choose(position, variant, level, random.next_u64()))
        })
    }

    fn play_timed(&self, ms: u64) -> Result<()> {
        let mut tables = self.tables.lazily(self.common.variant()?, USUAL_ENDGAME);
        self.positions.for_each(self.common, |position| {
            let (endgame, table_limit) = tables.get()?;
            let started = Instant::now();
            let limit = Duration::from_millis(ms);
            let pit = move_in_time(endgame, table_limit, position, limit, &|| started.elapsed())?;
            self.print(position, pit)
        })
    }

    fn print(&self, position: Position, pit: Option<Pit>) -> Result<()> {
        let pit = pit.context("the game is over")?;
        self.common.print(pit, json!({"position": position.to_string(), "move": pit.to_string()}))
    }
}

/// The best move found before `elapsed` reaches `limit`: a proven one if half of that time is enough.
pub fn move_in_time(
    endgame: &Endgame,
    table_limit: u64,
    position: Position,
    limit: Duration,
    elapsed: &dyn Fn() -> Duration,
) -> Result<Option<Pit>> {
    if position.legal().nth(1).is_none() {
        return Ok(position.legal().next());
    }
    let nodes = limit.as_millis() as u64 * NODES_PER_MS;
    let table = TranspositionTable::new((nodes * 4).min(table_limit).min(256 << 20))?;
    let search = || Search::new(endgame, &table).with_book(Book::built_in());
    let (first_half, in_time) = (|_| elapsed() < limit / 2, |_| elapsed() < limit);
    let proven =
        search().watched_by(&first_half).within(nodes, |search| search.solve_if_in_reach(position));
    let likely = || search().watched_by(&in_time).best_estimate(position).map(|best| best.pit);
    Ok(proven.map(|best| best.pit).or_else(likely))
}
