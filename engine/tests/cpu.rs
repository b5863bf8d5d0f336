//! The CPU's levels, its hints and its book.

mod common;

use std::collections::HashSet;

use common::{any_position, any_variant, cases, parse, solved};
use kalah_engine::{
    Book, Cpu, Effort, Endgame, Game, Level, Outcome, Pit, Position, Random, Rules, Search, Seeds,
    Side, TranspositionTable, Variant,
};
use proptest::prelude::*;

/// A level, or `None` for random moves.
type Player = Option<Level>;

fn play(cpu: &mut Cpu, rules: Rules, players: [Player; 2], seed: u64) -> Game {
    let (mut game, mut random) = (Game::new(rules), Random::new(seed));
    while let Some(side) = game.position().turn() {
        let pit = match players[side.index()] {
            Some(level) => cpu.choose(game.position(), rules.variant, level, random.next_u64()),
            None => random.pick(game.position().legal()),
        };
        game.play(pit.unwrap()).unwrap();
    }
    game
}

/// How many of `games` games `player` wins, with sides alternating.
fn wins(player: Player, opponent: Player, games: u64) -> usize {
    let mut cpu = Cpu::new();
    let won = |&seed: &u64| {
        let side = Side::ALL[seed as usize % 2];
        let players = Side::ALL.map(|seat| if seat == side { player } else { opponent });
        play(&mut cpu, Rules::default(), players, seed).position().lead(side) > 0
    };
    (0..games).filter(won).count()
}

#[test]
fn random_moves_beat_the_lowest_level_more_often_than_not() {
    assert!(wins(None, Some(Level::MIN), 1000) > 530);
}

#[test]
fn the_named_levels_are_far_apart() {
    assert!(wins(Some(Level::NORMAL), Some(Level::EASY), 100) > 80);
    assert!(wins(Some(Level::HARD), Some(Level::NORMAL), 100) > 80);
}

#[test]
fn in_an_avalanche_the_low_levels_leave_a_child_a_game_and_the_high_ones_do_not() {
    let (mut cpu, rules) = (Cpu::new(), Rules::usual(Seeds::default(), Variant::Avalanche));
    let mut first_turn_wins = |level: Level| {
        let decided = |&seed: &u64| {
            let game = play(&mut cpu, rules, [Some(level), None], seed);
            game.turns().next().unwrap().last().unwrap().after().has_majority(Side::South)
        };
        (0..100).filter(decided).count()
    };
    assert_eq!([Level::MIN, Level::EASY].map(&mut first_turn_wins), [0, 0]);
    assert!(first_turn_wins(parse("2300")) > 25);
}

#[test]
fn games_vary() {
    let mut cpu = Cpu::new();
    let mut game =
        |seed| play(&mut cpu, Rules::default(), [Some(Level::HARD); 2], seed).moves_text();
    assert_eq!((0..10).map(&mut game).collect::<HashSet<_>>().len(), 10);
}

#[test]
fn a_level_plays_the_same_whatever_came_before() {
    let position = parse("2,8,0,6,2,7:2/0,0,2,2,1,10:6/S");
    let mut used = Cpu::new();
    for level in Level::all() {
        used.hint(parse("0,5,3,0,1,9:12/3,1,1,3,4,0:6/N"), Variant::ALL[level.index() % 2]);
        let choose = |cpu: &mut Cpu| cpu.choose(position, Variant::Standard, level, 7);
        assert_eq!(choose(&mut used), choose(&mut Cpu::new()), "{level}");
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let (mut cpu, finished) = (Cpu::new(), parse("0,0,0,0,0,0:9/0,0,0,0,0,0:3/-"));
    assert_eq!(cpu.choose(finished, Variant::Standard, Level::MAX, 0), None);
    assert_eq!(cpu.hint(finished, Variant::Standard), None);
    assert_eq!(cpu.values(finished, Variant::Standard), [None; 6]);
}

#[test]
fn the_top_level_and_hints_play_exactly_in_reach_of_a_proof() {
    let mut cpus = Variant::ALL.map(|_| Cpu::new());
    let in_reach = |&(variant, position, _): &_| Effort::always_solves(position, variant);
    for (variant, position, values) in solved().filter(in_reach) {
        let values: Vec<Option<i8>> = values.split(',').map(|value| value.parse().ok()).collect();
        let is_best = |pit: Option<Pit>| values.get(pit.unwrap().index()) == values.iter().max();
        let cpu = &mut cpus[variant as usize];
        assert!(is_best(cpu.choose(position, variant, Level::MAX, 1)), "{variant} {position}");
        assert!(
            variant == Variant::NoCapture || is_best(cpu.hint(position, variant)),
            "{position}"
        );
    }
}

#[test]
fn the_top_level_wins_as_south_with_three_or_four_seeds() {
    let mut cpu = Cpu::new();
    for seeds in ["3", "4"] {
        let rules = Rules::usual(parse(seeds), Variant::Standard);
        for (seed, north) in (0..).zip([None, Some(Level::HARD), Some(Level::MAX)]) {
            let game = play(&mut cpu, rules, [Some(Level::MAX), north], seed);
            assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::South)), "{game:?}");
        }
    }
}

#[test]
fn the_book_answers_every_defence_with_a_win_until_proofs_take_over() {
    let mut open = vec![Position::opening(Seeds::default())];
    while let Some(position) = open.pop() {
        if position.seeds_in_play() <= Cpu::ALWAYS_PROVES {
            continue;
        }
        let mut sowings: Vec<_> = position.sowings(Variant::Standard).collect();
        if position.turn() == Some(Side::South) {
            let best = Book::built_in().solution(position, Variant::Standard).unwrap();
            assert!(best.value > 0, "{position}");
            sowings.retain(|sowing| sowing.pit() == best.pit);
            assert_eq!(sowings.len(), 1);
        }
        open.extend(sowings.iter().map(|sowing| sowing.after()));
    }
}

#[test]
fn a_sample_of_the_book_survives_being_solved_again() {
    let endgame = Endgame::build(Variant::Standard, 16, |_| {}).unwrap();
    let (table, mut random) = (TranspositionTable::new(4 << 20).unwrap(), Random::new(0));
    for _ in 0..6 {
        let mut position = Position::opening(Seeds::default());
        let mut last = None;
        while position.seeds_in_play() > Cpu::ALWAYS_PROVES {
            let souths = position.turn() == Some(Side::South);
            let best = Book::built_in().solution(position, Variant::Standard).filter(|_| souths);
            let pit = best.map(|best| best.pit).or(random.pick(position.legal())).unwrap();
            let sowing = position.play(pit, Variant::Standard).unwrap();
            last = best.map(|best| (sowing, best.value)).or(last);
            position = sowing.after();
        }
        let (sowing, value) = last.unwrap();
        assert_eq!(Search::new(&endgame, &table).value_of(sowing), Ok(value));
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn every_choice_is_legal(position in any_position(72), variant in any_variant(), seed: u64) {
        let level = Random::new(seed).pick(Level::all().filter(|&level| level <= Level::HARD));
        let pit = Cpu::new().choose(position, variant, level.unwrap(), seed);
        prop_assert!(position.play(pit.unwrap(), variant).is_ok());
    }
}
