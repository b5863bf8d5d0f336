//! The moves so far, a line a turn. Lines are numbered by move, as the review and the list are.

use kalah_engine::{Game, Side, write_moves};
use leptos::prelude::*;

use crate::{
    board::{BoardController, side_class},
    text::{game as words, t},
};

#[derive(Clone, PartialEq)]
struct Turn {
    side: Side,
    /// The numbers of its first and last moves, as `3–4`.
    numbers: String,
    text: String,
}

#[component]
pub(in crate::play) fn MoveList(board: BoardController) -> impl IntoView {
    let turns = Memo::new(move |_| board.scene(|scene| turns(&scene.game)));
    let line = |turn: Turn| {
        view! { <li class=side_class(turn.side) data-number=turn.numbers><span>{turn.text}</span></li> }
    };
    view! {
        <h2>{t!(moves)}</h2>
        <div class="moves" role="region" aria-label=t!(moves) tabindex="0">
            <ul data-empty=t!(no_moves)>{move || turns.get().into_iter().map(line).collect_view()}</ul>
        </div>
    }
}

fn turns(game: &Game) -> Vec<Turn> {
    let (mut turns, mut last) = (Vec::new(), 0);
    for turn in game.turns() {
        let first = last + 1;
        last += turn.len();
        let moves = write_moves(turn.iter().map(|sowing| sowing.pit()));
        turns.push(Turn {
            side: turn[0].pit().side(),
            numbers: if first == last { first.to_string() } else { format!("{first}–{last}") },
            text: match turn.last().copied().and_then(words::capture) {
                Some(capture) => t!(turn_with_capture, moves = moves, capture = capture),
                None => moves,
            },
        });
    }
    turns
}
