//! Random, fair and head starts, and the avalanche puzzles that grow from them.

mod common;

use std::collections::HashSet;

use common::{any_variant, cases, parse, play_by_hand};
use kalah_engine::{
    Deal, Difficulty, Game, HeadStart, Pit, Place, Position, Random, Rules, RulesError, Seeds,
    Setup, Side, TurnPuzzle, Variant, fair_deals,
};
use proptest::prelude::*;

#[test]
fn each_fair_start_on_offer_has_two_hundred_deals_and_the_others_are_refused() {
    for seeds in Seeds::ALL {
        for variant in Variant::ALL {
            let offered =
                seeds.get() <= 4 && matches!(variant, Variant::Standard | Variant::Avalanche);
            let deals: HashSet<_> = fair_deals(seeds, variant).collect();
            let dealt =
                Setup { seeds, deal: Deal::Fair, head: None }.rules(variant, &mut Random::new(0));
            assert_eq!(deals.len() >= 200, offered);
            assert_eq!(dealt.err(), (!offered).then_some(RulesError::NoFairStart));
        }
    }
}

#[test]
fn a_deal_is_fair_only_under_the_rules_that_it_was_proven_for() {
    let start = fair_deals(Seeds::default(), Variant::Standard).next().unwrap().into();
    let deal = |variant| Rules { start, variant }.setup().unwrap().deal;
    assert_eq!([Variant::Standard, Variant::NoCapture].map(deal), [Deal::Fair, Deal::Random]);
}

#[test]
fn a_head_start_with_six_seeds_plays_to_the_end_and_can_be_read_back() {
    let setup = Setup { seeds: parse("6"), deal: Deal::Usual, head: Some(parse("n6")) };
    let mut game = Game::new(setup.rules(Variant::Standard, &mut Random::new(0)).unwrap());
    assert_eq!(game.start().to_string(), "6,6,6,6,6,6:0/6,6,6,6,6,6:6/S");
    while let Some(pit) = game.position().legal().next() {
        game.play(pit).unwrap();
        assert_eq!(game.position().to_string().parse(), Ok(game.position()));
    }
    assert_eq!(game.position().seeds(), 78);
}

/// Every run of moves that wins outright from here, found with the seed-by-seed rules.
fn winning_turns(position: Position, side: Side) -> Vec<Vec<Pit>> {
    let after = |pit: Pit| match play_by_hand(position, pit, Variant::Avalanche).0 {
        won if won.count(Place::Store(side)) > 24 => vec![vec![pit]],
        next if next.turn() == Some(side) => {
            winning_turns(next, side).into_iter().map(|rest| [vec![pit], rest].concat()).collect()
        }
        _ => Vec::new(),
    };
    position.legal().flat_map(after).collect()
}

#[test]
fn an_avalanche_puzzle_has_exactly_one_turn_that_wins_outright() {
    for (seed, grade) in (0..150).zip(Difficulty::ALL.into_iter().cycle()) {
        let TurnPuzzle { position, answer } = TurnPuzzle::new(seed, grade);
        assert!(TurnPuzzle::lengths(grade).contains(&answer.len()));
        assert_eq!(winning_turns(position, position.turn().unwrap()), [answer]);
    }
}

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn a_random_start_is_uneven_whole_and_recognised(
        seeds in proptest::sample::select(Seeds::ALL.as_slice()),
        variant in any_variant(),
        (side, head) in (0..2usize, 0..=6u8),
        seed: u64,
    ) {
        let setup = Setup { seeds, deal: Deal::Random, head: HeadStart::new(Side::ALL[side], head) };
        let rules = setup.rules(variant, &mut Random::new(seed)).unwrap();
        let start = rules.start.position();
        let pits: Vec<u8> = Side::ALL.into_iter().flat_map(Side::pits).map(|pit| start.count(Place::Pit(pit))).collect();
        prop_assert!(!pits.contains(&0) && pits.iter().any(|&count| count != seeds.get()));
        prop_assert_eq!((start.seeds_in_play(), start.lead(Side::ALL[side])), (seeds.total(), head as i8));
        prop_assert_eq!(rules.setup(), Some(setup));
        prop_assert_eq!(rules.for_rematch().start.position().lead(Side::ALL[side]), -(head as i8));
        prop_assert_eq!(rules.for_rematch().for_rematch(), rules);
    }
}
