//! `fair`: finds the random deals that are draws, or proves the built-in ones again.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use kalah_engine::{
    Endgame, Position, Search, Seeds, Stopped, TranspositionTable, Variant, fair_deals,
    numbered_deal,
};

const TABLE_BYTES: u64 = 64 << 20;
/// Each test of a deal may take this many times more nodes than the one before.
const WIDENING: u64 = 8;

#[derive(clap::Args)]
pub(crate) struct Fair {
    #[arg(long, default_value_t)]
    seeds: Seeds,
    /// standard or avalanche
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Write the deals to this file, instead of checking the built-in ones
    #[arg(long)]
    output: Option<PathBuf>,
    #[arg(long, default_value_t = 200)]
    count: usize,
    /// Pass over a deal that is not proven within this many nodes
    #[arg(long, default_value_t = 16_000_000)]
    nodes: u64,
    /// The database to solve with, by its seeds in play
    #[arg(long, default_value_t = 20)]
    endgame: u8,
}

impl Fair {
    pub(crate) fn run(self) -> Result<()> {
        let endgame = Endgame::build(self.variant, self.endgame, |_| {})?;
        let table = TranspositionTable::new(TABLE_BYTES)?;
        let mut search = Search::new(&endgame, &table);
        let Some(path) = &self.output else { return self.check(&mut search) };

        let (mut gaps, mut last) = (Vec::new(), 0);
        for number in (1..)
            .filter(|&n| self.is_draw(&mut search, numbered_deal(self.seeds, n)))
            .take(self.count)
        {
            gaps.push(u16::try_from(number - last).context("draws are too rare to be stored")?);
            last = number;
            eprintln!("{} draws in {number} deals", gaps.len());
        }
        let bytes: Vec<u8> = gaps.into_iter().flat_map(u16::to_le_bytes).collect();
        std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
    }

    fn check(&self, search: &mut Search) -> Result<()> {
        let mut count = 0;
        for deal in fair_deals(self.seeds, self.variant) {
            let value = search.solve(deal)?.map(|best| best.value);
            ensure!(value == Some(0), "{deal} is not a draw: it is worth {value:?}");
            count += 1;
        }
        ensure!(count >= self.count, "there are only {count} fair deals for these options");
        println!("the fair deals are sound: {count} proven to be draws");
        Ok(())
    }

    /// Most deals are far from a draw in one direction, which is cheap to prove if it is tried in time.
    fn is_draw(&self, search: &mut Search, deal: Position) -> bool {
        let guess = search.within(self.nodes / 800, |search| search.best_estimate(deal));
        if self.variant != Variant::Avalanche && guess.is_some_and(|best| best.margin().abs() > 1) {
            return false;
        }
        for nodes in [3, 2, 1, 0].map(|steps| self.nodes / WIDENING.pow(steps)) {
            let mut reaches = |margin: i8| -> Result<bool, Stopped> {
                search.within(nodes, |search| Ok(search.move_securing(deal, margin)?.is_some()))
            };
            let wins = reaches(1);
            match (wins, if wins == Ok(true) { wins } else { reaches(0) }) {
                (Ok(true), _) | (_, Ok(false)) => return false,
                (Ok(false), Ok(true)) => return true,
                _ => {}
            }
        }
        false
    }
}
