//! The server and the engine's commands.

fn main() -> std::process::ExitCode {
    kalah::cli::run()
}
