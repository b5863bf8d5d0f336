//! Gets the tools that the browser build and the browser tests need.

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::browser_tools::{self, RUST};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
const TRUNK: &str = "0.21.14";

/// Runs a command with the browser's tools, and in the browser's own target folder.
pub(crate) fn for_browser(command: Cmd<'_>) -> Cmd<'_> {
    let command = command
        .envs(browser_tools::environment())
        .env("CARGO_TARGET_DIR", crate::target_folder().join("browser"));
    // Trunk reads NO_COLOR as a flag of its own, and rejects the usual value.
    command.env_remove("CARGO").env_remove("NO_COLOR")
}

pub(crate) fn build_tools(sh: &Shell) -> Result<()> {
    let folder = browser_tools::folder();
    let has_rust = answer(sh, "rustc", &["--print", "sysroot"]).is_some_and(|root| {
        [WASM, "src"].iter().all(|part| sh.path_exists(format!("{root}/lib/rustlib/{part}")))
    });
    let has_trunk = answer(sh, "trunk", &["--version"]).is_some_and(|v| v.ends_with(TRUNK));
    let has_wasm_opt = answer(sh, "wasm-opt", &["--version"]).is_some();

    if !(has_rust && has_trunk && has_wasm_opt) {
        eprintln!("Installing build tools into {}", folder.display());
        if which::which("micromamba").is_ok() {
            let prefix = folder.join("conda");
            cmd!(sh, "micromamba create --yes --prefix {prefix} --channel conda-forge")
                .args(
                    ["rust", "rust-src", &format!("rust-std-{WASM}")]
                        .map(|name| format!("{name}={RUST}")),
                )
                .args([&format!("trunk={TRUNK}"), "binaryen=121"])
                .run()?;
        } else {
            if !has_rust {
                cmd!(sh, "rustup toolchain install {RUST} --profile minimal --target {WASM}")
                    .args(["--component", "clippy,rust-src"])
                    .run()?;
            }
            let missing =
                [(has_trunk, format!("trunk@{TRUNK}")), (has_wasm_opt, "wasm-opt@0.116.1".into())];
            for (_, package) in missing.into_iter().filter(|(present, _)| !present) {
                cmd!(sh, "cargo install --locked --root {folder} {package}").run()?;
            }
        }
    }

    // Trunk builds offline, and takes wasm-bindgen only at exactly the locked version.
    cmd!(sh, "cargo fetch --locked").quiet().run()?;
    for_browser(cmd!(sh, "cargo fetch --locked --target {WASM}")).quiet().run()?;
    let id = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let (_, version) = id.rsplit_once('@').context("wasm-bindgen has no locked version")?;
    if !answer(sh, "wasm-bindgen", &["--version"]).is_some_and(|found| found.ends_with(version)) {
        cmd!(
            sh,
            "cargo install --locked --root {folder} wasm-bindgen-cli@{version} --bin wasm-bindgen"
        )
        .run()?;
    }
    Ok(())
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

/// What a tool prints, or `None` if it is missing.
fn answer(sh: &Shell, tool: &str, args: &[&str]) -> Option<String> {
    for_browser(cmd!(sh, "{tool} {args...}")).ignore_stderr().read().ok()
}
