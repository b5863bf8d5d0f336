//! The service worker's script, and the page that it shows in place of a table.

use axum::{
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use leptos::prelude::*;
use serde_json::json;

use super::message::card;
use crate::server::{App, Caller, assets};

const KEPT: [&str; 12] = [
    "/",
    "/faq",
    "/play",
    "/play/cpu",
    "/play/local",
    "/analysis",
    "/puzzles",
    "/offline",
    "/grain.webp",
    "/icon.svg",
    "/icon-192.png",
    "/manifest.json",
];

pub(super) async fn service_worker(State(app): State<App>) -> impl IntoResponse {
    let paths: Vec<String> = KEPT.map(String::from).into_iter().chain(assets::bundle()).collect();
    // The FAQ quotes these settings, so changing one must refresh the kept pages too.
    let (kept, gallery) = (app.config.retention, app.config.spectators);
    let name =
        format!("{}-{}-{}-{gallery}", assets::BUILD, kept.keep_unjoined_days, kept.keep_days);
    let release = json!({ "name": name, "paths": paths });
    let script = format!("const RELEASE = {release};\n{}", include_str!("../../web/sw.js"));
    ([(header::CONTENT_TYPE, "text/javascript")], script)
}

pub(super) async fn page(caller: Caller) -> Response {
    card(&caller, "No connection".into(), || {
        view! {
            <p>"Tables need the network. Your seat is safe, and will be there when you are back."</p>
            <a class="button primary" href="">"Try again"</a>
            <a class="button" href="/play/cpu">"Play vs CPU"</a>
        }
    })
}
