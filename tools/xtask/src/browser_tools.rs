//! The tools that build the browser's code. `build/main.rs` includes this file too, so that
//! `cargo install` needs no set-up.

use std::{env, path::PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

pub(crate) const WASM: &str = "wasm32-unknown-unknown";
/// Pinned, since the flags below are not stable.
const RUST: &str = "1.96.0";
const TRUNK: &str = "0.21.14";

/// Outside the checkout, so that every clone shares them.
fn folder() -> PathBuf {
    dirs::cache_dir().unwrap_or_else(env::temp_dir).join("kalah").join("tools")
}

/// Puts the tools on `PATH`, and builds Rust's own library without its panic messages. No browser
/// would show them, and they are an eighth of a page's download.
pub(crate) fn with_tools(command: Cmd<'_>) -> Cmd<'_> {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let tools = [folder().join("bin"), folder().join("conda").join("bin")];
    let path = env::join_paths(tools.into_iter().chain(env::split_paths(&inherited)));
    let flags =
        "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none";
    apart(command).env("PATH", path.unwrap_or(inherited)).envs([
        ("RUSTUP_TOOLCHAIN", RUST),
        ("RUSTUP_AUTO_INSTALL", "0"),
        ("RUSTC_BOOTSTRAP", "1"),
        ("CARGO_UNSTABLE_BUILD_STD", "std,panic_abort"),
        ("CARGO_UNSTABLE_BUILD_STD_FEATURES", "optimize_for_size"),
        ("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags),
    ])
}

/// Drops what an outer cargo says about its own build. Trunk takes NO_COLOR for a flag of its own.
fn apart(command: Cmd<'_>) -> Cmd<'_> {
    let prefixes = [
        "CARGO_FEATURE_",
        "CARGO_CFG_",
        "CARGO_ENCODED_",
        "CARGO_TARGET_DIR",
        "RUSTC",
        "RUSTFLAGS",
    ];
    let names = env::vars_os().map(|(name, _)| name);
    let outer = names
        .filter(|name| prefixes.iter().any(|prefix| name.to_string_lossy().starts_with(prefix)));
    outer.fold(command, Cmd::env_remove).env_remove("CARGO").env_remove("NO_COLOR")
}

/// Installs whichever tools are missing.
pub(crate) fn install(sh: &Shell) -> Result<()> {
    let folder = folder();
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
            if !has_trunk {
                cargo_install(sh, &[&format!("trunk@{TRUNK}")])?;
            }
            if !has_wasm_opt {
                apart(cmd!(sh, "cargo install --locked --root {folder} wasm-opt@0.116.1")).run()?;
            }
        }
    }

    // Trunk builds offline, and takes wasm-bindgen only at exactly the locked version.
    cmd!(sh, "cargo fetch --locked").quiet().run()?;
    with_tools(cmd!(sh, "cargo fetch --locked --target {WASM}")).quiet().run()?;
    let id = cmd!(sh, "cargo pkgid wasm-bindgen").read()?;
    let (_, version) = id.rsplit_once('@').context("wasm-bindgen has no locked version")?;
    if !answer(sh, "wasm-bindgen", &["--version"]).is_some_and(|found| found.ends_with(version)) {
        let package = format!("wasm-bindgen-cli@{version}");
        cargo_install(sh, &[&package, "--bin", "wasm-bindgen", "--no-default-features"])?;
    }
    Ok(())
}

/// Unoptimised, since it runs for seconds and would take minutes to optimise.
fn cargo_install(sh: &Shell, package: &[&str]) -> Result<()> {
    let folder = folder();
    let install = cmd!(sh, "cargo install --locked --debug --root {folder} {package...}");
    Ok(apart(install).env("CARGO_PROFILE_DEV_DEBUG", "false").run()?)
}

/// What a tool prints, or `None` if it is missing.
fn answer(sh: &Shell, tool: &str, args: &[&str]) -> Option<String> {
    with_tools(cmd!(sh, "{tool} {args...}")).ignore_stderr().read().ok()
}
