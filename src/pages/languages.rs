//! The language switcher, and what tells search engines of a page's other languages.

use axum::{http::header, response::IntoResponse};
use leptos::prelude::*;

use crate::{
    server::Caller,
    text::{Language, t},
    ui::{Icon, Sheet, SheetId},
};

/// The pages that are for search engines, without their language.
pub(super) const INDEXED: [&str; 12] = [
    "/",
    "/faq",
    "/play",
    "/play/cpu",
    "/play/local",
    "/analysis",
    "/solve",
    "/puzzles",
    "/learn",
    "/learn/course",
    "/learn/practice",
    "/rooms",
];

/// `path` is the page's, if it is public. `web/language.js` shows the offer, and keeps the page's query.
pub(super) fn switcher(path: Option<&'static str>) -> AnyView {
    let current = Language::current();
    let choice = move |language: Language| {
        let href = path.map_or_else(|| format!("?language={language}"), |path| language.link(path));
        let (name, offer) = language.with(|| (t!(language_name), t!(language_offer)));
        view! {
            <a class="tool" href=href lang=language.code() hreflang=language.code() data-offer=offer aria-current=(language == current).then_some("true")>{name}</a>
        }
    };
    view! {
        <Sheet id=SheetId::Language title=t!(language)>
            <div class="languages" translate="no">{Language::all().map(choice).collect_view()}</div>
        </Sheet>
        <aside class="offer" aria-label=t!(language) translate="no" hidden="">
            <a dir="auto"></a>
            <button class="tool" aria-label=t!(language_keep) value=current.code()>{Icon::Close.view()}</button>
        </aside>
    }
    .into_any()
}

pub(super) fn alternates(site: &str, path: &str) -> AnyView {
    let alternate = |(code, language): (&'static str, Language)| view! { <link rel="alternate" hreflang=code href=format!("{site}{}", language.link(path)) /> };
    let all = Language::all()
        .map(|language| (language.code(), language))
        .chain([("x-default", Language::default())]);
    view! {
        <link rel="canonical" href=format!("{site}{}", Language::current().link(path)) />
        {all.map(alternate).collect_view()}
    }
    .into_any()
}

pub(super) async fn sitemap(caller: Caller) -> impl IntoResponse {
    // The site's name may have come from the request.
    let site = caller.site.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
    let mut xml = String::from(
        r#"<?xml version="1.0" encoding="UTF-8"?><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">"#,
    );
    for path in INDEXED {
        let address = |language: Language| format!("{site}{}", language.link(path));
        let alternate = |language: Language| {
            format!(
                r#"<xhtml:link rel="alternate" hreflang="{language}" href="{}"/>"#,
                address(language)
            )
        };
        let alternates: String = Language::all().map(alternate).collect();
        xml.extend(
            Language::all().map(|language| {
                format!("\n<url><loc>{}</loc>{alternates}</url>", address(language))
            }),
        );
    }
    ([(header::CONTENT_TYPE, "application/xml")], xml + "\n</urlset>\n")
}

/// Tables are kept out of search by their own noindex, which a crawler must fetch to see.
pub(super) async fn robots(caller: Caller) -> String {
    format!("User-agent: *\nAllow: /\nSitemap: {}/sitemap.xml\n", caller.site)
}
