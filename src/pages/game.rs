//! The pages that need no table, and what every game's page has around its island.

use axum::response::Response;
use leptos::prelude::*;

use super::{
    fields::{LevelSelect, NameField, SideField, suggest_name},
    shell::{Kind, Page},
};
use crate::{
    play::{
        local::LocalPlay,
        puzzles::{Puzzles, Section},
        solve::Solver,
        study::Study,
    },
    server::Caller,
    text::{localised, t},
    ui::{Sheet, SheetId},
};

pub(super) async fn against_cpu(caller: Caller) -> Response {
    let page = Page::public("/play/cpu", Kind::Local, t!(cpu_title), t!(local_description));
    framed(page, &caller, || view! { <LocalPlay /> }.into_any())
}

pub(super) async fn on_one_device(caller: Caller) -> Response {
    let page =
        Page::public("/play/local", Kind::Local, t!(one_device_title), t!(local_description));
    framed(page, &caller, || view! { <LocalPlay /> }.into_any())
}

pub(super) async fn analysis(caller: Caller) -> Response {
    let page =
        Page::public("/analysis", Kind::Analysis, t!(analysis_title), t!(analysis_description));
    framed(page, &caller, analysis_board)
}

pub(super) fn analysis_board() -> AnyView {
    view! { <Study /> {play_on()} }.into_any()
}

/// The analysis board fills in the hidden fields.
fn play_on() -> AnyView {
    let hidden = |name: &'static str| view! { <input type="hidden" name=name /> };
    view! {
        <Sheet id=SheetId::PlayOn title=t!(play_from_here)>
            <form action=localised("/play/cpu")>
                {["position", "sowing", "capture"].map(hidden)}
                <SideField chosen=String::new() mid_game=true />
                <LevelSelect />
                <button class="button primary">{t!(play_the_cpu)}</button>
            </form>
            <form method="post" action="/t">
                {["position", "sowing", "capture", "side"].map(hidden)}
                <NameField name=suggest_name() problem=None />
                <button class="button">{t!(open_table)}</button>
            </form>
        </Sheet>
    }
    .into_any()
}

pub(super) async fn solve(caller: Caller) -> Response {
    let page = Page::public("/solve", Kind::Solver, t!(solve_title), t!(solve_description));
    framed(page, &caller, || view! { <Solver /> }.into_any())
}

pub(super) async fn puzzles(caller: Caller) -> Response {
    let page = Page::public("/puzzles", Kind::Puzzles, t!(puzzles_title), t!(puzzles_description));
    framed(page, &caller, || view! { <Puzzles section=Section::Puzzles /> }.into_any())
}

pub(super) fn framed(page: Page, caller: &Caller, game: impl FnOnce() -> AnyView) -> Response {
    let title = page.title.clone();
    page.render(caller, || {
        view! {
            <h1 class="visually-hidden">{title}</h1>
            {game()}
            <Sheet id=SheetId::Keys title=t!(keys)><Keys /></Sheet>
            <noscript><p class="needs-scripts alert">{t!(needs_scripts)}</p></noscript>
        }
    })
}

#[component]
pub(super) fn Keys() -> impl IntoView {
    let (enter, space) = (t!(key_enter), t!(key_space));
    let keys: [(&[&str], String); 12] = [
        (&["←", "↑", "→", "↓"], t!(keys_arrows)),
        (&[&enter, &space], t!(keys_sow)),
        (&["1–6"], t!(keys_digits)),
        (&["S", "N"], t!(keys_rows)),
        (&["T", "L"], t!(keys_read)),
        (&["C"], t!(read_clocks)),
        (&["R"], t!(keys_replay)),
        (&["."], t!(fast_forward)),
        (&["U", "H"], t!(keys_undo_hint)),
        (&["F", "M"], t!(keys_flip_mute)),
        (&[",", "."], t!(keys_step)),
        (&["?"], t!(list_keys)),
    ];
    let rows = keys.map(|(keys, meaning)| {
        let keys = keys.iter().map(|&key| view! { <kbd>{key.to_owned()}</kbd> " " }).collect_view();
        view! { <dt>{keys}</dt> <dd>{meaning}</dd> }
    });
    view! { <dl class="keys">{rows}</dl> }
}
