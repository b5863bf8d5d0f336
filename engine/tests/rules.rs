//! The rules, against reference games and a seed-by-seed version of them.

mod common;

use common::{any_position, any_variant, cases, parse, play_by_hand, rows};
use kalah_engine::{
    Game, IllegalMove, Outcome, Place, Position, Rules, Seeds, Side, Sowing, Step, Variant, perft,
};
use proptest::prelude::*;

const OPENING: &str = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/S";

/// The last move of `moves`, after checking where it leads.
fn last_move(from: &str, moves: &str, result: &str) -> Sowing {
    let mut game = Game::from_position(parse(from), Variant::Standard);
    game.play_text(moves).unwrap();
    assert_eq!(game.position().to_string(), result);
    *game.sowings().last().unwrap()
}

fn drops(sowing: Sowing) -> Vec<Place> {
    let place = |step| if let Step::Drop(place) = step { Some(place) } else { None };
    sowing.steps().into_iter().filter_map(place).collect()
}

#[test]
fn reference_games_reach_their_final_positions() {
    for [seeds, variant, moves, last] in rows(include_str!("data/games.tsv")) {
        let mut game = Game::new(Rules::usual(parse(seeds), parse(variant)));
        game.play_text(moves).unwrap();
        assert_eq!(game.position().to_string(), last, "{seeds} {variant} {moves}");
        assert_eq!(game.moves_text(), moves);
    }
}

#[test]
fn move_counts_match_the_reference() {
    for [seeds, variant, depth, count] in rows(include_str!("data/perft.tsv")) {
        let counted = perft(Position::opening(parse(seeds)), parse(variant), parse(depth));
        assert_eq!(counted.to_string(), count, "{seeds} {variant} {depth}");
    }
}

#[test]
fn reference_avalanches_reach_their_final_positions_and_counts() {
    for [start, moves, last] in rows(include_str!("data/avalanche-games.tsv")) {
        let mut game = Game::from_position(parse(start), Variant::Avalanche);
        game.play_text(moves).unwrap();
        assert_eq!(game.position().to_string(), last, "{start} {moves}");
    }
    for [seeds, depth, count] in rows(include_str!("data/avalanche-perft.tsv")) {
        let counted = perft(Position::opening(parse(seeds)), Variant::Avalanche, parse(depth));
        assert_eq!(counted.to_string(), count, "{seeds} {depth}");
    }
}

#[test]
fn nothing_is_captured_facing_an_empty_pit() {
    let sowing = last_move(OPENING, "S6 N1 S2", "4,0,5,5,5,1:1/0,6,6,5,5,5:0/N");
    assert_eq!(sowing.captured(), None);
    assert_eq!(
        sowing.before().play(sowing.pit(), Variant::EmptyCapture).unwrap().captured(),
        Some(0)
    );
}

#[test]
fn a_capture_takes_the_facing_seeds_and_the_landing_one() {
    let sowing = last_move(OPENING, "S6 N3 S1", "0,5,5,5,5,0:7/0,5,0,5,5,5:1/N");
    assert_eq!((sowing.captured(), sowing.extra_turn()), (Some(5), false));
}

#[test]
fn thirteen_seeds_end_where_they_began() {
    let sowing =
        last_move("13,1,1,1,1,1:5/2,2,2,2,2,3:12/S", "S1", "0,2,2,2,2,2:11/3,3,3,3,3,0:12/N");
    assert_eq!(sowing.landing(), Place::Pit(sowing.pit()));
}

#[test]
fn a_move_can_fill_the_pit_that_it_captures() {
    last_move("0,1,1,1,1,8:14/1,1,1,1,1,0:17/S", "S6", "0,1,1,1,1,0:17/2,2,2,2,2,0:17/N");
}

#[test]
fn a_capture_that_empties_the_other_row_ends_the_game() {
    let sowing =
        last_move("1,0,0,0,0,3:18/0,0,0,0,5,0:21/S", "S1", "0,0,0,0,0,0:27/0,0,0,0,0,0:21/-");
    assert_eq!(sowing.swept(), Some([3, 0]));
    assert_eq!(sowing.after().outcome(), Some(Outcome::Win(Side::South)));
}

