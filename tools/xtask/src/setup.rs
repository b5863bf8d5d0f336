//! Runs the browser's tools, and gets those that the browser tests need.

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::browser_tools::with_tools;

/// Runs a command with the browser's tools, and in the browser's own target folder.
pub(crate) fn for_browser(command: Cmd<'_>) -> Cmd<'_> {
    with_tools(command).env("CARGO_TARGET_DIR", crate::target_folder().join("browser"))
}

pub(crate) fn test_tools(sh: &Shell) -> Result<()> {
    ensure!(
        which::which("npm").is_ok(),
        "the browser tests need Node.js 20 or later: get it from your package manager or nodejs.org"
    );
    let _folder = sh.push_dir("end2end");
    if cmd!(sh, "npm ls").quiet().ignore_stdout().ignore_stderr().run().is_err() {
        cmd!(sh, "npm ci --no-audit --no-fund").run()?;
    }
    Ok(())
}
