//! The options that say how much memory a search may use, and on what.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use kalah_engine::{Endgame, Position, Variant};
use sysinfo::System;

use crate::cache;

const MB: u64 = 1_000_000;
/// Kept back for the program itself and for the builder's working rows.
const OVERHEAD: u64 = 6 * MB;
const SMALLEST_TABLE: u64 = MB;
/// An avalanche's database is slower to build, and saves less.
const AVALANCHE_ENDGAME: u8 = 14;

#[derive(Debug, clap::Args)]
pub(crate) struct Tables {
    /// Use the database of positions with up to N seeds in play (0: none), built on first use
    /// [default: 17 for solve, 16 for move and 14 for an avalanche, or less if memory is short]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=i64::from(Position::MAX_IN_PLAY)))]
    endgame: Option<u8>,
    /// The most memory to use, in megabytes [default: three quarters of what is free]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(8..))]
    memory: Option<u32>,
    /// Where databases are kept [default: "kalah" in the user's cache folder]
    #[arg(long, env = "KALAH_CACHE_DIR", value_name = "FOLDER")]
    cache_dir: Option<PathBuf>,
}

/// Opens the database when it is first wanted, so that bad input is refused without a wait.
pub(crate) struct LazyTables<'a> {
    options: &'a Tables,
    variant: Variant,
    usual_seeds: u8,
    opened: Option<(Endgame, u64)>,
}

impl LazyTables<'_> {
    /// The database, and the bytes left over for a transposition table.
    pub(crate) fn get(&mut self) -> Result<(&Endgame, u64)> {
        let opened = self
            .opened
            .take()
            .map_or_else(|| self.options.open(self.variant, self.usual_seeds), Ok)?;
        let (endgame, table_limit) = self.opened.insert(opened);
        Ok((endgame, *table_limit))
    }
}

impl Tables {
    pub(crate) fn lazily(&self, variant: Variant, usual_seeds: u8) -> LazyTables<'_> {
        let usual_seeds =
            if variant == Variant::Avalanche { AVALANCHE_ENDGAME } else { usual_seeds };
        LazyTables { options: self, variant, usual_seeds, opened: None }
    }

    fn open(&self, variant: Variant, usual_seeds: u8) -> Result<(Endgame, u64)> {
        let allowed = self.memory.map_or(u64::MAX, |memory| u64::from(memory) * MB);
        let limit = allowed.min(free_memory() / 4 * 3);
        let needs = |seeds| Endgame::size(seeds) + OVERHEAD + SMALLEST_TABLE;
        let largest =
            (0..=Position::MAX_IN_PLAY).rfind(|&seeds| needs(seeds) <= limit).unwrap_or(0);
        let seeds = self.endgame.unwrap_or(usual_seeds.min(largest));
        ensure!(
            seeds <= largest,
            "--endgame {seeds} needs {} MB of memory, and {} MB may be used; {largest} would fit",
            needs(seeds).div_ceil(MB),
            limit / MB,
        );
        let folder = self.cache_dir.clone().or_else(|| Some(dirs::cache_dir()?.join("kalah")));
        let endgame = cache::endgame(folder.as_deref(), variant, seeds)?;
        Ok((endgame, limit.saturating_sub(Endgame::size(seeds) + OVERHEAD)))
    }
}

/// What the machine, and any container we are in, can spare. A modest guess if it will not say.
fn free_memory() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    // A container's own "free" leaves out file cache that would be given back.
    let in_container =
        system.cgroup_limits().map(|cgroup| cgroup.total_memory.saturating_sub(cgroup.rss));
    match system.available_memory() {
        0 => 1000 * MB,
        available => available.min(in_container.unwrap_or(u64::MAX)),
    }
}
