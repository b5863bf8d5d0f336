//! Short pages that say one thing and offer the way on.

use axum::{
    extract::{Request, State},
    http::{HeaderMap, HeaderName, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use leptos::prelude::*;

use super::{
    faq::retention,
    shell::{Kind, Page},
};
use crate::{
    server::{App, Caller, Error},
    text::{localised, t},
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
            <a class="button primary" href=localised("/play")>{t!(start_a_game)}</a>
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

/// Gives a browser a page in place of a bare refusal, such as the router's own.
pub(super) async fn explain_refusals(
    State(app): State<App>,
    request: Request,
    next: Next,
) -> Response {
    let is_html = |headers: &HeaderMap, name: HeaderName| {
        headers.get(name).is_some_and(|value| value.as_bytes().starts_with(b"text/html"))
    };
    if !is_html(request.headers(), header::ACCEPT) || request.uri().path().starts_with("/api/") {
        return next.run(request).await;
    }
    let (parts, body) = request.into_parts();
    let caller = Caller::identify(&parts, &app.config);
    let response = next.run(Request::from_parts(parts, body)).await;
    if response.status().as_u16() < 400 || is_html(response.headers(), header::CONTENT_TYPE) {
        return response;
    }
    let words =
        response.extensions().get::<Error>().map_or_else(|| t!(request_unclear), Error::to_string);
    (response.status(), dead_end(&caller, t!(did_not_work), words)).into_response()
}

pub(super) async fn not_found(caller: Caller) -> impl IntoResponse {
    (StatusCode::NOT_FOUND, dead_end(&caller, t!(not_found), t!(not_found_about)))
}
