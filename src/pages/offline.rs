//! The installed app: its manifest, its service worker, and the page shown in place of a table.

use axum::{
    Json,
    extract::State,
    http::header,
    response::{IntoResponse, Response},
};
use kalah_engine::Level;
use leptos::prelude::*;
use serde_json::json;

use super::{languages::INDEXED, shell::Page};
use crate::{
    server::{App, Caller, http::assets},
    text::{Language, direction, localised, t},
    ui::face_path,
};

/// What each language has besides its pages, and what they all share.
pub(super) const FILES: [&str; 3] = ["/offline", "/manifest.json", "/sw.js"];
const PICTURES: [&str; 4] = ["/faces/cup.svg", "/grain.webp", "/icon.svg", "/icon-192.png"];

/// Each language has its own, which adds that language's pages to what is kept.
pub(super) async fn service_worker(State(app): State<App>) -> impl IntoResponse {
    let pages: Vec<_> = INDEXED
        .into_iter()
        .chain(FILES)
        .filter(|path| !["/rooms", "/sw.js"].contains(path))
        .collect();
    let files: Vec<String> = PICTURES
        .map(String::from)
        .into_iter()
        .chain(Level::all().map(face_path))
        .chain(assets::bundle())
        .collect();
    // The FAQ quotes these settings, so changing one must refresh the kept pages too.
    let (kept, gallery) = (app.config.retention, app.config.spectators);
    let pushes = app.push.public_key().is_some();
    let name = format!(
        "{}-{}-{}-{gallery}-{pushes}",
        assets::BUILD,
        kept.keep_unjoined_days,
        kept.keep_days
    );
    let release = json!({ "name": name, "prefix": localised(""), "pages": pages, "files": files });
    let script = format!("const RELEASE = {release};\n{}", include_str!("../../web/sw.js"));
    ([(header::CONTENT_TYPE, "text/javascript")], [("service-worker-allowed", "/")], script)
}

pub(super) async fn manifest() -> impl IntoResponse {
    let png = |size: u32, purpose: &str| {
        let (src, sizes) = (format!("/icon-{size}.png"), format!("{size}x{size}"));
        json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": purpose })
    };
    Json(json!({
        "id": "/",
        "name": t!(site_name),
        "description": t!(site_description),
        "lang": Language::current().code(),
    "dir": direction(),
    "start_url": localised("/play"),
        "scope": "/",
        "display": "standalone",
        "background_color": "#faf3e6",
        "theme_color": "#faf3e6",
        "icons": [
            { "src": "/icon.svg", "sizes": "any", "type": "image/svg+xml" },
            png(192, "any"),
            png(512, "any"),
            png(512, "maskable"),
        ],
    }))
}

pub(super) async fn page(caller: Caller) -> Response {
    Page::card(t!(no_connection)).render_card(&caller, || {
        view! {
            <p>{t!(no_connection_about)}</p>
            <a class="button primary" href="">{t!(try_again)}</a>
            <a class="button" href=localised("/play/cpu")>{t!(play_vs_cpu)}</a>
        }
    })
}
