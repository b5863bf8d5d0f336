//! The board's markup. Where things lie, flat or upright, is left to the style sheets.

use kalah_engine::{Outcome, Pit, Place, Side};
use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;

use super::{BoardController, Switch, appearance::Mark, keys, pointer};
use crate::{browser, text::t};

const SEEDS_IN_A_PIT: usize = 12;
const SEEDS_IN_A_STORE: usize = 30;

#[component]
pub(crate) fn Board(
    board: BoardController,
    /// Whether this board follows the viewer's "Flip". A lesson's words assume that it does not.
    #[prop(optional)]
    flips: bool,
) -> impl IntoView {
    let playback = board.playback;
    let root = NodeRef::<Div>::new();
    browser::on_start(move || {
        let Some(root) = root.get_untracked() else { return };
        pointer::attach(board, &root);
        browser::listen_always(&root.clone(), "keydown", move |event| {
            keys::on_board(board, &root, event.unchecked_ref());
        });
    });

    let class = move || {
        let flipped = if flips && board.is_on(Switch::Flip) { " flipped" } else { "" };
        let relay = if playback.read().frame.is_some_and(|frame| frame.handful > 1) {
            " relay"
        } else {
            ""
        };
        format!("board live {}{flipped}{relay}", board.shown_speed().token())
    };
    let result = move || {
        playback.read().latest().outcome.map(|outcome| match outcome {
            Outcome::Win(Side::South) => "S",
            Outcome::Win(Side::North) => "N",
            Outcome::Draw => "draw",
        })
    };
    let hand = move || playback.read().frame.map(|frame| frame.hand);

    view! {
        <div class="tabletop">
            <div
                class=class
                node_ref=root
                role="group"
                aria-label=t!(board)
                data-position=move || playback.read().latest().game.position().to_string()
                data-result=result
                data-ready=move || playback.read().awake.then_some("")
            >
                {Side::ALL.map(|side| row(board, side))}
                <div
                    class=move || hand().map_or("hand".into(), |hand| place_class("hand held", hand.at))
                    aria-hidden="true"
                >
                    <Bowl seeds=Signal::derive(move || hand().map_or(0, |hand| hand.seeds)) />
                </div>
                <p class="bubble" aria-hidden="true" data-words=move || playback.read().bubble()></p>
            </div>
            <div class="visually-hidden" role="log" aria-live="polite" node_ref=board.log></div>
        </div>
    }
}

fn row(board: BoardController, side: Side) -> impl IntoView {
    let (playback, store) = (board.playback, Place::Store(side));
    view! {
        {side.pits().map(|pit| pit_button(board, pit)).collect_view()}
        <div
            class=place_class("place store", store)
            role="img"
            aria-label=move || playback.read().label(store)
            data-mark=move || playback.read().mark(store).map(Mark::token)
        >
            <Bowl seeds=Signal::derive(move || playback.read().count(store)) store=true />
        </div>
    }
}

fn pit_button(board: BoardController, pit: Pit) -> impl IntoView {
    let (playback, place) = (board.playback, Place::Pit(pit));
    view! {
        <button
            class=place_class("place pit", place)
            data-pit=pit.to_string()
            data-legal=move || playback.read().playable(pit).map(|_| "")
            data-mark=move || playback.read().mark(place).map(Mark::token)
            data-worth=move || playback.read().badge(pit).map(|badge| if badge.is_best { "best" } else { "less" })
            data-value=move || playback.read().badge(pit)?.exact_value.map(|value| value.to_string())
            aria-label=move || playback.read().label(place)
            tabindex=move || Some(if playback.read().tab_stop() == Some(pit) { "0" } else { "-1" })
        >
            <Bowl seeds=Signal::derive(move || playback.read().count(place)) />
            <span class="worth" data-text=move || playback.read().badge(pit).map(|badge| badge.text.clone())></span>
        </button>
    }
}

/// A hollow and its numeral. The numeral is exact even when there are too many seeds to draw.
#[component]
pub(crate) fn Bowl(seeds: Signal<u8>, #[prop(optional)] store: bool) -> impl IntoView {
    let spots = if store { SEEDS_IN_A_STORE } else { SEEDS_IN_A_PIT };
    let drawn = move || "<i></i>".repeat(usize::from(seeds.get()).min(spots));
    view! {
        <span class="bowl" inner_html=drawn></span>
        <b class="count">{move || seeds.get().to_string()}</b>
    }
}

/// The classes that put an element at `place`.
pub(crate) fn place_class(kind: &str, place: Place) -> String {
    format!("{kind} p{}", place.index())
}

/// The class that gives an element a side's colour.
pub(crate) fn side_class(side: Side) -> &'static str {
    ["South", "North"][side.index()]
}
