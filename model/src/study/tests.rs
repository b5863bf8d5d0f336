use kalah_engine::{Cpu, Game, Random, Rules, Seeds, Value, Variant, numbered_deal};

use super::*;

/// Answers as several workers might, in any order, until there is nothing left to ask.
fn work(findings: &mut Findings, cpu: &mut Cpu, plan: impl Fn(&Findings) -> Vec<Question>) {
    let mut random = Random::new(0);
    while let Some(question) = random.pick(plan(findings).into_iter().take(3)) {
        assert!(findings.record(question, question.answer(cpu)), "{question:?}");
    }
}

fn random_game(rules: Rules, seed: u64, until_seeds: u8) -> Game {
    let (mut game, mut random) = (Game::new(rules), Random::new(seed));
    while game.position().seeds_in_play() > until_seeds {
        game.play(random.pick(game.position().legal()).unwrap()).unwrap();
    }
    game
}

#[test]
fn a_solved_turn_is_whole_and_every_move_in_it_is_best() {
    for variant in Variant::ALL {
        let (mut cpu, mut findings) = (Cpu::new(), Findings::default());
        for seed in 0..12 {
            let mut game = random_game(Rules { variant, ..Rules::default() }, seed, 20);
            let Some(mover) = game.position().turn() else { continue };
            let at = RuledPosition::from(&game);
            work(&mut findings, &mut cpu, |findings| findings.to_solve(at));
            let turn = findings.best_turn(at).unwrap();
            for (played, &pit) in turn.pits.iter().enumerate() {
                let values = cpu.values(game.position(), variant);
                assert_eq!(
                    values.iter().flatten().max().copied().map(Value::Exact),
                    Some(turn.value)
                );
                assert_eq!(values[pit.index()], Some(turn.value.margin()));
                // Following the turn needs no more work.
                let rest = BestTurn { pits: turn.pits[played..].to_vec(), ..turn };
                assert_eq!(findings.best_turn((&game).into()), Some(rest));
                game.play(pit).unwrap();
            }
            assert_ne!(game.position().turn(), Some(mover));
        }
    }
}

#[test]
fn a_review_with_captures_leaves_no_estimate_and_agrees_with_the_solver() {
    let mut cpu = Cpu::new();
    let dealt = numbered_deal(Seeds::ALL[0], 1).into();
    for (seed, start, until) in [(1, Rules::default().start, 0), (2, dealt, 0), (3, dealt, 30)] {
        let game = random_game(Rules { start, ..Rules::default() }, seed, until);
        let mut findings = Findings::default();
        work(&mut findings, &mut cpu, |findings| findings.to_review(&game));
        for &sowing in game.sowings() {
            let verdict = findings.verdict(sowing).unwrap();
            assert!(verdict.is_exact(), "{verdict:?}");
            if sowing.before().seeds_in_play() <= 36 {
                let values = cpu.values(sowing.before(), game.variant());
                assert_eq!(values[verdict.played.index()], Some(verdict.value.margin()));
                assert_eq!(values[verdict.best.index()], Some(verdict.best_value.margin()));
                assert_eq!(values.into_iter().flatten().max(), Some(verdict.best_value.margin()));
            }
        }
    }
}

#[test]
fn a_review_that_is_out_of_reach_ends_with_a_verdict_on_every_move() {
    for variant in [Variant::NoCapture, Variant::Avalanche] {
        let (game, mut findings) =
            (random_game(Rules::usual(Seeds::ALL[3], variant), 4, 0), Findings::default());
        work(&mut findings, &mut Cpu::new(), |findings| findings.to_review(&game));
        let verdicts: Vec<_> =
            game.sowings().iter().map(|&s| findings.verdict(s).unwrap()).collect();
        assert!(!verdicts[0].is_exact() && verdicts[verdicts.len() - 1].is_exact());
    }
}

#[test]
fn the_analysis_board_goes_on_until_every_pit_is_exact() {
    let game = Game::from_position(numbered_deal(Seeds::ALL[0], 2), Variant::Standard);
    let (at, mut cpu, mut findings) = ((&game).into(), Cpu::new(), Findings::default());
    work(&mut findings, &mut cpu, |findings| findings.to_analyse(&game, at, &[]));
    let exact = cpu.values(game.position(), game.variant()).map(|value| value.map(Value::Exact));
    assert_eq!(findings.analysis(at).unwrap().pits, exact);
    assert!(findings.best_line(at).is_some());
}

#[test]
fn a_review_gives_up_on_the_hard_position_where_a_game_stops() {
    let mut game = Game::new(Rules::usual(Seeds::ALL[2], Variant::Standard));
    game.play_text("S1").unwrap();
    let mut findings = Findings::default();
    for _ in 0..20 {
        if let proof @ Question::Prove(..) = findings.to_review(&game)[0] {
            findings.record(proof, Answer::Unfinished);
        }
    }
    assert!(matches!(findings.to_review(&game)[..], [Question::Analyse(..)]));
}
