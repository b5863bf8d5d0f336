//! Studying a position or a game: what to ask the engine, and what its answers add up to. Pages put
//! the questions to their workers, and the command line answers them itself.

mod findings;
mod message;
mod plan;
#[cfg(test)]
mod tests;
mod wire;

pub use findings::{BestLine, BestTurn, Findings};
pub use message::{Answer, Question, RuledPosition};
