//! Kalah: the rules, their notation, and a computer player.
//!
//! Nothing here touches the web, files or a clock, so the same code runs in the command line, the
//! server and the browser.
//!
//! ```
//! use kalah_engine::{Game, Rules};
//!
//! let mut game = Game::new(Rules::default());
//! game.play_text("S6 N3 S1")?;
//! assert_eq!(game.position().to_string(), "0,5,5,5,5,0:7/0,5,0,5,5,5:1/N");
//! # Ok::<(), kalah_engine::MovesError>(())
//! ```

mod board;
mod book;
mod cpu;
mod endgame;
mod game;
mod handful;
mod level;
mod memory;
pub mod net;
mod notation;
mod numbering;
mod perft;
mod place;
mod position;
mod random;
mod rules;
mod search;
mod setup;
mod sowing;
mod study;
mod variant;

pub use book::Book;
pub use cpu::{Bound, Cpu, Turn};
pub use endgame::Endgame;
pub use game::Game;
pub use level::Level;
pub use memory::OutOfMemory;
pub use notation::{
    MoveFault, MovesError, PositionError, WordError, is_blank_text, plain_char, plain_text,
    write_moves, write_values,
};
pub use perft::perft;
pub use place::{Pit, Place, Side};
pub use position::{IllegalMove, Outcome, Position};
pub use random::Random;
pub use rules::{Rules, RulesError, Seeds, Start};
pub use search::{BusyNodes, Estimate, Search, Solution, Stopped, TranspositionTable};
pub use setup::{Deal, HeadStart, Setup, fair_deals, numbered_deal};
pub use sowing::{Sowing, Step};
pub use study::{
    Accuracy, Analysis, Difficulty, Effort, Explanation, Grade, Line, Motif, Puzzle, PuzzleKind,
    Reason, TurnPuzzle, Value, Verdict, turning_point,
};
pub use variant::{Capture, SowingRule, Variant};
