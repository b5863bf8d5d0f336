//! Reading and printing positions, moves and options.

mod common;

use common::{any_position, cases, parse};
use kalah_engine::{
    Analysis, Difficulty, Game, Level, Pit, Place, Position, Puzzle, Random, Rules, Seeds, Side,
    Variant,
};
use proptest::prelude::*;

fn read(text: &str) -> Result<String, String> {
    let mut game = Game::new(Rules::default());
    let result = game.play_text(text).map_err(|error| error.to_string());
    assert!(result.is_ok() || game.sowings().is_empty(), "a refused text played some moves");
    result.map(|()| game.moves_text())
}

#[test]
fn moves_are_read_as_people_type_them() {
    for text in [
        "S3 S6 N2",
        "s3,s6, n2",
        "362",
        "3-6 2",
        "S3S6N2",
        "3 6 2.",
        "362.",
        "3.6.2",
        "3. 6. 2.",
        "S3 6 2",
        "1. 3 6 2",
        "1.36 2.2",
        "1. S3 2. S6 3. N2.",
        "1. S3 S6 3. N2",
        "1. S3 S6 2. N2",
        "1) 36\r\n\r\n2) 2\r\n",
        "12.S3–S6\t12...N2.",
        "\u{feff}S3\u{a0}S6;\u{200b}N2\n",
    ] {
        assert_eq!(read(text).as_deref(), Ok("S3 S6 N2"), "{text:?}");
    }
    assert_eq!(read(" \n").as_deref(), Ok(""));
}

#[test]
fn a_wrong_move_is_refused_with_its_place_and_reason() {
    const NUMBER: &str = "this could be a move or a move's number; write moves like S3 S6 N2";
    const SCORE: &str = "this could be moves or a score; write moves like S3 S6 N2, with no score";
    for (text, message) in [
        ("S3 S3", "move 2 (line 1, column 4): S3 is empty"),
        ("S3\n N1", "move 2 (line 2, column 2): N1 is North's pit, and it is South's turn"),
        ("367", "move 3 (line 1, column 3): there is no pit 7; pits go from 1 to 6"),
        ("S12", "move 1 (line 1, column 1): there is no pit 12; pits go from 1 to 6"),
        ("\u{feff}S3 S", "move 2 (line 1, column 4): S needs a pit number from 1 to 6"),
        ("3 é", "move 2 (line 1, column 3): \"é\" is not a move; write moves like S3 S6 N2"),
        ("3. 6 2", &format!("move 1 (line 1, column 1): {NUMBER}")),
        ("1.3", &format!("move 1 (line 1, column 1): {NUMBER}")),
        ("1. S3 S6 2.", &format!("move 3 (line 1, column 10): {NUMBER}")),
        ("1. 3 6 2. 2 2. 1", &format!("move 4 (line 1, column 13): {NUMBER}")),
        ("S3 S6 N2 N1 S1 25-23", &format!("move 6 (line 1, column 16): {SCORE}")),
        ("S3 S6 N2 N1 S1 25 23", &format!("move 6 (line 1, column 16): {SCORE}")),
        ("36211 25-23", &format!("move 6 (line 1, column 7): {SCORE}")),
        ("\u{1b}", "move 1 (line 1, column 1): a control character is not a move"),
    ] {
        assert_eq!(read(text), Err(message.into()));
    }
}

#[test]
fn positions_are_read_through_spaces_case_and_marks() {
    let text = "\u{feff} 4, 4,4,4,4,4 : 0 / 4,4,4,4,4,4:0 / s\r\n";
    assert_eq!(text.parse(), Ok(Position::opening(Seeds::default())));
}

