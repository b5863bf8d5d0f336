//! Positions to measure and train on.

use std::ops::RangeInclusive;

use anyhow::Result;
use kalah_engine::{Position, Random, Seeds, Variant, numbered_deal};

/// A position after so many random sowings, or fewer if the game ends first.
pub(crate) fn after_random_moves(
    start: Position,
    variant: Variant,
    moves: u32,
    random: &mut Random,
) -> Position {
    (0..moves).fold(start, |position, _| {
        random.pick(position.sowings(variant)).map_or(position, |sowing| sowing.after())
    })
}

/// The usual start or a random deal, as chance has it.
pub(crate) fn any_start(seeds: Seeds, random: &mut Random) -> Position {
    if random.below(4) == 0 {
        Position::opening(seeds)
    } else {
        numbered_deal(seeds, random.next_u64())
    }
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

/// The reference deals whose values are known under avalanche.
pub(crate) fn dealt_avalanches() -> Result<Vec<Position>> {
    let rows = include_str!("../../../engine/tests/data/dealt.tsv").lines();
    let positions = rows.filter_map(|row| row.strip_prefix("avalanche\t")?.split('\t').next());
    Ok(positions.map(str::parse).collect::<Result<_, _>>()?)
}

/// Random 48-seed starts.
pub(crate) fn deals(count: usize, random: &mut Random) -> Vec<Position> {
    (0..count).map(|_| numbered_deal(Seeds::default(), random.next_u64())).collect()
}

/// Positions with so many seeds in play, from random games with 4 to 6 seeds.
pub(crate) fn fresh(
    count: usize,
    variant: Variant,
    in_play: RangeInclusive<u8>,
    random: &mut Random,
) -> Vec<Position> {
    let next = || {
        let seeds = Seeds::ALL[1 + random.below(3) as usize];
        after_random_moves(Position::opening(seeds), variant, random.below(30), random)
    };
    let fits = |position: &Position| in_play.contains(&position.seeds_in_play());
    std::iter::repeat_with(next).filter(fits).take(count).collect()
}
