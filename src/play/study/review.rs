//! The review of the opened game: its one sentence, and each move graded.

use kalah_engine::Verdict;
use leptos::prelude::*;

use super::{commentary, graph::Graph, session::Session};
use crate::{board::Tool, browser};

#[component]
pub(super) fn Lead(session: Session, verdicts: Memo<Vec<Option<Verdict>>>) -> impl IntoView {
    let conclusion = Memo::new(move |_| {
        let all: Vec<Verdict> = verdicts.get().into_iter().collect::<Option<_>>()?;
        (!all.is_empty()).then(|| commentary::lead(&all, session.desk.read().you))
    });
    // Only the conclusion is announced, not each step of the progress.
    Effect::new(move || {
        conclusion.get().into_iter().for_each(|(words, _)| session.stage.speak(&words))
    });
    let words = move || {
        conclusion.get().map_or_else(|| commentary::progress(&verdicts.read()), |(words, _)| words)
    };
    let turning_point = move || conclusion.get()?.1;
    let retry = move || untrack(turning_point).into_iter().for_each(|ply| try_again(session, ply));
    view! {
        <div class="lead" translate="no">
            <p>{words}</p>
            <Tool
                label="Try that move again"
                look="plain primary"
                state=Signal::derive(move || turning_point().map(|_| true))
                press=retry
            />
        </div>
    }
}

#[component]
pub(super) fn Review(session: Session, verdicts: Memo<Vec<Option<Verdict>>>) -> impl IntoView {
    let game = Memo::new(move |_| session.desk.read().lines.game().clone());
    let rows = move || {
        let row = |(ply, sowing): (usize, &kalah_engine::Sowing)| {
            let verdict = Signal::derive(move || verdicts.read().get(ply).copied().flatten());
            row(session, ply, format!("{}. {}", ply + 1, sowing.pit()), verdict)
        };
        game.read().sowings().iter().enumerate().map(row).collect_view()
    };
    view! {
        <div class="review" hidden=move || verdicts.read().is_empty().then_some("")>
            <h2>"Review"</h2>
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
    let desk = session.desk;
    let is_current =
        move || desk.with(|desk| (desk.lines.current(), desk.lines.ply()) == (0, ply + 1));
    let words = move || match verdict.get() {
        Some(verdict) if desk.read().retry.is_some_and(|retry| retry.ply == ply) => {
            verdict.grade().name().into()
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
                    session.jump(|desk| desk.go(0, ply + 1));
                    show_board();
                }
            >
                <b>{name}</b>
                " "
                <span>{words}</span>
            </button>
            <Tool label="Try again" look="plain" state=Signal::derive(move || is_error().then_some(true)) press=move || try_again(session, ply) />
        </li>
    }
}

pub(super) fn try_again(session: Session, ply: usize) {
    session.jump(|desk| desk.try_again(ply));
    show_board();
    session.stage.focus_board();
}

/// On a phone the review is further down the page than the board.
fn show_board() {
    if let Some(screen) =
        browser::find(".screen").filter(|screen| screen.offset_height() > screen.offset_width())
    {
        screen.scroll_into_view();
    }
}
