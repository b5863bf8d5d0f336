//! The engine's workshop: it measures the engine, and makes the data that the engine ships with.

mod book;
mod games;
mod ladder;
mod positions;
mod tune;

use clap::Parser;

/// Measures the Kalah engine, and makes its networks and opening book
#[derive(Parser)]
enum Lab {
    /// Play each level against the next, and print the ratings
    Ladder(ladder::Ladder),
    /// Make the opening book, or check the built-in one
    Book(book::MakeBook),
    /// Train one of the engine's networks
    Tune(tune::Tune),
    // The same commands as `kalah`, without the wait for the web server to compile.
    #[command(flatten)]
    Engine(kalah_commands::Command),
}

fn main() -> anyhow::Result<()> {
    match Lab::parse() {
        Lab::Ladder(command) => command.run(),
        Lab::Book(command) => command.run(),
        Lab::Tune(command) => command.run(),
        Lab::Engine(command) => command.run(),
    }
}
