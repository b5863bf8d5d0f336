//! How much time a game allows, written `180+2` or `3d`.

use std::{fmt, ops::RangeInclusive, str::FromStr};

const DAY: u32 = 24 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    seconds: u32,
    /// Seconds added at the end of each turn. With none, each turn starts from the full time.
    increment: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadTimeControl;

impl fmt::Display for BadTimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("not a time control")
    }
}

impl TimeControl {
    const SECONDS: RangeInclusive<u32> = 10..=10_800;
    const INCREMENTS: RangeInclusive<u32> = 0..=600;
    const DAYS: RangeInclusive<u32> = 1..=14;

    /// The ones that forms offer.
    pub const OFFERED: [Self; 6] = [
        Self { seconds: 180, increment: Some(2) },
        Self { seconds: 300, increment: Some(3) },
        Self { seconds: 600, increment: Some(5) },
        Self { seconds: DAY, increment: None },
        Self { seconds: 3 * DAY, increment: None },
        Self { seconds: 7 * DAY, increment: None },
    ];

    /// Each player's time at the start.
    pub fn seconds(self) -> u32 {
        self.seconds
    }

    pub fn increment(self) -> u32 {
        self.increment.unwrap_or(0)
    }

    /// The days that each turn may take, in a game of days.
    pub fn days(self) -> Option<u32> {
        self.increment.is_none().then_some(self.seconds / DAY)
    }

    /// Whether a player with `millis` left should be warned.
    pub fn is_low(self, millis: u32) -> bool {
        let sixth = self.seconds / 6;
        millis <= 1000 * self.increment.map_or(sixth, |_| sixth.clamp(5, 30))
    }

    /// The time of a player who ends a turn with `millis` left.
    pub(super) fn after_turn(self, millis: u32) -> u32 {
        self.increment.map_or(1000 * self.seconds, |increment| millis + 1000 * increment)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.days() {
            Some(days) => write!(f, "{days}d"),
            None => write!(f, "{}+{}", self.seconds, self.increment()),
        }
    }
}

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        let within = |text: &str, range: RangeInclusive<u32>| {
            let number = text.trim_ascii().parse().ok();
            number.filter(|number| range.contains(number)).ok_or(BadTimeControl)
        };
        let text = text.trim_ascii();
        if let Some(days) = text.strip_suffix('d').or(text.strip_suffix('D')) {
            return Ok(Self { seconds: within(days, Self::DAYS)? * DAY, increment: None });
        }
        // In an address or a form, a plus that was not escaped arrives as a space.
        let (seconds, increment) =
            text.split_once('+').or(text.split_once(' ')).ok_or(BadTimeControl)?;
        Ok(Self {
            seconds: within(seconds, Self::SECONDS)?,
            increment: Some(within(increment, Self::INCREMENTS)?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_is_read_as_people_and_forms_write_it() {
        for (typed, read) in
            [("180+2", "180+2"), ("180 2", "180+2"), (" 10 + 0 ", "10+0"), ("3 D", "3d")]
        {
            assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), read);
        }
        for control in TimeControl::OFFERED {
            assert_eq!(control.to_string().parse(), Ok(control));
        }
    }

    #[test]
    fn minutes_are_not_mistaken_for_seconds_and_limits_hold() {
        for typed in ["3+2", "180", "0d", "15d", "10801+0", "60+601", "60+-1", "d", "+"] {
            assert_eq!(typed.parse::<TimeControl>(), Err(BadTimeControl), "{typed}");
        }
    }
}
