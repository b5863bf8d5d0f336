//! The checks that every request passes, and the headers that every response carries.

use axum::{
    body::{Body, to_bytes},
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};

use super::{Caller, caller::text};
use crate::server::{App, Error, metrics::METRICS};

const MAX_BODY: usize = 8 * 1024;

/// Refuses requests that are too many, too large or from another site.
pub(crate) async fn admit(State(app): State<App>, request: Request, next: Next) -> Response {
    let is_function = request.uri().path().starts_with("/api/");
    match check(&app, request).await {
        Ok(request) => next.run(request).await,
        Err(error) if is_function => error.into_json(),
        Err(error) => error.into_response(),
    }
}

async fn check(app: &App, request: Request) -> Result<Request, Error> {
    let (mut parts, body) = request.into_parts();
    let caller = Caller::identify(&parts, &app.config);
    app.limits.request(caller.address)?;

    let reads = matches!(parts.method, Method::GET | Method::HEAD)
        && !parts.headers.contains_key(header::UPGRADE);
    if !reads && !same_origin(&parts.headers, &caller.site) {
        return Err(Error::ForeignOrigin);
    }

    let body = to_bytes(body, MAX_BODY).await.map_err(|_| Error::TooLarge { bytes: MAX_BODY })?;
    parts.extensions.insert(caller);
    Ok(Request::from_parts(parts, Body::from(body)))
}

/// Browsers name the origin of every post and socket. Other programs have no cookie to misuse.
fn same_origin(headers: &HeaderMap, site: &str) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else {
        return matches!(text(headers, "sec-fetch-site"), None | Some("same-origin" | "none"));
    };
    let origin = origin.to_str().unwrap_or_default();
    let host = origin.split_once("://").map(|(_, host)| host);
    origin == site || (host.is_some() && host == text(headers, header::HOST.as_str()))
}

pub(crate) async fn finish(mut response: Response, retry_seconds: u32) -> Response {
    METRICS.responses.get_or_create(&[("status", response.status().as_u16())]).inc();
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        response.headers_mut().insert(header::RETRY_AFTER, retry_seconds.into());
    }
    let headers = response.headers_mut();
    // Paths hold secrets, but `no-referrer` would make forms send `Origin: null`.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("strict-origin"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
