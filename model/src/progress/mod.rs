//! What a player has done on this device: results, the course, daily puzzles and mistakes to practise.
//! Each is a [`log`], which is stored as it is, and which merges with any other copy of itself.

pub mod course;
pub mod daily;
pub mod file;
pub mod ladder;
pub mod log;
pub mod practice;
mod streak;
#[cfg(test)]
mod tests;

pub use streak::Streak;

/// Days since 1970, on the viewer's own calendar.
pub type Day = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Log {
    Results,
    Course,
    Daily,
    Practice,
    /// The player's own games that have been reviewed here.
    Reviews,
}

impl Log {
    pub const ALL: [Self; 5] =
        [Self::Results, Self::Course, Self::Daily, Self::Practice, Self::Reviews];

    /// As storage and saved files name it.
    pub fn name(self) -> &'static str {
        ["results", "course", "daily", "practice", "reviews"][self as usize]
    }
}
