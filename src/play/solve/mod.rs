//! Solves a board that someone has in front of them, a turn at a time.

mod scene;
mod session;

use kalah_engine::write_moves;
use kalah_model::address::Query;
use leptos::prelude::*;

use super::{
    editor::Editor,
    screen::{MoveList, OtherGames, Screen},
};
use crate::{
    browser,
    text::{localised, t},
    ui::{Availability, Icon, LinkTool, SheetId, Tool},
};
use session::Session;

#[island]
pub fn Solver() -> impl IntoView {
    let session = Session::new();
    let Session { board, game, blank, .. } = session;
    browser::on_start(move || session.open());

    let at = Memo::new(move |_| (&*game.read()).into());
    let answer = Memo::new(move |_| session.answer());
    let turn = move || answer.get().map(|turn| write_moves(turn.pits));
    let proven = move || {
        answer.get().filter(|turn| turn.value.is_exact()).map(|turn| turn.value.to_string())
    };
    let analyse = Signal::derive(move || {
        Some(localised(&format!("/analysis?{}", Query::from_game(&game.read()))))
    });
    let panel = view! {
        <h2>{t!(best_turn)}</h2>
        <p class="best-turn">{move || turn().unwrap_or_default()}</p>
        <div class="choices">
            <LinkTool label=t!(analyse_board) href=analyse />
            <OtherGames />
        </div>
        <MoveList board />
    };
    view! {
        <div class="solver" data-turn=turn data-proven=proven>
            <Screen board panel beside=()>
                <Tool
                    label=t!(undo)
                    icon=Icon::Undo
                    key="u"
                    state=Availability::derive(move || Availability::ready_if(!game.read().sowings().is_empty()))
                    press=move || session.undo()
                />
                <Tool label=t!(edit_board) icon=Icon::Edit opens=SheetId::Edit />
                <Tool
                    label=t!(play_turn)
                    icon=Icon::Skip
                    key="."
                    primary=true
                    state=Availability::derive(move || Availability::ready_if(answer.read().is_some() && !scene::awaits_reply(&game.read())))
                    press=move || session.play_turn()
                />
            </Screen>
        </div>
        <Editor from=at blank title=t!(copy_your_board) apply_label=t!(solve) apply=move |at| session.start(at) />
    }
}
