//! Puzzles: one for the day, and an endless supply in three grades, under either sowing.

mod attempt;
mod session;
mod streak;

use kalah_engine::{Difficulty, SowingRule};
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
    let sowing = move || chosen().map_or(SowingRule::Single, Kind::sowing);
    let kinds = [None].into_iter().chain(Difficulty::ALL.map(Some)).map(|grade| {
        let kind = move || grade.map_or(Kind::Daily, |grade| Kind::Graded(grade, sowing()));
        view! {
            <Toggle
                label=t!(puzzle_kind, kind = untrack(kind).token())
                on=Signal::derive(move || chosen() == Some(kind()))
                press=move || session.pose(Choice::new(untrack(kind)))
            />
        }
    });
    let next_under = move |sowing: SowingRule| {
        session.pose(Choice::new(untrack(chosen).unwrap_or(Kind::Daily).next(sowing)))
    };
    let next = move || next_under(untrack(sowing));
    let is_avalanche = Signal::derive(move || sowing() == SowingRule::Avalanche);
    let switch_sowing =
        move || next_under(SowingRule::ALL[usize::from(!is_avalanche.get_untracked())]);
    let analyse = Signal::derive(move || {
        let attempt = attempt.get().filter(Attempt::has_moved)?;
        Some(format!("/analysis?{}&at=0", Query::from_game(&attempt.game)))
    });
    let unsolved = Availability::derive(move || Availability::shown_if(!is(Attempt::is_right)));
    let panel = view! {
        <h2>{t!(puzzles)}</h2>
        <div class="segments" role="group" aria-label=t!(puzzle_kinds)>{kinds.collect_view()}</div>
        <div class="choices"><Toggle label=t!(avalanche_puzzles) on=is_avalanche press=switch_sowing /></div>
        <p class="streak">{move || streak.with(|streak| t!(streak, now = streak.now, best = streak.best))}</p>
        <LinkTool label=t!(analyse_puzzle) href=analyse />
        <MoveList board />
    };

    view! {
        <Screen board panel>
            <Tool label=t!(try_again) icon=Icon::Again state=when(|a| a.has_moved() && !a.is_right()) press=move || session.restart() />
            <Tool label=t!(show_answer) icon=Icon::Hint state=when(|a| !a.is_right() && a.to_come.is_empty()) press=move || session.reveal() />
            <Tool label=t!(to_the_end) icon=Icon::Skip key="." state=when(|a| !a.to_come.is_empty()) press=move || session.skip_to_the_end() />
            <Tool label=t!(next_puzzle) icon=Icon::Forward state=unsolved press=next />
            <Tool label=t!(next_puzzle) icon=Icon::Forward primary=true state=when(Attempt::is_right) press=next />
        </Screen>
    }
}
