//! The engine's web worker, so that thinking never stalls the page.

#[cfg(any(feature = "ssr", feature = "hydrate"))]
mod client;
mod message;
#[cfg(feature = "worker")]
mod serve;

#[cfg(any(feature = "ssr", feature = "hydrate"))]
pub use client::Thinker;
pub use message::{Answer, Question, Spot};
#[cfg(feature = "worker")]
pub use serve::serve;
