//! Poses positions, takes an answer, and plays out what follows from it.

use kalah_engine::{Difficulty, Game, Pit, PuzzleKind, Side, TurnPuzzle};
use kalah_model::{
    progress::{
        Day, Log,
        daily::{self, DayResult},
        practice,
    },
    study::{Answer, Findings, Question},
};
use leptos::prelude::*;

use super::{
    attempt::{Attempt, Task},
    choice::{Choice, Section},
    record::{self, Record},
};
use crate::{
    board::{BoardController, Cue, Phase, Scene, Sound},
    browser,
    play::{own_games, progress},
    text::t,
    ui::SheetId,
    worker::EngineClient,
};

/// Between the moves of best play.
const PAUSE_MILLIS: u32 = 500;

#[derive(Clone, Copy)]
pub(super) struct Session {
    pub(super) board: BoardController,
    pub(super) choice: RwSignal<Option<Choice>>,
    pub(super) attempt: RwSignal<Option<Attempt>>,
    pub(super) record: RwSignal<Record>,
    /// There is nothing to pose.
    pub(super) is_idle: RwSignal<bool>,
    posed_on: StoredValue<Day>,
    /// The browser did not keep the latest answer.
    is_unsaved: StoredValue<bool>,
    engine: EngineClient,
}

impl Session {
    pub(super) fn new() -> Self {
        let (choice, attempt, record, is_idle, posed_on, is_unsaved, engine) = Default::default();
        Self {
            board: BoardController::new(Scene::idle(t!(finding_puzzle))),
            choice,
            attempt,
            record,
            is_idle,
            posed_on,
            is_unsaved,
            engine,
        }
    }

    pub(super) fn open(self, section: Section) {
        self.engine.load(move |delay| self.board.report_delay(delay));
        browser::storage::watch(move || self.record.set(Record::read()));
        // A page that was left open overnight moves on to the new day, unless it is in use.
        browser::listen_always(&document(), "visibilitychange", move |_| {
            let is_stale = self.choice.get_untracked()
                == Some(Choice::Daily(self.posed_on.get_value()))
                && self.posed_on.get_value() != browser::today();
            if is_stale && !document().hidden() {
                self.pose(Choice::Daily(browser::today()));
            }
        });
        self.board.wake(move |pit| self.answer(&[pit], false));
        match Choice::read(section, &browser::query()) {
            Ok(choice) => self.pose(choice),
            Err(notice) => self.rest(t!(puzzle_cannot_open), notice),
        }
    }

    pub(super) fn pose(self, choice: Choice) {
        SheetId::Panel.close();
        browser::replace_query(&choice.query());
        self.choice.set(Some(choice));
        self.record.set(Record::read());
        self.posed_on.set_value(browser::today());
        self.is_idle.set(false);
        match choice {
            Choice::Daily(day) => self.fetch(day, PuzzleKind::Grade(Difficulty::Medium)),
            Choice::Endless(kind, seed) => self.fetch(seed, kind),
            Choice::Avalanche(grade, seed) => {
                self.begin(Task::Turn(TurnPuzzle::new(seed.into(), grade)))
            }
            Choice::Course(exercise) => self.begin(Task::Exercise(exercise)),
            Choice::Practice => self.practise(),
        }
    }

    fn wait(self, headline: String) {
        self.engine.cancel();
        self.attempt.set(None);
        self.board.cut_to(Scene::idle(headline), Vec::new());
    }

    fn rest(self, headline: String, notice: String) {
        self.wait(String::new());
        self.is_idle.set(true);
        let words = vec![Cue::Say(t!(spoken, headline = headline)), Cue::Say(notice.clone())];
        self.board.cut_to(Scene { notice, ..Scene::idle(headline) }, words);
    }

    fn fetch(self, seed: u32, kind: PuzzleKind) {
        self.wait(t!(finding_puzzle));
        self.engine.ask(Question::Puzzle(seed, kind), move |answer| {
            let Answer::Puzzle(puzzle) = answer else { return };
            match self.daily_result().map(|(_, result)| result) {
                None | Some(DayResult::Open) => self.begin(Task::Move(puzzle)),
                Some(result) => {
                    let mut attempt = Attempt {
                        is_restored: true,
                        revealed: result == DayResult::Shown,
                        ..Attempt::new(Task::Move(puzzle))
                    };
                    attempt.play(puzzle.answer);
                    self.show(attempt.clone(), Vec::from_iter(attempt.verdict().map(Cue::Say)));
                    self.explain(attempt);
                }
            }
        });
    }

    /// How the day's puzzle stands, if that is what is on the board.
    pub(super) fn daily_result(self) -> Option<(Day, DayResult)> {
        let Choice::Daily(day) = self.choice.get()? else { return None };
        Some((day, daily::result(&self.record.read().days, day)))
    }

