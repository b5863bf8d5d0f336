//! `ladder`: rates the levels by playing each against the one below, with sides alternating.

use anyhow::Result;
use kalah_commands::Score;
use kalah_engine::{Cpu, Deal, Level, Random, Seeds, Setup, Variant};

#[derive(clap::Args)]
pub(crate) struct Ladder {
    /// Games between each level and the one below
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    /// Games for the top level, which thinks far longer
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(2..))]
    top_games: u32,
    /// The lowest level to play. Its rating is taken as given
    #[arg(long, default_value_t = Level::MIN)]
    from: Level,
    /// The highest level to play
    #[arg(long, default_value_t = Level::MAX)]
    to: Level,
    #[arg(long, default_value_t)]
    seeds: Seeds,
    #[arg(long, default_value_t)]
    variant: Variant,
    #[arg(long, default_value_t)]
    start: Deal,
    /// Another number gives other games
    #[arg(long, default_value_t = 0)]
    random_seed: u64,
}

impl Ladder {
    pub(crate) fn run(self) -> Result<()> {
        let mut cpu = Cpu::new();
        println!("| Level | Against the level below | Rating |\n|---|---|---|");
        let score = self.play(&mut cpu, self.from, None)?;
        println!("| {0} | {score} against random moves | {0} |", self.from);

        let levels: Vec<Level> =
            Level::all().filter(|l| (self.from..=self.to).contains(l)).collect();
        let (mut rating, mut variance) = (f64::from(self.from.get()), 0.0);
        for &[below, level] in levels.array_windows() {
            let score = self.play(&mut cpu, level, Some(below))?;
            let (lead, error) = score.rating_lead();
            rating += lead;
            variance += error * error;
            println!("| {level} | {score} | {rating:.0} ± {:.0} |", variance.sqrt());
        }
        Ok(())
    }

    /// A level's score against another, or against random moves.
    fn play(&self, cpu: &mut Cpu, level: Level, opponent: Option<Level>) -> Result<Score> {
        let mut random = Random::new(self.random_seed.rotate_left(16) ^ u64::from(level.get()));
        let mut score = Score::default();
        let games = if level == Level::MAX { self.top_games } else { self.games };
        for _ in 0..games / 2 {
            let setup = Setup { seeds: self.seeds, deal: self.start, head: None };
            let start = setup.rules(self.variant, &mut random)?.start.position();
            score.play_pair(start, self.variant, |ours, position| {
                Ok(match if ours { Some(level) } else { opponent } {
                    Some(level) => cpu.choose(position, self.variant, level, random.next_u64()),
                    None => random.pick(position.legal()),
                })
            })?;
        }
        Ok(score)
    }
}
