//! Pages that are the same for everyone are rendered and compressed once.

use std::collections::HashMap;

use axum::{
    body::{Bytes, to_bytes},
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use parking_lot::RwLock;
use sha2::{Digest, Sha256};

use super::{Caller, caller::text};
use crate::server::App;

/// A page names the host that it was asked at, so there is room for several.
const MOST_PAGES: usize = 2048;

/// By site, path and encoding.
#[derive(Default)]
pub(crate) struct PageCache(RwLock<HashMap<String, (HeaderMap, Bytes)>>);

/// Goes outside the layer that compresses.
pub(crate) async fn once(
    State(app): State<App>,
    caller: Caller,
    mut request: Request,
    next: Next,
) -> Response {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return next.run(request).await;
    }
    let accepted = text(request.headers(), "accept-encoding").unwrap_or_default();
    let encoding =
        ["br", "gzip"].into_iter().find(|name| accepts(accepted, name)).unwrap_or("identity");
    let key = [&caller.site, request.uri().path(), " ", encoding].concat();
    let known = request.headers_mut().remove(header::IF_NONE_MATCH);
    let (kept, is_full) = {
        let pages = app.pages.0.read();
        (pages.get(&key).cloned(), pages.len() >= MOST_PAGES)
    };
    let (headers, body) = match kept {
        Some(page) => page,
        None => {
            // The best compression is too slow to be done for every request.
            let encoding = HeaderValue::from_static(if is_full { "identity" } else { encoding });
            request.headers_mut().insert(header::ACCEPT_ENCODING, encoding);
            *request.method_mut() = Method::GET;
            let (mut head, body) = next.run(request).await.into_parts();
            let Ok(body) = to_bytes(body, usize::MAX).await else {
                return StatusCode::INTERNAL_SERVER_ERROR.into_response();
            };
            let tag = format!("\"{:.24x}\"", Sha256::digest(&body));
            head.headers.insert(header::ETAG, tag.try_into().expect("hex is a valid header"));
            head.headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
            head.headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
            if !is_full {
                app.pages.0.write().insert(key, (head.headers.clone(), body.clone()));
            }
            (head.headers, body)
        }
    };
    let known = known.as_ref().and_then(|tags| tags.to_str().ok()).unwrap_or_default();
    if text(&headers, "etag").is_some_and(|tag| known.contains(tag)) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    (headers, body).into_response()
}

fn accepts(accepted: &str, encoding: &str) -> bool {
    accepted.split(',').any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        name.trim() == encoding && weight.trim().trim_start_matches("q=").parse() != Ok(0.0_f32)
    })
}
