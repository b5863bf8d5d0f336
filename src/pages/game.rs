//! The pages for games on this device, and what every game's page has around its island.

use axum::response::Response;
use leptos::prelude::*;

use super::shell::{Kind, Page};
use crate::{play::local::LocalPlay, server::Caller};

pub(super) async fn against_cpu(caller: Caller) -> Response {
    local(&caller, "Kalah against the CPU", "/play/cpu", true)
}

pub(super) async fn on_one_device(caller: Caller) -> Response {
    local(&caller, "Kalah for two on one device", "/play/local", false)
}

fn local(caller: &Caller, title: &'static str, path: &'static str, against_cpu: bool) -> Response {
    let description = "Play Kalah (mancala) in your browser. It is free and works offline.";
    let page = Page { title: title.into(), description, path: Some(path), kind: Kind::Local };
    page.render(caller, || view! { <GameFrame title><LocalPlay against_cpu /></GameFrame> })
}

#[component]
pub(super) fn GameFrame(title: &'static str, children: Children) -> impl IntoView {
    view! {
        <h1 class="visually-hidden">{title}</h1>
        {children()}
        <Sheet id="keys" title="Keys"><Keys /></Sheet>
        <noscript><p class="needs-scripts alert">"Moving the seeds needs JavaScript. Please turn it on."</p></noscript>
    }
}

/// A card that floats over the page, opened by a button that names its `id`.
#[component]
pub(super) fn Sheet(id: &'static str, title: &'static str, children: Children) -> impl IntoView {
    view! {
        <div id=id class="sheet" popover="" role="dialog" aria-label=title>
            <h2>{title}</h2>
            <button class="tool close" popovertarget=id autofocus>"Close"</button>
            {children()}
        </div>
    }
}

#[component]
pub(super) fn Keys() -> impl IntoView {
    let keys: [(&[&str], &str); 10] = [
        (&["←", "↑", "→", "↓"], "Move between pits"),
        (&["Enter", "Space"], "Sow this pit"),
        (&["1–6"], "Sow one of your pits"),
        (&["S", "N"], "Read South’s or North’s row"),
        (&["T", "L"], "Read the score or the last turn"),
        (&["R"], "See the last turn again"),
        (&["."], "Fast-forward"),
        (&["U", "H"], "Undo, hint"),
        (&["F", "M"], "Flip, mute"),
        (&["?"], "List the keys"),
    ];
    let rows = keys.map(|(keys, meaning)| {
        let keys = keys.iter().map(|&key| view! { <kbd>{key}</kbd> " " }).collect_view();
        view! { <dt>{keys}</dt> <dd>{meaning}</dd> }
    });
    view! { <dl class="keys">{rows}</dl> }
}
