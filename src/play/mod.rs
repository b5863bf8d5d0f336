//! The islands: each keeps one kind of game's truth, and drives the board with it.

pub mod address;
mod lesson;
mod link_box;
mod local;
mod shelf;
mod table;

pub use lesson::Lesson;
pub use link_box::LinkBox;
pub use local::LocalPlay;
pub use shelf::Shelf;
pub use table::TablePlay;
