//! Where build tools are kept: outside the checkout, so that every clone shares them.
//! `build/main.rs` includes this file too.

use std::{env, ffi::OsString, path::PathBuf};

pub(crate) fn folder() -> PathBuf {
    dirs::cache_dir().unwrap_or_else(env::temp_dir).join("kalah").join("tools")
}

/// `PATH` with the installed tools in front.
pub(crate) fn with_tools() -> OsString {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let tools = [folder().join("bin"), folder().join("conda").join("bin")];
    env::join_paths(tools.into_iter().chain(env::split_paths(&inherited))).unwrap_or(inherited)
}
