//! The review of the opened game: its one sentence, and each move graded.

use kalah_engine::Verdict;
use kalah_model::address::table_path;
use leptos::prelude::*;

use super::{
    commentary::{self, Conclusion},
    graph::Graph,
    session::Session,
};
use crate::{
    board::Cue,
    browser,
    text::t,
    ui::{Availability, Icon, LinkTool, SheetId, Tool},
};

/// What the review leads with, once every move has been judged. It is announced when it comes.
pub(super) fn conclusion(
    session: Session,
    verdicts: Memo<Vec<Option<Verdict>>>,
) -> Memo<Option<Conclusion>> {
    let conclusion = Memo::new(move |_| {
        let all: Vec<Verdict> = verdicts.get().into_iter().collect::<Option<_>>()?;
        (!all.is_empty()).then(|| commentary::conclusion(&all, &session.state.read().players()))
    });
    Effect::new(move || {
        let Some(Conclusion { sentence, .. }) = conclusion.get() else { return };
        // A short screen has no room for it above the board.
        let unseen = browser::find(".lead").is_some_and(|lead| lead.offset_height() == 0);
        session.state.write_untracked().conclusion = unseen.then(|| sentence.clone());
        session
            .board
            .queue(vec![Cue::Say(sentence), Cue::show(session.state.read_untracked().scene())]);
    });
    conclusion
}

#[component]
pub(super) fn Lead(
    class: &'static str,
    session: Session,
    verdicts: Memo<Vec<Option<Verdict>>>,
    conclusion: Memo<Option<Conclusion>>,
) -> impl IntoView {
    let state = session.state;
    let words = move || match conclusion.get() {
        Some(conclusion) => conclusion.sentence,
        None => commentary::progress(&verdicts.read()),
    };
    let table = Signal::derive(move || {
        state.read().origin.table.as_ref().map(|table| table_path(&table.id, table.seat))
    });
    view! {
        <div class=class translate="no">
            <div class="words">
                <div class="summary">{move || state.read().summary().unwrap_or_default()}</div>
                <p>{words}</p>
            </div>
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
                on:click=move |_| session.show_place(0, ply + 1)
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
    SheetId::Panel.close();
    session.board.focus_board();
}
