//! One puzzle being solved, and the scene that it makes.

use kalah_engine::{Game, Pit, Place, Puzzle, Side, Sowing, TurnPuzzle, Value, write_moves};
use kalah_model::Ending;

use crate::{
    board::{Phase, Scene},
    play::study::commentary::brings,
    text::{Players, game as words, t},
};

#[derive(Clone, PartialEq)]
pub(super) enum Task {
    /// Find the one move that gets the best result.
    Move(Puzzle),
    /// Find the turn that wins outright.
    Turn(TurnPuzzle),
}

#[derive(Clone, PartialEq)]
pub(super) struct Attempt {
    pub(super) task: Task,
    /// The solver's moves, and as much of best play after them as has been shown.
    pub(super) game: Game,
    /// Best play that is still to be shown, last move first.
    pub(super) to_come: Vec<Pit>,
    pub(super) revealed: bool,
}

impl Attempt {
    pub(super) fn new(task: Task) -> Self {
        let game = match &task {
            Task::Move(puzzle) => Game::from_position(puzzle.position, Puzzle::VARIANT),
            Task::Turn(puzzle) => Game::from_position(puzzle.position, TurnPuzzle::VARIANT),
        };
        Self { task, game, to_come: Vec::new(), revealed: false }
    }

    pub(super) fn answer(&self) -> &[Pit] {
        match &self.task {
            Task::Move(puzzle) => std::slice::from_ref(&puzzle.answer),
            Task::Turn(puzzle) => &puzzle.answer,
        }
    }

    pub(super) fn has_moved(&self) -> bool {
        !self.game.sowings().is_empty()
    }

    pub(super) fn is_right(&self) -> bool {
        let tried = self.game.sowings().iter().map(|sowing| sowing.pit());
        tried.take(self.answer().len()).eq(self.answer().iter().copied())
    }

    /// Plays the next move of best play, if there is one.
    pub(super) fn advance(&mut self) -> Option<Sowing> {
        self.game.play(self.to_come.pop()?).ok()
    }

    pub(super) fn scene(&self, note: String) -> Scene {
        let (me, position) = (self.side(), self.game.position());
        let mut players = Players { you: Some(me), ..Players::default() };
        players.names[me.index()] = t!(you);
        let mut notes: [String; 2] = Default::default();
        notes[me.index()] = note;
        if let Task::Move(_) = self.task {
            notes[me.other().index()] = t!(plays_perfectly);
        }
        let verdict = self.verdict();
        let (phase, headline) = match (&self.task, &verdict) {
            (Task::Move(puzzle), None) => {
                let goal = if puzzle.is_win() { "win" } else { "draw" };
                (Phase::YourMove, t!(puzzle_goal, side = me, goal = goal))
            }
            (Task::Turn(_), None) => (Phase::YourMove, t!(turn_goal, side = me)),
            _ if position.turn().is_none() => {
                (Phase::Over, players.result(Ending::Played, position))
            }
            (Task::Move(_), _) => (Phase::Waiting, t!(best_play)),
            (Task::Turn(_), _) if self.is_right() => (Phase::Over, t!(turn_won)),
            (Task::Turn(_), _) => (Phase::Waiting, t!(turn_passed)),
        };
        Scene {
            notes,
            notice: verdict.unwrap_or_default(),
            options: words::variant(self.game.variant()).unwrap_or_default(),
            ..Scene::new(self.game.clone(), players, phase, headline)
        }
    }

    /// What to look for.
    pub(super) fn clue(&self) -> String {
        match self.task {
            Task::Move(_) => t!(only_one_move),
            Task::Turn(_) => t!(only_one_turn, seeds = self.game.start().seeds() / 2 + 1),
        }
    }

    /// There is none until the solver has finished.
    pub(super) fn verdict(&self) -> Option<String> {
        let (pit, position) = (self.game.sowings().first()?.pit(), self.game.position());
        if let Task::Move(puzzle) = self.task {
            let brings = brings(Value::Exact(puzzle.values[pit.index()]?));
            return Some(match (self.is_right(), self.revealed) {
                (true, true) => t!(puzzle_answer, pit = pit, brings = brings),
                (true, false) => t!(puzzle_right, pit = pit, brings = brings),
                (false, _) => t!(puzzle_wrong, pit = pit, brings = brings),
            });
        }
        let (moves, total) = (write_moves(self.answer().iter().copied()), position.seeds());
        let seeds = position.count(Place::Store(self.side()));
        match (self.is_right(), self.revealed) {
            (true, true) => Some(t!(turn_answer, moves = moves, seeds = seeds, total = total)),
            (true, false) => Some(t!(turn_right, seeds = seeds, total = total)),
            _ if position.turn() == Some(self.side()) => None,
            _ => Some(t!(turn_wrong, seeds = seeds, needed = total / 2 + 1)),
        }
    }

    fn side(&self) -> Side {
        self.answer()[0].side()
    }
}
