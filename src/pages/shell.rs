//! The document around every page: its head, header, inline styles and security policy.

use std::sync::Arc;

use axum::{
    http::header,
    response::{Html, IntoResponse, Response},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use hydration_context::SsrSharedContext;
use leptos::prelude::*;
use sha2::{Digest, Sha256};

use crate::server::{
    Caller,
    assets::{self, bundled},
};

const NAVIGATION: [(&str, &str); 5] = [
    ("/", "Rules"),
    ("/play", "Play"),
    ("/puzzles", "Puzzles"),
    ("/analysis", "Analysis"),
    ("/faq", "FAQ"),
];

pub(super) struct Page {
    pub(super) title: String,
    pub(super) description: &'static str,
    /// `None` for a private page, which search engines are told to leave alone.
    pub(super) path: Option<&'static str>,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Prose,
    /// Prose with boards in it, which come alive after the first paint.
    Lessons,
    Card,
    Setup,
    Local,
    Table,
    Analysis,
    Puzzles,
}

impl Kind {
    /// The body's class, on the pages that are all board.
    fn stance(self) -> Option<&'static str> {
        match self {
            Self::Prose | Self::Lessons | Self::Card | Self::Setup => None,
            Self::Local | Self::Table | Self::Puzzles => Some("playing"),
            Self::Analysis => Some("playing studying"),
        }
    }

    /// In the order that they apply.
    fn sheets(self) -> Vec<&'static str> {
        const COMMON: &[&str] = &["tokens", "base", "controls"];
        const BOARD: &[&str] = &["board", "marks", "upright", "seeds", "status"];
        const SCREEN: &[&str] = &["screen", "panel", "layouts"];
        match self {
            Self::Prose => [COMMON, &["prose"]].concat(),
            Self::Lessons => [COMMON, BOARD, &["prose"]].concat(),
            Self::Card => [COMMON, &["forms"]].concat(),
            Self::Setup => [COMMON, &["status", "forms"]].concat(),
            Self::Local | Self::Table => [COMMON, BOARD, SCREEN].concat(),
            Self::Analysis | Self::Puzzles => [COMMON, BOARD, SCREEN, &["study"]].concat(),
        }
    }

    /// The WebAssembly bundle that holds the page's islands.
    fn islands(self) -> Option<&'static str> {
        match self {
            Self::Prose | Self::Card => None,
            Self::Lessons | Self::Local => Some("local"),
            Self::Table => Some("table"),
            Self::Setup | Self::Analysis | Self::Puzzles => Some("study"),
        }
    }
}

impl Page {
    pub(super) fn public(
        path: &'static str,
        kind: Kind,
        title: &str,
        description: &'static str,
    ) -> Self {
        Self { title: title.into(), description, path: Some(path), kind }
    }

    /// Renders in one go: data is loaded first, so a client that leaves strands nothing.
    pub(super) fn render<V: IntoView>(self, caller: &Caller, body: impl FnOnce() -> V) -> Response {
        let css = assets::styles(&self.kind.sheets());
        let policy = security_policy(&css);
        let robots = if self.path.is_some() { "all" } else { "noindex" };
        let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
        let html = owner.with(|| self.document(&caller.site, css, body().into_any()).to_html());
        owner.unset_with_forced_cleanup();
        (
            [(header::CONTENT_SECURITY_POLICY, policy)],
            [("x-robots-tag", robots)],
            Html(["<!doctype html>", &html].concat()),
        )
            .into_response()
    }

    fn document(self, site: &str, css: String, body: AnyView) -> impl IntoView + use<> {
        let Self { title, description, path, kind } = self;
        let preloads = kind.islands().filter(|_| kind.stance().is_some()).map(|name| {
            view! {
                <link rel="preload" href=bundled(&format!("{name}_bg.wasm")) r#as="fetch" crossorigin="" />
                <link rel="modulepreload" href=bundled(&format!("{name}.js")) />
            }
        });
        let card = [
            ("og:title", title.clone()),
            ("og:description", description.to_owned()),
            ("og:type", "website".to_owned()),
            ("og:image", format!("{site}/card.jpg")),
        ]
        .map(|(name, content)| leptos::html::meta().attr("property", name).content(content));
        let links = NAVIGATION.map(|(href, name)| {
            view! { <a href=href aria-current=(path == Some(href)).then_some("page")>{name}</a> }
        });

        view! {
            <html
                lang="en"
                data-bundle=bundled("")
                data-islands=kind.islands()
                data-offline=(!cfg!(debug_assertions)).then_some("/sw.js")
            >
                <head>
                    <meta charset="utf-8" />
                    <meta name="viewport" content="width=device-width, initial-scale=1" />
                    <title>{title}</title>
                    {preloads}
                    <meta name="description" content=description />
                    {card}
                    <meta name="twitter:card" content="summary_large_image" />
                    <meta name="format-detection" content="telephone=no" />
                    <meta name="theme-color" content="#faf3e6" media="(prefers-color-scheme: light)" />
                    <meta name="theme-color" content="#1a1512" media="(prefers-color-scheme: dark)" />
                    <link rel="icon" href="/icon.svg" />
                    <link rel="apple-touch-icon" href="/icon-192.png" />
                    <link rel="manifest" href="/manifest.json" />
                    <style inner_html=css></style>
                    <script type="module" src=bundled("boot.js")></script>
                </head>
                <body class=kind.stance()>
                    <header class="site">
                        <a class="brand" href="/">
                            <i aria-hidden="true" inner_html=include_str!("../../public/icon.svg")></i>
                            <span>"Kalah"</span>
                        </a>
                        <nav aria-label="Site">{links}</nav>
                    </header>
                    <main>{body}</main>
                    <footer class="quiet">"Free to play. No accounts, no adverts, no tracking."</footer>
                </body>
            </html>
        }
    }
}

/// The engine's worker is started from a blob, so that it can be restarted offline.
fn security_policy(css: &str) -> String {
    let style = BASE64_STANDARD.encode(Sha256::digest(css));
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'sha256-{style}'; \
         img-src 'self'; connect-src 'self'; worker-src 'self' blob:; manifest-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    )
}
