//! The day's puzzle. A line is `DAY/right`, `DAY/shown` or `DAY/S3`, a wrong try, and its time.

use kalah_engine::Pit;

use super::{Day, log};
use crate::Time;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    Wrong(Pit),
    Right,
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayResult {
    Open,
    /// At this try, from 1.
    Solved(u32),
    Shown,
}

/// Once the answer is known, nothing more counts.
pub fn record(days: &mut String, now: Time, day: Day, tried: Try) {
    let key = match tried {
        Try::Wrong(pit) => format!("{day}/{pit}"),
        Try::Right => format!("{day}/right"),
        Try::Shown => format!("{day}/shown"),
    };
    if result(days, day) == DayResult::Open {
        log::add(days, log::Entry { key: &key, seconds: now.seconds(), details: "" });
    }
}

fn tries(days: &str) -> impl Iterator<Item = (Day, &str)> {
    let split = log::entries(days).filter_map(|entry| entry.key.split_once('/'));
    split.filter_map(|(day, tried)| Some((day.parse().ok()?, tried)))
}

pub fn result(days: &str, day: Day) -> DayResult {
    let tried: Vec<&str> =
        tries(days).filter(|&(other, _)| other == day).map(|(_, tried)| tried).collect();
    match tried.iter().position(|&tried| tried == "right") {
        Some(before) => DayResult::Solved(before as u32 + 1),
        None if tried.contains(&"shown") => DayResult::Shown,
        None => DayResult::Open,
    }
}

/// The days in a row that were solved, up to today or yesterday, and the most that there have been.
pub fn streak(days: &str, today: Day) -> (u32, u32) {
    let mut solved: Vec<Day> =
        tries(days).filter(|&(_, tried)| tried == "right").map(|(day, _)| day).collect();
    solved.sort_unstable();
    let runs = solved.chunk_by(|&day, &next| next - day == 1);
    let is_current =
        |run: &&[Day]| run[0] <= today && run[run.len() - 1] >= today.saturating_sub(1);
    let length = |run: &[Day]| run.len() as u32;
    (runs.clone().find(is_current).map_or(0, length), runs.map(length).max().unwrap_or(0))
}
