//! The engine's commands. Files, threads, clocks and progress live here, so the engine has none.

mod cache;
mod choose;
mod deal;
mod input;
mod output;
mod perft;
mod program;
mod progress;
mod referee;
mod replay;
mod review;
mod score;
mod solve;
mod solver;
mod tables;

pub use choose::move_in_time;
pub use score::Score;
pub use solve::USUAL_ENDGAME;

use std::hash::{BuildHasher, RandomState};

use kalah_engine::{Capture, Random, RulesError, Seeds, SowingRule, Variant};

/// The commands that need only the engine.
#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Play a list of moves and print the position reached
    Replay(replay::Replay),
    /// Count the move sequences of a given length from the opening
    Perft(perft::Perft),
    /// Print the exact value of a position and a best move
    Solve(solve::Solve),
    /// Print the move that the CPU plays
    Move(choose::Move),
    /// Print each move of a game with its value, its loss and the best move
    Review(review::Review),
    /// Print a random start position
    Deal(deal::Deal),
    /// Play a program of your own against a level, and print its score
    Match(referee::Match),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let result = match self {
            Command::Replay(command) => command.run(),
            Command::Perft(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Move(command) => command.run(),
            Command::Review(command) => command.run(),
            Command::Deal(command) => command.run(),
            Command::Match(command) => command.run(),
        };
        result.or_else(output::forgive_closed_pipe)
    }
}

/// The options that every command takes.
#[derive(Clone, Copy, Debug, clap::Args)]
struct Common {
    /// Seeds in each pit at the opening: 3 to 6
    #[arg(long, default_value_t)]
    seeds: Seeds,
    /// The capture rule: standard, empty or off [default: standard, and none in an avalanche]
    #[arg(long)]
    capture: Option<Capture>,
    /// The sowing: single or avalanche [default: single]
    #[arg(long)]
    sowing: Option<SowingRule>,
    /// Print each result as a line of JSON
    #[arg(long)]
    json: bool,
}

impl Common {
    fn variant(self) -> Result<Variant, RulesError> {
        Variant::new(self.sowing.unwrap_or_default(), self.capture)
    }
}

/// Repeatable with a seed, and otherwise different each run.
fn seeded(seed: Option<u64>) -> Random {
    Random::new(seed.unwrap_or_else(|| RandomState::new().hash_one(0)))
}
