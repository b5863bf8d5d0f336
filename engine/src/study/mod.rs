//! What the engine says about positions and games, as plain data and plain functions. Nothing here
//! links the search, so a page can grade moves from values that a worker sends it.

mod analysis;
mod puzzle;
mod reason;
mod review;
mod turn_puzzle;

pub use analysis::{Analysis, Effort, Line, Value};
pub use puzzle::{Difficulty, Puzzle, PuzzleKind};
pub use reason::{Explanation, Motif, Reason};
pub use review::{Accuracy, Grade, Verdict, turning_point};
pub use turn_puzzle::TurnPuzzle;
