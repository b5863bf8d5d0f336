//! `kalah deal`.

use anyhow::Result;
use kalah_engine::{self as engine, Setup};
use serde_json::json;

use crate::{Common, seeded};

#[derive(Debug, clap::Args)]
pub struct Deal {
    /// Deal a start that is proven to be a draw: 3 or 4 seeds, with standard capture or avalanche
    #[arg(long)]
    fair: bool,
    /// Make the deal repeatable [default: different each run]
    #[arg(long, value_name = "N")]
    random_seed: Option<u64>,
    #[command(flatten)]
    common: Common,
}

impl Deal {
    pub(crate) fn run(self) -> Result<()> {
        let deal = if self.fair { engine::Deal::Fair } else { engine::Deal::Random };
        let setup = Setup { seeds: self.common.seeds, deal, head: None };
        let rules = setup.rules(self.common.variant()?, &mut seeded(self.random_seed))?;
        let position = rules.start.position();
        self.common.print(position, json!({"position": position.to_string(), "fair": self.fair}))
    }
}
