//! `tune`: trains one of the engine's networks from nothing, in rounds of gathering and fitting.

mod model;
mod order;
mod value;

use std::path::PathBuf;

use anyhow::{Context, Result};
use kalah_engine::net::{HIDDEN, Net, Nets};
use kalah_engine::{Endgame, Random, Search, Seeds, TranspositionTable, Variant};

use crate::positions::{after_random_moves, any_start};
use model::{Lesson, Model};

#[derive(clap::Args)]
pub(crate) struct Tune {
    network: Network,
    #[arg(long, default_value_t)]
    variant: Variant,
    #[arg(long, default_value_t = 10)]
    rounds: usize,
    /// Lessons gathered in the last round; earlier rounds gather fewer
    #[arg(long, default_value_t = 400_000)]
    lessons: usize,
    /// The database that searches end in, by its seeds in play
    #[arg(long, default_value_t = 16)]
    endgame: u8,
    /// The file for the weights
    #[arg(long)]
    output: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Network {
    /// Estimates the value of a position
    Value,
    /// Orders the moves of a proof; its lessons are found with the built-in value network
    Order,
}

impl Tune {
    pub(crate) fn run(self) -> Result<()> {
        let endgame = Endgame::build(self.variant, self.endgame, |_| {})?;
        let mut table = TranspositionTable::new(128 << 10)?;
        let built_in = Nets::built_in(self.variant);
        match self.network {
            Network::Value => self.train::<HIDDEN, _>(2, |value, random, lessons| {
                table.clear();
                let nets = Nets { value, ..built_in };
                value::play(&mut Search::new(&endgame, &table).with_nets(nets), random, lessons);
            }),
            Network::Order => self.train::<{ 2 * HIDDEN }, _>(4, |order, random, lessons| {
                let seeds = Seeds::ALL[[1, 1, 1, 2][random.below(4) as usize]];
                let moves = random.below(4 * u32::from(seeds.get()) - 8);
                let start =
                    after_random_moves(any_start(seeds, random), self.variant, moves, random);
                let nets = Nets { order, ..built_in };
                order::Walker { endgame: &endgame, nets, table: &mut table }
                    .walk(start, random, lessons);
            }),
        }
    }

    /// `gather` adds lessons, using the network so far. Each is kept for `memory` rounds.
    fn train<const UNITS: usize, L: Lesson>(
        &self,
        memory: usize,
        mut gather: impl FnMut(&Net, &mut Random, &mut Vec<L>),
    ) -> Result<()> {
        let mut random = Random::new(0);
        let mut model = Model::<UNITS>::random(&mut random);
        let mut net = Net::from_bytes(&[]);
        let mut lessons = Vec::new();
        let mut gathered = Vec::new();
        for round in 1..=self.rounds {
            if gathered.len() == memory {
                lessons.drain(..gathered.remove(0));
            }
            let kept = lessons.len();
            while lessons.len() - kept <= self.lessons * round.pow(2) / self.rounds.pow(2) {
                gather(&net, &mut random, &mut lessons);
            }
            gathered.push(lessons.len() - kept);

            let loss = model.fit(&lessons, 1000 + lessons.len() / 16, &mut random);
            eprintln!("round {round}: {} lessons, loss {loss:.3}", lessons.len());
            let bytes = model.to_bytes();
            net = Net::from_bytes(&bytes);
            std::fs::write(&self.output, bytes)
                .with_context(|| format!("cannot write {}", self.output.display()))?;
        }
        Ok(())
    }
}
