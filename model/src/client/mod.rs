//! A page's side of a table, as pure functions of time. The page supplies the socket and requests.

mod connection;
mod outbox;
mod server_time;
mod table;
#[cfg(test)]
mod tests;

pub use connection::{Connection, Effect, SocketId};
pub use outbox::Attempt;
pub use server_time::ServerTime;
pub use table::{ClientTable, News, Trouble};