    /// A mistake that is due, or else one from a game that has not been reviewed.
    fn practise(self) {
        let cards = progress::read(Log::Practice);
        if let Some(&card) = practice::due(&cards, browser::today()).first() {
            self.begin(Task::Mistake(card));
        } else if let Some((game, side)) = own_games::unreviewed() {
            self.wait(t!(looking_for_mistakes));
            self.review(Findings::default(), game, side);
        } else {
            let next = practice::days_to_next(&cards, browser::today());
            self.rest(
                t!(nothing_to_practise),
                next.map_or(t!(practice_empty), |days| t!(practice_back_in, days = days)),
            );
        }
    }

    fn review(self, mut findings: Findings, game: Game, side: Side) {
        if let Some(&question) = findings.to_review(&game).first() {
            return self.engine.ask(question, move |answer| {
                if findings.record(question, answer) {
                    self.review(findings, game, side);
                }
            });
        }
        let verdicts: Vec<_> =
            game.sowings().iter().map_while(|&sowing| findings.verdict(sowing)).collect();
        match own_games::keep_mistakes(&game, side, &verdicts) {
            true => self.pose(Choice::Practice),
            false => self.rest(t!(nothing_to_practise), t!(progress_not_saved)),
        }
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
        self.attempt.get_untracked().inspect(|attempt| self.answer(&attempt.answer, true));
    }

    fn answer(self, pits: &[Pit], revealed: bool) {
        let Some(mut attempt) = self.attempt.get_untracked() else { return };
        let mut cues: Vec<_> =
            pits.iter().filter_map(|&pit| attempt.play(pit)).map(Cue::Move).collect();
        attempt.revealed = revealed;
        cues.extend(self.conclude(&attempt));
        self.show(attempt.clone(), cues);
        if !attempt.is_open() {
            self.explain(attempt);
        }
    }

    /// Records the verdict, if there is one yet, and says it.
    fn conclude(self, attempt: &Attempt) -> Option<Cue> {
        let verdict = attempt.verdict()?;
        self.is_unsaved.set_value(!record::keep(
            self.choice.get_untracked()?,
            attempt,
            self.posed_on.get_value(),
        ));
        self.record.set(Record::read());
        Some(Cue::Say(verdict))
    }

    fn explain(self, mut attempt: Attempt) {
        let Some(question) = attempt.question() else { return };
        self.engine.ask(question, move |answer| match answer {
            Answer::Unfinished => self.explain(attempt),
            Answer::Explanation(why) => {
                let was_judged = attempt.judgement().is_some();
                attempt.why = Some(why);
                let words = if was_judged {
                    attempt.reason().map(Cue::Say)
                } else {
                    self.conclude(&attempt)
                };
                self.show(attempt.clone(), Vec::from_iter(words));
                self.follow_up(attempt);
            }
            _ => {}
        });
    }

    /// Lines up the moves that show the reason, and in a puzzle the rest of the game.
    fn follow_up(self, mut attempt: Attempt) {
        let (shown, mut game) = (attempt.rest_of_reason().to_vec(), attempt.game.clone());
        shown.iter().for_each(|&pit| _ = game.play(pit));
        let (plays_to_end, is_restored) =
            (matches!(attempt.task, Task::Move(_)), attempt.is_restored);
        let line_up = move |rest: &str| {
            attempt.to_come = rest
                .rsplit(' ')
                .filter_map(|pit| pit.parse().ok())
                .chain(shown.into_iter().rev())
                .collect();
            self.attempt.set(Some(attempt));
        };
        if !plays_to_end {
            line_up("");
        } else if !is_restored {
            self.engine.ask(Question::Line((&game).into()), move |answer| {
                if let Answer::Line { moves, .. } = answer {
                    line_up(&moves);
                }
            });
        }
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
        if scene.phase == Phase::Over && self.board.latest(|latest| latest.phase != Phase::Over) {
            cues.push(Cue::Say(t!(spoken, headline = scene.headline)));
            cues.extend((!attempt.is_restored).then_some(Cue::Play(Sound::End)));
        }
        cues.push(Cue::show(scene));
        self.attempt.set(Some(attempt));
        self.board.queue(cues);
    }

    fn scene(self, attempt: &Attempt) -> Scene {
        let scene = attempt.scene(
            self.choice
                .get_untracked()
                .map(|choice| self.record.read_untracked().note(choice))
                .unwrap_or_default(),
        );
        match self.is_unsaved.get_value() && !attempt.is_open() {
            true => Scene {
                notice: t!(sentences, first = scene.notice, second = t!(progress_not_saved)),
                ..scene
            },
            false => scene,
        }
    }
}
