//! Every address on the site, and the layers that its requests pass through.

use std::time::Duration;

use axum::{
    Router,
    extract::{Request, State},
    http::{Method, StatusCode},
    middleware::{Next, from_fn, from_fn_with_state, map_response},
    response::{IntoResponse, Redirect, Response},
    routing::{get, post},
};
use percent_encoding::percent_decode_str;
use tower_http::{CompressionLevel, compression::CompressionLayer, timeout::TimeoutLayer};

use super::{
    carry_on, faq, game, invite, languages, learn, links, message, offline, play, resume, room,
    rules, table,
};
use crate::{
    api,
    server::{
        App,
        http::{assets, cache, guard, language, socket},
    },
    text::{Language, localised},
};

const REQUEST_TIME: Duration = Duration::from_secs(30);

pub(crate) fn router(app: App) -> Router {
    let retry_seconds = app.limits.retry_seconds();
    let (mut same_for_everyone, mut afresh) = (Router::new(), Router::new());
    for language in Language::all() {
        let at = |path: &str| language.link(path);
        same_for_everyone = same_for_everyone
            .route(&at("/"), get(rules::page))
            .route(&at("/faq"), get(faq::page))
            .route(&at("/play/cpu"), get(game::against_cpu))
            .route(&at("/play/local"), get(game::on_one_device))
            .route(&at("/analysis"), get(game::analysis))
            .route(&at("/solve"), get(game::solve))
            .route(&at("/puzzles"), get(game::puzzles))
            .route(&at("/learn"), get(learn::page))
            .route(&at("/learn/course"), get(learn::course))
            .route(&at("/learn/practice"), get(learn::practice))
            .route(&at("/offline"), get(offline::page))
            .route(&at("/sw.js"), get(offline::service_worker))
            .route(&at("/manifest.json"), get(offline::manifest));
        afresh = afresh.route(&at("/play"), get(play::page)).route(&at("/rooms"), room::entrance());
    }
    let same_for_everyone = same_for_everyone
        .route("/sitemap.xml", get(languages::sitemap))
        .route("/robots.txt", get(languages::robots))
        .route_layer(CompressionLayer::new().quality(CompressionLevel::Best))
        .route_layer(from_fn_with_state(app.clone(), cache::once));
    afresh
        // "Try again", after opening a table has failed, asks for the form's address.
        .route("/t", post(play::open_table).get(async || Redirect::to(&localised("/play"))))
        .route("/t/{id}", get(table::page))
        .route("/t/{id}/games/{number}", get(table::review))
        .route("/t/{id}/carry-on", get(carry_on::page).post(carry_on::open))
        .route("/t/{id}/links", get(links::page).post(links::cancel))
        .route("/join/{token}", get(invite::page).post(invite::join))
        .route("/join/{token}/qr", get(invite::qr_code))
        .route("/join/{token}/rules", get(invite::rules))
        .route("/resume/{token}", get(resume::page).post(resume::resume))
        .merge(room::routes())
        .fallback(message::not_found)
        .layer(from_fn(drop_trailing_marks))
        .layer(CompressionLayer::new().quality(CompressionLevel::Precise(5)))
        .merge(same_for_everyone)
        .route("/api/{function}", post(api::handler::handle))
        .route("/t/{id}/live", get(socket::connect))
        .merge(room::socket_routes())
        .layer(from_fn_with_state(app.clone(), guard::admit))
        .route(
            "/healthz",
            get(async |app: State<App>| app.tables.store.check_health().await.map(|()| "ok")),
        )
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, REQUEST_TIME))
        .layer(from_fn_with_state(app.clone(), message::explain_refusals))
        .layer(from_fn(|request: Request, next: Next| language::choose(is_public, request, next)))
        .with_state(app)
        .merge(assets::router())
        .layer(map_response(move |response| guard::finish(response, retry_seconds)))
}

fn is_public(path: &str) -> bool {
    languages::INDEXED.contains(&path) || offline::FILES.contains(&path)
}

/// A link copied out of a sentence often brings the sentence's punctuation with it.
async fn drop_trailing_marks(request: Request, next: Next) -> Response {
    let path = percent_decode_str(request.uri().path()).decode_utf8_lossy();
    let is_mark = |c: char| {
        c.is_ascii_punctuation() || c.is_whitespace() || "“”‘’«»…。、，）」！？".contains(c)
    };
    let clean = path.trim_end_matches(is_mark);
    // A language's front page is the one address that ends in a slash.
    if let Some(language) = clean.strip_prefix('/').and_then(Language::from_code) {
        return Redirect::to(&language.link("/")).into_response();
    }
    // Only a plain path, so that this can never lead to another site.
    let is_plain =
        |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if request.method() == Method::GET
        && clean != path
        && !clean.is_empty()
        && clean.split('/').skip(1).all(is_plain)
    {
        let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
        return Redirect::to(&format!("{clean}{query}")).into_response();
    }
    next.run(request).await
}
