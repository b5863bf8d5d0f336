//! The board's markup. Where things lie, flat or upright, is left to the style sheets.

use kalah_engine::{Pit, Place, Side};
use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;

use super::{Stage, keys, pointer, words};
use crate::browser;

const SEEDS_IN_A_PIT: usize = 12;
const SEEDS_IN_A_STORE: usize = 30;

#[component]
pub fn Board(
    stage: Stage,
    /// Whether this board follows the viewer's "Flip". A lesson's words assume that it does not.
    #[prop(optional)]
    flips: bool,
) -> impl IntoView {
    let show = stage.show;
    let root = NodeRef::<Div>::new();
    browser::on_start(move || {
        let Some(board) = root.get_untracked() else { return };
        pointer::attach(stage, &board);
        browser::listen(&board.clone(), "keydown", move |event| {
            keys::on_board(stage, &board, event.unchecked_ref());
        });
    });

    let class = move || {
        let prefs = stage.prefs.read();
        let flipped = if flips && prefs.flipped { " flipped" } else { "" };
        format!("board live {}{flipped}", prefs.speed.name())
    };
    let hand = move || show.read().frame.map(|frame| frame.hand);
    let in_hand = move || hand().map_or(0, |(_, seeds)| seeds);

    view! {
        <div class="tabletop">
            <div
                class=class
                node_ref=root
                role="group"
                aria-label="Board"
                data-position=move || show.read().scene.game.position().to_string()
                data-ready=move || show.read().awake.then_some("")
            >
                {Side::ALL.map(|side| row(stage, side))}
                <div
                    class=move || hand().map_or("hand".into(), |(at, _)| place_class("hand held", at))
                    aria-hidden="true"
                >
                    <Bowl seeds=Signal::derive(in_hand) />
                </div>
                <p class="bubble" aria-hidden="true" data-words=move || show.read().bubble()></p>
            </div>
            <div class="visually-hidden" role="log" aria-live="polite" node_ref=stage.speech></div>
        </div>
    }
}

fn row(stage: Stage, side: Side) -> impl IntoView {
    let (show, store) = (stage.show, Place::Store(side));
    view! {
        {side.pits().map(|pit| pit_button(stage, pit)).collect_view()}
        <div
            class=place_class("place store", store)
            role="img"
            aria-label=move || show.read().label(store)
            data-mark=move || show.read().mark(store)
        >
            <Bowl seeds=Signal::derive(move || show.read().count(store)) store=true />
        </div>
    }
}

fn pit_button(stage: Stage, pit: Pit) -> impl IntoView {
    let (show, place) = (stage.show, Place::Pit(pit));
    let worth = move || show.read().worth(pit);
    let exact = move || worth().filter(|(value, _)| value.is_exact());
    view! {
        <button
            class=place_class("place pit", place)
            data-pit=pit.to_string()
            data-legal=move || show.read().playable(pit).map(|_| "")
            data-mark=move || show.read().mark(place)
            data-worth=move || worth().map(|(_, best)| if best { "best" } else { "less" })
            data-value=move || exact().map(|(value, _)| value.margin().to_string())
            aria-label=move || show.read().label(place)
            tabindex=move || Some(if show.read().tab_stop() == Some(pit) { "0" } else { "-1" })
        >
            <Bowl seeds=Signal::derive(move || show.read().count(place)) />
            <span class="worth" data-text=move || worth().map(|(value, _)| words::signed(value))></span>
        </button>
    }
}

/// A hollow and its numeral. The numeral is exact even when there are too many seeds to draw.
#[component]
pub fn Bowl(seeds: Signal<u8>, #[prop(optional)] store: bool) -> impl IntoView {
    let spots = if store { SEEDS_IN_A_STORE } else { SEEDS_IN_A_PIT };
    let drawn = move || "<i></i>".repeat(usize::from(seeds.get()).min(spots));
    view! {
        <span class="bowl" inner_html=drawn></span>
        <b class="count">{move || seeds.get().to_string()}</b>
    }
}

/// The classes that put an element at `place`.
pub fn place_class(kind: &str, place: Place) -> String {
    format!("{kind} p{}", place.index())
}
