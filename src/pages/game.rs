//! The pages that need no table, and what every game's page has around its island.

use axum::response::Response;
use leptos::prelude::*;

use super::shell::{Kind, Page};
use crate::{
    board::Sheet,
    play::{local::LocalPlay, puzzles::Puzzles, study::Study},
    server::Caller,
};

const FREE: &str = "Play Kalah (mancala) in your browser. It is free and works offline.";

pub(super) async fn against_cpu(caller: Caller) -> Response {
    let page = Page::public("/play/cpu", Kind::Local, "Kalah against the CPU", FREE);
    framed(page, &caller, || view! { <LocalPlay against_cpu=true /> }.into_any())
}

pub(super) async fn on_one_device(caller: Caller) -> Response {
    let page = Page::public("/play/local", Kind::Local, "Kalah for two on one device", FREE);
    framed(page, &caller, || view! { <LocalPlay against_cpu=false /> }.into_any())
}

pub(super) async fn analysis(caller: Caller) -> Response {
    let about = "Review a game of Kalah or explore any position, with values proven by a solver.";
    let page = Page::public("/analysis", Kind::Analysis, "Kalah analysis board", about);
    framed(page, &caller, || view! { <Study /> }.into_any())
}

pub(super) async fn puzzles(caller: Caller) -> Response {
    let about =
        "A Kalah puzzle every day, and as many more as you like. Each has one proven answer.";
    let page = Page::public("/puzzles", Kind::Puzzles, "Kalah puzzles", about);
    framed(page, &caller, || view! { <Puzzles /> }.into_any())
}

pub(super) fn framed(page: Page, caller: &Caller, game: impl FnOnce() -> AnyView) -> Response {
    let title = page.title.clone();
    page.render(caller, || {
        view! {
            <h1 class="visually-hidden">{title}</h1>
            {game()}
            <Sheet id="keys" title="Keys"><Keys /></Sheet>
            <noscript><p class="needs-scripts alert">"Moving the seeds needs JavaScript. Please turn it on."</p></noscript>
        }
    })
}

#[component]
pub(super) fn Keys() -> impl IntoView {
    let keys: [(&[&str], &str); 11] = [
        (&["←", "↑", "→", "↓"], "Move between pits"),
        (&["Enter", "Space"], "Sow this pit"),
        (&["1–6"], "Sow one of your pits"),
        (&["S", "N"], "Read South’s or North’s row"),
        (&["T", "L"], "Read the score or the last turn"),
        (&["R"], "See the last turn again"),
        (&["."], "Fast-forward"),
        (&["U", "H"], "Undo, hint"),
        (&["F", "M"], "Flip, mute"),
        (&[",", "."], "Step back or on, in analysis"),
        (&["?"], "List the keys"),
    ];
    let rows = keys.map(|(keys, meaning)| {
        let keys = keys.iter().map(|&key| view! { <kbd>{key}</kbd> " " }).collect_view();
        view! { <dt>{keys}</dt> <dd>{meaning}</dd> }
    });
    view! { <dl class="keys">{rows}</dl> }
}