#[test]
fn impossible_positions_are_refused_with_the_reason() {
    for (text, reason) in [
        ("", "a position is South's row"),
        ("4,4,4,4,4,4:0/4,4,4,4,4,4:0/S/", "a position is South's row"),
        ("4,4,4,4,4,4:0/4,4,4,4,4:0/S", "North's row must be six pits"),
        ("4,-4,4,4,4,4:0/4,4,4,4,4,4:0/S", "S2 must hold a whole number"),
        ("4,4,4,4,4,4:/4,4,4,4,4,4:0/S", "South's store must hold"),
        ("4,4,4,4,4,4:0/4,4,4,4,4,4:0/W", "the side to move"),
        ("7,6,6,6,6,6:0/6,6,6,6,6,6:0/S", "72 seeds at most"),
        ("6,6,6,6,6,6:7/6,6,6,6,6,6:0/S", "78 with a head start"),
        ("256,1,1,1,1,1:0/1,1,1,1,1,99999999999999999999:0/S", "72 seeds at most"),
        ("1,0,0,0,0,0:0/0,0,0,0,0,0:9/S", "North's row is empty"),
        ("1,0,0,0,0,0:0/1,0,0,0,0,0:9/-", "all its seeds in the stores"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(reason), "{text}: {message}");
    }
}

#[test]
fn words_round_trip() {
    fn check<T>(words: impl IntoIterator<Item = T>, wrong: &[&str])
    where
        T: ToString + std::str::FromStr + PartialEq,
    {
        for word in words {
            let text = word.to_string();
            assert!(text.to_ascii_lowercase().parse().is_ok_and(|read: T| read == word), "{text}");
        }
        wrong.iter().for_each(|text| assert!(text.parse::<T>().is_err(), "{text}"));
    }
    check(Side::ALL, &["", "so"]);
    check::<Pit>(Side::ALL.into_iter().flat_map(Side::pits), &["S0", "N7", "S259", "é1", "3"]);
    check(Variant::ALL, &["on"]);
    check(Seeds::ALL, &["2", "7", "260"]);
    check(Level::all(), &["300", "450", "2500", "65936"]);
    check(Difficulty::ALL, &["1"]);
    assert_eq!((Level::all().count(), parse::<Side>("NORTH")), (21, Side::North));
}

#[test]
fn analyses_and_puzzles_round_trip() {
    let analysis = "8 S3 ~-12,-,8,-2,~0,4";
    assert_eq!(parse::<Analysis>(analysis).to_string(), analysis);
    let puzzle = "6,1,0,0,3,0:8/0,0,0,0,1,4:13/S S1 6,-4,-,-,0,- 3";
    assert_eq!(parse::<Puzzle>(puzzle).to_string(), puzzle);
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn positions_round_trip(position in any_position(72)) {
        for position in position.sowings(Variant::Standard).map(|sowing| sowing.after()) {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
        }
    }

    #[test]
    fn games_round_trip(seed: u64, rules in proptest::sample::select(Rules::all().collect::<Vec<_>>())) {
        let (mut game, mut random) = (Game::new(rules), Random::new(seed));
        while let Some(pit) = random.pick(game.position().legal()) {
            game.play(pit).unwrap();
        }
        let (printed, south) = (game.moves_text(), game.position().count(Place::Store(Side::South)));
        let bare = printed.replace(['S', 'N'], "");
        let score = format!("{south}-{}", game.start().seeds() - south);
        let numbered = |text: &str| (1..).zip(text.split(' ')).map(|(n, pit)| format!("{n}. {pit} ")).collect();
        prop_assert_eq!(Game::from_printed(game.start(), game.variant(), &printed), Some(game.clone()));
        for text in [
            bare.replace(' ', ""),
            bare.replace(' ', "."),
            format!("{bare}."),
            format!("{bare} {score}"),
            format!("{printed} {score}"),
            numbered(&bare),
            numbered(&printed),
            printed,
        ] {
            let mut read = Game::new(rules);
            prop_assert_eq!(read.play_text(&text), Ok(()));
            prop_assert_eq!(&read, &game);
        }
    }

    #[test]
    fn no_text_panics(text in "[0-9SNsn,:/ .)~é\u{feff}—３\n-]{0,40}|\\PC{0,12}") {
        let _ = read(&text);
        let _ = (text.parse::<Position>(), text.parse::<Pit>(), text.parse::<Level>());
        let _ = (text.parse::<Analysis>(), text.parse::<Puzzle>());
    }
}
