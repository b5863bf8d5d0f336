//! A table as a pure state machine: (table, who, command) gives a new table or a refusal.
//!
//! [`Table`] is all that players and spectators may see, and runs in the browser too.
//! `Record` adds who holds each seat, and exists only on the server.

mod command;
mod machine;
mod refusal;
mod state;
mod update;

#[cfg(feature = "ssr")]
mod name;
#[cfg(feature = "ssr")]
mod record;
#[cfg(feature = "ssr")]
mod secret;
#[cfg(all(test, feature = "ssr"))]
mod tests;

pub use command::{Command, Proposal};
pub use refusal::Refusal;
pub use state::{Ending, Offer, Player, Role, Table};
pub use update::{BEAT, BEAT_SECONDS, SYNC, Update};
#[cfg(feature = "ssr")]
pub use {
    name::Name,
    record::{Record, Request},
    secret::{Browser, Link, TableId},
};
