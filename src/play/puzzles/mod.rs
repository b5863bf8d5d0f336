//! Puzzles: one for the day, and an endless supply in three grades.

mod attempt;
mod session;
mod streak;

use kalah_engine::Difficulty;
use kalah_model::address::Query;
use leptos::prelude::*;

use super::screen::{MoveList, Screen};
use crate::{
    browser,
    text::t,
    ui::{Availability, Icon, LinkTool, Toggle, Tool},
};
use attempt::Attempt;
use session::{Choice, Kind, Session};

#[island]
pub fn Puzzles() -> impl IntoView {
    let session = Session::new();
    let Session { board, attempt, choice, streak, .. } = session;
    browser::on_start(move || session.open());

    let is = move |test: fn(&Attempt) -> bool| attempt.read().as_ref().is_some_and(test);
    let when = move |test: fn(&Attempt) -> bool| {
        Availability::derive(move || Availability::shown_if(is(test)))
    };
    let still = Memo::new(move |_| !board.is_busy());
    Effect::new(move || {
        if still.get() && is(|attempt| !attempt.to_come.is_empty()) {
            session.play_out();
        }
    });

    let chosen = move || choice.get().map(|choice| choice.kind);
    let kinds = [Kind::Daily].into_iter().chain(Difficulty::ALL.map(Kind::Graded)).map(|kind| {
        view! {
            <Toggle
                label=t!(puzzle_kind, kind = kind.token())
                on=Signal::derive(move || chosen() == Some(kind))
                press=move || session.pose(Choice::new(kind))
            />
        }
    });
    let next = move || {
        let graded = untrack(chosen).filter(|&kind| kind != Kind::Daily);
        session.pose(Choice::new(graded.unwrap_or(Kind::Graded(Difficulty::Easy))));
    };
    let analyse = Signal::derive(move || {
        let attempt = attempt.get().filter(|attempt| attempt.tried().is_some())?;
        Some(format!("/analysis?{}&at=0", Query::from_game(&attempt.game)))
    });
    let unsolved = Availability::derive(move || Availability::shown_if(!is(Attempt::is_right)));
    let panel = view! {
        <h2>{t!(puzzles)}</h2>
        <div class="segments" role="group" aria-label=t!(puzzle_kinds)>{kinds.collect_view()}</div>
        <p class="streak">{move || streak.with(|streak| t!(streak, now = streak.now, best = streak.best))}</p>
        <LinkTool label=t!(analyse_puzzle) href=analyse />
        <MoveList board />
    };

    view! {
        <Screen board panel>
            <Tool label=t!(try_again) icon=Icon::Again state=when(|a| a.tried().is_some() && !a.is_right()) press=move || session.restart() />
            <Tool label=t!(show_answer) icon=Icon::Hint state=when(|a| !a.is_right() && a.to_come.is_empty()) press=move || session.reveal() />
            <Tool label=t!(to_the_end) icon=Icon::Skip key="." state=when(|a| !a.to_come.is_empty()) press=move || session.skip_to_the_end() />
            <Tool label=t!(next_puzzle) icon=Icon::Forward state=unsolved press=next />
            <Tool label=t!(next_puzzle) icon=Icon::Forward primary=true state=when(Attempt::is_right) press=next />
        </Screen>
    }
}
