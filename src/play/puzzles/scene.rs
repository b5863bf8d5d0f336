//! What is shown and said of an attempt.

use kalah_engine::{Place, Side, Value, write_moves};
use kalah_model::Ending;

use super::attempt::{Attempt, Task};
use crate::{
    board::{Phase, Scene},
    play::study::commentary::brings,
    text::{Players, game as words, t, why},
};

impl Attempt {
    pub(super) fn scene(&self, note: String) -> Scene {
        let players =
            Players { names: [t!(you), words::side(Side::North)], you: Some(Side::South) };
        let notes =
            [note, if let Task::Turn(_) = self.task { String::new() } else { t!(plays_perfectly) }];
        let position = self.game.position();
        let (phase, headline) = match (&self.task, self.judgement()) {
            _ if self.is_open() => (Phase::YourMove, self.goal()),
            (_, None) => (Phase::Waiting, t!(checking)),
            (Task::Move(_), _) if self.is_restored => {
                (Phase::Over, t!(daily_done, solved = !self.revealed))
            }
            (Task::Move(_) | Task::Turn(_), _) if position.turn().is_none() => {
                (Phase::Over, players.result(Ending::Played, position))
            }
            (Task::Move(_), _) => (Phase::Waiting, t!(best_play)),
            (Task::Turn(_), Some(true)) => (Phase::Over, t!(turn_won)),
            (Task::Turn(_), _) => (Phase::Waiting, t!(turn_passed)),
            (_, Some(true)) if self.revealed => (Phase::Waiting, t!(the_answer)),
            (Task::Exercise(exercise), Some(true)) if exercise.next().is_none() => {
                (Phase::Over, t!(course_end))
            }
            (_, Some(true)) => (Phase::Over, t!(well_done)),
            (_, Some(false)) => (Phase::Waiting, t!(not_quite)),
        };
        let is_past_reason = self.game.sowings().len() > self.tried + self.rest_of_reason().len();
        Scene {
            notes,
            notice: self.verdict().unwrap_or_default(),
            options: words::variant(self.game.variant()).unwrap_or_default(),
            marked: self
                .why
                .as_ref()
                .and_then(|why| why.reason)
                .map(|reason| reason.place)
                .filter(|_| !is_past_reason),
            ..Scene::new(self.game.clone(), players, phase, headline)
        }
    }

    fn goal(&self) -> String {
        match self.task {
            Task::Move(puzzle) => t!(
                puzzle_goal,
                side = Side::South,
                goal = if puzzle.is_win() { "win" } else { "draw" }
            ),
            Task::Turn(_) => t!(turn_goal, side = Side::South),
            Task::Exercise(_) if self.has_moved() => t!(keep_going),
            Task::Exercise(exercise) => t!(chapter_task, chapter = exercise.chapter.name()),
            Task::Mistake(_) => t!(find_best_move),
        }
    }

    /// What to look for.
    pub(super) fn clue(&self) -> String {
        match self.task {
            Task::Move(_) => t!(only_one_move),
            Task::Turn(_) => t!(only_one_turn, seeds = self.game.start().seeds() / 2 + 1),
            Task::Exercise(exercise) => t!(chapter_advice, chapter = exercise.chapter.name()),
            Task::Mistake(card) => t!(you_once_played, number = card.played.number()),
        }
    }

    /// There is none until the solver has finished.
    pub(super) fn verdict(&self) -> Option<String> {
        let (is_right, played) = (self.judgement()?, self.game.sowings()[self.decisive()]);
        let (pit, moves) = (played.pit(), write_moves(self.answer.iter().copied()));
        let value = match self.task {
            Task::Move(puzzle) => puzzle.values[pit.index()].map(Value::Exact),
            Task::Mistake(card) if is_right => Some(Value::Exact(card.value)),
            Task::Mistake(_) => self.why.as_ref().and_then(|why| why.value),
            Task::Exercise(_) => None,
            Task::Turn(_) => return Some(self.turn_verdict(is_right, &moves)),
        };
        let first = match (value.map(brings), is_right, self.revealed) {
            (Some(brings), true, true) => t!(puzzle_answer, pit = pit, brings = brings),
            (Some(brings), true, false) => t!(puzzle_right, pit = pit, brings = brings),
            (Some(brings), false, _) => t!(puzzle_wrong, pit = pit, brings = brings),
            (None, true, _) => t!(exercise_right, moves = moves),
            (None, false, _) => {
                t!(exercise_wrong, pit = pit, landing = words::place(played.landing()))
            }
        };
        Some(match self.reason() {
            Some(second) => t!(sentences, first = first, second = second),
            None => first,
        })
    }

    pub(super) fn reason(&self) -> Option<String> {
        Some(why::of_move(self.why.as_ref()?, self.game.sowings()[self.decisive()].pit()))
    }

    fn turn_verdict(&self, is_right: bool, moves: &str) -> String {
        let position = self.game.position();
        let (seeds, total) = (position.count(Place::Store(Side::South)), position.seeds());
        match (is_right, self.revealed) {
            (true, true) => t!(turn_answer, moves = moves, seeds = seeds, total = total),
            (true, false) => t!(turn_right, seeds = seeds, total = total),
            (false, _) => t!(turn_wrong, seeds = seeds, needed = total / 2 + 1),
        }
    }
}
