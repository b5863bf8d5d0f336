//! How the browser's code is built. `build/main.rs` includes this file too.

use std::{env, ffi::OsString, path::PathBuf};

/// Pinned, since the flags below are not stable.
pub(crate) const RUST: &str = "1.96.0";

/// Outside the checkout, so that every clone shares them.
pub(crate) fn folder() -> PathBuf {
    dirs::cache_dir().unwrap_or_else(env::temp_dir).join("kalah").join("tools")
}

/// Puts the tools on `PATH`, and builds Rust's own library without its panic messages. No browser
/// would show them, and they are an eighth of a page's download.
pub(crate) fn environment() -> [(&'static str, OsString); 7] {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let tools = [folder().join("bin"), folder().join("conda").join("bin")];
    let path = env::join_paths(tools.into_iter().chain(env::split_paths(&inherited)));
    let flags =
        "-Zunstable-options -Cpanic=immediate-abort -Zlocation-detail=none -Zfmt-debug=none";
    [
        ("PATH", path.unwrap_or(inherited)),
        ("RUSTUP_TOOLCHAIN", RUST.into()),
        ("RUSTUP_AUTO_INSTALL", "0".into()),
        ("RUSTC_BOOTSTRAP", "1".into()),
        ("CARGO_UNSTABLE_BUILD_STD", "std,panic_abort".into()),
        ("CARGO_UNSTABLE_BUILD_STD_FEATURES", "optimize_for_size".into()),
        ("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", flags.into()),
    ]
}
