//! One puzzle being solved, and the scene that it makes.

use kalah_engine::{Game, Pit, Puzzle, Side, Sowing, Value};
use kalah_model::Ending;

use crate::{
    board::{Phase, Scene},
    play::study::commentary::brings,
    text::{Players, t},
};

#[derive(Clone, PartialEq)]
pub(super) struct Attempt {
    pub(super) puzzle: Puzzle,
    /// The solver's move, and as much of best play after it as has been shown.
    pub(super) game: Game,
    /// Best play that is still to be shown, last move first.
    pub(super) to_come: Vec<Pit>,
    pub(super) revealed: bool,
}

impl Attempt {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        let game = Game::from_position(puzzle.position, Puzzle::CAPTURE);
        Self { puzzle, game, to_come: Vec::new(), revealed: false }
    }

    pub(super) fn tried(&self) -> Option<Pit> {
        self.game.sowings().first().map(|sowing| sowing.pit())
    }

    pub(super) fn is_right(&self) -> bool {
        self.tried() == Some(self.puzzle.answer)
    }

    /// Plays the next move of best play, if there is one.
    pub(super) fn advance(&mut self) -> Option<Sowing> {
        self.game.play(self.to_come.pop()?).ok()
    }

    pub(super) fn scene(&self, note: String) -> Scene {
        let (me, position) = (self.puzzle.answer.side(), self.game.position());
        let mut players = Players { you: Some(me), ..Players::default() };
        players.names[me.index()] = t!(you);
        let notes =
            Side::ALL.map(|side| if side == me { note.clone() } else { t!(plays_perfectly) });

        let goal = if self.puzzle.is_win() { "win" } else { "draw" };
        let (phase, headline) = match (self.tried(), position.turn()) {
            (None, _) => (Phase::YourMove, t!(puzzle_goal, side = me, goal = goal)),
            (_, None) => (Phase::Over, players.result(Ending::Played, position)),
            _ => (Phase::Waiting, t!(best_play)),
        };
        let notice = self.verdict().unwrap_or_default();
        Scene { notes, notice, ..Scene::new(self.game.clone(), players, phase, headline) }
    }

    pub(super) fn verdict(&self) -> Option<String> {
        let pit = self.tried()?;
        let brings = brings(Value::Exact(self.puzzle.values[pit.index()]?));
        Some(match (self.is_right(), self.revealed) {
            (true, true) => t!(puzzle_answer, pit = pit, brings = brings),
            (true, false) => t!(puzzle_right, pit = pit, brings = brings),
            (false, _) => t!(puzzle_wrong, pit = pit, brings = brings),
        })
    }
}
