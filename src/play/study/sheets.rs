//! Ways onto and off the analysis board: paste, edit and share.

use kalah_engine::{Capture, Game, Place, Rules, Side};
use kalah_model::{
    address::Query,
    game_text::{self, TextError},
};
use leptos::prelude::*;

use super::session::Session;
use crate::{
    browser::{self, value_of},
    text::{game as words, notation, t},
    ui::{CopyField, Copyable, Sheet, SheetId, Tool},
};

#[component]
pub(super) fn Paste(session: Session) -> impl IntoView {
    let open =
        move || Ok(session.open_game(&game_text::read(&value_of("#pasted"), Rules::default())?)?);
    view! {
        <Sheet id=SheetId::Paste title=t!(paste)>
            <label class="field">
                {t!(paste_field)}
                <textarea id="pasted" rows="6" spellcheck="false" placeholder="S3 S6 N2"></textarea>
            </label>
            {submit(SheetId::Paste, t!(paste_open), open)}
        </Sheet>
    }
}

#[component]
pub(super) fn Edit(session: Session) -> impl IntoView {
    let game = Memo::new(move |_| session.state.read().lines.on_board());
    let count = move |place: Place| {
        let name = match place {
            Place::Pit(pit) => pit.to_string(),
            Place::Store(side) => t!(edit_store, letter = side),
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
    let turn = move || game.read().position().turn().unwrap_or(Side::South).to_string();
    let apply = move || {
        let typed = |index: usize| {
            Some(value_of(&format!("#count-{index}"))).filter(|n| !n.trim().is_empty())
        };
        let row = |first: usize| {
            let counts: Vec<_> =
                (first..first + 7).map(|i| typed(i).unwrap_or("0".into())).collect();
            format!("{}:{}", counts[..6].join(","), counts[6])
        };
        let mut query = Query::default();
        query.set("position", &format!("{}/{}/{}", row(0), row(7), value_of("#turn")));
        query.set("capture", &value_of("#capture"));
        Ok(session.open_game(&query)?)
    };
    let option = |value: String, label: String| view! { <option value=value>{label}</option> };
    view! {
        <Sheet id=SheetId::Edit title=t!(edit_title)>
            <div class="editor">{Place::all().map(count).collect_view()}</div>
            <div class="choices">
                <label class="field">
                    {t!(edit_turn)}
                    <select id="turn" prop:value=turn>{Side::ALL.map(|side| option(side.to_string(), words::side(side)))}</select>
                </label>
                <label class="field">
                    {t!(capture_rule)}
                    <select id="capture" prop:value=move || game.read().capture().name()>
                        {Capture::ALL.map(|rule| option(rule.to_string(), t!(capture_name, capture = rule)))}
                    </select>
                </label>
            </div>
            {submit(SheetId::Edit, t!(edit_apply), apply)}
        </Sheet>
    }
}

#[component]
pub(super) fn Share(session: Session) -> impl IntoView {
    let site = RwSignal::new(String::new());
    browser::on_start(move || site.set(browser::origin()));
    let link = Signal::derive(move || {
        format!("{}/analysis?{}", site.get(), session.state.read().shared_query())
    });
    let line = Memo::<Game>::new(move |_| session.state.read().lines.line().clone());
    view! {
        <Sheet id=SheetId::Share title=t!(share_title)>
            <CopyField kind=Copyable::Analysis label=t!(share_link) text=link />
            <CopyField kind=Copyable::GameText label=t!(share_text) text=Signal::derive(move || game_text::write(&line.read())) />
        </Sheet>
    }
}

/// A button that closes its sheet if `action` works, and otherwise says why and keeps what was typed.
fn submit(
    sheet: SheetId,
    label: String,
    action: impl Fn() -> Result<(), TextError> + Send + Sync + 'static,
) -> impl IntoView {
    let problem = RwSignal::new(String::new());
    let press = move || {
        problem.set(action().err().map(notation::pasted).unwrap_or_default());
        if problem.read_untracked().is_empty() {
            sheet.close();
            SheetId::Panel.close();
        }
    };
    view! {
        <p class="alert" role="alert" hidden=move || problem.read().is_empty().then_some("")>{move || problem.get()}</p>
        <Tool label primary=true press />
    }
}
