//! Every address on the site, and the layers that its requests pass through.

use std::time::Duration;

use axum::{
    Router,
    extract::State,
    http::StatusCode,
    middleware::{from_fn_with_state, map_response},
    routing::{get, post},
};
use tower_http::{compression::CompressionLayer, timeout::TimeoutLayer};

use super::{faq, game, invite, message, offline, play, resume, rules, table};
use crate::{
    api,
    server::{
        App,
        http::{assets, guard, socket},
    },
};

const REQUEST_TIME: Duration = Duration::from_secs(30);

pub(crate) fn router(app: App) -> Router {
    Router::new()
        .route("/", get(rules::page))
        .route("/faq", get(faq::page))
        .route("/play", get(play::page))
        .route("/play/cpu", get(game::against_cpu))
        .route("/play/local", get(game::on_one_device))
        .route("/analysis", get(game::analysis))
        .route("/puzzles", get(game::puzzles))
        .route("/t", post(play::open_table))
        .route("/t/{id}", get(table::page))
        .route("/t/{id}/games/{number}", get(table::review))
        .route("/join/{token}", get(invite::page).post(invite::join))
        .route("/join/{token}/rules", get(invite::rules))
        .route("/resume/{token}", get(resume::page).post(resume::resume))
        .route("/offline", get(offline::page))
        .route("/sw.js", get(offline::service_worker))
        .route("/manifest.json", get(offline::manifest))
        .fallback(message::not_found)
        .layer(CompressionLayer::new())
        .route("/api/{function}", post(api::handler::handle))
        .route("/t/{id}/live", get(socket::connect))
        .route("/healthz", get(async |app: State<App>| app.tables.ping().await.map(|()| "ok")))
        .layer(from_fn_with_state(app.clone(), guard::admit))
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, REQUEST_TIME))
        .with_state(app)
        .merge(assets::router())
        .layer(map_response(guard::finish))
}
