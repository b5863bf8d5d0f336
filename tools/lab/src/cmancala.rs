//! Talks to a CMancala 12 binary, the fastest other solver that we know of.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result};
use kalah_engine::{Pit, Place, Position, Side};

use crate::measure::{self, Usage};

/// The program, set to run in `folder`, where it keeps its databases.
pub(crate) fn command(binary: &Path, folder: &Path) -> Result<Command> {
    std::fs::create_dir_all(folder.join("EGDB"))?;
    measure::command_in(folder, binary)
}

/// A position with the mover as its first player. The stores are sent empty, since its codes have
/// no room for a full second store, so its values leave out the lead.
fn code(position: Position) -> String {
    let mover = position.turn().unwrap_or(Side::South);
    let row = |side: Side| {
        let pits = side.pits().rev().map(|pit| position.count(Place::Pit(pit)));
        pits.fold(0, |row, seeds| row << 8 | u128::from(seeds))
    };
    format!("{:027x}", (row(mover.other()) << 56 | row(mover)) << 1 | 1)
}

/// What to send in `--api` mode to have `positions` solved.
pub(crate) fn solve_requests(positions: &[Position]) -> String {
    positions.iter().map(|&position| format!("SOLVE {}\n", code(position))).collect()
}

/// The values in its answers to [`solve_requests`].
pub(crate) fn values(answers: &str, positions: &[Position]) -> Vec<i8> {
    let gains =
        answers.split("OK EVAL ").skip(1).map(|answer| answer.split(' ').next()?.parse().ok());
    let value =
        |(gain, position): (Option<i8>, &Position)| Some(gain? + position.lead(position.turn()?));
    gains.zip(positions).filter_map(value).collect()
}

/// A running CMancala that answers with a move.
pub(crate) struct Player {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Player {
    pub(crate) fn start(mut command: Command, endgame: u8, time: Duration) -> Result<Player> {
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.context("cannot start CMancala")?;
        let lines = BufReader::new(child.stdout.take().context("it has no output")?).lines();
        let mut player = Player { child, lines };
        let seconds = time.as_secs_f64();
        player.send(&format!("autoplay false\nprogress false\nbook false\negdb {endgame}"))?;
        player.send(&format!("stones 6\ntime {seconds}\nplayer 1 ai\nstart"))?;
        Ok(player)
    }

    pub(crate) fn choose(&mut self, position: Position) -> Result<Option<Pit>> {
        self.send(&format!("load {}\nstep", code(position)))?;
        for line in &mut self.lines {
            if let Some((_, number)) = line?.split_once("Move: ") {
                let number = number.trim().parse()?;
                return Ok(position.turn().and_then(|mover| Pit::new(mover, number)));
            }
        }
        Ok(None)
    }

    pub(crate) fn quit(mut self) -> Result<Usage> {
        self.send("quit")?;
        measure::finish(&mut self.child)
    }

    fn send(&mut self, lines: &str) -> Result<()> {
        let input = self.child.stdin.as_mut().context("it takes no input")?;
        writeln!(input, "{lines}").context("CMancala has stopped")
    }
}
