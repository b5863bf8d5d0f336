//! Text as people paste it.

use kalah_engine::{Random, Seeds};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

fn address(text: &str) -> Result<String, TextError> {
    read(text, Rules::default()).map(|query| query.to_string())
}

#[test]
fn moves_are_found_in_ordinary_text() {
    for text in [
        "[12:34] Ann: S3 S6 N2",
        "Ann (9:05 pm): 3 6 2",
        "12/03/2027, 12:34 - Ann2: 362",
        "[3/1/26, 2:15:33 PM] Ann: s3 s6\n[3/1/26, 2:16:01 PM] Bo: n2",
        "Ann — Today at 12:34\n36 2",
        "<Ann> 3 6 2",
        "Player 1: 3 6 2",
        "game 1: S3 S6 N2",
        "12.45 Ann: 3 6 2",
        "1: 3 6\n2: 2",
        "Ann, 10:31\nS3 S6\nBob, 10:32\nN2",
        "https://kalah.example/analysis?seeds=4&amp;moves=S3-S6-N2",
        "My game's start was S3 S6 N2, at level 1200. What do you think?",
        "\"S3 S6 N2\"",
        "'362'",
        "```\nS3 S6 N2\n```",
        "“3 6 2”",
        "(S3 S6) (N2)",
        "S3 S6 / N2?",
        "36/2 🙂",
        "S3 → S6 → N2!",
        "Ｓ３　Ｓ６、Ｎ２。",
        "３６２",
        "٣ ٦ ٢",
        "我下了S3 S6 N2怎么样",
        "Seeds: 4 Capture: standard Moves: S3 S6 N2",
        "look (https://kalah.example/analysis?seeds=4&moves=S3-S6-N2). Nice?",
        "[game](https://kalah.example/analysis?seeds=4&moves=S3-S6-N2)",
        "<https://kalah.example/analysis?seeds=4&moves=S3-S6-N2>",
    ] {
        assert_eq!(address(text).as_deref(), Ok("seeds=4&moves=S3-S6-N2"), "{text:?}");
    }
}

#[test]
fn options_are_read_in_any_order_and_case() {
    for text in [
        "\u{FEFF}CAPTURE = Off \r\n\r\n1. s3, s6\r\n2) n2\r\n",
        "362\rcapture\toff",
        " 4,4,4,4,4,4:0 / 4,4,4,4,4,4:0 / s\n\nmoves 3-6-2\ncapture: off",
        "Bo: from `4, 4, 4, 4, 4, 4:0/4,4,4,4,4,4:0/S` with capture off\nBo: S3 S6 N2",
    ] {
        assert_eq!(address(text).as_deref(), Ok("seeds=4&capture=off&moves=S3-S6-N2"), "{text:?}");
    }
}

#[test]
fn a_link_broken_across_lines_keeps_all_its_moves() {
    let query = read("https://kalah.example/analysis?moves=S3-\nS6 N2 hello", Rules::default());
    assert_eq!(query.unwrap().game().unwrap().moves_text(), "S3 S6 N2");
}

#[test]
fn the_callers_rules_apply_only_where_the_text_is_silent() {
    let rules = Rules::usual(Seeds::ALL[0], Variant::NoCapture);
    assert_eq!(read("S1", rules).unwrap().to_string(), "seeds=3&capture=off&moves=S1");
    assert_eq!(read("seeds 5\nS1", rules).unwrap().to_string(), "seeds=5&capture=off&moves=S1");
}

#[test]
fn whatever_might_be_a_move_is_a_doubt() {
    for (text, word, line) in [
        ("S3 S6 M2", "M2", 1),
        ("S3 S6 Nz", "Nz", 1),
        ("Game 2\n3 6 2", "Game", 1),
        ("S3 S6 N2 <3", "3", 1),
        ("S3 S6 N2 :3", "3", 1),
        ("3 6 2 (4-1)", "4", 1),
        ("3 6 2 1 1 (25/23)", "25", 1),
        ("S3 S6 then N2", "then", 1),
        ("S3 S6 N2 then 1", "1", 1),
        ("Game 3 S6", "3", 1),
        ("With 5 seeds: S2 S6", "5", 1),
        ("Ann: S3 S6 N2\nBo: why not N1?", "why", 2),
        ("I have 3 apples", "have", 1),
    ] {
        assert_eq!(address(text), Err(TextError::Unclear { word: word.into(), line }), "{text:?}");
    }
}

