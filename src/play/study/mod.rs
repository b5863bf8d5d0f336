//! The analysis board, with a review of whatever game it was opened on.

pub(super) mod commentary;
mod graph;
mod lines;
mod play_on;
mod review;
mod session;
mod sheets;
mod state;

use kalah_engine::{Game, write_moves};
use kalah_model::{address::Query, study::RuledPosition};
use leptos::prelude::*;

use super::{
    editor::Editor,
    screen::{OtherGames, Screen},
};
use crate::{
    browser,
    text::t,
    ui::{Availability, Icon, LinkTool, SheetId, Tool, line},
};
use play_on::PlayOn;
use review::{Lead, Review};
use session::Session;
use sheets::{Paste, Share};

/// How much of a branch its button shows.
const BRANCH_MOVES: usize = 4;

#[island]
pub fn Study() -> impl IntoView {
    let session = Session::new();
    let Session { board, state, .. } = session;
    browser::on_start(move || session.open());

    let verdicts = Memo::new(move |_| state.read().verdicts());
    let at = Memo::new(move |_| RuledPosition::from(&state.read().lines.on_board()));
    let address =
        |at: RuledPosition| Query::from_game(&Game::from_position(at.position, at.variant));
    let solve = Signal::derive(move || {
        at.get().position.turn().map(|_| format!("/solve?{}", address(at.get())))
    });
    let set_up = move |at: RuledPosition| _ = session.open_game(&address(at));
    let retried = move || state.read().retry.filter(|retry| retry.tried.is_some());
    let retry = move || {
        untrack(retried).into_iter().for_each(|retry| review::try_again(session, retry.ply))
    };
    let conclusion = review::conclusion(session, verdicts);
    let turning_point = move || conclusion.get()?.turning_point.filter(|_| retried().is_none());
    let panel = view! {
        <Lead class="recap" session verdicts conclusion />
        <Review session verdicts />
        <h2>{t!(best_line)}</h2>
        <p class="best-line">{move || state.read().best_line()}</p>
        {line("proving", Signal::derive(move || state.read().progress()))}
        <Branches session />
        <div class="choices">
            <Tool label=t!(paste) opens=SheetId::Paste />
            <Tool label=t!(edit) opens=SheetId::Edit />
            <Tool label=t!(share) opens=SheetId::Share />
            <LinkTool label=t!(best_turn) href=solve />
            <OtherGames />
        </div>
    };

    view! {
        <Lead class="lead" session verdicts conclusion />
        <Screen board panel>
            <Tool
                label=t!(back)
                icon=Icon::Back
                key="ArrowLeft ,"
                state=Availability::derive(move || Availability::ready_if(state.read().lines.ply() > 0))
                press=move || session.back()
            />
            <Tool
                label=t!(next)
                icon=Icon::Forward
                key="ArrowRight ."
                state=Availability::derive(move || Availability::ready_if(state.read().lines.has_next()))
                press=move || session.next()
            />
            <Tool
                label=t!(another_try)
                icon=Icon::Again
                state=Availability::derive(move || Availability::shown_if(retried().is_some()))
                press=retry
            />
            <Tool
                label=t!(undo)
                icon=Icon::Undo
                key="u"
                state=Availability::derive(move || Availability::shown_if(session.replaced.get()))
                press=|| _ = window().history().map(|history| history.back())
            />
            <Tool
                label=t!(try_that_move_again)
                icon=Icon::Again
                primary=true
                state=Availability::derive(move || Availability::shown_if(turning_point().is_some()))
                press=move || untrack(turning_point).into_iter().for_each(|ply| review::try_again(session, ply))
            />
            <PlayOn session />
        </Screen>
        <Paste session />
        <Editor from=at title=t!(edit_title) apply_label=t!(edit_apply) apply=set_up />
        <Share session />
    }
}

#[component]
fn Branches(session: Session) -> impl IntoView {
    let lines = Memo::new(move |_| session.state.read().lines.clone());
    let buttons = move || {
        let lines = lines.read();
        let button = |line: usize, ply: usize, name: String| {
            view! {
                <button
                    class="tool"
                    aria-current=(line == lines.current()).then_some("true")
                    on:click=move |_| session.show_place(line, ply)
                >
                    {name}
                </button>
            }
        };
        let branches = lines.branches().map(|branch| {
            let start =
                write_moves(branch.moves.iter().take(BRANCH_MOVES).map(|sowing| sowing.pit()));
            let more = if branch.moves.len() > BRANCH_MOVES { "…" } else { "" };
            button(branch.line, branch.shared + 1, format!("{}. {start}{more}", branch.shared + 1))
        });
        let mut buttons: Vec<_> = branches.collect();
        if !buttons.is_empty() && !lines.game().sowings().is_empty() {
            buttons.insert(0, button(0, lines.ply(), t!(the_game)));
        }
        buttons
    };
    view! { <div class="choices branches" role="group" aria-label=t!(branches)>{buttons}</div> }
}
