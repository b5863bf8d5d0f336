//! Ways onto and off the analysis board: paste and share.

use kalah_engine::{Game, Rules};
use kalah_model::game_text::{self, TextError};
use leptos::prelude::*;

use super::session::Session;
use crate::{
    browser::{self, value_of},
    text::{localised, notation, t},
    ui::{CopyButtons, Sheet, SheetId, Tool, copy_field},
};

#[component]
pub(super) fn Paste(session: Session) -> impl IntoView {
    let problem = RwSignal::new(String::new());
    let open = move || -> Result<(), TextError> {
        game_text::read(&value_of("#pasted"), Rules::default())
            .map(|query| session.open_game(&query))
    };
    // A refusal keeps what was typed.
    let press = move || {
        problem.set(open().err().map(notation::pasted).unwrap_or_default());
        if problem.read_untracked().is_empty() {
            SheetId::Paste.close();
            SheetId::Panel.close();
        }
    };
    view! {
        <Sheet id=SheetId::Paste title=t!(paste)>
            <label class="field">
                {t!(paste_field)}
                <textarea id="pasted" rows="6" spellcheck="false" placeholder="S3 S6 N2"></textarea>
            </label>
            <p class="alert" role="alert" hidden=move || problem.read().is_empty().then_some("")>{move || problem.get()}</p>
            <Tool label=t!(paste_open) primary=true press />
        </Sheet>
    }
}

#[component]
pub(super) fn Share(session: Session) -> impl IntoView {
    let site = RwSignal::new(String::new());
    browser::on_start(move || site.set(browser::origin()));
    let link = move || {
        format!("{}{}?{}", site.get(), localised("/analysis"), session.state.read().shared_query())
    };
    let link = view! { <input readonly data-link="analysis" value=link /> };
    let line = Memo::<Game>::new(move |_| session.state.read().lines.line().clone());
    let text = view! { <textarea readonly rows="5" data-link="text" prop:value=move || game_text::write(&line.read())></textarea> };
    view! {
        <Sheet id=SheetId::Share title=t!(share_title)>
            {copy_field(t!(share_link), link, view! { <CopyButtons /> })}
            {copy_field(t!(share_text), text, view! { <CopyButtons /> })}
        </Sheet>
    }
}
