//! Fetches puzzles from the worker, takes an answer, and plays out what follows from it.

use kalah_engine::{Difficulty, Pit, SowingRule, TurnPuzzle};
use kalah_model::{
    address::{AddressError, Query},
    study::{Answer, Question},
};
use leptos::prelude::*;

use super::{
    attempt::{Attempt, Task},
    streak::Streak,
};
use crate::{
    board::{BoardController, Cue, Phase, Scene, Sound},
    browser,
    text::{notation, t},
    ui::SheetId,
    worker::EngineClient,
};

const DAY_SECONDS: u32 = 24 * 60 * 60;
/// Between the moves of best play.
const PAUSE_MILLIS: u32 = 500;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Daily,
    Graded(Difficulty, SowingRule),
}

impl Kind {
    /// The `$kind` of a message.
    pub(super) fn token(self) -> &'static str {
        match self {
            Self::Daily => "today",
            Self::Graded(grade, _) => grade.name(),
        }
    }

    pub(super) fn sowing(self) -> SowingRule {
        match self {
            Self::Daily => SowingRule::Single,
            Self::Graded(_, sowing) => sowing,
        }
    }

    /// A puzzle to follow this one: as hard, or easy after the day's.
    pub(super) fn next(self, sowing: SowingRule) -> Self {
        match self {
            Self::Daily => Self::Graded(Difficulty::Easy, sowing),
            Self::Graded(grade, _) => Self::Graded(grade, sowing),
        }
    }
}

/// Which puzzle: the same choice gives the same puzzle everywhere.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Choice {
    pub(super) kind: Kind,
    seed: u32,
}

impl Choice {
    pub(super) fn new(kind: Kind) -> Self {
        let today = browser::now().seconds() / DAY_SECONDS;
        Self { kind, seed: if kind == Kind::Daily { today } else { browser::random() } }
    }

    fn read(query: &Query) -> Result<Self, AddressError> {
        let fresh =
            Self::new(match (query.read("grade")?, query.read("sowing")?.unwrap_or_default()) {
                (None, SowingRule::Single) => Kind::Daily,
                (grade, sowing) => Kind::Graded(grade.unwrap_or(Difficulty::Easy), sowing),
            });
        Ok(Self { seed: query.read("seed")?.unwrap_or(fresh.seed), ..fresh })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) board: BoardController,
    pub(super) choice: RwSignal<Option<Choice>>,
    pub(super) attempt: RwSignal<Option<Attempt>>,
    pub(super) streak: RwSignal<Streak>,
    engine: EngineClient,
}

impl Session {
    pub(super) fn new() -> Self {
        Self {
            board: BoardController::new(Scene::idle(t!(finding_puzzle))),
            choice: RwSignal::new(None),
            attempt: RwSignal::new(None),
            streak: RwSignal::default(),
            engine: EngineClient::default(),
        }
    }

    pub(super) fn open(self) {
        self.engine.load(move |delay| self.board.report_delay(delay));
        self.streak.set(Streak::load());
        browser::storage::watch(move || self.streak.set(Streak::load()));
        self.board.wake(move |pit| self.answer(&[pit], false));
        match Choice::read(&browser::query()).map_err(notation::address) {
            Ok(choice) => self.pose(choice),
            Err(notice) => {
                let say = Cue::Say(notice.clone());
                self.board
                    .cut_to(Scene { notice, ..Scene::idle(t!(puzzle_cannot_open)) }, vec![say]);
            }
        }
    }

    pub(super) fn pose(self, choice: Choice) {
        SheetId::Panel.close();
        let (mut query, mut difficulty) = (Query::default(), Difficulty::Medium);
        if let Kind::Graded(grade, sowing) = choice.kind {
            if sowing == SowingRule::Avalanche {
                query.set("sowing", &sowing);
            }
            query.set("grade", &grade);
            query.set("seed", &choice.seed);
            difficulty = grade;
        }
        browser::replace_query(&query);
        self.choice.set(Some(choice));
        if choice.kind.sowing() == SowingRule::Avalanche {
            return self.begin(Task::Turn(TurnPuzzle::new(choice.seed.into(), difficulty)));
        }
        self.attempt.set(None);
        self.board.cut_to(Scene::idle(t!(finding_puzzle)), Vec::new());
        self.engine.ask(Question::Puzzle(choice.seed, difficulty), move |answer| {
            if let Answer::Puzzle(puzzle) = answer {
                self.begin(Task::Move(puzzle));
            }
        });
    }

    pub(super) fn restart(self) {
        self.attempt.get_untracked().into_iter().for_each(|old| self.begin(old.task));
    }

    fn begin(self, task: Task) {
        self.engine.cancel();
        let attempt = Attempt::new(task);
        let (scene, clue) = (self.scene(&attempt), attempt.clue());
        let task = Cue::Say(t!(spoken, headline = scene.headline));
        self.attempt.set(Some(attempt));
        self.board.cut_to(scene, vec![task]);
        self.board.remark(clue);
    }

    pub(super) fn reveal(self) {
        self.restart();
        self.attempt.get_untracked().inspect(|attempt| self.answer(attempt.answer(), true));
    }

    fn answer(self, pits: &[Pit], revealed: bool) {
        let (Some(mut attempt), Some(choice)) =
            (self.attempt.get_untracked(), self.choice.get_untracked())
        else {
            return;
        };
        let mut cues: Vec<_> =
            pits.iter().flat_map(|&pit| attempt.game.play(pit)).map(Cue::Move).collect();
        attempt.revealed = revealed;
        if let Some(verdict) = attempt.verdict() {
            self.streak.write().count(choice.seed, attempt.is_right() && !revealed);
            cues.push(Cue::Say(verdict));
        }
        self.show(attempt.clone(), cues);
        if let Task::Turn(_) = attempt.task {
            return;
        }

        self.engine.ask(Question::Line((&attempt.game).into()), move |answer| {
            if let Answer::Line { moves, .. } = answer {
                attempt.to_come = moves.rsplit(' ').filter_map(|pit| pit.parse().ok()).collect();
                self.attempt.set(Some(attempt));
            }
        });
    }

    /// Call whenever the board is still: shows one more move of best play, after a pause.
    pub(super) fn play_out(self) {
        let before = self.attempt.get_untracked();
        browser::after(PAUSE_MILLIS, move || {
            if let Some(mut attempt) =
                self.attempt.get_untracked().filter(|now| Some(now) == before.as_ref())
                && let Some(sowing) = attempt.advance()
            {
                self.show(attempt, vec![Cue::Move(sowing)]);
            }
        });
    }

    pub(super) fn skip_to_the_end(self) {
        if let Some(mut attempt) = self.attempt.get_untracked() {
            let moves = std::iter::from_fn(|| attempt.advance()).map(Cue::Move).collect();
            self.show(attempt, moves);
            self.board.finish();
        }
    }

    /// Queues `cues`, and then the attempt as it stands.
    fn show(self, attempt: Attempt, mut cues: Vec<Cue>) {
        let scene = self.scene(&attempt);
        if scene.phase == Phase::Over {
            cues.extend([Cue::Say(t!(spoken, headline = scene.headline)), Cue::Play(Sound::End)]);
        }
        cues.push(Cue::show(scene));
        self.attempt.set(Some(attempt));
        self.board.queue(cues);
    }

    fn scene(self, attempt: &Attempt) -> Scene {
        let kind = self.choice.get_untracked().map_or(Kind::Daily, |choice| choice.kind);
        attempt.scene(t!(
            puzzle_note,
            kind = kind.token(),
            streak = self.streak.read_untracked().now
        ))
    }
}
