//! `kalah perft`.

use anyhow::Result;
use kalah_engine::{Position, perft};
use serde_json::json;

use crate::Common;
use crate::progress::Progress;

/// Each sowing takes five times as long, and this many take hours.
const DEEPEST: i64 = 18;
/// The count is split this many sowings in, so that there is progress to show.
const SPLIT: u8 = 5;

#[derive(Debug, clap::Args)]
pub struct Perft {
    /// Sowings in each sequence: 0 to 18. A game that ends sooner counts once
    #[arg(value_parser = clap::value_parser!(u8).range(0..=DEEPEST), allow_negative_numbers = true)]
    depth: u8,
    #[command(flatten)]
    common: Common,
}

impl Perft {
    pub(crate) fn run(self) -> Result<()> {
        let Perft { depth, common } = self;
        let variant = common.variant()?;
        // No game from an opening ends this soon, so none is lost in the split.
        let split = depth.min(SPLIT);
        let mut starts = vec![Position::opening(common.seeds)];
        for _ in 0..split {
            let sowings = starts.iter().flat_map(|start| start.sowings(variant));
            starts = sowings.map(|sowing| sowing.after()).collect();
        }
        let progress = Progress::start();
        let mut count = 0;
        for (done, &start) in (0..).zip(&starts) {
            progress.report_part("counting", done, starts.len() as u64);
            count += perft(start, variant, depth - split);
        }
        drop(progress);
        common.print(count, json!({"depth": depth, "count": count}))
    }
}
