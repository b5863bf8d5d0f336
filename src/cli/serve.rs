//! `kalah serve`: starts the server, and stops it on a signal.

use std::{
    env,
    future::pending,
    io::{IsTerminal, stderr},
    net::SocketAddr,
};

use anyhow::Context;
use tokio::{
    net::{TcpListener, lookup_host},
    signal::unix::{SignalKind, signal},
};
use tracing::Level;
use tracing_subscriber::{filter::Targets, prelude::*};

use crate::{
    pages,
    server::{
        Config, Database, LogFormat, Server,
        http::{assets, listen},
        metrics,
    },
    text,
};

/// # Safety
///
/// It changes the environment, so no other thread may be running.
pub(super) unsafe fn run(config: Config) -> anyhow::Result<()> {
    start_logging(config.log_format);
    let database = config.database.read()?;
    if let Database::Postgres { roots: Some(roots), .. } = &database {
        // sqlx would trust the system's authorities as well, and any of their certificates would pass.
        // SAFETY: there is no other thread.
        unsafe {
            env::set_var("SSL_CERT_FILE", roots);
            env::remove_var("SSL_CERT_DIR");
        }
    }
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    runtime
        .worker_threads(config.threads.get())
        .enable_all()
        .build()?
        .block_on(serve(config, database))
}

async fn serve(config: Config, database: Database) -> anyhow::Result<()> {
    if config.pseudo_language {
        text::use_pseudo_language();
    }
    if assets::bundle().next().is_none() {
        tracing::warn!("this debug build has no browser code: use `cargo xtask serve` to play");
    }
    // Each player holds a socket, and the usual soft limit is only 1,024 files.
    rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;

    let listener = bind(&config.listen, "--listen").await?;
    if let Some(address) = &config.metrics {
        let listener = bind(address, "--metrics").await?;
        tracing::info!(address = %listener.local_addr()?, "serving metrics");
        tokio::spawn(listen::serve(listener, metrics::router(), pending()));
    }
    let app = Server::start(config, &database).await?;
    // A hang-up is left alone, so that `nohup` can ignore it.
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    let stop = async {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    };

    println!("listening on http://{}", listener.local_addr()?);
    listen::serve(listener, pages::router(app.clone()), stop).await;
    tracing::info!("stopping");
    app.stop().await;
    Ok(())
}

async fn bind(address: &str, flag: &str) -> anyhow::Result<TcpListener> {
    let listener = async {
        let mut choices: Vec<_> = lookup_host(address).await?.collect();
        // Not every client tries both of the addresses that `localhost` has.
        choices.sort_by_key(SocketAddr::is_ipv6);
        TcpListener::bind(choices.get(..1).unwrap_or_default()).await
    };
    let listener = listener.await;
    listener.with_context(|| format!("cannot listen on {address} (choose another with {flag})"))
}

/// Paths and cookies hold secrets, so requests are counted in the metrics and never logged.
fn start_logging(format: LogFormat) {
    let lines = tracing_subscriber::fmt::layer().with_writer(stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.with_ansi(stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let levels = Targets::new().with_target("kalah", Level::INFO).with_default(Level::WARN);
    tracing_subscriber::registry().with(lines).with(levels).init();
}
