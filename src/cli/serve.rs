//! `kalah serve`: starts the server, and stops it on a signal.

use std::{
    future::pending,
    io::{IsTerminal, stderr},
    net::SocketAddr,
    sync::Arc,
};

use anyhow::Context;
use tokio::{net::TcpListener, sync::Notify};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

use crate::{
    pages,
    server::{
        Config, LogFormat, Server,
        http::{assets, listen},
        metrics,
    },
    text,
};

pub(super) fn run(config: Config) -> anyhow::Result<()> {
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    runtime.worker_threads(config.threads.get()).enable_all().build()?.block_on(serve(config))
}

async fn serve(config: Config) -> anyhow::Result<()> {
    start_logging(config.log_format);
    if config.pseudo_language {
        text::use_pseudo_language();
    }
    if assets::bundle().next().is_none() {
        tracing::warn!("this debug build has no browser code: use `cargo xtask serve` to play");
    }
    // Each player holds a socket, and the usual soft limit is only 1,024 files.
    rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;

    let listener = bind(config.listen, "--listen").await?;
    if let Some(address) = config.metrics {
        let listener = bind(address, "--metrics").await?;
        tracing::info!(address = %listener.local_addr()?, "serving metrics");
        tokio::spawn(listen::serve(listener, metrics::router(), pending()));
    }
    let app = Server::start(config).await?;
    let stop = Arc::new(Notify::new());
    let signal = stop.clone();
    ctrlc::set_handler(move || signal.notify_one())?;

    println!("listening on http://{}", listener.local_addr()?);
    listen::serve(listener, pages::router(app.clone()), stop.notified()).await;
    tracing::info!("stopping");
    app.stop().await;
    Ok(())
}

async fn bind(address: SocketAddr, flag: &str) -> anyhow::Result<TcpListener> {
    let listener = TcpListener::bind(address).await;
    listener.with_context(|| format!("cannot listen on {address} (choose another with {flag})"))
}

/// Paths and cookies hold secrets, so requests are counted in the metrics and never logged.
fn start_logging(format: LogFormat) {
    let lines = tracing_subscriber::fmt::layer().with_writer(stderr);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let levels = Targets::new().with_target("kalah", Level::INFO).with_default(Level::WARN);
    tracing_subscriber::registry().with(lines).with(levels).init();
}
