//! The card that a game ends on, and the seeds that are thrown for a win.

use kalah_engine::{Outcome, Place, Side};
use leptos::prelude::*;

use crate::{
    board::{BoardController, Scene, side_class},
    text::t,
    ui::{Icon, Tool, face, face_path},
};

const CONFETTI: usize = 24;

/// `extras` say what the result has led to, and what to do next.
#[component]
pub(in crate::play) fn ResultCard<T: IntoView + 'static>(
    board: BoardController,
    extras: T,
) -> impl IntoView {
    let is_closed = RwSignal::new(false);
    let is_shown = Signal::derive(move || {
        let has_result = board.scene(|scene| scene.outcome.is_some());
        // It is closed for one result alone.
        *is_closed.write_untracked() &= has_result;
        !is_closed.get() && has_result && board.is_over()
    });
    let winner = move || {
        board.scene(|scene| match scene.outcome {
            Some(Outcome::Win(side)) => Some(side),
            _ => None,
        })
    };
    let is_won = move || {
        winner().is_some_and(|side| board.scene(|scene| scene.players.you != Some(side.other())))
    };
    let picture = Signal::derive(move || match is_won() {
        true => Some("/faces/cup.svg".into()),
        false => board
            .scene(|scene| scene.cpu.filter(|_| scene.outcome.is_some()))
            .map(|(_, level)| face_path(level)),
    });
    let title = move || match winner() {
        Some(side) => board.scene(|scene| {
            t!(result_won, who = scene.players.who(side), name = scene.players.name(side))
        }),
        None => t!(result_drawn),
    };
    // The stores are no score in a game that was given up.
    let is_unswept = move || board.scene(|scene| scene.game.position().turn().is_some());
    let store = move |side: Side| {
        let count =
            move |scene: &Scene| scene.game.position().count(Place::Store(side)).to_string();
        view! { <b class=side_class(side)>{move || board.scene(count)}</b> }
    };
    let close = move || is_closed.set(true);
    view! {
        <div class="result" hidden=move || (!is_shown.get()).then_some("")>
            {face(picture)}
            <h2>{title}</h2>
            <p class="stores" aria-hidden="true" hidden=move || is_unswept().then_some("")>{Side::ALL.map(store)}</p>
            {extras}
            <Tool label=t!(show_the_board) icon=Icon::Close press=close />
        </div>
        {confetti(Signal::derive(move || is_shown.get() && is_won()))}
    }
}

/// It falls once, whenever `is_on` becomes true.
pub(in crate::play) fn confetti(is_on: Signal<bool>) -> impl IntoView {
    view! { <div class="confetti" inner_html=move || "<i></i>".repeat(if is_on.get() { CONFETTI } else { 0 })></div> }
}
