//! Connections, sockets, embedded files, and the checks that every request passes.

pub(crate) mod assets;
pub(crate) mod cache;
mod caller;
mod cookie;
pub(crate) mod feed;
pub(crate) mod guard;
pub(crate) mod language;
mod limits;
pub(crate) mod listen;
pub(crate) mod socket;

pub(crate) use caller::Caller;
pub(crate) use limits::{Limits, network};
