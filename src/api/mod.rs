//! Server functions: each identifies the caller, does one thing, and answers.

mod client;
mod failure;
mod games;
#[cfg(feature = "ssr")]
pub(crate) mod handler;
mod notices;
mod table;

pub(crate) use client::{call, from_json, post, stringify, to_json};
pub use failure::Failure;
pub use games::{CountRooms, Forget, PutAway, Seats, SeatsVersion, Summary};
pub use notices::{Subscribe, Unsubscribe};
pub use table::{Act, Look};
