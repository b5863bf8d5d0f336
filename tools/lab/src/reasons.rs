//! Counts how many fresh mistakes the engine can give a reason for.

use std::{collections::BTreeMap, time::Instant};

use anyhow::{Context, Result};
use kalah_engine::{
    Cpu, Effort, Game, Grade, Level, Random, Rules, Seeds, Sowing, Variant, Verdict, write_moves,
};
use kalah_model::study::Findings;

#[derive(clap::Args)]
pub(crate) struct Reasons {
    /// How many mistakes and blunders to explain
    #[arg(long, default_value_t = 1000)]
    mistakes: usize,
    #[arg(long, default_value_t = 1)]
    random_seed: u64,
    #[arg(long, default_value_t = Variant::Standard)]
    variant: Variant,
    /// Print each one
    #[arg(long)]
    list: bool,
}

impl Reasons {
    pub(crate) fn run(self) -> Result<()> {
        let (mut cpu, mut random) = (Cpu::new(), Random::new(self.random_seed));
        let (mut counts, mut millis) = (BTreeMap::<String, usize>::new(), Vec::new());
        while millis.len() < self.mistakes {
            let game = self.play(&mut cpu, &mut random)?;
            for (played, verdict) in mistakes(&mut cpu, &game).take(self.mistakes - millis.len()) {
                let (best, began) =
                    (played.before().play(verdict.best, self.variant)?, Instant::now());
                let found =
                    cpu.explain(played, best, u64::MAX).ok().context("no budget was set")?;
                millis.push(began.elapsed().as_millis());
                let kind = found.reason.map_or("none".into(), |reason| {
                    let whose =
                        if reason.side == played.pit().side() { "missed" } else { "allowed" };
                    format!("{} {whose}", reason.motif)
                });
                if self.list {
                    let Verdict { played: pit, value, best, best_value } = verdict;
                    let detail = found.reason.map(|reason| (reason.count, reason.place.index()));
                    let (position, line) = (played.before(), write_moves(found.line));
                    println!(
                        "{position} {pit} {value}, {best} {best_value}: {kind} {detail:?}: {line}"
                    );
                }
                *counts.entry(kind).or_default() += 1;
            }
        }
        counts.iter().for_each(|(kind, count)| println!("{count:>6} {kind}"));
        millis.sort_unstable();
        let explained = self.mistakes - counts.get("none").unwrap_or(&0);
        let (median, worst) = (millis[millis.len() / 2], millis[millis.len() - 1]);
        println!(
            "{explained} of {} have a reason; median {median} ms, worst {worst} ms",
            self.mistakes
        );
        Ok(())
    }

    /// A game between two levels from Easy to Hard.
    fn play(&self, cpu: &mut Cpu, random: &mut Random) -> Result<Game> {
        let mut level = || {
            random.pick(Level::all().filter(|level| (Level::EASY..=Level::HARD).contains(level)))
        };
        let levels = [level().context("no level")?, level().context("no level")?];
        let mut game = Game::new(Rules::usual(Seeds::default(), self.variant));
        while let Some(side) = game.position().turn() {
            let pit =
                cpu.choose(game.position(), self.variant, levels[side.index()], random.next_u64());
            game.play(pit.context("an unfinished game has a move")?)?;
        }
        Ok(game)
    }
}

/// The proven ones, as a review finds them.
fn mistakes(cpu: &mut Cpu, game: &Game) -> impl Iterator<Item = (Sowing, Verdict)> + use<> {
    let mut findings = Findings::default();
    findings.review(game, cpu, |_| {});
    let judged = |&sowing: &Sowing| Some((sowing, findings.verdict(sowing)?));
    let all: Vec<_> = game.sowings().iter().filter_map(judged).collect();
    all.into_iter().filter(|(sowing, verdict)| {
        verdict.is_exact()
            && verdict.grade() >= Grade::Mistake
            && Effort::may_solve(sowing.before(), sowing.variant())
    })
}
