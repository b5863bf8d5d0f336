//! `bench`: times the engine's commands, beside other solvers if given their binaries.
//!
//! Every figure is a whole process, start-up and loading included, on one thread and with no book.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use kalah_commands::USUAL_ENDGAME;
use kalah_engine::{Position, Random, Seeds};

use crate::measure::{self, Usage};
use crate::{cmancala, positions};

/// The database that the comparisons use, by its seeds in play.
const ENDGAME: u8 = 18;
const PERFT_DEPTH: &str = "13";

#[derive(clap::Args)]
pub(crate) struct Bench {
    /// What to time [default: everything]
    work: Vec<Work>,
    /// A CMancala binary, to solve the same positions
    #[arg(long, value_name = "PATH")]
    cmancala: Option<PathBuf>,
    /// CMancala's table holds 2 to this power entries
    #[arg(long, value_name = "BITS", default_value_t = 24)]
    cmancala_cache: u8,
    /// The database that CMancala builds when it starts from nothing
    #[arg(long, value_name = "N", default_value_t = 16)]
    cmancala_endgame: u8,
    /// The `generator` binary of girving/kalah, to build the same database
    #[arg(long, value_name = "PATH")]
    girving: Option<PathBuf>,
    /// A program that takes a depth and prints the 4-seed perft count
    #[arg(long, value_name = "PATH")]
    perft_peer: Option<PathBuf>,
    /// Another number gives other fresh positions
    #[arg(long, default_value_t = 0)]
    random_seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Work {
    /// Solve 4 seeds, database 18 ready
    Ready,
    /// Solve 4 seeds, no database
    Bare,
    /// Solve 4 seeds from nothing
    Cold,
    /// Solve deep.tsv, database 18 ready
    Deep,
    /// Solve 48 fresh positions, database 18 ready
    Fresh,
    /// Build database 18
    Build,
    /// Perft 13
    Perft,
}

/// Ours, and the peer's if there is one.
type Figures = (Usage, Option<Usage>);

impl Bench {
    pub(crate) fn run(self) -> Result<()> {
        let shared = tempfile::tempdir()?;
        println!("| Work | Ours | Peer | Ratio |\n|---|---|---|---|");
        for &work in if self.work.is_empty() { Work::value_variants() } else { &self.work } {
            let (ours, peer) = self.time(work, shared.path())?;
            let title = work.to_possible_value().and_then(|value| value.get_help().cloned());
            let beside = peer.map_or("- | -".into(), |peer| {
                format!("{peer} | {:.1}x", peer.cpu.div_duration_f64(ours.cpu))
            });
            println!("| {} | {ours} | {beside} |", title.unwrap_or_default());
        }
        Ok(())
    }

    /// Databases that count as ready are kept in `shared`.
    fn time(&self, work: Work, shared: &Path) -> Result<Figures> {
        let empty = tempfile::tempdir()?;
        let opening = [Position::opening(Seeds::default())];
        let with_ready_database = |positions: &[Position]| {
            self.solve(shared, [ENDGAME; 2], &[positions::trivial()?])?;
            self.solve(shared, [ENDGAME; 2], positions)
        };
        match work {
            Work::Ready => with_ready_database(&opening),
            Work::Bare => self.solve(empty.path(), [0, 0], &opening),
            Work::Cold => {
                self.solve(empty.path(), [USUAL_ENDGAME, self.cmancala_endgame], &opening)
            }
            Work::Deep => with_ready_database(&positions::deep()?),
            Work::Fresh => {
                with_ready_database(&positions::fresh(48, &mut Random::new(self.random_seed)))
            }
            Work::Build => self.build(empty.path()),
            Work::Perft => self.perft(empty.path()),
        }
    }

    /// `endgames` are the sizes of our database and of CMancala's.
    fn solve(&self, folder: &Path, endgames: [u8; 2], positions: &[Position]) -> Result<Figures> {
        let (values, ours) = our_values(folder, endgames[0], positions)?;
        let Some(binary) = &self.cmancala else { return Ok((ours, None)) };
        let mut peer = cmancala::command(binary, folder)?;
        peer.args(["--api", "--cache", &self.cmancala_cache.to_string()]);
        peer.args(["--egdb", &endgames[1].to_string()]);
        let (answers, peer) = measure::run(&mut peer, &cmancala::solve_requests(positions))?;
        let theirs = cmancala::values(&answers, positions);
        ensure!(values == theirs, "our values are {values:?}, and CMancala's are {theirs:?}");
        Ok((ours, Some(peer)))
    }

    fn build(&self, folder: &Path) -> Result<Figures> {
        let (_, ours) = our_values(folder, ENDGAME, &[positions::trivial()?])?;
        // Five bits an entry, the fewest that hold every value; complete to the size; save and quit.
        let script = format!("5\nc {ENDGAME}\nq\n");
        let run = |binary| measure::run(&mut measure::command_in(folder, binary)?, &script);
        Ok((ours, self.girving.as_deref().map(run).transpose()?.map(|(_, usage)| usage)))
    }

    fn perft(&self, folder: &Path) -> Result<Figures> {
        let (count, ours) = measure::run(our_command(folder)?.args(["perft", PERFT_DEPTH]), "")?;
        let Some(binary) = &self.perft_peer else { return Ok((ours, None)) };
        let (theirs, peer) =
            measure::run(measure::command_in(folder, binary)?.arg(PERFT_DEPTH), "")?;
        ensure!(count.trim() == theirs.trim(), "we count {count}, and the peer counts {theirs}");
        Ok((ours, Some(peer)))
    }
}

fn our_command(folder: &Path) -> Result<Command> {
    let mut command = measure::command_in(folder, &std::env::current_exe()?)?;
    command.env("KALAH_CACHE_DIR", folder);
    Ok(command)
}

fn our_values(folder: &Path, endgame: u8, positions: &[Position]) -> Result<(Vec<i8>, Usage)> {
    let mut command = our_command(folder)?;
    command.args(["solve", "--no-book", "--endgame", &endgame.to_string(), "-"]);
    let input: String = positions.iter().map(|position| format!("{position}\n")).collect();
    let (output, usage) = measure::run(&mut command, &input)?;
    let values = output.lines().map(|line| line.split(' ').next()?.parse().ok());
    Ok((values.collect::<Option<_>>().context("an answer has no value")?, usage))
}
