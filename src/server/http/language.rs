//! Which language a request is answered in.

use axum::{
    extract::Request,
    http::{HeaderMap, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use axum_extra::extract::CookieJar;
use cookie::{Cookie, SameSite, time::Duration};
use kalah_model::address::Query;

use super::caller::text;
use crate::text::Language;

/// The viewer's choice, and the language of the pages that they have been using. `web/language.js` sets both.
const COOKIES: [&str; 2] = ["kalah-language", "kalah-reading"];

/// A public page is in the language of its address. Anything else is in the viewer's.
pub(crate) async fn choose(is_public: fn(&str) -> bool, request: Request, next: Next) -> Response {
    let (named, path) = Language::split(request.uri().path());
    if named.is_some() || (is_public(path) && request.method().is_safe()) {
        return named.unwrap_or_default().scope(next.run(request)).await;
    }
    // How the switcher works without scripts.
    let picked = request
        .uri()
        .query()
        .and_then(|query| Language::from_code(Query::parse(query).get("language")?));
    let language = picked.unwrap_or_else(|| of_viewer(request.headers()));
    let response = language.scope(next.run(request)).await;
    let cookie = |language: Language| {
        Cookie::build((COOKIES[0], language.code()))
            .path("/")
            .same_site(SameSite::Lax)
            .max_age(Duration::days(400))
    };
    match picked {
        Some(picked) => (CookieJar::new().add(cookie(picked)), response).into_response(),
        None => response,
    }
}

pub(crate) fn forgetting() -> [Cookie<'static>; 2] {
    COOKIES.map(|name| Cookie::build(name).path("/").removal().build())
}

fn of_viewer(headers: &HeaderMap) -> Language {
    let cookies = CookieJar::from_headers(headers);
    let remembered =
        COOKIES.into_iter().find_map(|name| Language::from_code(cookies.get(name)?.value()));
    remembered
        .or_else(|| preferred(text(headers, header::ACCEPT_LANGUAGE.as_str())?))
        .unwrap_or_default()
}

fn preferred(accepted: &str) -> Option<Language> {
    accept_language::parse(accepted)
        .iter()
        .find_map(|tag| Language::from_code(tag.split('-').next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browsers_best_known_language_is_used() {
        for (accepted, code) in [
            ("pt-BR,pt;q=0.9,en;q=0.8", Some("pt")),
            ("sw, en;q=0.5, AR;q=0.8", Some("ar")),
            ("sw", None),
            ("", None),
        ] {
            assert_eq!(preferred(accepted).map(Language::code), code, "{accepted}");
        }
    }
}
