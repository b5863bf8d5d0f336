//! Fetches puzzles from the worker, takes an answer, and plays out what follows from it.

use kalah_engine::{Difficulty, Pit};
use leptos::prelude::*;

use super::{attempt::Attempt, streak::Streak};
use crate::{
    board::{Scene, Stage},
    browser,
    play::address::read,
    worker::{Answer, Question, Thinker},
};

const DAY_MILLIS: u64 = 24 * 60 * 60 * 1000;
/// Between the moves of best play.
const PAUSE_MILLIS: u32 = 500;

/// Which puzzle: the same choice gives the same puzzle everywhere.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Choice {
    /// `None` for the puzzle of the day.
    pub(super) grade: Option<Difficulty>,
    seed: u32,
}

impl Choice {
    pub(super) fn new(grade: Option<Difficulty>) -> Self {
        let today = (browser::now() / DAY_MILLIS) as u32;
        Self { grade, seed: grade.map_or(today, |_| browser::random()) }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) stage: Stage,
    pub(super) choice: RwSignal<Option<Choice>>,
    pub(super) attempt: RwSignal<Option<Attempt>>,
    pub(super) streak: RwSignal<Streak>,
    thinker: Thinker,
}

impl Session {
    pub(super) fn new() -> Self {
        Self {
            stage: Stage::new(Scene::idle("Finding a puzzle…")),
            choice: RwSignal::new(None),
            attempt: RwSignal::new(None),
            streak: RwSignal::default(),
            thinker: Thinker::default(),
        }
    }

    pub(super) fn open(self) {
        self.thinker.load(move |trouble| self.stage.remark(trouble));
        self.streak.set(Streak::load());
        self.stage.wake(move |pit| self.answer(pit, false));
        let get = browser::parameters(&browser::query());
        match read(&get, "grade").and_then(|grade| Ok((Choice::new(grade), read(&get, "seed")?))) {
            Ok((fresh, seed)) => self.pose(Choice { seed: seed.unwrap_or(fresh.seed), ..fresh }),
            Err(notice) => {
                self.stage.cut_to(Scene { notice, ..Scene::idle("This puzzle cannot be opened") })
            }
        }
    }

    pub(super) fn pose(self, choice: Choice) {
        browser::close_popover("panel");
        let query =
            choice.grade.map(|grade| format!("grade={}&seed={}", grade.name(), choice.seed));
        browser::replace_query(&query.unwrap_or_default());
        self.choice.set(Some(choice));
        self.attempt.set(None);
        self.stage.cut_to(Scene::idle("Finding a puzzle…"));
        let question = Question::Puzzle(choice.seed, choice.grade.unwrap_or(Difficulty::Medium));
        self.thinker.ask(question, move |answer| {
            if let Answer::Puzzle(puzzle) = answer {
                self.attempt.set(Some(Attempt::new(puzzle)));
                self.restart();
            }
        });
    }

    pub(super) fn restart(self) {
        self.thinker.cancel();
        self.attempt
            .update(|attempt| *attempt = attempt.as_ref().map(|old| Attempt::new(old.puzzle)));
        self.scene().into_iter().for_each(|scene| self.stage.cut_to(scene));
        self.stage.remark("Only one move does it.");
    }

    pub(super) fn reveal(self) {
        self.restart();
        self.attempt
            .get_untracked()
            .into_iter()
            .for_each(|attempt| self.answer(attempt.puzzle.answer, true));
    }

    fn answer(self, pit: Pit, revealed: bool) {
        let (Some(mut attempt), Some(choice)) =
            (self.attempt.get_untracked(), self.choice.get_untracked())
        else {
            return;
        };
        attempt.revealed = revealed;
        _ = attempt.game.play(pit);
        self.streak.write().count(choice.seed, attempt.is_right() && !revealed);
        self.show(attempt.clone());

        self.thinker.ask(Question::Line((&attempt.game).into()), move |answer| {
            if let Answer::Line(moves, _) = answer {
                attempt.to_come = moves.rsplit(' ').filter_map(|pit| pit.parse().ok()).collect();
                self.show(attempt);
            }
        });
    }

    /// Call whenever the board is still: shows one more move of best play, after a pause.
    pub(super) fn play_out(self) {
        let before = self.attempt.get_untracked();
        browser::spawn(async move {
            browser::sleep(PAUSE_MILLIS).await;
            if let Some(mut attempt) =
                self.attempt.get_untracked().filter(|now| Some(now) == before.as_ref())
                && attempt.advance()
            {
                self.show(attempt);
            }
        });
    }

    pub(super) fn skip_to_the_end(self) {
        if let Some(mut attempt) = self.attempt.get_untracked() {
            while attempt.advance() {}
            self.show(attempt);
            self.stage.finish();
        }
    }

    fn show(self, attempt: Attempt) {
        self.attempt.set(Some(attempt));
        self.scene().into_iter().for_each(|scene| self.stage.present(scene));
    }

    fn scene(self) -> Option<Scene> {
        let kind = self.choice.get_untracked()?.grade.map_or("today’s", Difficulty::name);
        let note = format!("{kind} · streak {}", self.streak.read_untracked().now);
        Some(self.attempt.get_untracked()?.scene(note))
    }
}
