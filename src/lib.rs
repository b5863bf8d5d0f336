//! Kalah on the web. Imports point one way:
//! `cli -> pages -> play -> board -> ui -> text, browser` and `play -> api -> server`.

#![recursion_limit = "256"]
// Each bundle uses a part of what islands share. The server's build uses it all, and checks that.
#![cfg_attr(not(feature = "ssr"), allow(dead_code, unused_imports))]

pub mod worker;

#[cfg(any(feature = "ssr", feature = "hydrate"))]
pub mod api;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod board;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod browser;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
pub mod play;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod text;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod ui;

#[cfg(feature = "ssr")]
pub mod cli;
#[cfg(feature = "ssr")]
mod pages;
#[cfg(feature = "ssr")]
mod server;

/// Readies the page for its islands.
#[cfg(any(feature = "ssr", feature = "hydrate"))]
pub fn hydrate() {
    #[cfg(feature = "hydrate")]
    leptos::mount::hydrate_islands();
    ui::guard::install();
    browser::storage::reload_when_forgotten();
}
