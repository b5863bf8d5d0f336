//! Puzzles: one for the day, and an endless supply in three grades.

mod attempt;
mod session;
mod streak;

use kalah_engine::Difficulty;
use leptos::prelude::*;

use super::address::review_link;
use crate::{
    board::{LinkTool, MoveList, Screen, Toggle, Tool},
    browser,
};
use attempt::Attempt;
use session::{Choice, Session};

#[island]
pub fn Puzzles() -> impl IntoView {
    let session = Session::new();
    let Session { stage, attempt, choice, streak, .. } = session;
    browser::on_start(move || session.open());

    let is = move |test: fn(&Attempt) -> bool| attempt.read().as_ref().is_some_and(test);
    let when = move |test: fn(&Attempt) -> bool| Signal::derive(move || is(test).then_some(true));
    let still = Memo::new(move |_| !stage.is_moving());
    Effect::new(move || {
        if still.get() && is(|attempt| !attempt.to_come.is_empty()) {
            session.play_out();
        }
    });

    let grade = move || choice.get().map(|choice| choice.grade);
    let kinds = [None].into_iter().chain(Difficulty::ALL.map(Some)).map(|kind| {
        view! {
            <Toggle
                label=kind.map_or("today", Difficulty::name)
                on=Signal::derive(move || grade() == Some(kind))
                press=move || session.pose(Choice::new(kind))
            />
        }
    });
    let next =
        move || session.pose(Choice::new(untrack(grade).flatten().or(Some(Difficulty::Easy))));
    let analyse = Signal::derive(move || {
        attempt
            .get()
            .filter(|attempt| attempt.tried().is_some())
            .map(|attempt| review_link(&attempt.game, None) + "&at=0")
    });
    let panel = view! {
        <h2>"Puzzles"</h2>
        <div class="segments" role="group" aria-label="Kind of puzzle">{kinds.collect_view()}</div>
        <p class="streak">{move || streak.with(|streak| format!("Streak: {}. Your best: {}.", streak.now, streak.best))}</p>
        <LinkTool label="Analyse this puzzle" look="plain" href=analyse />
        <MoveList stage />
    };

    view! {
        <Screen stage panel>
            <Tool label="Try again" look="again" state=when(|a| a.tried().is_some() && !a.is_right()) press=move || session.restart() />
            <Tool label="Show answer" look="hint" state=when(|a| !a.is_right() && a.to_come.is_empty()) press=move || session.reveal() />
            <Tool label="To the end" look="skip" key="." state=when(|a| !a.to_come.is_empty()) press=move || session.skip_to_the_end() />
            <Tool label="Next puzzle" look="forward" state=Signal::derive(move || (!is(Attempt::is_right)).then_some(true)) press=next />
            <Tool label="Next puzzle" look="forward primary" state=when(Attempt::is_right) press=next />
        </Screen>
    }
}
