//! Short pages that say one thing and offer the way on.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use leptos::prelude::*;

use super::shell::{Kind, Page};
use crate::server::{App, Caller, Error};

/// A private page with one card on it.
pub(super) fn card<V: IntoView>(
    caller: &Caller,
    title: String,
    body: impl FnOnce() -> V,
) -> Response {
    let description =
        "Kalah is a quick game of sowing seeds. It is free, and there is nothing to install.";
    let page = Page { title: title.clone(), description, path: None, kind: Kind::Card };
    page.render(caller, || {
        view! {
            <div class="card alone">
                <img src="/icon.svg" alt="" width="64" height="64" />
                <h1>{title}</h1>
                {body().into_any()}
            </div>
        }
    })
}

pub(super) fn dead_end(caller: &Caller, title: &str, words: String) -> Response {
    card(caller, title.into(), || {
        view! {
            <p>{words}</p>
            <a class="button primary" href="/play">"Start a game"</a>
        }
    })
}

/// The page itself, or one that explains why there is none.
pub(super) fn or_explain(app: &App, caller: &Caller, page: Result<Response, Error>) -> Response {
    page.unwrap_or_else(|error| {
        let (title, words) = match error {
            Error::NoTable => (
                "This table is not here",
                format!(
                    "It has expired, or its link was not copied whole. {}",
                    app.config.retention
                ),
            ),
            _ => ("That did not work", error.to_string()),
        };
        (error.status(), dead_end(caller, title, words)).into_response()
    })
}

pub(super) async fn not_found(caller: Caller) -> impl IntoResponse {
    let words = "There is no page at this address.".into();
    (StatusCode::NOT_FOUND, dead_end(&caller, "An empty pit", words))
}
