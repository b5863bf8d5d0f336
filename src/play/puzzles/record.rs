//! What a finished attempt does for the player's progress.

use kalah_model::progress::{
    Day, Log, Streak,
    daily::{self, Try},
    practice,
};

use super::{
    attempt::{Attempt, Task},
    choice::Choice,
};
use crate::{
    browser::{
        self,
        storage::{self, Key},
    },
    play::progress,
    text::t,
};

/// What storage holds, for showing.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Record {
    pub(super) streak: Streak,
    pub(super) days: String,
    pub(super) course: String,
    pub(super) due: usize,
    pub(super) today: Day,
}

impl Record {
    pub(super) fn read() -> Self {
        let today = browser::today();
        let (days, course) = (progress::read(Log::Daily), progress::read(Log::Course));
        let due = practice::due(&progress::read(Log::Practice), today).len();
        Self { streak: stored_streak(), days, course, due, today }
    }

    /// A few words for beside the solver's name.
    pub(super) fn note(&self, choice: Choice) -> String {
        match choice {
            Choice::Daily(day) if day == self.today => {
                t!(daily_note, days = daily::streak(&self.days, day).0)
            }
            Choice::Daily(day) => browser::date(day),
            Choice::Endless(..) | Choice::Avalanche(..) => {
                let kind = choice.kind().map(|kind| t!(puzzle_kind, kind = kind));
                t!(puzzle_note, kind = kind.unwrap_or_default(), streak = self.streak.now)
            }
            Choice::Course(exercise) => t!(
                exercise_note,
                name = t!(chapter, chapter = exercise.chapter.name()),
                step = exercise.step,
                steps = kalah_model::progress::course::STEPS
            ),
            Choice::Practice => t!(practice_note, count = self.due),
        }
    }
}

fn stored_streak() -> Streak {
    Streak::read(&storage::get(Key::Streak).unwrap_or_default())
}

/// `posed_on` is the day on which the puzzle was opened, so one that is solved just past midnight still counts.
/// Says whether the browser kept it.
pub(super) fn keep(choice: Choice, attempt: &Attempt, posed_on: Day) -> bool {
    let (now, is_solved) = (browser::now(), attempt.is_right() && !attempt.revealed);
    match (choice, &attempt.task) {
        (Choice::Daily(day), _) if day == posed_on => {
            let tried = match (attempt.revealed, is_solved) {
                (true, _) => Try::Shown,
                (_, true) => Try::Right,
                _ => Try::Wrong(attempt.game.sowings()[0].pit()),
            };
            progress::change(Log::Daily, &mut |days| daily::record(days, now, day, tried))
        }
        (Choice::Endless(_, seed) | Choice::Avalanche(_, seed), _) => {
            let mut streak = stored_streak();
            streak.count(seed, is_solved);
            storage::set(Key::Streak, &streak.to_string())
        }
        (Choice::Course(exercise), _) if is_solved => {
            progress::change(Log::Course, &mut |course| exercise.record(course, now))
        }
        (_, &Task::Mistake(card)) => progress::change(Log::Practice, &mut |cards| {
            practice::answer(cards, now, browser::today(), card, is_solved)
        }),
        _ => true,
    }
}
