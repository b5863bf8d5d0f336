//! The document around every page: its head, header, inline styles and security policy.

use std::sync::{Arc, LazyLock, OnceLock};

use axum::{
    http::header,
    response::{Html, IntoResponse, Response},
};
use base64::{Engine, prelude::BASE64_STANDARD};
use hydration_context::SsrSharedContext;
use leptos::{prelude::*, tachys::view::Position};
use sha2::{Digest, Sha256};

use super::{languages, styles};
use crate::{
    server::{Caller, http::assets::bundled},
    text::{self, Language, localised, t},
    ui::{Icon, SheetId},
};

/// Room for most pages, so that none is copied as it grows.
const PAGE_BYTES: usize = 64 * 1024;

/// In every page, so that nothing has to download before it can say that a download has failed.
static BOOT: LazyLock<String> = LazyLock::new(|| compact(include_str!("../../web/boot.js")));
static LANGUAGE: LazyLock<String> =
    LazyLock::new(|| compact(include_str!("../../web/language.js")));
static EARLY: LazyLock<String> = LazyLock::new(|| compact(include_str!("../../web/early.js")));

fn compact(script: &str) -> String {
    let lines = script.lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('/')).collect::<Vec<_>>().join("\n")
}

pub(super) struct Page {
    pub(super) title: String,
    pub(super) description: String,
    /// `None` for a private page, which search engines are told to leave alone.
    pub(super) path: Option<&'static str>,
    pub(super) kind: Kind,
    /// Where the header's links to the rules lead.
    pub(super) rules_path: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Prose,
    /// Prose with boards in it, which come alive after the first paint.
    Lessons,
    Card,
    Setup,
    Learn,
    /// A room's pages: with no island, with one, and the organiser's.
    RoomForm,
    Room,
    Projector,
    Local,
    Table,
    Analysis,
    Solver,
    Puzzles,
}

/// What every page of one kind and language has.
struct Shared {
    css: String,
    policy: String,
    messages: String,
}

impl Kind {
    const COUNT: usize = Self::Puzzles as usize + 1;

    fn shared(self) -> &'static Shared {
        const COUNT: usize = Kind::COUNT * Language::COUNT;
        static KEPT: [OnceLock<Shared>; COUNT] = [const { OnceLock::new() }; COUNT];
        KEPT[Language::current().index() * Kind::COUNT + self as usize].get_or_init(|| {
            let (css, messages) = (styles::for_page(self), self.bundle().map(text::for_bundle));
            Shared { policy: security_policy(&css), css, messages: messages.unwrap_or_default() }
        })
    }

    /// Only the pages that are all board have one.
    fn body_class(self) -> Option<&'static str> {
        match self {
            Self::Prose
            | Self::Lessons
            | Self::Card
            | Self::Setup
            | Self::Learn
            | Self::RoomForm
            | Self::Room
            | Self::Projector => None,
            Self::Local | Self::Table | Self::Solver | Self::Puzzles => Some("playing"),
            Self::Analysis => Some("playing studying"),
        }
    }

    /// The WebAssembly bundle that holds the page's islands.
    fn bundle(self) -> Option<&'static str> {
        match self {
            Self::Prose | Self::Card | Self::RoomForm => None,
            Self::Lessons | Self::Setup | Self::Learn | Self::Room | Self::Projector => {
                Some("home")
            }
            Self::Local => Some("local"),
            Self::Table => Some("table"),
            Self::Analysis | Self::Solver | Self::Puzzles => Some("study"),
        }
    }
}

impl Page {
    pub(super) fn private(kind: Kind, title: String, description: String) -> Self {
        Self { title, description, path: None, kind, rules_path: localised("/") }
    }

    pub(super) fn public(
        path: &'static str,
        kind: Kind,
        title: String,
        description: String,
    ) -> Self {
        Self { path: Some(path), ..Self::private(kind, title, description) }
    }

    /// Renders in one go: data is loaded first, so a client that leaves strands nothing.
    pub(super) fn render<V: IntoView>(self, caller: &Caller, body: impl FnOnce() -> V) -> Response {
        let shared = self.kind.shared();
        let robots = if self.path.is_some() { "all" } else { "noindex" };
        let owner = Owner::new_root(Some(Arc::new(SsrSharedContext::new_islands())));
        let mut html = String::with_capacity(PAGE_BYTES);
        html.push_str("<!doctype html>");
        owner.with(|| {
            let document = self.document(&caller.site, shared, body().into_any());
            document.to_html_with_buf(
                &mut html,
                &mut Position::FirstChild,
                true,
                false,
                Vec::new(),
            );
        });
        owner.unset_with_forced_cleanup();
        (
            [(header::CONTENT_SECURITY_POLICY, shared.policy.as_str())],
            [("x-robots-tag", robots)],
            Html(html),
        )
            .into_response()
    }

