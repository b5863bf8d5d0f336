//! The files inside the binary. A debug build reads them from the checkout instead.

use axum::Router;
use memory_serve::{Asset, CacheControl, MemoryServe};

/// Changes whenever anything that the site is built from does.
pub(crate) static BUILD: &str = env!("KALAH_BUILD");

/// What Trunk built: served under the build's own path, so it can be cached for ever.
const BUNDLE: &[Asset] = include!(concat!(env!("OUT_DIR"), "/bundle.rs"));
/// Icons and the like, whose addresses must outlive a release.
const PUBLIC: &[Asset] = include!(concat!(env!("OUT_DIR"), "/public.rs"));

pub(crate) fn router() -> Router {
    let lasting = if cfg!(debug_assertions) { CacheControl::NoCache } else { CacheControl::Long };
    let bundle = MemoryServe::new(BUNDLE).index_file(None).cache_control(lasting);
    let public = MemoryServe::new(PUBLIC).index_file(None);
    public.into_router().nest(&bundled(""), bundle.into_router())
}

/// The address of a file that Trunk built.
pub(crate) fn bundled(file: &str) -> String {
    format!("/pkg/{BUILD}/{file}")
}

/// The addresses of all that Trunk built.
pub(crate) fn bundle() -> impl Iterator<Item = String> {
    BUNDLE.iter().map(|asset| bundled(asset.route.trim_start_matches('/')))
}
