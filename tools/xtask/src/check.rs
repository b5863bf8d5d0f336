//! Every check, quickest first.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{
    browser_tools::{self, WASM},
    setup::{self, for_browser},
};

pub(crate) fn everything(sh: &Shell) -> Result<()> {
    browser_tools::install(sh)?;
    setup::test_tools(sh)?;
    cmd!(sh, "cargo fmt --all --check").run()?;
    scripts(sh)?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    let browser = ["--no-default-features", "--features", "home,local,table,study,worker"];
    for_browser(cmd!(sh, "cargo clippy --locked --target {WASM} {browser...} -- --deny warnings"))
        .run()?;
    // Many of the server's tests spend their time waiting for clocks and restarts.
    cmd!(sh, "cargo test --locked --workspace -- --test-threads=4").run()?;
    in_browser(sh, &[])
}

fn scripts(sh: &Shell) -> Result<()> {
    let tools = sh.current_dir().join("end2end/node_modules/.bin");
    let (oxlint, tsc) = (tools.join("oxlint"), tools.join("tsc"));
    let prettier = tools.join("prettier");
    cmd!(sh, "{prettier} --check --log-level=warn web/*.js end2end style").run()?;
    cmd!(sh, "{oxlint} --deny-warnings web end2end").run()?;
    // The page and the service worker have different globals, so each is checked on its own.
    for script in ["web/tsconfig.json", "web/tsconfig.sw.json", "end2end/tsconfig.json"] {
        cmd!(sh, "{tsc} --project {script}").run()?;
    }
    Ok(())
}

pub(crate) fn in_browser(sh: &Shell, args: &[String]) -> Result<()> {
    setup::test_tools(sh)?;
    crate::build_release(sh)?;
    let _folder = sh.push_dir("end2end");
    Ok(cmd!(sh, "npx playwright test {args...}").run()?)
}