    fn document(self, site: &str, shared: &'static Shared, body: AnyView) -> impl IntoView + use<> {
        let header = self.header();
        let Self { title, description, kind, path, .. } = self;
        let preloads = kind.bundle().filter(|_| kind.body_class().is_some()).map(|name| {
            view! {
                <link rel="preload" href=bundled(&format!("{name}_bg.wasm")) r#as="fetch" crossorigin="" />
                <link rel="modulepreload" href=bundled(&format!("{name}.js")) />
            }
        });
        let card = [
            ("og:title", title.clone()),
            ("og:description", description.clone()),
            ("og:locale", t!(language_locale)),
            ("og:site_name", t!(site_name)),
            ("og:type", "website".to_owned()),
            ("og:image", format!("{site}/card.jpg")),
        ]
        .map(|(name, content)| leptos::html::meta().attr("property", name).content(content));
        let messages = kind.bundle().map(|_| {
            view! { <script id=text::ELEMENT_ID type="text/plain" inner_html=shared.messages.as_str()></script> }
        });

        let problem = kind.bundle().map(|_| {
            view! { <p id="start-problem" aria-live="assertive" data-download=t!(start_download) data-browser=t!(start_browser)></p> }
        });
        view! {
            <html
                lang=Language::current().code()
                dir=text::direction()
                data-path=path
                data-bundle=bundled("")
                data-islands=kind.bundle()
                data-offline=(!cfg!(debug_assertions)).then(|| localised("/sw.js"))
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
                    <link rel="manifest" href=localised("/manifest.json") />
                    {path.map(|path| languages::alternates(site, path))}
                    <script inner_html=LANGUAGE.as_str()></script>
                    <style inner_html=shared.css.as_str()></style>
                    {matches!(kind, Kind::Lessons | Kind::Setup).then(|| view! { <script inner_html=EARLY.as_str()></script> })}
                    <script type="module" inner_html=BOOT.as_str()></script>
                </head>
                <body class=kind.body_class()>
                    {header}
                    <main>{body} {problem}</main>
                    {footer()}
                    {languages::switcher(path)}
                    {messages}
                </body>
            </html>
        }
    }

    fn header(&self) -> AnyView {
        let link = |(href, name): (&str, String)| {
            let address = if href == "/" { self.rules_path.clone() } else { localised(href) };
            view! { <a href=address aria-current=(self.path == Some(href)).then_some("page")>{name}</a> }
        };
        let links = [
            ("/", t!(nav_rules)),
            ("/play", t!(play)),
            ("/learn", t!(nav_learn)),
            ("/puzzles", t!(puzzles)),
            ("/analysis", t!(nav_analysis)),
            ("/faq", t!(nav_faq)),
        ];
        view! {
            <header class="site">
                <a class="brand" href=self.rules_path.clone()>
                    <i aria-hidden="true" inner_html=include_str!("../../public/icon.svg")></i>
                    <span>{t!(site_name)}</span>
                </a>
                <nav aria-label=t!(site_navigation)>{links.map(link)}</nav>
                <button class="tool globe" aria-label=t!(language) popovertarget=SheetId::Language.id()>{Icon::Globe.view()}</button>
            </header>
        }
        .into_any()
    }
}

fn footer() -> AnyView {
    let links = [
        ("/analysis", t!(nav_analysis)),
        ("/solve", t!(solve_heading)),
        ("/rooms", t!(rooms_link)),
        ("/faq", t!(nav_faq)),
    ];
    view! {
        <footer class="quiet">
            <p class="choices">{links.map(|(href, name)| view! { <a href=localised(href)>{name}</a> })}</p>
            {t!(footer)}
            <p class="offline-ready">{t!(offline_ready)}</p>
        </footer>
    }
    .into_any()
}

/// The engine's worker is started from a blob, so that it can be restarted offline.
fn security_policy(css: &str) -> String {
    let [boot, early, language, style] =
        [&BOOT, &EARLY, &LANGUAGE, css].map(|text| BASE64_STANDARD.encode(Sha256::digest(text)));
    format!(
        "default-src 'none'; script-src 'self' 'sha256-{boot}' 'sha256-{early}' 'sha256-{language}' 'wasm-unsafe-eval'; \
         style-src 'sha256-{style}'; \
         img-src 'self'; connect-src 'self'; worker-src 'self' blob:; manifest-src 'self'; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    )
}
