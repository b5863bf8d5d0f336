use kalah_engine::{Cpu, Explanation, Game, Level, Motif, Place, Side, Sowing, Variant};
use proptest::prelude::*;

use super::{
    Log,
    course::{Chapter, Exercise},
    daily::{self, DayResult, Try},
    file::{FileError, Progress},
    ladder::{self, Standing},
    log, practice,
};
use crate::{Time, address::Query, stored::LocalGame, study::Findings};

fn finish(results: &mut String, id: &str, level: u16, loser: &str, credit: &str) -> bool {
    let saved = format!(
        "moves=S1&level={level}&side=S&resigned={loser}&credit={credit}&played={}",
        results.len()
    );
    ladder::record(results, id, &LocalGame::read(&saved).unwrap())
}

#[test]
fn only_unhelped_games_are_rated_and_each_counts_once() {
    let mut results = String::new();
    assert!(finish(&mut results, "a", 700, "S", "rated"));
    assert!(!finish(&mut results, "a", 700, "S", "rated"));
    let after_loss = ladder::ratings(&results)[1].1;
    assert!(after_loss < 700);

    assert!(finish(&mut results, "a", 700, "S", "assisted"));
    assert_eq!(ladder::next_level(&results, "a"), None);
    assert!(finish(&mut results, "a", 700, "N", "assisted"));
    assert!(!finish(&mut results, "b", 2400, "N", "unranked"));
    assert_eq!(ladder::ratings(&results), [("", 700), ("a", after_loss)]);
    assert_eq!(ladder::standings(&results)[Level::EASY.index()], Standing::BeatenWithHelp);
}

#[test]
fn a_win_suggests_the_next_level_and_a_second_loss_the_one_below() {
    let mut results = String::new();
    for (id, level, loser, next) in [
        ("a", 1200, "N", Some(1300)),
        ("b", 1300, "S", None),
        ("c", 1300, "S", Some(1200)),
        ("d", 2400, "N", None),
        ("e", 400, "S", None),
        ("f", 400, "S", None),
    ] {
        finish(&mut results, id, level, loser, "rated");
        assert_eq!(ladder::next_level(&results, id).map(Level::get), next, "{id}");
    }
}

#[test]
fn the_rating_settles_at_the_level_that_a_player_holds_even() {
    let mut results = String::new();
    for game in 0..120 {
        finish(&mut results, &game.to_string(), 1500, ["S", "N"][game % 2], "rated");
    }
    let (_, rating) = *ladder::ratings(&results).last().unwrap();
    assert!(rating.abs_diff(1500) < 30, "{rating}");
}

