//! The review of the opened game: its one sentence, and each move graded.

use kalah_engine::Verdict;
use kalah_model::address::table_path;
use leptos::prelude::*;

use super::{commentary, graph::Graph, session::Session};
use crate::{
    board::Cue,
    browser,
    text::t,
    ui::{Availability, Icon, LinkTool, Tool},
};

#[component]
pub(super) fn Lead(session: Session, verdicts: Memo<Vec<Option<Verdict>>>) -> impl IntoView {
    let Session { board, state, .. } = session;
    let conclusion = Memo::new(move |_| {
        let all: Vec<Verdict> = verdicts.get().into_iter().collect::<Option<_>>()?;
        (!all.is_empty()).then(|| commentary::conclusion(&all, &state.read().players()))
    });
    // Only the conclusion is announced, not each step of the progress.
    Effect::new(move || {
        if let Some(conclusion) = conclusion.get() {
            board.queue(vec![Cue::Say(conclusion.sentence)]);
        }
    });
    let words = move || match conclusion.get() {
        Some(conclusion) => conclusion.sentence,
        None => commentary::progress(&verdicts.read()),
    };
    let turning_point = move || conclusion.get()?.turning_point;
    let retry = move || untrack(turning_point).into_iter().for_each(|ply| try_again(session, ply));
    let table = Signal::derive(move || {
        state.read().origin.table.as_ref().map(|table| table_path(&table.id, table.seat))
    });
    view! {
        <div class="lead" translate="no">
            <div class="words">
                <div class="summary">{move || state.read().summary().unwrap_or_default()}</div>
                <p>{words}</p>
            </div>
            <Tool
                label=t!(try_that_move_again)
                primary=true
                state=Availability::derive(move || Availability::shown_if(turning_point().is_some()))
                press=retry
            />
            <LinkTool label=t!(back_to_table) icon=Icon::Back href=table />
        </div>
    }
}

#[component]
pub(super) fn Review(session: Session, verdicts: Memo<Vec<Option<Verdict>>>) -> impl IntoView {
    let game = Memo::new(move |_| session.state.read().lines.game().clone());
    let rows = move || {
        let row = |(ply, sowing): (usize, &kalah_engine::Sowing)| {
            let verdict = Signal::derive(move || verdicts.read().get(ply).copied().flatten());
            row(session, ply, format!("{}. {}", ply + 1, sowing.pit()), verdict)
        };
        game.read().sowings().iter().enumerate().map(row).collect_view()
    };
    view! {
        <div class="review" hidden=move || verdicts.read().is_empty().then_some("")>
            <h2>{t!(review)}</h2>
            <Graph session verdicts />
            <ol class="grades">{rows}</ol>
        </div>
    }
}

fn row(
    session: Session,
    ply: usize,
    name: String,
    verdict: Signal<Option<Verdict>>,
) -> impl IntoView {
    let state = session.state;
    let is_current =
        move || state.with(|state| (state.lines.current(), state.lines.ply()) == (0, ply + 1));
    let words = move || match verdict.get() {
        Some(verdict) if state.read().retry.is_some_and(|retry| retry.ply == ply) => {
            t!(grade, grade = verdict.grade().name())
        }
        Some(verdict) => commentary::grade(verdict),
        None => "…".into(),
    };
    let is_error = move || verdict.get().is_some_and(|verdict| verdict.grade().is_error());
    view! {
        <li class=move || verdict.get().map_or("", |verdict| verdict.grade().name())>
            <button
                aria-current=move || is_current().then_some("step")
                on:click=move |_| {
                    session.jump(|state| state.go(0, ply + 1));
                    show_board();
                }
            >
                <b>{name}</b>
                " "
                <span>{words}</span>
            </button>
            <Tool label=t!(try_again) state=Availability::derive(move || Availability::shown_if(is_error())) press=move || try_again(session, ply) />
        </li>
    }
}

pub(super) fn try_again(session: Session, ply: usize) {
    session.jump(|state| state.try_again(ply));
    show_board();
    session.board.focus_board();
}

/// On a phone the review is further down the page than the board.
fn show_board() {
    if let Some(screen) =
        browser::find(".screen").filter(|screen| screen.offset_height() > screen.offset_width())
    {
        screen.scroll_into_view();
    }
}
