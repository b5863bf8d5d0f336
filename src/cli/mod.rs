//! The `kalah` command.

mod serve;

use std::{env, path::PathBuf, process::ExitCode};

use clap::{Args, Parser, Subcommand};

use crate::server::{Config, DatabaseFlag, backup};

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
    /// Copy a SQLite database to a file, even while the site is running
    Backup(BackupFile),
    /// Replace a stopped site's SQLite database with a backup
    Restore(BackupFile),
    #[command(flatten)]
    Engine(kalah_commands::Command),
}

#[derive(Args)]
struct BackupFile {
    #[command(flatten)]
    database: DatabaseFlag,
    /// The backup
    file: PathBuf,
}

/// # Safety
///
/// It changes the environment, so no other thread may be running.
pub unsafe fn run() -> ExitCode {
    // Templates and compose files leave a variable empty to mean that it is not set.
    for (name, value) in env::vars_os() {
        if value.is_empty() && name.to_string_lossy().starts_with("KALAH_") {
            // SAFETY: there is no other thread.
            unsafe { env::remove_var(name) };
        }
    }
    let outcome = match Cli::parse().command {
        // SAFETY: there is still no other thread.
        Command::Serve(config) => unsafe { serve::run(config) },
        Command::Backup(BackupFile { database, file }) => {
            database.read().and_then(|database| backup::backup(&database, &file))
        }
        Command::Restore(BackupFile { database, file }) => {
            database.read().and_then(|database| backup::restore(&database, &file))
        }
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
