//! The one board. An island describes the truth as a [`Scene`] and hands it to a [`Stage`], which
//! catches up with it in motion, speech and sound.

mod controls;
mod icon;
mod keys;
mod layout;
mod motion;
mod panel;
mod pointer;
mod prefs;
mod scene;
mod screen;
mod show;
mod sound;
mod stage;
mod view;
pub mod words;

pub use controls::{Confirm, ConfirmResign, ElsewhereTool, LinkTool, Sheet, Toggle, Tool};
pub use motion::Speed;
pub use panel::MoveList;
pub use scene::{Cast, Phase, Scene};
pub use screen::{Replay, Screen, Status};
pub use show::continues;
pub use stage::Stage;
pub use view::{Board, Bowl, place_class};
