//! A log is text, oldest line first. A line is a key, a time in seconds, and any details. Of two
//! lines with one key, the later stands.

use std::{collections::HashMap, fmt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub key: &'a str,
    pub seconds: u32,
    pub details: &'a str,
}

impl<'a> Entry<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        let (key, rest) = line.split_once(' ')?;
        let (seconds, details) = rest.split_once(' ').unwrap_or((rest, ""));
        Some(Self { key, seconds: seconds.parse().ok()?, details })
    }
}

impl fmt::Display for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let gap = if self.details.is_empty() { "" } else { " " };
        writeln!(f, "{} {}{gap}{}", self.key, self.seconds, self.details)
    }
}

pub fn entries(log: &str) -> impl DoubleEndedIterator<Item = Entry<'_>> {
    log.split('\n').filter_map(Entry::read)
}

pub fn find<'a>(log: &'a str, key: &str) -> Option<Entry<'a>> {
    entries(log).rfind(|entry| entry.key == key)
}

/// Adds a line unless its key is there, and says whether it did.
pub fn add(log: &mut String, entry: Entry) -> bool {
    let is_new = find(log, entry.key).is_none();
    if is_new {
        *log += &entry.to_string();
    }
    is_new
}

/// The same whichever comes first, and however often either is merged in.
pub fn merged(first: &str, second: &str) -> String {
    let mut latest = HashMap::<&str, Entry>::new();
    for entry in entries(first).chain(entries(second)) {
        let kept = latest.entry(entry.key).or_insert(entry);
        if (entry.seconds, entry.details) > (kept.seconds, kept.details) {
            *kept = entry;
        }
    }
    let mut all: Vec<Entry> = latest.into_values().collect();
    all.sort_unstable_by_key(|entry| (entry.seconds, entry.key));
    all.iter().map(Entry::to_string).collect()
}
