//! Analysis, review and puzzles.

mod common;

use std::collections::HashSet;

use common::{deep, parse, solved};
use kalah_engine::{
    Analysis, Cpu, Difficulty, Effort, Endgame, Explanation, Game, Grade, Motif, Place, Position,
    Puzzle, PuzzleKind, Random, Reason, Search, Seeds, Sowing, TranspositionTable, Value, Variant,
    Verdict, turning_point, write_values,
};

fn verdict(analysis: &str, pit: &str) -> Verdict {
    Verdict::new(&parse(analysis), parse(pit)).unwrap()
}

fn review(cpu: &mut Cpu, game: &Game) -> Vec<Verdict> {
    let effort = Effort::REVIEW;
    let verdicts = game.sowings().iter().map(|sowing| {
        Verdict::new(&cpu.analyse(sowing.before(), game.variant(), effort)?, sowing.pit())
    });
    verdicts.collect::<Option<_>>().unwrap()
}

fn play_out_perfectly(cpu: &mut Cpu, game: &mut Game) {
    let line = cpu.best_line(game.position(), game.variant(), Effort(u32::MAX));
    assert!(line.exact);
    line.pits.into_iter().for_each(|pit| _ = game.play(pit).unwrap());
    assert_eq!(game.position().turn(), None);
}

#[test]
fn no_value_marked_exact_differs_from_the_reference() {
    let mut cpus = Variant::ALL.map(|_| Cpu::new());
    let mut estimates = 0;
    for effort in [Effort(2_000), Effort::QUICK] {
        for (variant, position, values) in solved() {
            let analysis = cpus[variant as usize].analyse(position, variant, effort).unwrap();
            assert!(analysis.is_exact() || variant == Variant::NoCapture, "{position}");
            for (found, value) in analysis.pits.into_iter().zip(values.split(',')) {
                match found {
                    Some(Value::Estimate(_)) => assert_ne!(value, "-"),
                    _ => assert_eq!(found, value.parse().ok(), "{variant} {position}"),
                }
            }
        }
        for (position, value) in deep() {
            let analysis = cpus[0].analyse(position, Variant::Standard, effort).unwrap();
            assert!(analysis.is_exact() || position.seeds_in_play() > 32, "{position}");
            assert!(
                analysis.pits.iter().flatten().all(|pit| pit.margin() <= analysis.value.margin())
            );
            match analysis.value {
                Value::Exact(found) => assert_eq!(found, value, "{position}"),
                Value::Estimate(_) => estimates += 1,
            }
        }
    }
    assert!(estimates > 0, "the budgets never ran out, so the marking went untested");
}

#[test]
fn the_opening_is_exact_from_the_book() {
    let opening = Position::opening(Seeds::default());
    let analysis = Cpu::new().analyse(opening, Variant::Standard, Effort(0)).unwrap();
    assert_eq!(analysis.to_string(), "8 S3 -14,-10,8,-2,-8,4");
}

#[test]
fn the_best_line_ends_on_the_positions_value() {
    let mut cpu = Cpu::new();
    for (position, value) in deep().filter(|(position, _)| position.seeds_in_play() <= 34) {
        let mut game = Game::from_position(position, Variant::Standard);
        play_out_perfectly(&mut cpu, &mut game);
        assert_eq!(game.position().lead(position.turn().unwrap()), value);
    }
    let line = cpu.best_line(Position::opening(parse("6")), Variant::Standard, Effort::QUICK);
    assert_eq!((line.exact, line.pits.len()), (false, 8));
}

#[test]
fn a_blunder_planted_in_a_perfect_game_is_the_move_named() {
    let mut cpu = Cpu::new();
    for (seeds, from) in [("3", 0), ("3", 8), ("4", 5), ("4", 12)] {
        let mut game = Game::from_position(Position::opening(parse(seeds)), Variant::Standard);
        play_out_perfectly(&mut cpu, &mut game);
        if from == 0 {
            assert_eq!(turning_point(&review(&mut cpu, &game), None), None);
        }
        let throws_the_win = |(index, sowing): (usize, &kalah_engine::Sowing)| {
            let values = cpu.values(sowing.before(), Variant::Standard);
            let losing = sowing.before().legal().find(|pit| values[pit.index()] < Some(0))?;
            (values[sowing.pit().index()] > Some(0)).then_some((index, losing))
        };
        let moves = game.sowings().iter().enumerate();
        let (index, blunder) = moves.skip(from).find_map(throws_the_win).unwrap();
        game.truncate(index);
        game.play(blunder).unwrap();
        play_out_perfectly(&mut cpu, &mut game);

        let verdicts = review(&mut cpu, &game);
        assert_eq!(turning_point(&verdicts, None), Some(index), "{}", game.moves_text());
        assert_eq!(verdicts[index].grade(), Grade::Blunder);
    }
}

#[test]
fn moves_are_graded_by_what_they_gave_away() {
    let grades =
        |analysis| ["S1", "S2", "S3", "S4", "S5"].map(|pit| verdict(analysis, pit).grade());
    use Grade::*;
    assert_eq!(grades("10 S1 10,10,8,2,0,-"), [Best, Best, Slip, Mistake, Blunder]);
    assert_eq!(grades("~1 S1 ~1,~1,~-1,~-2,~-9,-"), [Best, Best, Good, Blunder, Blunder]);
    assert_eq!(grades("-2 S1 -2,~-2,~-4,-4,-8,-"), [Best, Good, Good, Slip, Mistake]);

    let analysis: Analysis = parse("10 S1 10,10,8,2,0,-");
    let is_error = |pit| Some(Verdict::new(&analysis, parse(pit))?.grade().is_error());
    let errors = ["S1", "S2", "S3", "S6", "N1"].map(is_error);
    assert_eq!(errors, [Some(false), Some(false), Some(true), None, None]);
}

