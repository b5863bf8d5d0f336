//! Everything rendered on the server: prose, forms, and the frames around the islands.

mod diagram;
mod faq;
mod fields;
mod game;
mod message;
mod offline;
mod play;
mod qr;
mod rules;
mod seating;
mod shell;
mod table;

use axum::{
    Router,
    routing::{get, post},
};

use crate::server::App;

pub(crate) fn router() -> Router<App> {
    Router::new()
        .route("/", get(rules::page))
        .route("/faq", get(faq::page))
        .route("/play", get(play::page))
        .route("/play/cpu", get(game::against_cpu))
        .route("/play/local", get(game::on_one_device))
        .route("/analysis", get(game::analysis))
        .route("/puzzles", get(game::puzzles))
        .route("/t", post(seating::open))
        .route("/t/{id}", get(table::page))
        .route("/join/{token}", get(seating::invitation).post(seating::join))
        .route("/resume/{token}", get(seating::resumption).post(seating::resume))
        .route("/offline", get(offline::page))
        .route("/sw.js", get(offline::service_worker))
        .fallback(message::not_found)
}
