//! The review of the main line: its conclusion, how each side played, and each move graded.

use kalah_engine::{Accuracy, Side, Sowing, Verdict};
use kalah_model::address::table_path;
use leptos::prelude::*;

use super::{commentary, graph::Graph, session::Session, state::AnalysisState};
use crate::{
    text::t,
    ui::{Availability, Icon, LinkTool, Toggle, Tool, line},
};

type Verdicts = Memo<Vec<Option<Verdict>>>;

#[component]
pub(super) fn Lead(class: &'static str, session: Session) -> impl IntoView {
    let state = session.state;
    let words = move || {
        state.with(|state| {
            state.conclusion(false).unwrap_or_else(|| commentary::progress(&state.verdicts))
        })
    };
    let origin = Memo::new(move |_| state.read().origin.clone());
    let table = Signal::derive(move || {
        origin.read().table.as_ref().map(|table| table_path(&table.id, table.seat))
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
pub(super) fn Review(session: Session, verdicts: Verdicts) -> impl IntoView {
    let state = session.state;
    let (game, about) = (
        Memo::new(move |_| state.read().lines.game().clone()),
        Memo::new(move |_| state.read().origin.about),
    );
    // A player's own review starts with their errors alone.
    let chosen = RwSignal::new(None);
    let shows_all = Memo::new(move |_| chosen.get().unwrap_or(about.get().is_none()));
    let rows = move || {
        let row = |(ply, &sowing): (usize, &Sowing)| row(session, ply, sowing, verdicts, shows_all);
        game.read().sowings().iter().enumerate().map(row).collect_view()
    };
    view! {
        <div class="review" hidden=move || verdicts.read().is_empty().then_some("")>
            <div class="choices">
                <h2>{t!(review)}</h2>
                <Toggle label=t!(all_moves) on=shows_all.into() press=move || chosen.set(Some(!shows_all.get_untracked())) />
            </div>
            {Side::ALL.map(|side| accuracy(session, side))}
            <Graph session verdicts />
            <p class="legend">{t!(graph_legend)}</p>
            <ol class="grades">{rows}</ol>
        </div>
    }
}

fn accuracy(session: Session, side: Side) -> impl IntoView {
    let state = session.state;
    let counts = Memo::new(move |_| {
        state.with(|state| state.accuracy(side).filter(|_| state.coaches(side)))
    });
    let percent = move || counts.get().and_then(Accuracy::percent);
    let title = move || {
        state.with(|state| {
            t!(accuracy, who = state.players().who(side), name = state.players().name(side))
        })
    };
    let errors = move || {
        let Accuracy { slips, mistakes, blunders, .. } = counts.get().unwrap_or_default();
        let counted = [(blunders, "blunder"), (mistakes, "mistake"), (slips, "slip")]
            .map(|(count, grade)| t!(error_count, count = count, grade = grade));
        counted.join(" · ")
    };
    view! {
        <p class="accuracy" hidden=move || percent().is_none().then_some("")>
            <b>{move || t!(percent, percent = percent().unwrap_or(0))}</b> " " <span>{title}</span> " " <small>{errors}</small>
        </p>
    }
}

fn row(
    session: Session,
    ply: usize,
    sowing: Sowing,
    verdicts: Verdicts,
    shows_all: Memo<bool>,
) -> impl IntoView {
    let state = session.state;
    let verdict = move || verdicts.read().get(ply).copied().flatten();
    let is_error = move || verdict().is_some_and(|verdict| verdict.grade().is_error());
    let is_coached = move || is_error() && state.read().coaches(sowing.pit().side());
    let is_current =
        move || state.with(|state| (state.lines.current(), state.lines.ply()) == (0, ply + 1));
    // The better move is held back, so that trying again is still a puzzle.
    let tells_best = move |state: &AnalysisState| {
        is_error() && !state.is_guessing() && (!is_coached() || state.answered.contains(&ply))
    };
    let words = move || {
        verdict()
            .map_or("…".into(), |verdict| commentary::grade(verdict, tells_best(&state.read())))
    };
    let reason = Signal::derive(move || {
        is_error().then(|| state.read().reason(sowing)).flatten().unwrap_or_default()
    });
    view! {
        <li class=move || verdict().map_or("", |verdict| verdict.grade().name()) hidden=move || (!shows_all.get() && !is_coached()).then_some("")>
            <button aria-current=move || is_current().then_some("step") on:click=move |_| session.show_place(0, ply + 1)>
                <b>{format!("{}. {}", ply + 1, sowing.pit())}</b> " " <span>{words}</span>
            </button>
            <Tool label=t!(try_again) state=Availability::derive(move || Availability::shown_if(is_coached())) press=move || session.try_again(ply) />
            {line("why", reason)}
        </li>
    }
}
