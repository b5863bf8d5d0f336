//! The final margin under best play, move by move. A slider lies over it, so it works by pointer,
//! keyboard and screen reader alike.

use kalah_engine::{Grade, Side, Value, Verdict};
use leptos::prelude::*;

use super::{commentary, session::Session};
use crate::text::t;

/// So that a close game does not look like a rout.
const LEAST_REACH: i8 = 8;

#[component]
pub(super) fn Graph(session: Session, verdicts: Memo<Vec<Option<Verdict>>>) -> impl IntoView {
    let margin = |verdict: Verdict| verdict.value_for(Side::South);
    let moves = move || verdicts.read().len();
    let reach = move || {
        let widest = verdicts.read().iter().flatten().map(|&v| margin(v).margin().abs()).max();
        i32::from(widest.unwrap_or(0).max(LEAST_REACH))
    };
    // Each move is ten units wide. A draw gets a sliver, to tell it from a move not yet reviewed.
    let bars = move |class: &'static str, wanted: fn(Value) -> bool| {
        let bar = move |(ply, verdict): (usize, &Option<Verdict>)| {
            let value = verdict.map(margin).filter(|&value| wanted(value))?;
            let height = i32::from(value.margin()) * 90 / reach();
            Some(format!("M{} 1v{}h8V1z", ply * 10 + 1, -height - 2))
        };
        let path = move || verdicts.read().iter().enumerate().filter_map(bar).collect::<String>();
        view! { <path class=class d=path /> }
    };
    let blunders = move || {
        let marked = |verdict: &Verdict| {
            verdict.grade() >= Grade::Mistake && session.state.read().coaches(verdict.played.side())
        };
        let dot = |(ply, verdict): (usize, &Option<Verdict>)| {
            verdict.filter(marked).map(|_| format!("M{} 0h0", ply * 10 + 5))
        };
        verdicts.read().iter().enumerate().filter_map(dot).collect::<String>()
    };
    let ply = move || session.state.read().lines.ply_in_game().min(moves());
    let place = move || match ply().checked_sub(1).and_then(|last| verdicts.read()[last]) {
        Some(verdict) => {
            let outlook = commentary::outlook(Side::South, margin(verdict));
            t!(
                graph_verdict,
                number = ply(),
                pit = verdict.played,
                grade = verdict.grade().name(),
                outlook = outlook
            )
        }
        None => t!(graph_move, number = ply()),
    };
    let slide = move |event: web_sys::Event| {
        let ply = event_target_value(&event).parse().unwrap_or(0);
        session.jump(|state| state.go(0, ply));
    };

    view! {
        <div class="graph">
            <svg viewBox=move || format!("0 -100 {} 200", moves().max(1) * 10) preserveAspectRatio="none" aria-hidden="true">
                {bars("South", |value| value.is_exact() && value.margin() > 0)}
                {bars("North", |value| value.is_exact() && value.margin() < 0)}
                {bars("level", |value| value.is_exact() && value.margin() == 0)}
                {bars("South estimate", |value| !value.is_exact() && value.margin() >= 0)}
                {bars("North estimate", |value| !value.is_exact() && value.margin() < 0)}
                <path class="cursor" d=move || format!("M{} -100v200", ply() * 10) />
                <path class="errors" d=blunders />
            </svg>
            <input
                type="range"
                aria-label=t!(graph)
                aria-valuetext=place
                min="0"
                max=move || moves().to_string()
                prop:value=move || ply().to_string()
                on:input=slide
            />
        </div>
    }
}
