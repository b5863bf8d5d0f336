//! Compiles the message catalogue and the styles, and puts the browser's files inside the server.

#[cfg(feature = "ssr")]
mod assets;
#[cfg(feature = "ssr")]
#[path = "../tools/xtask/src/browser_tools.rs"]
mod browser_tools;
mod fluent;
#[cfg(feature = "ssr")]
mod glue;
mod locale;
mod messages;
#[cfg(feature = "ssr")]
mod styles;

use std::{env, path::PathBuf};

fn main() {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by cargo"));
    messages::generate(&out);
    #[cfg(feature = "ssr")]
    styles::compile(&out);
    #[cfg(feature = "ssr")]
    assets::embed(&out);
}
