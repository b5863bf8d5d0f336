//! Short pages that say one thing and offer the way on.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response},
};
use leptos::prelude::*;

use super::{
    faq::retention,
    shell::{Kind, Page},
};
use crate::{
    server::{App, Caller, Error},
    text::t,
};

impl Page {
    /// A private page with one card on it.
    pub(super) fn card(title: String) -> Self {
        Self::private(Kind::Card, title, t!(card_description))
    }

    pub(super) fn render_card<V: IntoView>(
        self,
        caller: &Caller,
        body: impl FnOnce() -> V,
    ) -> Response {
        let title = self.title.clone();
        self.render(caller, || {
            view! {
                <div class="card alone">
                    <img src="/icon.svg" alt="" width="64" height="64" />
                    <h1>{title}</h1>
                    {body().into_any()}
                </div>
            }
        })
    }
}

fn dead_end(caller: &Caller, title: String, words: String) -> Response {
    Page::card(title).render_card(caller, || {
        view! {
            <p>{words}</p>
            <a class="button primary" href="/play">{t!(start_a_game)}</a>
        }
    })
}

/// The page itself, or one that explains why there is none.
pub(super) fn or_explain(app: &App, caller: &Caller, page: Result<Response, Error>) -> Response {
    page.unwrap_or_else(|error| {
        let (title, words) = match error {
            Error::NoTable => (
                t!(table_not_here),
                t!(table_not_here_about, retention = retention(app.config.retention)),
            ),
            _ => (t!(did_not_work), error.to_string()),
        };
        (error.status(), dead_end(caller, title, words)).into_response()
    })
}

pub(super) async fn not_found(caller: Caller) -> impl IntoResponse {
    (StatusCode::NOT_FOUND, dead_end(&caller, t!(not_found), t!(not_found_about)))
}
