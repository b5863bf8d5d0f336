//! The `kalah` command.

mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::server::Config;

/// Kalah (mancala): the web site and its engine.
#[derive(Parser)]
#[command(name = "kalah", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the site
    Serve(Config),
    #[command(flatten)]
    Engine(kalah_commands::Command),
}

pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Serve(config) => serve::run(config),
        Command::Engine(command) => command.run(),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
