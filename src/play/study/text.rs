//! A game as text, for going out and coming back. It reads what people paste: labelled lines in
//! any order, a bare position, bare moves, or a mixture.

use kalah_engine::{Game, Start};
use kalah_model::address::Query;

use crate::text::{notation, t};

const LABELS: [&str; 4] = ["seeds", "position", "capture", "moves"];
const MAX_BYTES: usize = 100_000;

pub(super) fn write(game: &Game) -> String {
    let start = match game.rules().start {
        Start::Usual(seeds) => format!("Seeds: {seeds}"),
        Start::Custom(position) => format!("Position: {position}"),
    };
    format!("{start}\nCapture: {}\nMoves: {}\n", game.capture(), game.moves_text())
}

pub(super) fn read(text: &str) -> Result<Game, String> {
    if text.len() > MAX_BYTES {
        return Err(t!(paste_too_long));
    }
    let mut settings: Vec<(&str, &str)> = Vec::new();
    // All but the moves is blanked, so that an error's line and column are those of the paste.
    let mut moves = String::new();
    for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        match labelled(line) {
            ("moves", rest) => {
                moves.extend(line[..line.len() - rest.len()].chars().map(|_| ' '));
                moves += rest;
            }
            (label, _) if settings.iter().any(|(seen, _)| *seen == label) => {
                return Err(t!(paste_repeat, line = number, label = label));
            }
            setting => settings.push(setting),
        }
        moves.push('\n');
    }
    if settings.is_empty() && moves.trim().is_empty() {
        return Err(t!(paste_empty));
    }
    settings.push(("moves", &moves));
    let mut query = Query::default();
    settings.iter().for_each(|(label, value)| query.set(label, value));
    query.game().map_err(notation::address)
}

/// What a line is, and the rest of it after any label.
fn labelled(line: &str) -> (&'static str, &str) {
    let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{FEFF}');
    let with_label = LABELS.into_iter().find_map(|label| {
        let (head, rest) = line.split_at_checked(label.len())?;
        head.eq_ignore_ascii_case(label)
            .then(|| (label, rest.trim_start_matches([':', '=', ' ', '\t'])))
    });
    with_label.unwrap_or((if line.contains('/') { "position" } else { "moves" }, line))
}

#[cfg(test)]
mod tests {
    use kalah_engine::{Random, Rules};
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    #[test]
    fn untidy_text_reads_the_same_as_clean() {
        let clean = read("Seeds: 4\nCapture: off\nMoves: S3 S6 N2").unwrap();
        for untidy in [
            "\u{FEFF}CAPTURE = Off \r\n\r\n1. s3, s6\r\n2) n2\r\n",
            "362\rcapture\toff",
            " 4,4,4,4,4,4:0 / 4,4,4,4,4,4:0 / s\n\nmoves 3-6-2\ncapture: off",
        ] {
            assert_eq!(read(untidy).as_ref(), Ok(&clean), "{untidy:?}");
        }
    }

    #[test]
    fn a_wrong_paste_is_refused_with_its_place_and_reason() {
        for (text, words) in [
            ("Seeds: 4\n\nMoves: S3 S3", "move 2 (line 3, column 11)"),
            ("4,4,4,4,4,4:0/4,4,4,4,4,400:0/S", "72 seeds at most"),
            ("seeds 4\nseeds 5", "Line 2"),
            (" \n", "Paste some"),
            (&"1".repeat(MAX_BYTES + 1), "too long"),
        ] {
            let refusal = read(text).unwrap_err();
            assert!(refusal.contains(words), "{refusal}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_game_comes_back_from_its_text_and_no_damage_panics(seed: u64, at in 0..200usize, damage in "\\PC{0,4}") {
            let mut random = Random::new(seed);
            let mut game = Game::new(random.pick(Rules::all()).unwrap());
            for ply in 0..random.below(40) {
                random.pick(game.position().legal()).map(|pit| game.play(pit));
                if ply == 3 && seed % 2 == 0 {
                    game = Game::from_position(game.position(), game.capture());
                }
            }
            let mut text = write(&game);
            prop_assert_eq!(read(&text), Ok(game));
            text.insert_str(at % text.len(), &damage);
            if let Ok(other) = read(&text) {
                prop_assert_eq!(read(&write(&other)), Ok(other));
            }
        }
    }
}
