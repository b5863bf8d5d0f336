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
mod cpu;
mod game;
mod level;
mod notation;
mod place;
mod position;
mod random;
mod rules;
mod sowing;

pub use cpu::Cpu;
pub use game::Game;
pub use level::Level;
pub use notation::{MoveFault, MovesError, PositionError, WordError, write_moves};
pub use place::{Pit, Place, Side};
pub use position::{IllegalMove, Outcome, Position};
pub use random::Random;
pub use rules::{Capture, Rules, Seeds};
pub use sowing::Sowing;