#[test]
fn ending_the_game_in_the_store_earns_no_extra_turn() {
    let sowing =
        last_move("0,0,0,0,0,1:23/1,2,0,0,0,1:20/S", "S6", "0,0,0,0,0,0:24/0,0,0,0,0,0:24/-");
    assert_eq!((sowing.extra_turn(), sowing.swept()), (false, Some([0, 4])));
    assert_eq!(sowing.after().outcome(), Some(Outcome::Draw));
}

#[test]
fn illegal_moves_are_refused_with_their_cause() {
    let refusal =
        |from, pit| parse::<Position>(from).play(parse(pit), Variant::Standard).unwrap_err();
    assert_eq!(refusal(OPENING, "N1"), IllegalMove::OutOfTurn(parse("N1")));
    assert_eq!(refusal("0,1,1,1,1,1:0/1,1,1,1,1,1:0/S", "S1"), IllegalMove::EmptyPit(parse("S1")));
    assert_eq!(refusal("0,0,0,0,0,0:9/0,0,0,0,0,0:3/-", "S1"), IllegalMove::GameOver);
}

#[test]
fn moves_can_be_taken_back() {
    let mut game = Game::new(Rules::default());
    game.play_text("S3 S6 N2").unwrap();
    game.truncate(1);
    assert_eq!(game.position().to_string(), "4,4,0,5,5,5:1/4,4,4,4,4,4:0/S");
    game.truncate(0);
    assert_eq!(game.position(), Position::opening(Seeds::default()));
}

proptest! {
    #![proptest_config(cases(4000))]

    #[test]
    fn sowing_agrees_with_doing_it_by_hand(position in any_position(72), variant in any_variant()) {
        for sowing in position.sowings(variant) {
            let (after, path) = play_by_hand(position, sowing.pit(), variant);
            prop_assert_eq!(sowing.after(), after);
            prop_assert_eq!(Some(&sowing.landing()), path.last());
            prop_assert_eq!(drops(sowing), path);
            prop_assert_eq!(after.seeds(), position.seeds());
        }
    }

    #[test]
    fn following_a_moves_steps_gives_its_position(position in any_position(72), variant in any_variant()) {
        for sowing in position.sowings(variant) {
            let mut counts: Vec<u8> = Place::all().map(|place| position.count(place)).collect();
            let mut hand = 0;
            for step in sowing.steps() {
                let mut take = |pit| std::mem::take(&mut counts[Place::Pit(pit).index()]);
                let (to, seeds) = match step {
                    Step::Lift(pit) => {
                        prop_assert_eq!(std::mem::replace(&mut hand, take(pit)), 0);
                        continue;
                    }
                    Step::Drop(place) => {
                        hand -= 1;
                        (place, 1)
                    }
                    Step::Capture(pit) => (Place::Store(pit.side()), take(pit) + take(pit.facing())),
                    Step::Sweep(side) => (Place::Store(side), side.pits().map(take).sum()),
                };
                counts[to.index()] += seeds;
            }
            prop_assert_eq!(Position::new(counts.try_into().unwrap(), sowing.after().turn()), Ok(sowing.after()));
        }
    }

    #[test]
    fn the_record_accounts_for_every_stored_seed(position in any_position(72), variant in any_variant()) {
        for sowing in position.sowings(variant) {
            for side in Side::ALL {
                let store = Place::Store(side);
                let dropped = drops(sowing).into_iter().filter(|&place| place == store).count() as u8;
                let captured = sowing.captured().filter(|_| side == sowing.pit().side());
                let swept = sowing.swept().map_or(0, |swept| swept[side.index()]);
                let gained = dropped + captured.map_or(0, |seeds| seeds + 1) + swept;
                prop_assert_eq!(sowing.after().count(store), position.count(store) + gained);
            }
        }
    }
}
