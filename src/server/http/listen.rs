//! Accepts connections. `axum::serve` would keep an idle or half-sent request's open for ever.

use std::time::Duration;

use axum::{Router, extract::ConnectInfo, http::Request};
use hyper::{
    body::Incoming,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, sync::watch, time::timeout};

/// How long a connection may take to send its next request's headers. It is longer than the
/// minute for which balancers keep one, so that they never send on one that we are closing.
const IDLE_TIME: Duration = Duration::from_secs(75);
const MAX_HEADERS: usize = 64 * 1024;
const TIME_TO_FINISH: Duration = Duration::from_secs(5);

/// Serves until `stop`, then lets the requests under way finish.
pub(crate) async fn serve(mut listener: TcpListener, site: Router, stop: impl Future<Output = ()>) {
    let site = TowerToHyperService::new(site);
    let stopping = watch::Sender::new(());
    let accept = async {
        loop {
            // axum's `accept` waits out errors such as running short of files.
            let (stream, peer) = axum::serve::Listener::accept(&mut listener).await;
            _ = stream.set_nodelay(true);
            let (site, mut stopping) = (site.clone(), stopping.subscribe());
            let service = service_fn(move |mut request: Request<Incoming>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                site.call(request)
            });
            tokio::spawn(async move {
                let mut connection = http1::Builder::new()
                    .timer(TokioTimer::new())
                    .header_read_timeout(IDLE_TIME)
                    .max_buf_size(MAX_HEADERS)
                    .serve_connection(TokioIo::new(stream), service)
                    .with_upgrades();
                tokio::select! {
                    _ = &mut connection => return,
                    _ = stopping.changed() => std::pin::Pin::new(&mut connection).graceful_shutdown(),
                }
                _ = connection.await;
            });
        }
    };
    tokio::select! {
        () = accept => {}
        () = stop => {}
    }
    drop(listener);
    stopping.send_replace(());
    _ = timeout(TIME_TO_FINISH, stopping.closed()).await;
}
