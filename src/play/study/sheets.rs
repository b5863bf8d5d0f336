//! Ways onto and off the analysis board: paste, edit and share.

use kalah_engine::{Capture, Game, Place, Side};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::{session::Session, text};
use crate::{
    board::{Sheet, Tool, words},
    browser,
    play::handout::Handout,
};

#[component]
pub(super) fn Paste(session: Session) -> impl IntoView {
    view! {
        <Sheet id="paste" title="Paste a game">
            <label class="field">
                "Moves, a position, or a link"
                <textarea id="pasted" rows="6" spellcheck="false" placeholder="S3 S6 N2"></textarea>
            </label>
            {submit("paste", "Open it", move || session.paste(&value("#pasted")))}
        </Sheet>
    }
}

#[component]
pub(super) fn Edit(session: Session) -> impl IntoView {
    let game = Memo::new(move |_| session.desk.read().lines.on_board());
    let count = move |place: Place| {
        let name = match place {
            Place::Pit(pit) => pit.to_string(),
            Place::Store(side) => format!("{side} store"),
        };
        view! {
            <label class="field" title=words::place(place)>
                {name}
                <input
                    id=format!("count-{}", place.index())
                    inputmode="numeric"
                    prop:value=move || game.read().position().count(place).to_string()
                />
            </label>
        }
    };
    let turn = move || game.read().position().turn().unwrap_or(Side::South).name();
    let apply = move || {
        let typed =
            |index: usize| Some(value(&format!("#count-{index}"))).filter(|n| !n.trim().is_empty());
        let row = |first: usize| {
            let counts: Vec<_> =
                (first..first + 7).map(|i| typed(i).unwrap_or("0".into())).collect();
            format!("{}:{}", counts[..6].join(","), counts[6])
        };
        session.paste(&format!(
            "{}/{}/{}\ncapture {}",
            row(0),
            row(7),
            value("#turn"),
            value("#capture")
        ))
    };
    let option = |name: &'static str| view! { <option>{name}</option> };
    view! {
        <Sheet id="edit" title="Edit the position">
            <div class="editor">{Place::all().map(count).collect_view()}</div>
            <div class="choices">
                <label class="field">
                    "To move"
                    <select id="turn" prop:value=turn>{Side::ALL.map(Side::name).map(option)}</select>
                </label>
                <label class="field">
                    "Capture"
                    <select id="capture" prop:value=move || game.read().capture().name()>
                        {Capture::ALL.map(Capture::name).map(option)}
                    </select>
                </label>
            </div>
            {submit("edit", "Set up this position", apply)}
        </Sheet>
    }
}

#[component]
pub(super) fn Share(session: Session) -> impl IntoView {
    let site = RwSignal::new(String::new());
    browser::on_start(move || site.set(window().location().origin().unwrap_or_default()));
    let link =
        Signal::derive(move || format!("{}/analysis?{}", site.get(), session.desk.read().query()));
    let line = Memo::<Game>::new(move |_| session.desk.read().lines.line().clone());
    view! {
        <Sheet id="share" title="Share this game">
            <Handout kind="analysis".into() label="As a link".into() text=link />
            <Handout kind="text".into() label="As text".into() text=Signal::derive(move || text::write(&line.read())) lines=true />
        </Sheet>
    }
}

/// A button that closes its sheet if `action` works, and otherwise says why and keeps what was typed.
fn submit(
    sheet: &'static str,
    label: &'static str,
    action: impl Fn() -> Result<(), String> + Send + Sync + 'static,
) -> impl IntoView {
    let problem = RwSignal::new(String::new());
    let press = move || {
        problem.set(action().err().unwrap_or_default());
        if problem.read_untracked().is_empty() {
            browser::close_popover(sheet);
        }
    };
    view! {
        <p class="alert" role="alert" hidden=move || problem.read().is_empty().then_some("")>{move || problem.get()}</p>
        <Tool label look="plain primary" press />
    }
}

/// Inputs, selects and text areas all keep their text in the same property.
fn value(selector: &str) -> String {
    browser::find(selector)
        .map(|field| field.unchecked_into::<HtmlInputElement>().value())
        .unwrap_or_default()
}
