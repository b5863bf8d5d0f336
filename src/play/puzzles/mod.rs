//! Positions to solve: the day's puzzle, an endless supply of others, the course, and one's own mistakes.

mod attempt;
mod choice;
mod panel;
mod record;
mod scene;
mod session;

use kalah_model::{address::Query, progress::daily::DayResult};
use leptos::prelude::*;

use super::screen::{MoveList, Screen, confetti};
use crate::{
    browser,
    text::{localised, t},
    ui::{Availability, Icon, LinkTool, SheetId, Tool},
};
use attempt::Attempt;
use choice::Choice;
pub use choice::Section;
use session::Session;

#[island]
pub fn Puzzles(section: Section) -> impl IntoView {
    let session = Session::new();
    let Session { board, attempt, choice, is_idle, .. } = session;
    browser::on_start(move || session.open(section));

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
    let is_solved = Memo::new(move |_| {
        is(|attempt| attempt.is_right() && !attempt.revealed && !attempt.is_restored)
    });
    // It waits for the seeds to fall, and then outlasts the moves that follow.
    let cheers = Memo::new(move |before: Option<&bool>| {
        is_solved.get() && (still.get() || before == Some(&true))
    });

    let has_next = move || {
        choice.get().is_some_and(
            |choice| !matches!(choice, Choice::Course(exercise) if exercise.next().is_none()),
        )
    };
    let may_go_on = move |is_right: bool| {
        // A mistake that is passed over would only come straight back.
        let is_ready =
            move || section != Section::Practice || is(|attempt| attempt.judgement().is_some());
        Availability::derive(move || {
            Availability::shown_if(has_next() && is_ready() && is(Attempt::is_right) == is_right)
        })
    };
    let next = move || {
        choice
            .get_untracked()
            .and_then(Choice::next)
            .into_iter()
            .for_each(|next| session.pose(next))
    };

    let way_out = Signal::derive(move || {
        (section != Section::Puzzles && (is_idle.get() || (!has_next() && is(Attempt::is_right))))
            .then(|| localised("/learn"))
    });
    let may_share = Availability::derive(move || {
        Availability::shown_if(
            is(Attempt::is_right)
                && matches!(session.daily_result(), Some((_, DayResult::Solved(_)))),
        )
    });
    let analyse = Signal::derive(move || {
        let attempt = attempt.get().filter(|attempt| attempt.judgement().is_some())?;
        Some(localised(&format!("/analysis?{}&at=0", Query::from_game(&attempt.game))))
    });

    let top = match section {
        Section::Puzzles => panel::puzzles(session).into_any(),
        Section::Course => panel::course(session).into_any(),
        Section::Practice => panel::practice().into_any(),
    };
    let panel =
        view! { {top} <LinkTool label=t!(analyse_puzzle) href=analyse /> <MoveList board /> };
    view! {
        <Screen board panel beside=confetti(cheers.into()) tucks_options=true>
            <Tool label=t!(try_again) icon=Icon::Again state=when(|a| a.has_moved() && (!a.is_right() || a.revealed)) press=move || session.restart() />
            <Tool label=t!(show_answer) icon=Icon::Hint state=when(|a| !a.is_right() && a.to_come.is_empty()) press=move || session.reveal() />
            <Tool label=t!(to_the_end) icon=Icon::Skip key="." state=when(|a| !a.to_come.is_empty()) press=move || session.skip_to_the_end() />
            <Tool label=t!(share) icon=Icon::Link state=may_share opens=SheetId::Share />
            <Tool label=t!(next_puzzle) icon=Icon::Forward state=may_go_on(false) press=next />
            <Tool label=t!(next_puzzle) icon=Icon::Forward primary=true state=may_go_on(true) press=next />
            <LinkTool label=t!(back_to_learn) icon=Icon::Back href=way_out />
        </Screen>
        {panel::share(session)}
    }
}
