//! The exact search and the endgame database, against reference values and plain minimax.

mod common;

use std::sync::LazyLock;

use common::{Minimax, any_position, any_variant, cases, deep, parse, rows, solved};
use kalah_engine::{
    BusyNodes, Endgame, Game, Position, Rules, Search, Seeds, Side, Stopped, TranspositionTable,
    Variant, fair_deals, write_values,
};
use proptest::prelude::*;

static ENDGAMES: LazyLock<[Endgame; 4]> = LazyLock::new(|| {
    Variant::ALL.map(|rule| build(rule, if rule == Variant::Avalanche { 15 } else { 17 }))
});

fn build(variant: Variant, seeds: u8) -> Endgame {
    Endgame::build(variant, seeds, |_| {}).unwrap()
}

fn endgame(variant: Variant) -> &'static Endgame {
    &ENDGAMES[variant as usize]
}

fn table(bytes: u64) -> TranspositionTable {
    TranspositionTable::new(bytes).unwrap()
}

/// Checks what each first turn is worth to South, written as `3-6: 8`.
fn check_first_turns(endgame: &Endgame, seeds: &str, turns: &str) {
    let table = table(64 << 20);
    for (moves, value) in turns.split(", ").map(|turn| turn.split_once(": ").unwrap()) {
        let mut game = Game::new(Rules::usual(parse(seeds), Variant::Standard));
        game.play_text(moves).unwrap();
        let found = Search::new(endgame, &table).value_of(*game.sowings().last().unwrap());
        assert_eq!(found, Ok(parse(value)), "{moves}");
    }
}

#[test]
fn every_pit_has_its_reference_value() {
    // One table for every variant, to show that they do not read each other's entries.
    let table = table(32 << 20);
    for (variant, position, values) in solved() {
        let found = Search::new(endgame(variant), &table).values(position).unwrap();
        assert_eq!(write_values(&found), values, "{variant} {position}");
    }
}

#[test]
fn deep_positions_have_their_reference_values() {
    let table = table(4 << 20);
    for (position, value) in deep() {
        let found = Search::new(endgame(Variant::Standard), &table).solve(position).unwrap();
        assert_eq!(found.unwrap().value, value, "{position}");
    }
}

#[test]
fn deep_avalanches_and_dealt_boards_have_their_reference_values() {
    let deep = rows(include_str!("data/avalanche-deep.tsv")).into_iter();
    let deep = deep.map(|[position, value]| ["avalanche", position, value]);
    let openings = [
        ["avalanche", "3,3,3,3,3,3:0/3,3,3,3,3,3:0/S", "14"],
        ["avalanche", "4,4,4,4,4,4:0/4,4,4,4,4,4:0/S", "42"],
    ];
    let table = table(16 << 20);
    for [sowing, position, value] in
        deep.chain(openings).chain(rows(include_str!("data/dealt.tsv")))
    {
        let variant = Variant::new(parse(sowing), None).unwrap();
        let found = Search::new(endgame(variant), &table).solve(parse(position)).unwrap();
        assert_eq!(found.unwrap().value, parse(value), "{sowing} {position}");
    }
}

#[test]
fn a_sample_of_the_fair_deals_is_drawn() {
    let table = table(16 << 20);
    for variant in [Variant::Standard, Variant::Avalanche] {
        for (seeds, step) in [("3", 25), ("4", 200)] {
            for deal in fair_deals(parse(seeds), variant).step_by(step) {
                let found = Search::new(endgame(variant), &table).solve(deal).unwrap();
                assert_eq!(found.unwrap().value, 0, "{variant} {deal}");
            }
        }
    }
}

#[test]
fn three_seeds_is_a_win_by_two_without_a_database() {
    let turns = "1: -14, 2: -16, 3: -10, 4-1: -4, 4-2: -8, 4-3: -4, 4-5: -2, 4-6: -4, 5: 2, 6: 0";
    check_first_turns(&Endgame::none(Variant::Standard), "3", turns);
}

