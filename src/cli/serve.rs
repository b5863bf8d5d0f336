//! `kalah serve`: puts the routes together and listens.

use std::{
    io::{IsTerminal, stderr},
    net::SocketAddr,
    time::Duration,
};

use anyhow::{Context, ensure};
use axum::{
    Router,
    extract::State,
    http::StatusCode,
    middleware::{from_fn_with_state, map_response},
    routing::{get, post},
    serve::ListenerExt,
};
use tokio::net::TcpListener;
use tower_http::{compression::CompressionLayer, timeout::TimeoutLayer};

use crate::{
    api, pages,
    server::{App, Config, Server, assets, guard, socket},
};

const REQUEST_TIME: Duration = Duration::from_secs(30);

#[tokio::main]
pub(super) async fn run(config: Config) -> anyhow::Result<()> {
    tracing_subscriber::fmt().with_writer(stderr).with_ansi(stderr().is_terminal()).init();
    ensure!(
        assets::bundle().next().is_some(),
        "this debug build has no browser code: run `cargo xtask serve`"
    );
    // Each player holds a socket, and the usual soft limit is only 1,024 files.
    rlimit::increase_nofile_limit(u64::MAX).context("cannot raise the limit on open files")?;

    let listener = TcpListener::bind(config.listen)
        .await
        .with_context(|| format!("cannot listen on {} (choose another with --listen)", config.listen))?;
    let site = routes(Server::start(config).await?);
    println!("listening on http://{}", listener.local_addr()?);

    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    Ok(axum::serve(listener, site.into_make_service_with_connect_info::<SocketAddr>()).await?)
}

fn routes(app: App) -> Router {
    pages::router()
        .layer(CompressionLayer::new())
        .route("/api/{function}", post(api::handler::handle))
        .route("/t/{id}/live", get(socket::connect))
        .route("/healthz", get(async |app: State<App>| app.tables.ping().await.map(|()| "ok")))
        .layer(from_fn_with_state(app.clone(), guard::admit))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, REQUEST_TIME))
        .with_state(app)
        .merge(assets::router())
        .layer(map_response(guard::harden))
}
