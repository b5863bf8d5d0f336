//! `kalah match`.

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result};
use kalah_engine::{Cpu, Deal, Game, Level, Setup, Side};
use serde_json::json;

use crate::program::Program;
use crate::progress::Progress;
use crate::{Common, Score, seeded};

#[derive(Debug, clap::Args)]
pub struct Match {
    /// The CPU's level: 400 to 2400, in steps of 100
    #[arg(long)]
    level: Level,
    /// How many games to play. The program is South in the first, and the sides then alternate
    #[arg(long, value_name = "N", default_value_t = 20)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The milliseconds that the program may take for a move
    #[arg(long, value_name = "N", default_value_t = 5000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=3_600_000))]
    ms: u64,
    /// usual, random or fair. Each deal is played from both sides
    #[arg(long, default_value_t)]
    start: Deal,
    /// Make the deals and the CPU's choices repeatable [default: different each run]
    #[arg(long, value_name = "N")]
    random_seed: Option<u64>,
    #[command(flatten)]
    common: Common,
    /// The program and its arguments. It reads a position a line, and prints a move a line
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

impl Match {
    pub(crate) fn run(self) -> Result<()> {
        let (variant, mut random) = (self.common.variant()?, seeded(self.random_seed));
        let setup = Setup { seeds: self.common.seeds, deal: self.start, head: None };
        let mut rules = setup.rules(variant, &mut random)?;
        let mut program = Program::start(&self.program, Duration::from_millis(self.ms))?;
        let (mut cpu, mut score, progress) = (Cpu::new(), Score::default(), Progress::start());

        for (number, side) in (1..=self.games).zip(Side::ALL.into_iter().cycle()) {
            progress.report_part("playing", (number - 1).into(), self.games.into());
            let mut game = Game::new(rules);
            while let Some(mover) = game.position().turn() {
                let pit = if mover == side {
                    let place = || format!("game {number}, move {}", game.sowings().len() + 1);
                    program.choose(game.position(), variant).with_context(place)?
                } else {
                    cpu.choose(game.position(), variant, self.level, random.next_u64())
                        .context("the CPU found no move")?
                };
                game.play(pit)?;
            }
            score.add(game.position().lead(side));
            if side == Side::North {
                rules = setup.rules(variant, &mut random)?;
            }
        }
        drop(progress);

        let (Score { wins, draws, losses }, (points, error)) = (score, score.points());
        let json = json!({
            "level": self.level.get(),
            "games": self.games,
            "wins": wins,
            "draws": draws,
            "losses": losses,
            "score": points,
            "error": error,
        });
        self.common.print(format_args!("{score} against level {}", self.level), json)
    }
}
