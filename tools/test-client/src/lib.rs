//! Real servers, and players who use only the public protocol. The server's tests and the load
//! benchmark are both built from these.

mod class;
mod node;
mod pair;
mod postgres;
mod relay;
mod socket;
mod visitor;

pub use class::Class;
pub use node::{NO_LIMITS, Node};
pub use pair::Pair;
pub use postgres::Postgres;
pub use relay::Relay;
pub use socket::{Socket, TableState, Update};
pub use visitor::{Reply, Visitor};
