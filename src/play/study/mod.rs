//! The analysis board, with a review of its main line.

mod branches;
pub(super) mod commentary;
mod graph;
mod lines;
mod play_on;
mod review;
mod scene;
mod session;
mod sheets;
mod state;

use kalah_engine::Game;
use kalah_model::{address::Query, study::RuledPosition};
use leptos::prelude::*;

use super::{
    editor::Editor,
    saved,
    screen::{OtherGames, Screen},
};
use crate::{
    browser,
    text::{localised, t},
    ui::{Availability, Icon, LinkTool, SheetId, Tool, line},
};
use branches::Branches;
use graph::Graph;
use play_on::PlayOn;
use review::{Lead, Review};
use session::Session;
use sheets::{Paste, Share};
use state::{AnalysisState, Stage};

#[island]
pub fn Study() -> impl IntoView {
    let session = Session::new();
    let Session { board, state, .. } = session;
    browser::on_start(move || {
        session.open();
        play_on::fill_forms(session);
    });

    let verdicts = Memo::new(move |_| state.read().verdicts.clone());
    let at = Memo::new(move |_| RuledPosition::from(&state.read().lines.on_board()));
    let address =
        |at: RuledPosition| Query::from_game(&Game::from_position(at.position, at.variant));
    let solve = Signal::derive(move || {
        at.get().position.turn().map(|_| localised(&format!("/solve?{}", address(at.get()))))
    });
    let set_up = move |at: RuledPosition| session.open_game(&address(at));

    let panel = view! {
        <Lead class="recap" session />
        <Review session verdicts />
        <Branches session />
        <h2>{t!(best_line)}</h2>
        <p class="best-line">{move || state.read().best_line()}</p>
        {line("proving", Signal::derive(move || state.read().progress()))}
        <div class="choices">
            <Tool label=t!(paste) opens=SheetId::Paste />
            <Tool label=t!(edit) opens=SheetId::Edit />
            <Tool label=t!(share) opens=SheetId::Share />
            <LinkTool label=t!(best_turn) href=solve />
            <PlayOn session />
            <OtherGames />
        </div>
    };
    let beside = view! {
        <div class="beside" hidden=move || verdicts.read().is_empty().then_some("")><Graph session verdicts /></div>
    };
    view! {
        <Lead class="lead" session />
        <Screen board panel beside tucks_options=true>{tools(session)}</Screen>
        <Paste session />
        <Editor from=at title=t!(edit_title) apply_label=t!(edit_apply) apply=set_up />
        <Share session />
    }
}

fn tools(session: Session) -> impl IntoView {
    let state = session.state;
    let ready_if = move |test: fn(&AnalysisState) -> bool| {
        Availability::derive(move || Availability::ready_if(test(&state.read())))
    };
    // A tool for one of the game's errors, which is shown while `which` has one.
    let on_error = move |label: String,
                         icon: Icon,
                         which: fn(&AnalysisState) -> Option<usize>,
                         act: fn(Session, usize)| {
        let shown =
            Availability::derive(move || Availability::shown_if(which(&state.read()).is_some()));
        let press =
            move || state.with_untracked(which).into_iter().for_each(|ply| act(session, ply));
        view! { <Tool label icon primary=icon != Icon::Hint state=shown press /> }
    };
    let explained = |state: &AnalysisState| {
        let ply = state.error_in_view().filter(|_| state.retry.is_none())?;
        state.findings.explanation(state.lines.game().sowings()[ply]).map(|_| ply)
    };
    let stuck = |state: &AnalysisState| state.error_in_view().filter(|_| state.is_stuck());
    let untried = |state: &AnalysisState| {
        let is_open = state.retry.is_none_or(|retry| {
            retry.stage == Stage::Explained && !state.answered.contains(&retry.ply)
        });
        state
            .error_in_view()
            .filter(|&ply| is_open && state.coaches(state.lines.game().sowings()[ply].pit().side()))
    };
    let id = Memo::new(move |_| state.read().origin.saved.clone());
    let way_back =
        Signal::derive(move || id.get().and_then(|id| Some(saved::path(&id, &saved::load(&id)?))));
    let missed = |state: &AnalysisState| {
        state.error_in_view().filter(|_| state.is_stuck() && !state.is_guessing())
    };
    view! {
        <Tool label=t!(back) icon=Icon::Back key="ArrowLeft ," state=ready_if(|state| state.lines.ply() > 0) press=move || session.back() />
        <Tool label=t!(next) icon=Icon::Forward key="ArrowRight ." state=ready_if(|state| state.lines.has_next()) press=move || session.next() />
        <Tool label=t!(undo) icon=Icon::Undo key="u" state=Availability::derive(move || Availability::shown_if(session.replaced.get()))
            press=|| _ = window().history().map(|history| history.back()) />
        {on_error(t!(show_why), Icon::Hint, explained, |session, ply| session.demonstrate(ply, Stage::Explained))}
        {on_error(t!(show_answer), Icon::Hint, stuck, |session, ply| session.demonstrate(ply, Stage::Answered))}
        {on_error(t!(try_that_move_again), Icon::Again, untried, Session::try_again)}
        {on_error(t!(another_try), Icon::Again, missed, Session::try_again)}
        {on_error(t!(next_error), Icon::Skip, AnalysisState::next_error, Session::try_again)}
        <LinkTool label=t!(back_to_game) icon=Icon::Undo href=way_back />
        <PlayOn session />
    }
}
