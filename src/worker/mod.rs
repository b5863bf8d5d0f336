//! The engine's web worker, so that thinking never stalls the page.

#[cfg(any(feature = "ssr", feature = "local", feature = "study"))]
mod client;
#[cfg(any(feature = "ssr", feature = "study"))]
mod pool;
#[cfg(feature = "worker")]
mod serve;

#[cfg(any(feature = "ssr", feature = "local", feature = "study"))]
pub(crate) use client::EngineClient;
#[cfg(any(feature = "ssr", feature = "study"))]
pub(crate) use pool::EnginePool;
#[cfg(feature = "worker")]
pub use serve::serve;
