//! The engine's commands. Files, threads, clocks and progress live here, so the engine has none.

mod cache;
mod choose;
mod input;
mod output;
mod perft;
mod progress;
mod replay;
mod review;
mod solve;
mod solver;
mod tables;

pub use choose::move_in_time;
pub use solve::USUAL_ENDGAME;

use kalah_engine::{Capture, Seeds};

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
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let result = match self {
            Command::Replay(command) => command.run(),
            Command::Perft(command) => command.run(),
            Command::Solve(command) => command.run(),
            Command::Move(command) => command.run(),
            Command::Review(command) => command.run(),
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
    /// The capture rule: standard, empty or off
    #[arg(long, default_value_t)]
    capture: Capture,
    /// Print each result as a line of JSON
    #[arg(long)]
    json: bool,
}