#[test]
fn the_turning_point_is_the_blunder_that_was_never_given_back() {
    let south_throws = verdict("8 S1 8,-20,-,-,-,-", "S2");
    let north_returns = verdict("20 N1 20,-2,-,-,-,-", "N2");
    let south_slips = verdict("30 S1 30,2,-,-,-,-", "S2");
    assert_eq!(turning_point(&[south_throws, north_returns, south_slips], None), Some(1));
    assert_eq!(turning_point(&[verdict("2 S1 2,-,-,-,-,-", "S1"), south_slips], None), Some(1));
    assert_eq!(turning_point(&[], None), None);
}

#[test]
fn each_of_two_hundred_puzzles_has_exactly_one_best_answer() {
    // Checked with another database than the one that set them.
    let endgame = Endgame::build(Puzzle::VARIANT, 9, |_| {}).unwrap();
    let (table, mut cpu) = (TranspositionTable::new(4 << 20).unwrap(), Cpu::new());
    let mut positions = HashSet::new();
    for (seed, difficulty) in (0..200).zip(Difficulty::ALL.into_iter().cycle()) {
        let puzzle = cpu.puzzle(seed, PuzzleKind::Grade(difficulty));
        let mut values = Search::new(&endgame, &table).values(puzzle.position).unwrap();
        assert_eq!(write_values(&values), write_values(&puzzle.values));
        let result = values[puzzle.answer.index()].take().unwrap().signum();
        assert!(values.iter().flatten().all(|other| other.signum() < result), "{puzzle}");
        assert!(difficulty.depths().contains(&puzzle.depth));
        assert_eq!(puzzle.position.turn(), Some(kalah_engine::Side::South));
        positions.insert(puzzle.position);
    }
    assert_eq!(positions.len(), 200);
    let hard = PuzzleKind::Grade(Difficulty::Hard);
    assert_eq!(cpu.puzzle(5, hard), Cpu::new().puzzle(5, hard));
}

/// Replays a reason's line, and checks the claim against what happens on the board.
fn assert_borne_out(start: Position, variant: Variant, why: &Explanation) {
    let mut game = Game::from_position(start, variant);
    why.line.iter().for_each(|&pit| _ = game.play(pit).unwrap());
    let Some(Reason { motif, side, count, place }) = why.reason else { return };
    let (turn, last) = (game.turns().next_back().unwrap(), *game.sowings().last().unwrap());
    let own_turns = game.turns().filter(|turn| turn[0].pit().side() == side).count();
    let holds = match motif {
        Motif::Capture | Motif::Trap => {
            last.captured() == Some(count)
                && last.pit().side() == side
                && matches!(last.landing(), Place::Pit(pit) if Place::Pit(pit.facing()) == place)
                && (own_turns == 1) == (motif == Motif::Capture)
        }
        Motif::Chain | Motif::Tempo => {
            turn[0].pit().side() == side
                && turn.iter().filter(|sowing| sowing.extra_turn()).count() == usize::from(count)
                && (own_turns == 1) == (motif == Motif::Chain)
        }
        Motif::Rescue => {
            start.count(place) >= count
                && game.position().sowings(variant).all(|reply| reply.captured() < Some(1))
        }
        Motif::Sweep => last.swept().unwrap()[side.index()] == count,
    };
    assert!(holds && count > 0, "{start} {variant}: {why}");
}

#[test]
fn every_reason_is_borne_out_by_a_line_of_best_play() {
    let (mut cpu, mut random, mut motifs) = (Cpu::new(), Random::new(17), HashSet::new());
    for variant in Variant::ALL {
        for _ in 0..60 {
            let mut position = Position::opening(Seeds::default());
            while position.seeds_in_play() > 18 {
                position = random.pick(position.sowings(variant)).unwrap().after();
            }
            let values = cpu.values(position, variant);
            let value = |sowing: &Sowing| values[sowing.pit().index()];
            let Some(best) = position.sowings(variant).max_by_key(value) else { continue };
            assert_borne_out(position, variant, &cpu.advise(position, variant).unwrap());
            for played in position.sowings(variant) {
                let why = cpu.explain(played, best, u64::MAX).unwrap();
                assert_eq!(why.value, value(&played).map(Value::Exact));
                assert_eq!(why.to_string().parse(), Ok(why.clone()));
                assert_borne_out(position, variant, &why);
                motifs.extend(why.reason.map(|reason| reason.motif));
                let mut at = position.play(why.line[0], variant).unwrap().after();
                for &pit in &why.line[1..] {
                    let values = cpu.values(at, variant);
                    assert_eq!(
                        Some(&values[pit.index()]),
                        values.iter().max(),
                        "{position}: {why}"
                    );
                    at = at.play(pit, variant).unwrap().after();
                }
            }
        }
    }
    assert_eq!(motifs.len(), Motif::ALL.len());
}

#[test]
fn a_themed_puzzle_has_that_reason_for_its_answer() {
    let mut cpu = Cpu::new();
    for (seed, motif) in (0..18).zip(Motif::ALL.into_iter().cycle()) {
        let puzzle = cpu.puzzle(seed, PuzzleKind::Theme(motif));
        let answer = puzzle.position.play(puzzle.answer, Puzzle::VARIANT).unwrap();
        let why = cpu.explain(answer, answer, u64::MAX).unwrap();
        assert_eq!(why.reason.map(|reason| reason.motif), Some(motif), "{puzzle}");
    }
}
