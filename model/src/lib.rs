//! What the page and the server both know about play. There is no I/O here, no clock and no prose:
//! time is an argument, and whatever happens is a typed value for the caller to put into words.
//!
//! A match has three shapes: the model ([`Match`]), what is [`stored`], and the [`protocol`].

pub mod address;
pub mod client;
pub mod frames;
pub mod game_text;
mod matches;
pub mod progress;
pub mod protocol;
#[cfg(feature = "server")]
pub mod room;
pub mod stored;
pub mod study;
#[cfg(feature = "server")]
pub mod table;
mod time;

pub use matches::{
    Action, BadTimeControl, Closure, Command, Ending, Event, FinishedGame, GameResult, Match,
    Offer, Player, Proposal, Refusal, Role, Score, TimeControl, Transition, UnknownWord,
};
pub use time::Time;
