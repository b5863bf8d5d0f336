//! Clocks and their times, to read and to hear.

use kalah_model::TimeControl;

use super::t;

const HOUR: u32 = 60 * 60;
const DAY: u32 = 24 * HOUR;

pub(crate) fn control(control: TimeControl) -> String {
    let (seconds, increment) = (control.seconds(), control.increment());
    match control.days() {
        Some(days) => t!(option_days, days = days),
        None if seconds % 60 == 0 => {
            t!(option_minutes, minutes = seconds / 60, increment = increment)
        }
        None => t!(option_seconds, seconds = seconds, increment = increment),
    }
}

/// As a clock shows it: `2d 23h`, `5h 07m` or `3:00`.
pub(crate) fn face(seconds: u32) -> String {
    let padded = |number: u32| format!("{}{}", number / 10, number % 10);
    match seconds {
        DAY.. => t!(clock_days, days = seconds / DAY, hours = seconds % DAY / HOUR),
        HOUR.. => t!(clock_hours, hours = seconds / HOUR, minutes = padded(seconds % HOUR / 60)),
        _ => format!("{}:{}", seconds / 60, padded(seconds % 60)),
    }
}

/// Its largest unit, and the next unless that is none.
pub(crate) fn spoken(seconds: u32) -> String {
    let part = |count: u32, unit: &str| t!(time_part, count = count, unit = unit);
    let (large, small, units) = match seconds {
        DAY.. => (seconds / DAY, seconds % DAY / HOUR, ["day", "hour"]),
        HOUR.. => (seconds / HOUR, seconds % HOUR / 60, ["hour", "minute"]),
        60.. => (seconds / 60, seconds % 60, ["minute", "second"]),
        _ => return part(seconds, "second"),
    };
    match small {
        0 => part(large, units[0]),
        _ => t!(time_parts, first = part(large, units[0]), second = part(small, units[1])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_shown_and_spoken_in_its_two_largest_units() {
        for (seconds, shown, said) in [
            (1, "0:01", "1 second"),
            (180, "3:00", "3 minutes"),
            (65, "1:05", "1 minute and 5 seconds"),
            (5 * HOUR + 430, "5h 07m", "5 hours and 7 minutes"),
            (3 * DAY - 1, "2d 23h", "2 days and 23 hours"),
        ] {
            assert_eq!((face(seconds).as_str(), spoken(seconds).as_str()), (shown, said));
        }
    }
}
