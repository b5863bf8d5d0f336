//! What a seated player can ask of a table.

use kalah_engine::{Level, Pit};
use serde::{Deserialize, Serialize};

use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Sow(#[serde(with = "Text")] Pit),
    Offer(Proposal),
    /// Names its offer, so that a late press cannot accept a newer one.
    Accept(u32),
    /// Turns an offer down, or withdraws one's own.
    Decline(u32),
    Resign,
    SeatCpu(#[serde(with = "Text")] Level),
}

/// Something that happens only if both players want it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Draw,
    Takeback,
    Rematch,
}
