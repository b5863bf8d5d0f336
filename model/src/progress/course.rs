//! The course: short chapters of positions, each with one best answer. A line of its log is
//! `CHAPTER/STEP` and the time at which that was solved.

use std::{fmt, str::FromStr};

use kalah_engine::{Game, Pit, Variant};

use super::log::{self, Entry};
use crate::{Time, UnknownWord};

/// Positions in each chapter.
pub const STEPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Counting,
    Captures,
    Chains,
    Defence,
    Laps,
    Traps,
    Hoarding,
    Starving,
    Opening,
}

impl Chapter {
    pub const ALL: [Self; 9] = [
        Self::Counting,
        Self::Captures,
        Self::Chains,
        Self::Defence,
        Self::Laps,
        Self::Traps,
        Self::Hoarding,
        Self::Starving,
        Self::Opening,
    ];

    pub fn name(self) -> &'static str {
        [
            "counting", "captures", "chains", "defence", "laps", "traps", "hoarding", "starving",
            "opening",
        ][self as usize]
    }

    pub fn exercises(self) -> impl Iterator<Item = Exercise> {
        (1..=STEPS).map(move |step| Exercise { chapter: self, step })
    }

    /// Its first position that is not solved, or else its first.
    pub fn resume(self, course: &str) -> Exercise {
        self.exercises()
            .find(|exercise| !exercise.is_solved(course))
            .unwrap_or(Exercise { chapter: self, step: 1 })
    }
}

impl FromStr for Chapter {
    type Err = UnknownWord;

    fn from_str(word: &str) -> Result<Self, UnknownWord> {
        Self::ALL
            .into_iter()
            .find(|chapter| chapter.name().eq_ignore_ascii_case(word.trim()))
            .ok_or(UnknownWord)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub chapter: Chapter,
    /// From 1.
    pub step: usize,
}

impl Exercise {
    pub fn all() -> impl Iterator<Item = Self> {
        Chapter::ALL.into_iter().flat_map(Chapter::exercises)
    }

    pub fn first_unsolved(course: &str) -> Option<Self> {
        Self::all().find(|exercise| !exercise.is_solved(course))
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&other| other != self).nth(1)
    }

    /// The position as a game with no moves, and the answer. South is to move.
    pub fn task(self) -> (Game, Vec<Pit>) {
        let key = self.to_string() + "\t";
        let row = include_str!("course.tsv").lines().find_map(|row| row.strip_prefix(&key));
        let read = |(position, answer): (&str, &str)| {
            let answer = answer.split(' ').map(|pit| pit.parse().ok()).collect::<Option<_>>()?;
            Some((Game::from_position(position.parse().ok()?, Variant::Standard), answer))
        };
        row.and_then(|row| read(row.split_once('\t')?)).expect("a test reads every exercise")
    }

    pub fn is_solved(self, course: &str) -> bool {
        log::find(course, &self.to_string()).is_some()
    }

    pub fn record(self, course: &mut String, now: Time) {
        log::add(course, Entry { key: &self.to_string(), seconds: now.seconds(), details: "" });
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.chapter.name(), self.step)
    }
}
