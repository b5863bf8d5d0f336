//! The islands: each holds one kind of game, and queues what happens in it on the board.
//! An island is compiled only into its own bundle, and into the server.

mod match_scene;
#[cfg(any(feature = "ssr", feature = "local", feature = "table"))]
mod narration;
#[cfg(any(feature = "ssr", feature = "home", feature = "local", feature = "study"))]
mod progress;
mod saved;
mod screen;
#[cfg(any(feature = "ssr", feature = "home", feature = "study", feature = "table"))]
mod socket;

#[cfg(any(feature = "ssr", feature = "home", feature = "study"))]
pub mod room;

#[cfg(any(feature = "ssr", feature = "home"))]
pub mod chosen;
#[cfg(any(feature = "ssr", feature = "home"))]
pub mod games;
#[cfg(any(feature = "ssr", feature = "home"))]
pub mod learn;
#[cfg(any(feature = "ssr", feature = "home"))]
pub mod lesson;
#[cfg(any(feature = "ssr", feature = "home"))]
mod remembered;
#[cfg(any(feature = "ssr", feature = "home"))]
pub mod resume;

#[cfg(any(feature = "ssr", feature = "local"))]
pub mod local;

#[cfg(any(feature = "ssr", feature = "table"))]
pub mod table;

#[cfg(any(feature = "ssr", feature = "study"))]
mod editor;
#[cfg(any(feature = "ssr", feature = "study"))]
mod own_games;
#[cfg(any(feature = "ssr", feature = "study"))]
pub mod puzzles;
#[cfg(any(feature = "ssr", feature = "study"))]
pub mod solve;
#[cfg(any(feature = "ssr", feature = "study"))]
pub mod study;
