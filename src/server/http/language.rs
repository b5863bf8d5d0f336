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

/// Names the language of whoever sent a link, for a reader that has none, such as a chat app's preview.
const SENDER: &str = "in";

/// A link to hand to someone.
pub(crate) fn for_sending(link: String) -> String {
    match Language::current() {
        language if language == Language::default() => link,
        language => format!("{link}?{SENDER}={language}"),
    }
}

/// A public page is in the language of its address. Anything else is in the viewer's.
pub(crate) async fn choose(is_public: fn(&str) -> bool, request: Request, next: Next) -> Response {
    let (named, path) = Language::split(request.uri().path());
    if named.is_some() || (is_public(path) && request.method().is_safe()) {
        return named.unwrap_or_default().scope(next.run(request)).await;
    }
    let query = Query::parse(request.uri().query().unwrap_or_default());
    let asked = |name: &str| {
        Language::from_code(query.get(name)?.trim_end_matches(|c: char| !c.is_ascii_alphabetic()))
    };
    // How the switcher works without scripts.
    let picked = asked("language");
    let language = picked
        .or_else(|| of_viewer(request.headers()))
        .or_else(|| asked(SENDER))
        .unwrap_or_default();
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

fn of_viewer(headers: &HeaderMap) -> Option<Language> {
    let cookies = CookieJar::from_headers(headers);
    let remembered =
        COOKIES.into_iter().find_map(|name| Language::from_code(cookies.get(name)?.value()));
    remembered.or_else(|| preferred(text(headers, header::ACCEPT_LANGUAGE.as_str())?))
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
