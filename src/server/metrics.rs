//! Figures for Prometheus. Nothing here names a table or a person.

use std::sync::LazyLock;

use axum::{Router, http::header, routing::get};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub(super) struct Metrics {
    pub(super) responses: Family<[(&'static str, u16); 1], Counter>,
    pub(super) pushes: Family<[(&'static str, u16); 1], Counter>,
    pub(super) changes: Counter,
    pub(super) tables_opened: Counter,
    pub(super) storage_errors: Counter,
    pub(super) live_tables: Gauge,
    pub(super) sockets: Gauge,
    pub(super) commit_seconds: Histogram,
}

pub(super) static METRICS: LazyLock<Metrics> = LazyLock::new(|| Metrics {
    responses: Family::default(),
    pushes: Family::default(),
    changes: Counter::default(),
    tables_opened: Counter::default(),
    storage_errors: Counter::default(),
    live_tables: Gauge::default(),
    sockets: Gauge::default(),
    commit_seconds: Histogram::new(exponential_buckets(0.000_25, 2.0, 15)),
});

pub(crate) fn router() -> Router {
    Router::new()
        .route("/metrics", get(async || ([(header::CONTENT_TYPE, OPEN_METRICS)], report())))
}

fn report() -> String {
    let (metrics, mut registry) = (&*METRICS, Registry::with_prefix("kalah"));
    registry.register("responses", "Responses by status", metrics.responses.clone());
    registry.register("pushes", "Pushes by status, or 0 for no answer", metrics.pushes.clone());
    registry.register("changes", "Moves and other changes stored", metrics.changes.clone());
    registry.register("tables_opened", "Tables opened", metrics.tables_opened.clone());
    registry.register("storage_errors", "Failed database calls", metrics.storage_errors.clone());
    registry.register("live_tables", "Tables in memory", metrics.live_tables.clone());
    registry.register("sockets", "Open sockets", metrics.sockets.clone());
    registry.register("commit_seconds", "Time to store a batch", metrics.commit_seconds.clone());
    let mut text = String::new();
    _ = encode(&mut text, &registry);
    text
}