#[test]
fn the_daily_streak_counts_days_and_a_shown_answer_is_no_solve() {
    let (mut days, wrong) = (String::new(), Try::Wrong("S1".parse().unwrap()));
    for (day, tried) in [
        (10, Try::Right),
        (11, wrong),
        (11, Try::Right),
        (11, Try::Shown),
        (12, Try::Right),
        (13, Try::Shown),
        (13, Try::Right),
        (14, Try::Right),
    ] {
        daily::record(&mut days, Time(0), day, tried);
    }
    assert_eq!(
        [10, 11, 13, 15].map(|day| daily::result(&days, day)),
        [DayResult::Solved(1), DayResult::Solved(2), DayResult::Shown, DayResult::Open]
    );
    assert_eq!(
        [12, 14, 15, 16].map(|today| daily::streak(&days, today)),
        [(3, 3), (1, 3), (1, 3), (0, 3)]
    );
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_learned() {
    let game = Query::parse("position=0,0,0,0,1,4:13/6,1,0,0,3,0:8/N&moves=N2").game().unwrap();
    let (mut findings, mut cards) = (Findings::default(), String::new());
    findings.review(&game, &mut Cpu::new(), |_| {});
    let verdicts = [findings.verdict(game.sowings()[0]).unwrap()];
    practice::add(&mut cards, Time(0), 100, &game, &verdicts, Side::South);
    assert_eq!(cards, "");
    practice::add(&mut cards, Time(0), 100, &game, &verdicts, Side::North);

    let (mut today, mut waits) = (100, Vec::new());
    for is_right in [true, true, false, true, true, true, true, true, true] {
        let [card] = practice::due(&cards, today)[..] else { panic!("none on day {today}") };
        assert_eq!(
            (card.at.position.to_string().as_str(), card.best.to_string().as_str()),
            ("6,1,0,0,3,0:8/0,0,0,0,1,4:13/S", "S1")
        );
        practice::answer(&mut cards, Time(0), today, card, is_right);
        practice::answer(&mut cards, Time(0), today, card, !is_right);
        waits.extend(practice::days_to_next(&cards, today));
        today += waits.last().unwrap();
    }
    assert_eq!(waits, [1, 3, 1, 1, 3, 7, 16, 35]);
    assert_eq!(practice::due(&cards, u32::MAX), []);
}

/// As the release that first wrote the format would have. It is never regenerated.
const FILE: &str = "kalah-progress 1
streak 2 5 77 78
level 800
results 0123456789abcdef/won/rated 1799000000 700
course counting/1 1799000100
daily 20823/right 1799000200
practice standard=6,1,0,0,3,0:8/0,0,0,0,1,4:13/S 1799000300 S2 S1 6 1 20824
game 0123456789abcdef seeds=4&moves=S3-S6&level=700&side=S&played=1799000000&counter=2&sequence=2&events=
end
";

#[test]
fn a_saved_file_comes_back_whole_however_it_was_carried() {
    let mangled = format!("\u{feff}\r\n{}\r\n", FILE.replace('\n', " \r\n\r\n"));
    for file in [FILE, &mangled] {
        let (progress, is_damaged) = Progress::read(file).unwrap();
        assert_eq!((progress.to_string().as_str(), is_damaged), (FILE, false));
        assert_eq!(practice::due(&progress.logs[Log::Practice as usize], 20824).len(), 1);
    }
}

#[test]
fn a_foreign_file_is_refused_and_a_cut_one_gives_no_part_of_a_game() {
    assert_eq!(Progress::read("{}"), Err(FileError::Foreign));
    assert_eq!(Progress::read(""), Err(FileError::Foreign));
    assert_eq!(Progress::read("kalah-progress 2\nend"), Err(FileError::Newer));
    let (progress, is_damaged) = Progress::read(&FILE[..FILE.find("&counter").unwrap()]).unwrap();
    assert_eq!((progress.games.len(), progress.level, is_damaged), (0, Level::new(800), true));
}

#[test]
fn a_game_played_on_in_two_places_becomes_two_games() {
    let with = |moves: &str, played: u32| Progress {
        games: [("a".into(), format!("moves={moves}&played={played}"))].into(),
        ..Progress::default()
    };
    assert_eq!(with("S1", 1).merged(with("S1-N1", 2)), with("S1-N1", 2));
    assert_eq!(with("S1-N1", 2).merged(with("S1", 1)), with("S1-N1", 2));
    let both = with("S1-N1", 2).merged(with("S1-N2", 3));
    assert_eq!(both.games.len(), 2);
    assert_eq!(both.clone().merged(with("S1-N2", 3)), both);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn logs_merge_in_any_order_and_lose_no_key(a in "([a-d] [0-3]( [xy])?\n){0,6}", b in "([a-d] [0-3]( [xy])?\n){0,6}") {
        let merged = log::merged(&a, &b);
        prop_assert_eq!(&merged, &log::merged(&b, &a));
        prop_assert_eq!(&merged, &log::merged(&merged, &b));
        for entry in log::entries(&a) {
            prop_assert!(log::find(&merged, entry.key).unwrap().seconds >= entry.seconds);
        }
    }

    #[test]
    fn no_damage_to_a_file_can_stop_it_being_used(at in 0..FILE.len(), cut in 0..8usize, text in "[ -~\n]{0,12}") {
        let file = [&FILE[..at], &text, &FILE[(at + cut).min(FILE.len())..]].concat();
        if let Ok((progress, _)) = Progress::read(&file) {
            let merged = Progress::read(FILE).unwrap().0.merged(progress);
            prop_assert!(!merged.games.is_empty());
            ladder::ratings(&merged.logs[Log::Results as usize]);
            daily::streak(&merged.logs[Log::Daily as usize], 20823);
            practice::due(&merged.logs[Log::Practice as usize], 20824);
        }
    }
}

/// Whether an answer is what its chapter says that it is.
fn teaches(chapter: Chapter, answer: &[Sowing], why: &Explanation, shown: &Game) -> bool {
    let (first, motif) = (answer[0], why.reason.map(|reason| reason.motif));
    match chapter {
        Chapter::Counting => first.landing() == Place::Store(Side::South),
        Chapter::Captures => {
            first.captured().is_some() && first.seeds() < 6 && motif == Some(Motif::Capture)
        }
        Chapter::Chains => {
            answer.len() > 1
                && answer.iter().all(|sowing| sowing.extra_turn())
                && motif == Some(Motif::Chain)
        }
        Chapter::Defence => motif == Some(Motif::Rescue),
        Chapter::Laps => {
            first.captured().is_some() && first.seeds() > 6 && motif == Some(Motif::Capture)
        }
        Chapter::Traps => motif == Some(Motif::Trap),
        Chapter::Hoarding | Chapter::Starving => {
            motif == Some(Motif::Sweep) && shown.position().lead(Side::South) > 0
        }
        Chapter::Opening => first.before().seeds_in_play() >= 44,
    }
}

#[test]
fn every_move_of_the_course_is_the_only_best_one_and_fits_its_chapter() {
    let mut cpu = Cpu::new();
    assert!(Chapter::ALL.len() >= 8 && Exercise::all().count() >= 40);
    for exercise in Exercise::all() {
        let (start, answer) = exercise.task();
        let (mut game, mut shown) = (start.clone(), start);
        for pit in answer {
            let (sowing, at) = (game.play(pit).unwrap(), game.sowings().last().unwrap().before());
            let mut values = cpu.values(at, Variant::Standard);
            let best = values[pit.index()].take();
            assert!(
                values.iter().flatten().next().is_some()
                    && values.iter().all(|&other| other < best),
                "{exercise}"
            );
            assert_eq!(sowing.pit().side(), Side::South);
        }
        let why = cpu.explain(game.sowings()[0], game.sowings()[0], u64::MAX).unwrap();
        why.line.iter().for_each(|&pit| _ = shown.play(pit).unwrap());
        assert!(teaches(exercise.chapter, game.sowings(), &why, &shown), "{exercise}: {why}");
    }
}