#[test]
#[ignore = "takes half a minute"]
fn four_seeds_is_a_win_by_eight() {
    let turns = "1: -14, 2: -10, 3-1: -6, 3-2: 0, 3-4: 2, 3-5: 4, 3-6: 8, 4: -2, 5: -8, 6: 4";
    check_first_turns(&build(Variant::Standard, 20), "4", turns);
}

#[test]
#[ignore = "takes a minute or two and 2.5 GB"]
fn five_seeds_is_a_win_by_ten() {
    let (endgame, table) = (build(Variant::Standard, 24), table(1 << 30));
    let best = Search::new(&endgame, &table).solve(Position::opening(parse("5"))).unwrap();
    assert_eq!(best.unwrap().value, 10);
}

#[test]
fn the_database_is_minimax_on_every_small_board() {
    for variant in Variant::ALL {
        let (endgame, table, mut minimax) = (build(variant, 6), table(0), Minimax::new(variant));
        let mut checked = 0;
        // Six seeds, each in any of the twelve pits or out of play in South's store.
        let mut boards = vec![([0; 14], 0)];
        for _ in 0..6 {
            let add_seed = |&(counts, from): &([u8; 14], usize)| {
                (from..13)
                    .map(move |to| (std::array::from_fn(|i| counts[i] + u8::from(i == to)), to))
            };
            boards = boards.iter().flat_map(add_seed).collect();
        }
        for position in boards.iter().flat_map(|board| Position::new(board.0, Some(Side::South))) {
            let found = Search::new(&endgame, &table).within(0, |search| search.solve(position));
            let best = minimax.values(position).into_iter().flatten().max();
            assert_eq!(found.unwrap().map(|best| best.value), best, "{variant} {position}");
            checked += 1;
        }
        assert_eq!(checked, 16_717);
    }
}

#[test]
fn threads_that_share_the_work_each_get_the_exact_value() {
    let (endgame, table, busy) =
        (Endgame::none(Variant::Standard), table(1 << 20), BusyNodes::default());
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let mut search = Search::new(&endgame, &table).with_busy_nodes(Some(&busy));
                let best = search.solve(Position::opening(parse("3"))).unwrap().unwrap();
                assert_eq!((best.value, best.pit), (2, parse("S5")));
            });
        }
    });
}

#[test]
fn a_stopped_search_gives_no_answer_and_spoils_no_later_one() {
    let (endgame, table) = (endgame(Variant::Standard), table(1 << 20));
    let opening = Position::opening(parse::<Seeds>("3"));
    let mut search = Search::new(endgame, &table);
    assert_eq!(search.within(5000, |search| search.solve(opening)), Err(Stopped));
    assert_eq!(search.nodes(), 5000);
    let impatient = |nodes| nodes < 2000;
    assert_eq!(Search::new(endgame, &table).watched_by(&impatient).solve(opening), Err(Stopped));
    assert_eq!(search.solve(opening).unwrap().unwrap().value, 2);
}

#[test]
fn a_database_that_cannot_fit_is_refused() {
    assert!(Endgame::build(Variant::Standard, 72, |_| {}).is_err());
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn the_search_is_minimax(position in any_position(11), variant in any_variant(), seeds in 0..8u8) {
        let (endgame, table) = (build(variant, seeds), table(0));
        let values = Minimax::new(variant).values(position);
        let best = Search::new(&endgame, &table).solve(position).unwrap().unwrap();
        prop_assert_eq!(Some(best.value), values.into_iter().flatten().max());
        prop_assert_eq!(Some(best.value), values[best.pit.index()]);
        prop_assert_eq!(Search::new(&endgame, &table).values(position), Ok(values));
    }

    /// Fifteen seeds are enough for a handful to lap the board.
    #[test]
    fn the_database_agrees_with_the_search(position in any_position(15), variant in any_variant()) {
        let table = table(1 << 20);
        let searched = Search::new(&Endgame::none(variant), &table).solve(position).unwrap().unwrap();
        let stored = Search::new(endgame(variant), &table).solve(position).unwrap().unwrap();
        prop_assert_eq!(stored.value, searched.value);
    }
}
