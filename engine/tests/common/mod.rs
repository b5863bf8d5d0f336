//! Reference rows, random positions, and a slow but obvious Kalah to hold the engine to.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::collections::HashMap;

use kalah_engine::{Pit, Place, Position, Side, Variant};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The rows of a file in `data/`, without its heading.
pub(crate) fn rows<const N: usize>(file: &'static str) -> Vec<[&'static str; N]> {
    let fields = |line: &'static str| line.split('\t').collect::<Vec<_>>().try_into().unwrap();
    let rows: Vec<_> = file.lines().skip(1).map(fields).collect();
    assert!(!rows.is_empty());
    rows
}

/// The rows of solved.tsv and avalanche-solved.tsv: a variant, a position and its pits' values.
pub(crate) fn solved() -> impl Iterator<Item = (Variant, Position, &'static str)> {
    let rows = rows(include_str!("../data/solved.tsv")).into_iter();
    let avalanche = self::rows(include_str!("../data/avalanche-solved.tsv")).into_iter();
    rows.chain(avalanche.map(|[position, values]| ["avalanche", position, values]))
        .map(|[variant, position, values]| (parse(variant), parse(position), values))
}

/// The rows of deep.tsv: a position and its value under standard capture.
pub(crate) fn deep() -> impl Iterator<Item = (Position, i8)> {
    let rows = rows(include_str!("../data/deep.tsv")).into_iter();
    rows.map(|[_, position, value]| (parse(position), parse(value)))
}

pub(crate) fn parse<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> T {
    text.parse().unwrap()
}

/// The same cases on every run.
pub(crate) fn cases(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(0);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub(crate) fn any_variant() -> impl Strategy<Value = Variant> {
    proptest::sample::select(Variant::ALL.as_slice())
}

/// An unfinished position with up to `most` seeds in play, which are often piled in a few pits.
pub(crate) fn any_position(most: u8) -> impl Strategy<Value = Position> {
    let heaps = prop::collection::vec((0..14usize, prop_oneof![1..4u8, 1..=most]), 2..14);
    (heaps, 0..2usize).prop_filter_map("a row is empty", move |(heaps, mover)| {
        let mut counts = [0; 14];
        let mut left = most;
        for (place, seeds) in heaps {
            counts[place] += seeds.min(left);
            left -= seeds.min(left);
        }
        Position::new(counts, Some(Side::ALL[mover])).ok()
    })
}

/// The rules as a person would follow them, one seed at a time.
pub(crate) fn play_by_hand(
    position: Position,
    pit: Pit,
    variant: Variant,
) -> (Position, Vec<Place>) {
    let places: Vec<Place> = Place::all().collect();
    let mut counts: [u8; 14] = std::array::from_fn(|index| position.count(places[index]));
    let (mover, start) = (pit.side(), Place::Pit(pit).index());
    let store = Place::Store(mover);

    let mut route =
        places.iter().cycle().skip(start + 1).filter(|&&to| to != Place::Store(mover.other()));
    let (mut hand, mut path) = (std::mem::take(&mut counts[start]), Vec::new());
    while hand > 0 {
        let place = *route.next().unwrap();
        path.push(place);
        counts[place.index()] += 1;
        hand -= 1;
        if variant == Variant::Avalanche && hand == 0 && place != store && counts[place.index()] > 1
        {
            hand = std::mem::take(&mut counts[place.index()]);
        }
    }

    let last = path[path.len() - 1];
    if let Place::Pit(landing) = last
        && landing.side() == mover
        && counts[last.index()] == 1
    {
        let facing = Place::Pit(landing.facing()).index();
        if variant == Variant::EmptyCapture || (variant == Variant::Standard && counts[facing] > 0)
        {
            counts[store.index()] += std::mem::take(&mut counts[facing]) + 1;
            counts[last.index()] = 0;
        }
    }

    let mut turn = Some(if last == store { mover } else { mover.other() });
    if counts[..6] == [0; 6] || counts[7..13] == [0; 6] {
        turn = None;
        for row in counts.chunks_mut(7) {
            row[6] += row[..6].iter_mut().map(std::mem::take).sum::<u8>();
        }
    }
    (Position::new(counts, turn).unwrap(), path)
}

/// Plain minimax, with no pruning.
pub(crate) struct Minimax {
    variant: Variant,
    souths_gains: HashMap<(Vec<u8>, Side), i8>,
}

impl Minimax {
    pub(crate) fn new(variant: Variant) -> Minimax {
        Minimax { variant, souths_gains: HashMap::new() }
    }

    pub(crate) fn values(&mut self, position: Position) -> [Option<i8>; 6] {
        let mut values = [None; 6];
        for pit in position.legal() {
            let margin = self.souths_margin(play_by_hand(position, pit, self.variant).0);
            values[pit.index()] = Some(if pit.side() == Side::South { margin } else { -margin });
        }
        values
    }

    fn souths_margin(&mut self, position: Position) -> i8 {
        let Some(mover) = position.turn() else { return position.lead(Side::South) };
        // Seeds in the stores stay there, so positions that differ only in them are one problem.
        let pits = Place::all().filter(|place| matches!(place, Place::Pit(_)));
        let key = (pits.map(|pit| position.count(pit)).collect(), mover);
        if let Some(gain) = self.souths_gains.get(&key) {
            return position.lead(Side::South) + gain;
        }
        let best = self.values(position).into_iter().flatten().max().unwrap();
        let margin = if mover == Side::South { best } else { -best };
        self.souths_gains.insert(key, margin - position.lead(Side::South));
        margin
    }
}
