//! The islands: each keeps one kind of game's truth, and drives the board with it.
//! An island is compiled only into its own bundle, and into the server.

pub mod address;
pub mod handout;
pub mod review_tool;
pub mod saved;
pub mod sitting;

#[cfg(any(feature = "ssr", feature = "local"))]
pub mod lesson;
#[cfg(any(feature = "ssr", feature = "local"))]
pub mod local;

#[cfg(any(feature = "ssr", feature = "table"))]
pub mod link_box;
#[cfg(any(feature = "ssr", feature = "table"))]
pub mod table;

#[cfg(any(feature = "ssr", feature = "study"))]
pub mod puzzles;
#[cfg(any(feature = "ssr", feature = "study"))]
pub mod shelf;
#[cfg(any(feature = "ssr", feature = "study"))]
pub mod study;
