//! The engine's workshop: it measures the engine, and makes the data that the engine ships with.

mod bench;
mod book;
mod cmancala;
mod fair;
mod ladder;
mod measure;
mod positions;
mod reasons;
mod tune;
mod versus;

use std::process::ExitCode;

use clap::Parser;

/// Measures the Kalah engine, and makes its networks and opening book
#[derive(Parser)]
enum Lab {
    /// Time the engine, beside other solvers if given their binaries
    Bench(bench::Bench),
    /// Play 6-seed games against CMancala with half of its time
    Versus(versus::Versus),
    /// Play each level against the next, and print the ratings
    Ladder(ladder::Ladder),
    /// Make the opening book, or check the built-in one
    Book(book::MakeBook),
    /// Find the deals that are draws, or prove the built-in ones again
    Fair(fair::Fair),
    /// Count how many fresh mistakes get a reason
    Reasons(reasons::Reasons),
    /// Train one of the engine's networks
    Tune(tune::Tune),
    // The same commands as `kalah`, without the wait for the web server to compile.
    #[command(flatten)]
    Engine(kalah_commands::Command),
}

fn main() -> ExitCode {
    let result = match Lab::parse() {
        Lab::Bench(command) => command.run(),
        Lab::Versus(command) => command.run(),
        Lab::Fair(command) => command.run(),
        Lab::Ladder(command) => command.run(),
        Lab::Book(command) => command.run(),
        Lab::Reasons(command) => command.run(),
        Lab::Tune(command) => command.run(),
        Lab::Engine(command) => command.run(),
    };
    result.map_or_else(report, |()| ExitCode::SUCCESS)
}

fn report(error: anyhow::Error) -> ExitCode {
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}