#[test]
fn other_faults_are_named() {
    let link = |moves: &str| format!("https://kalah.example/analysis?moves={moves}");
    for (text, error) in [
        ("seeds 4\nseeds 5", TextError::SecondGame { line: 2 }),
        (&format!("{} or\n{}", link("S1"), link("S2")), TextError::SecondGame { line: 2 }),
        ("https://kalah.example/t/0123?as=host", TextError::OtherLink),
        (" \n", TextError::NoGame),
        ("hello there", TextError::NoGame),
        (&"1".repeat(MAX_BYTES + 1), TextError::TooLong),
    ] {
        assert_eq!(address(text), Err(error));
    }
    for (text, fault) in [
        ("Seeds: 4\n\nMoves: S3 S3", "number: 2, line: 3, column: 11"),
        ("4,4,4,4,4,4:0/4,4,4,4,4,400:0/S", "TooManySeeds"),
        ("4,4,4,4,4:0/4,4,4,4,4,4:0/S", "Row(South)"),
        ("S3 S6 N2 1/2", "MaybeScore"),
        ("S3 S6 N2 4.5", "MaybeNumber"),
        ("Position: 4,4", "Shape"),
        ("Capture: sometimes", "Capture"),
        ("S3 S6 N2 N1 S1 25:23", "MaybeScore"),
    ] {
        let error = format!("{:?}", address(text).unwrap_err());
        assert!(error.contains(fault), "{text:?}: {error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_game_comes_back_from_its_text_and_no_damage_panics(seed: u64, at in 0..200usize, damage in "\\PC{0,4}|[ -~\n]{0,6}") {
        let mut random = Random::new(seed);
        let mut game = Game::new(random.pick(Rules::all()).unwrap());
        for ply in 0..random.below(60) {
            random.pick(game.position().legal()).map(|pit| game.play(pit));
            if ply == 3 && seed % 2 == 0 {
                game = Game::from_position(game.position(), game.variant());
            }
        }
        let query = Query::from_game(&game);
        let mut text = write(&game);
        for text in [&text, &format!("[10:02] Ann: {text}"), &format!("see https://k.example/analysis?{query}.")] {
            prop_assert_eq!(address(text), Ok(query.to_string()));
        }
        text.insert_str(at % text.len(), &damage);
        if let Ok(other) = read(&text, Rules::default()) {
            let other = other.game().unwrap();
            prop_assert_eq!(address(&write(&other)), Ok(Query::from_game(&other).to_string()));
        }
    }

    #[test]
    fn no_text_panics(text in "([0-9SN,:/ .)?=#\n-]|moves|seeds|position|am|é){0,24}") {
        _ = address(&text);
    }
}

#[test]
fn an_avalanche_is_read_as_one_however_it_is_named() {
    for text in [
        "Sowing: avalanche\nMoves: S1 N3",
        "AVALANCHE\n13",
        "Ann: an avalanche game, S1 N3",
        "/analysis?sowing=avalanche&moves=S1-N3",
    ] {
        let game = read(text, Rules::default()).unwrap().game().unwrap();
        assert_eq!(
            (game.variant(), game.moves_text().as_str()),
            (Variant::Avalanche, "S1 N3"),
            "{text:?}"
        );
    }
    for text in [
        "Sowing: avalanche\nCapture: empty\nS1",
        "Sowing: single\navalanche S1",
        "Sowing: fast\nS1",
    ] {
        assert!(read(text, Rules::default()).is_err(), "{text:?}");
    }
}

#[test]
fn a_head_start_is_no_move_and_an_undealt_start_is_no_game() {
    assert_eq!(
        address("Head: S3 Moves: S1").unwrap(),
        "position=4,4,4,4,4,4:3/4,4,4,4,4,4:0/S&moves=S1"
    );
    assert_eq!(address("Start: S3 S6").unwrap(), "seeds=4&moves=S3-S6");
    for text in ["Start: fair\nS1", "start = random", "/play/cpu?seeds=3&start=random"] {
        assert!(address(text).is_err(), "{text:?}");
    }
}
