//! What is kept in the database and in the browser. Every later release must read all of it.

#[cfg(feature = "server")]
mod first_release;
mod local_game;
mod outbox;
#[cfg(feature = "server")]
mod room_row;
#[cfg(feature = "server")]
pub mod row;

pub use local_game::{Credit, LocalGame, Speed};
pub use outbox::{read_outbox, write_outbox};
#[cfg(feature = "server")]
pub use room_row::{read_room, write_room};
