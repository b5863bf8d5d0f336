//! A board reduced to its counts, for lists.

use kalah_engine::{Place, Position, Side};

/// The HTML inside a `.small-board`: a flat board, row by row. A store spans both rows.
pub(crate) fn small_board(position: Position) -> String {
    let row = |side: Side| side.pits().map(Place::Pit).collect::<Vec<_>>().into_iter();
    let far = [Place::Store(Side::North)].into_iter().chain(row(Side::North).rev());
    let places = far.chain([Place::Store(Side::South)]).chain(row(Side::South));
    places.map(|place| format!("<i>{}</i>", position.count(place))).collect()
}
