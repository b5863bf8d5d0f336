//! The latest round's boards on the projector, all in view at once.

use kalah_engine::Side;
use leptos::prelude::*;

use super::short_name;
use crate::{
    board::small_board,
    server::RoomView,
    text::{game::points, t},
};

/// The part of the page that holds them all.
pub(super) const ID: &str = "boards";
/// The shape of a board with its names, over that of the space for all of them.
const SHAPE: f32 = 0.95;

pub(super) fn all(view: &RoomView) -> String {
    let count = view.tables.len();
    if count == 0 {
        return String::new();
    }
    let columns = (count as f32 * SHAPE).sqrt().ceil().max(1.0);
    let tiles =
        (0..count).map(|index| view! { <li id=id(index) inner_html=one(view, index)></li> });
    view! { <ul data-columns=columns.to_string() aria-label=t!(room_boards)>{tiles.collect_view()}</ul> }.to_html()
}

pub(super) fn id(index: usize) -> String {
    format!("board-{}", index + 1)
}

pub(super) fn one(view: &RoomView, index: usize) -> String {
    let (room, table) = (&view.room, view.tables[index].as_ref());
    let Some((round, board)) = room.rounds().last().map(|round| (round, &round.boards()[index]))
    else {
        return String::new();
    };
    let position =
        table.map_or_else(|| round.game().position(), |table| table.state().game().position());
    let player = |side: Side| {
        let is_away = board.player(side).is_some_and(|player| view.is_away(player));
        let (class, note) = match board.winner() {
            Some(winner) => (
                ["lost", "drew", "won"][winner.half_points(side) as usize],
                points(winner.half_points(side)),
            ),
            None if is_away => ("away", t!(note_away)),
            None => (if position.turn() == Some(side) { "to-move" } else { "" }, String::new()),
        };
        view! { <span class=format!("name {class}")>{short_name(room, board.player(side))} <small>{note}</small></span> }
    };
    let href = format!("/room/{}/rounds/{}/{}", room.id(), room.rounds().len(), index + 1);
    view! {
        <a id=format!("link-{}", index + 1) href=href class=board.winner().map(|_| "over")>
            {player(Side::North)}
            <span class="small-board" aria-hidden="true" data-position=position.to_string() inner_html=small_board(position)></span>
            {player(Side::South)}
        </a>
    }
    .to_html()
}
