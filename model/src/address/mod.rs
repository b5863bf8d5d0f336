//! Games in addresses. Links are kept and shared, so parameters may be added but none may change.

mod query;
mod review;

pub use query::{AddressError, Fault, Query, moves_in_query};
pub use review::{Origin, TableGame, review_path, table_game_path, table_path};
