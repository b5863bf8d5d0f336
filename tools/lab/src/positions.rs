//! Positions to measure and train on.

use anyhow::Result;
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

/// A position that takes no time to solve.
pub(crate) fn trivial() -> Result<Position> {
    Ok("0,0,0,0,0,1:0/0,0,0,0,0,1:0/S".parse()?)
}

/// The reference positions with 30 to 42 seeds in play.
pub(crate) fn deep() -> Result<Vec<Position>> {
    let rows = include_str!("../../../engine/tests/data/deep.tsv").lines().skip(1);
    Ok(rows.filter_map(|row| row.split('\t').nth(1)).map(str::parse).collect::<Result<_, _>>()?)
}

/// Positions like those of [`deep`], from random games with 4 to 6 seeds.
pub(crate) fn fresh(count: usize, random: &mut Random) -> Vec<Position> {
    let next = || {
        let seeds = Seeds::ALL[1 + random.below(3) as usize];
        after_random_moves(seeds, Capture::Standard, random.below(30), random)
    };
    let is_deep = |position: &Position| (30..=42).contains(&position.seeds_in_play());
    std::iter::repeat_with(next).filter(is_deep).take(count).collect()
}
