//! The server's side of a server function: its context and its status code.

use axum::{
    extract::{Request, State},
    http::{StatusCode, header},
    response::IntoResponse,
};
use axum_extra::extract::cookie::Cookie;
use leptos::prelude::*;
use leptos_axum::{ResponseOptions, handle_server_fns_with_context};

use super::Failure;
use crate::server::{App, Caller, Error};

pub(crate) async fn handle(
    State(app): State<App>,
    caller: Caller,
    mut request: Request,
) -> impl IntoResponse {
    // These are not forms, so no answer should become a redirect.
    request.headers_mut().remove(header::ACCEPT);
    let context = move || {
        provide_context((app.clone(), caller.clone()));
        // Stands if the arguments cannot be read, which Leptos would call a 500.
        set_status(StatusCode::BAD_REQUEST);
    };
    handle_server_fns_with_context(context, request).await
}

/// Runs a server function's body, and gives its outcome the right status.
pub(super) async fn answer<T, Body>(body: impl FnOnce(App, Caller) -> Body) -> Result<T, Failure>
where
    Body: Future<Output = Result<T, Error>>,
{
    let (app, caller) = expect_context();
    let outcome = body(app, caller).await;
    set_status(outcome.as_ref().map_or_else(Error::status, |_| StatusCode::OK));
    outcome.map_err(|error| Failure {
        code: error.code().into(),
        message: error.to_string(),
        retry: error.may_retry(),
    })
}

pub(super) fn set_cookie(cookie: &Cookie) {
    let value = cookie.to_string().try_into().expect("our cookie is a valid header");
    expect_context::<ResponseOptions>().append_header(header::SET_COOKIE, value);
}

fn set_status(status: StatusCode) {
    expect_context::<ResponseOptions>().set_status(status);
}
