//! `bench`: times the engine's commands, beside other solvers if given their binaries.
//!
//! Every figure is a whole process, start-up and loading included, on one thread and with no book.

use std::env::current_exe;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use kalah_commands::USUAL_ENDGAME;
use kalah_engine::{Position, Random, Seeds, Variant};

use crate::measure::{self, Usage};
use crate::{cmancala, positions};

/// The database that the comparisons use, by its seeds in play.
const ENDGAME: u8 = 18;
/// The one that a browser has.
const BROWSER_ENDGAME: u8 = 16;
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
    /// Another `kalah` binary, to solve the same positions in place of CMancala
    #[arg(long, value_name = "PATH", conflicts_with = "cmancala")]
    earlier: Option<PathBuf>,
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
    /// Solve 15 fresh deals, database 16 ready
    Deals,
    /// Solve 15 fresh positions with capture off, database 16 ready
    NoCapture,
    /// Build database 18
    Build,
    /// Avalanche: solve 4 seeds, database 18 ready
    AvalancheReady,
    /// Avalanche: solve dealt.tsv, database 18 ready
    AvalancheDealt,
    /// Avalanche: solve 15 fresh deals, database 18 ready
    AvalancheDeals,
    /// Avalanche: build database 18
    AvalancheBuild,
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
        let random = &mut Random::new(self.random_seed);
        let ready = |variant: Variant, endgame: u8, positions: &[Position]| {
            self.solve(shared, variant, [endgame; 2], &[positions::trivial()?])?;
            self.solve(shared, variant, [endgame; 2], positions)
        };
        let from_nothing = |variant: Variant, endgames: [u8; 2], positions: &[Position]| {
            self.solve(empty.path(), variant, endgames, positions)
        };
        let (standard, avalanche) = (Variant::Standard, Variant::Avalanche);
        match work {
            Work::Ready => ready(standard, ENDGAME, &opening),
            Work::Bare => from_nothing(standard, [0, 0], &opening),
            Work::Cold => from_nothing(standard, [USUAL_ENDGAME, self.cmancala_endgame], &opening),
            Work::Deep => ready(standard, ENDGAME, &positions::deep()?),
            Work::Fresh => {
                ready(standard, ENDGAME, &positions::fresh(48, standard, 30..=42, random))
            }
            Work::Deals => ready(standard, BROWSER_ENDGAME, &positions::deals(15, random)),
            Work::NoCapture => ready(
                Variant::NoCapture,
                BROWSER_ENDGAME,
                &positions::fresh(15, Variant::NoCapture, 24..=26, random),
            ),
            Work::Build => self.build(empty.path()),
            Work::AvalancheReady => ready(avalanche, ENDGAME, &opening),
            Work::AvalancheDealt => ready(avalanche, ENDGAME, &positions::dealt_avalanches()?),
            Work::AvalancheDeals => ready(avalanche, ENDGAME, &positions::deals(15, random)),
            Work::AvalancheBuild => from_nothing(avalanche, [ENDGAME; 2], &[positions::trivial()?]),
            Work::Perft => self.perft(empty.path()),
        }
    }

    /// `endgames` are the sizes of our database and of CMancala's.
    fn solve(
        &self,
        folder: &Path,
        variant: Variant,
        endgames: [u8; 2],
        positions: &[Position],
    ) -> Result<Figures> {
        let solve_with =
            |binary: &Path| values_from(binary, folder, variant, endgames[0], positions);
        let (values, ours) = solve_with(&current_exe()?)?;
        if let Some(binary) = &self.earlier {
            let (theirs, peer) = solve_with(binary)?;
            ensure!(values == theirs, "our values are {values:?}, and the other's are {theirs:?}");
            return Ok((ours, Some(peer)));
        }
        // CMancala always captures under single sowing.
        let Some(binary) = self.cmancala.as_ref().filter(|_| variant != Variant::NoCapture) else {
            return Ok((ours, None));
        };
        let mut peer = cmancala::command(binary, folder)?;
        peer.args(["--api", "--cache", &self.cmancala_cache.to_string()]);
        if variant == Variant::Avalanche {
            peer.args(["--mode", "avalanche"]);
        }
        peer.args(["--egdb", &endgames[1].to_string()]);
        let (answers, peer) = measure::run(&mut peer, &cmancala::solve_requests(positions))?;
        let theirs = cmancala::values(&answers, positions);
        ensure!(values == theirs, "our values are {values:?}, and CMancala's are {theirs:?}");
        Ok((ours, Some(peer)))
    }

    fn build(&self, folder: &Path) -> Result<Figures> {
        let (_, ours) = values_from(
            &current_exe()?,
            folder,
            Variant::Standard,
            ENDGAME,
            &[positions::trivial()?],
        )?;
        // Five bits an entry, the fewest that hold every value; complete to the size; save and quit.
        let script = format!("5\nc {ENDGAME}\nq\n");
        let run = |binary| measure::run(&mut measure::command_in(folder, binary)?, &script);
        Ok((ours, self.girving.as_deref().map(run).transpose()?.map(|(_, usage)| usage)))
    }

    fn perft(&self, folder: &Path) -> Result<Figures> {
        let (count, ours) = measure::run(
            measure::command_in(folder, &current_exe()?)?.args(["perft", PERFT_DEPTH]),
            "",
        )?;
        let Some(binary) = &self.perft_peer else { return Ok((ours, None)) };
        let (theirs, peer) =
            measure::run(measure::command_in(folder, binary)?.arg(PERFT_DEPTH), "")?;
        ensure!(count.trim() == theirs.trim(), "we count {count}, and the peer counts {theirs}");
        Ok((ours, Some(peer)))
    }
}

/// What a program with our commands makes of `positions`.
fn values_from(
    binary: &Path,
    folder: &Path,
    variant: Variant,
    endgame: u8,
    positions: &[Position],
) -> Result<(Vec<i8>, Usage)> {
    let mut command = measure::command_in(folder, binary)?;
    command.env("KALAH_CACHE_DIR", folder);
    command.args(["solve", "--no-book", "--endgame", &endgame.to_string(), "-"]);
    command.args([
        if variant == Variant::Avalanche { "--sowing" } else { "--capture" },
        variant.name(),
    ]);
    let input: String = positions.iter().map(|position| format!("{position}\n")).collect();
    let (output, usage) = measure::run(&mut command, &input)?;
    let values = output.lines().map(|line| line.split(' ').next()?.parse().ok());
    Ok((values.collect::<Option<_>>().context("an answer has no value")?, usage))
}
