//! `cargo xtask`: sets up, runs, tests and measures the project.

mod browser_tools;
mod check;
mod dist;
mod setup;

use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::Result;
use clap::{Args, Parser};
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install whichever build tools are missing
    Setup,
    /// Build and run the site; other flags go to `kalah serve`
    Serve {
        /// A debug server, which builds faster
        #[arg(long)]
        dev: bool,
        #[command(flatten)]
        rest: Rest,
    },
    /// Run every check: formatting, lints, Rust tests and browser tests
    Test,
    /// Run only the browser tests; flags go to Playwright
    Browser(Rest),
    /// Measure the engine
    Bench(Rest),
    /// Measure the pages and the worker in Chromium
    BenchWeb,
    /// Measure the server under load
    Load(Rest),
    /// Play whole games in Firefox and WebKitGTK
    OtherBrowsers,
    /// Make the icons, the link-preview card and the README's picture again
    Pictures,
    /// Make a release archive in target/dist
    Dist,
    /// Run the engine's tools: the ladder, the book, the fair deals and the tuner
    Lab(Rest),
}

#[derive(Args)]
struct Rest {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    args: Vec<String>,
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    match Task::parse() {
        Task::Setup => browser_tools::install(&sh)?,
        Task::Serve { dev, rest: Rest { args } } => {
            let profile = if dev { build_dev(&sh)? } else { build_release(&sh)? };
            cmd!(sh, "cargo run --quiet --locked --profile {profile} -- serve {args...}").run()?;
        }
        Task::Test => check::everything(&sh)?,
        Task::Browser(Rest { args }) => check::in_browser(&sh, &args)?,
        Task::Bench(Rest { args }) => lab(&sh, &[&["bench".into()], &args[..]].concat())?,
        Task::BenchWeb => script(&sh, "bench")?,
        Task::Load(Rest { args }) => {
            build_release(&sh)?;
            cmd!(sh, "cargo run --locked --release --package kalah-test-client -- {args...}")
                .run()?;
        }
        Task::OtherBrowsers => script(&sh, "other-browsers")?,
        Task::Pictures => script(&sh, "pictures")?,
        Task::Dist => dist::archive(&sh)?,
        Task::Lab(Rest { args }) => lab(&sh, &args)?,
    }
    Ok(())
}

fn target_folder() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()).into()
}

fn build_release(sh: &Shell) -> Result<&'static str> {
    browser_tools::install(sh)?;
    eprintln!(
        "Building. The step `kalah(build)` compiles the browser code, and is slow the first time."
    );
    cmd!(sh, "cargo build --locked --release").run()?;
    Ok("release")
}

fn build_dev(sh: &Shell) -> Result<&'static str> {
    browser_tools::install(sh)?;
    setup::for_browser(cmd!(sh, "trunk build")).run()?;
    cmd!(sh, "cargo build --locked").run()?;
    Ok("dev")
}

fn lab(sh: &Shell, args: &[String]) -> Result<()> {
    Ok(cmd!(sh, "cargo run --locked --release --package kalah-lab -- {args...}").run()?)
}

/// Runs one of `end2end/tools` against a release build.
fn script(sh: &Shell, name: &str) -> Result<()> {
    setup::test_tools(sh)?;
    build_release(sh)?;
    Ok(cmd!(sh, "node end2end/tools/{name}.js").run()?)
}
