//! Compiles the message catalogue, and puts the browser's files inside the server.

#[cfg(feature = "ssr")]
mod assets;
mod fluent;
mod messages;
#[cfg(feature = "ssr")]
#[path = "../tools/xtask/src/tool_path.rs"]
mod tool_path;

use std::{env, path::PathBuf};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by cargo"));
    messages::generate(&out);
    #[cfg(feature = "ssr")]
    assets::embed(&out);
}
