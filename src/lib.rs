//! Kalah on the web. Imports point one way:
//! `cli -> pages -> play -> board -> ui -> text, browser` and `play -> api -> server`.

#![recursion_limit = "256"]
// Each bundle uses a part of what islands share. The server's build uses it all, and checks that.
#![cfg_attr(not(feature = "ssr"), allow(dead_code, unused_imports))]

pub mod worker;

#[cfg(feature = "pages")]
pub mod api;
#[cfg(feature = "pages")]
mod board;
#[cfg(feature = "pages")]
mod browser;
#[cfg(feature = "pages")]
pub mod play;
#[cfg(feature = "pages")]
mod text;
#[cfg(feature = "pages")]
mod ui;

#[cfg(feature = "ssr")]
pub mod cli;
#[cfg(feature = "ssr")]
mod pages;
#[cfg(feature = "ssr")]
mod server;

/// Readies the page for its islands.
#[cfg(feature = "pages")]
pub fn hydrate() {
    #[cfg(feature = "hydrate")]
    leptos::mount::hydrate_islands();
    ui::guard::install();
    browser::storage::reload_when_forgotten();
}
