//! Kalah on the web. Imports point one way:
//! `pages -> play -> board -> engine` and `play -> api -> server -> table -> engine`.

#![recursion_limit = "256"]

pub mod table;
mod text;
pub mod worker;

#[cfg(any(feature = "ssr", feature = "hydrate"))]
pub mod api;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
pub mod board;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
pub mod browser;
#[cfg(any(feature = "ssr", feature = "hydrate"))]
pub mod play;

#[cfg(feature = "ssr")]
pub mod cli;
#[cfg(feature = "ssr")]
mod pages;
#[cfg(feature = "ssr")]
pub mod server;

#[cfg(feature = "hydrate")]
pub use leptos::mount::hydrate_islands as hydrate;
