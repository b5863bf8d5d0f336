//! A moment, which callers pass in so that nothing here reads a clock.

use std::ops::Add;

use serde::{Deserialize, Serialize};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u64);

impl Time {
    pub fn from_seconds(seconds: u32) -> Self {
        Self(u64::from(seconds) * 1000)
    }

    pub fn seconds(self) -> u32 {
        (self.0 / 1000) as u32
    }

    /// Not if the clock has since been put back.
    pub fn is_soon_after(self, earlier: Self, millis: u32) -> bool {
        (earlier..earlier + millis).contains(&self)
    }

    /// The milliseconds from now until `later`, or 0 if that has passed.
    pub fn until(self, later: Self) -> u32 {
        later.0.saturating_sub(self.0).try_into().unwrap_or(u32::MAX)
    }
}

/// Adds milliseconds.
impl Add<u32> for Time {
    type Output = Self;

    fn add(self, millis: u32) -> Self {
        Self(self.0 + u64::from(millis))
    }
}
