//! Which puzzle is wanted, and its address.

use kalah_engine::{Difficulty, PuzzleKind, SowingRule};
use kalah_model::{
    address::Query,
    progress::{
        Day, Log,
        course::{Chapter, Exercise, STEPS},
    },
};
use serde::{Deserialize, Serialize};

use crate::{
    browser,
    play::progress,
    text::{notation, t},
};

/// The pages that pose positions.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Section {
    Puzzles,
    Course,
    Practice,
}

/// But for practice, the same choice gives the same puzzle everywhere.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    Daily(Day),
    Endless(PuzzleKind, u32),
    Avalanche(Difficulty, u32),
    Course(Exercise),
    Practice,
}

impl Choice {
    pub(super) fn read(section: Section, query: &Query) -> Result<Self, String> {
        match section {
            Section::Puzzles => Self::read_puzzle(query).map_err(notation::address),
            Section::Course => {
                read_exercise(query).map(Self::Course).ok_or_else(|| t!(no_such_exercise))
            }
            Section::Practice => Ok(Self::Practice),
        }
    }

    fn read_puzzle(query: &Query) -> Result<Self, kalah_model::address::AddressError> {
        let (grade, seed) = (query.read("grade")?, query.read("seed")?);
        let kind = query.read("theme")?.map(PuzzleKind::Theme).or(grade.map(PuzzleKind::Grade));
        Ok(match (query.read("sowing")?, kind) {
            (Some(SowingRule::Avalanche), _) => Self::Avalanche(
                grade.unwrap_or(Difficulty::Easy),
                seed.unwrap_or_else(browser::random),
            ),
            (_, Some(kind)) => Self::Endless(kind, seed.unwrap_or_else(browser::random)),
            (_, None) => Self::Daily(seed.unwrap_or_else(browser::today)),
        })
    }

    pub(super) fn query(self) -> Query {
        Query::parse(&match self {
            Self::Daily(day) if day != browser::today() => format!("seed={day}"),
            Self::Daily(_) | Self::Practice => String::new(),
            Self::Endless(PuzzleKind::Grade(grade), seed) => format!("grade={grade}&seed={seed}"),
            Self::Endless(PuzzleKind::Theme(motif), seed) => format!("theme={motif}&seed={seed}"),
            Self::Avalanche(grade, seed) => format!("sowing=avalanche&grade={grade}&seed={seed}"),
            Self::Course(Exercise { chapter, step }) => {
                format!("chapter={}&step={step}", chapter.name())
            }
        })
    }

    pub(super) fn kind(self) -> Option<PuzzleKind> {
        match self {
            Self::Endless(kind, _) => Some(kind),
            Self::Avalanche(grade, _) => Some(PuzzleKind::Grade(grade)),
            _ => None,
        }
    }

    pub(super) fn is_avalanche(self) -> bool {
        matches!(self, Self::Avalanche(..))
    }

    /// Avalanche puzzles have grades, but no themes.
    pub(super) fn fresh(kind: PuzzleKind, is_avalanche: bool) -> Self {
        match kind {
            PuzzleKind::Grade(grade) if is_avalanche => Self::Avalanche(grade, browser::random()),
            _ => Self::Endless(kind, browser::random()),
        }
    }

    /// One of the same kind, or an easy one after the day's. The course comes to an end.
    pub(super) fn next(self) -> Option<Self> {
        match self {
            Self::Course(exercise) => exercise.next().map(Self::Course),
            Self::Practice => Some(self),
            _ => Some(Self::fresh(
                self.kind().unwrap_or(PuzzleKind::Grade(Difficulty::Easy)),
                self.is_avalanche(),
            )),
        }
    }
}

fn read_exercise(query: &Query) -> Option<Exercise> {
    let course = progress::read(Log::Course);
    let Some(chapter) = query.get("chapter") else {
        return Exercise::first_unsolved(&course).or(Exercise::all().next());
    };
    let chapter: Chapter = chapter.parse().ok()?;
    match query.read("step").ok()? {
        Some(step) => (1..=STEPS).contains(&step).then_some(Exercise { chapter, step }),
        None => Some(chapter.resume(&course)),
    }
}
