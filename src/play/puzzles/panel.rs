//! What stands beside a puzzle: the other kinds, the chapter, or the practice that is left.

use kalah_engine::{Difficulty, Motif, PuzzleKind};
use kalah_model::progress::{
    course::{Chapter, Exercise, STEPS},
    daily::{self, DayResult},
};
use leptos::prelude::*;

use super::{choice::Choice, session::Session};
use crate::{
    browser,
    text::{localised, t},
    ui::{CopyButtons, Sheet, SheetId, Toggle, copy_field, picture},
};

const WEEK: u32 = 7;

pub(super) fn puzzles(session: Session) -> impl IntoView {
    let Session { choice, record, .. } = session;
    let is_avalanche = Signal::derive(move || choice.get().is_some_and(Choice::is_avalanche));
    let kind = move || choice.get().and_then(Choice::kind);
    let pick =
        move |wanted: PuzzleKind| session.pose(Choice::fresh(wanted, is_avalanche.get_untracked()));
    let grade = move |wanted: PuzzleKind| {
        view! { <Toggle label=t!(puzzle_kind, kind = wanted) on=Signal::derive(move || kind() == Some(wanted)) press=move || pick(wanted) /> }
    };
    let theme = move |motif: Motif| {
        let wanted = PuzzleKind::Theme(motif);
        view! {
            <button class="tile" aria-pressed=move || Some(if kind() == Some(wanted) { "true" } else { "false" }) on:click=move |_| pick(wanted)>
                {picture(picture_of(motif))} <b>{t!(puzzle_kind, kind = wanted)}</b>
            </button>
        }
    };
    let switch_sowing = move || {
        let grade = untrack(kind).filter(|kind| matches!(kind, PuzzleKind::Grade(_)));
        session.pose(Choice::fresh(
            grade.unwrap_or(PuzzleKind::Grade(Difficulty::Easy)),
            !is_avalanche.get_untracked(),
        ));
    };
    let week = move || {
        let record = record.read();
        let is_solved = |ago: u32| {
            matches!(
                daily::result(&record.days, record.today.saturating_sub(ago)),
                DayResult::Solved(_)
            )
        };
        (0..WEEK)
            .rev()
            .map(|ago| if is_solved(ago) { "<i class=\"solved\"></i>" } else { "<i></i>" })
            .collect::<String>()
    };
    let days = move || record.with(|record| daily::streak(&record.days, record.today));
    view! {
        <h2>{t!(puzzles)}</h2>
        <button class="tile today" aria-pressed=move || Some(if matches!(choice.get(), Some(Choice::Daily(_))) { "true" } else { "false" })
            on:click=move |_| session.pose(Choice::Daily(browser::today()))>
            {picture("puzzle")}
            <b>{t!(todays_puzzle)}</b>
            <span class="dots" aria-hidden="true" inner_html=week></span>
            <span>{move || t!(daily_streak, days = days().0, best = days().1)}</span>
        </button>
        <div class="segments" role="group" aria-label=t!(puzzle_kinds)>{Difficulty::ALL.map(PuzzleKind::Grade).map(grade)}</div>
        <div class="tiles" role="group" aria-label=t!(puzzle_themes)>{Motif::ALL.map(theme)}</div>
        <div class="choices"><Toggle label=t!(avalanche_puzzles) on=is_avalanche press=switch_sowing /></div>
        <p class="streak">{move || record.with(|record| t!(streak, now = record.streak.now, best = record.streak.best))}</p>
    }
}

fn picture_of(motif: Motif) -> &'static str {
    let chapter = match motif {
        Motif::Capture => Chapter::Captures,
        Motif::Trap => Chapter::Traps,
        Motif::Chain => Chapter::Chains,
        Motif::Tempo => Chapter::Counting,
        Motif::Rescue => Chapter::Defence,
        Motif::Sweep => Chapter::Hoarding,
    };
    chapter.name()
}

pub(super) fn course(session: Session) -> impl IntoView {
    let current = move || match session.choice.get() {
        Some(Choice::Course(exercise)) => Some(exercise),
        _ => None,
    };
    let header = move |chapter: Chapter| {
        view! {
            <div class="chapter" hidden=move || current().is_none_or(|exercise| exercise.chapter != chapter).then_some("")>
                {picture(chapter.name())}
                <h2>{t!(chapter, chapter = chapter.name())}</h2>
                <p>{t!(chapter_about, chapter = chapter.name())}</p>
            </div>
        }
    };
    let step = move |step: usize| {
        let exercise = move || current().map(|exercise| Exercise { step, ..exercise });
        let is_solved = move || {
            exercise().is_some_and(|exercise| exercise.is_solved(&session.record.read().course))
        };
        view! {
            <button class=move || if is_solved() { "toggle solved" } else { "toggle" }
                aria-label=move || t!(exercise_label, step = step, solved = is_solved())
                aria-pressed=move || Some(if current().is_some() && exercise() == current() { "true" } else { "false" })
                on:click=move |_| untrack(exercise).into_iter().for_each(|exercise| session.pose(Choice::Course(exercise)))>
                {step.to_string()}
            </button>
        }
    };
    view! {
        {Chapter::ALL.map(header)}
        <div class="segments" role="group" aria-label=t!(exercises)>{(1..=STEPS).map(step).collect_view()}</div>
        <a class="tool" href=localised("/learn")>{t!(back_to_learn)}</a>
    }
}

pub(super) fn practice() -> impl IntoView {
    view! {
        <div class="chapter">{picture("practice")} <h2>{t!(practice)}</h2> <p>{t!(practice_about)}</p></div>
        <a class="tool" href=localised("/learn")>{t!(back_to_learn)}</a>
    }
}

/// The day's result, with nothing in it that gives the answer away.
pub(super) fn share(session: Session) -> impl IntoView {
    let text = move || match session.daily_result() {
        Some((day, DayResult::Solved(tries))) => {
            let (days, _) = daily::streak(&session.record.read().days, day);
            let seeds = "🟤".repeat(tries as usize - 1) + "🟢";
            format!(
                "{}\n{seeds}\n{}{}",
                t!(daily_shared, date = browser::date(day), tries = tries, days = days),
                browser::origin(),
                localised("/puzzles")
            )
        }
        _ => String::new(),
    };
    let field =
        view! { <textarea readonly rows="4" data-link="result" prop:value=text></textarea> };
    view! { <Sheet id=SheetId::Share title=t!(share_result)>{copy_field(t!(share_text), field, view! { <CopyButtons /> })}</Sheet> }
}
