//! One position being solved, and whether the answer is right.

use kalah_engine::{Explanation, Game, Pit, Puzzle, Side, Sowing, TurnPuzzle};
use kalah_model::{
    progress::{course::Exercise, practice::Card},
    study::{Question, RuledPosition},
};

#[derive(Clone, PartialEq)]
pub(super) enum Task {
    /// Find the one move that gets the best result.
    Move(Puzzle),
    /// Find the turn that wins outright.
    Turn(TurnPuzzle),
    Exercise(Exercise),
    /// Find any move that is as good as the best.
    Mistake(Card),
}

/// The solver is always South.
#[derive(Clone, PartialEq)]
pub(super) struct Attempt {
    pub(super) task: Task,
    pub(super) answer: Vec<Pit>,
    /// The solver's moves, and as much of best play after them as has been shown.
    pub(super) game: Game,
    /// How many of those moves are the solver's.
    pub(super) tried: usize,
    /// Best play that is still to be shown, last move first.
    pub(super) to_come: Vec<Pit>,
    pub(super) why: Option<Explanation>,
    pub(super) revealed: bool,
    /// It was answered earlier in the day, and is not played out again.
    pub(super) is_restored: bool,
}

impl Attempt {
    pub(super) fn new(task: Task) -> Self {
        let (game, answer) = match &task {
            Task::Move(puzzle) => {
                (Game::from_position(puzzle.position, Puzzle::VARIANT), vec![puzzle.answer])
            }
            Task::Turn(puzzle) => {
                (Game::from_position(puzzle.position, TurnPuzzle::VARIANT), puzzle.answer.clone())
            }
            Task::Exercise(exercise) => exercise.task(),
            Task::Mistake(card) => {
                (Game::from_position(card.at.position, card.at.variant), vec![card.best])
            }
        };
        Self {
            task,
            answer,
            game,
            tried: 0,
            to_come: Vec::new(),
            why: None,
            revealed: false,
            is_restored: false,
        }
    }

    pub(super) fn play(&mut self, pit: Pit) -> Option<Sowing> {
        let sowing = self.game.play(pit).ok()?;
        self.tried += 1;
        Some(sowing)
    }

    pub(super) fn has_moved(&self) -> bool {
        self.tried > 0
    }

    fn pits(&self) -> Vec<Pit> {
        self.game.sowings()[..self.tried].iter().map(|sowing| sowing.pit()).collect()
    }

    /// Whether the solver has more moves to make.
    pub(super) fn is_open(&self) -> bool {
        let pits = self.pits();
        match self.task {
            Task::Turn(_) => {
                pits != self.answer && self.game.position().turn() == Some(Side::South)
            }
            _ => pits.len() < self.answer.len() && self.answer.starts_with(&pits),
        }
    }

    /// `None` until the solver has finished, and while the engine checks an answer of their own.
    pub(super) fn judgement(&self) -> Option<bool> {
        let pits = self.pits();
        match self.task {
            _ if self.is_open() => None,
            Task::Mistake(card) if pits != [card.best] && pits != [card.played] => {
                Some(self.why.as_ref()?.value?.margin() >= card.value)
            }
            _ => Some(pits == self.answer),
        }
    }

    pub(super) fn is_right(&self) -> bool {
        self.judgement() == Some(true)
    }

    /// The number of the move that the verdict is about: the wrong one, or else the first.
    pub(super) fn decisive(&self) -> usize {
        if self.pits() == self.answer { 0 } else { self.tried.saturating_sub(1) }
    }

    pub(super) fn question(&self) -> Option<Question> {
        let played = *self
            .game
            .sowings()
            .get(self.decisive())
            .filter(|_| !matches!(self.task, Task::Turn(_)))?;
        Some(Question::Explain(
            RuledPosition::before(played),
            played.pit(),
            *self.answer.get(self.decisive())?,
        ))
    }

    /// The moves that show the reason, from where the solver stopped. A better move stays a secret.
    pub(super) fn rest_of_reason(&self) -> &[Pit] {
        let line = self.why.as_ref().map(|why| why.line.as_slice());
        line.and_then(|line| line.strip_prefix(&self.pits()[self.decisive()..])).unwrap_or_default()
    }

    /// Plays the next move of best play, if there is one.
    pub(super) fn advance(&mut self) -> Option<Sowing> {
        self.game.play(self.to_come.pop()?).ok()
    }
}
