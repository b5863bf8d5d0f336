//! Positions to measure and train on.

use kalah_engine::{Capture, Position, Random, Seeds};

/// The opening after so many random sowings, or fewer if the game ends first.
pub(crate) fn after_random_moves(
    seeds: Seeds,
    capture: Capture,
    moves: u32,
    random: &mut Random,
) -> Position {
    (0..moves).fold(Position::opening(seeds), |position, _| {
        random.pick(position.sowings(capture)).map_or(position, |sowing| sowing.after())
    })
}
