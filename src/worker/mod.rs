//! The engine's web worker, so that thinking never stalls the page.

#[cfg(any(feature = "ssr", feature = "local", feature = "study"))]
mod client;
mod message;
#[cfg(feature = "worker")]
mod serve;

#[cfg(any(feature = "ssr", feature = "local", feature = "study"))]
pub(crate) use client::EngineClient;
pub use message::{Answer, Question, RuledPosition};
#[cfg(feature = "worker")]
pub use serve::serve;
