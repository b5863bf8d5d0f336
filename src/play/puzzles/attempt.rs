//! One puzzle being solved, and the scene that it makes.

use kalah_engine::{Game, Pit, Puzzle, Side, Value};

use crate::{
    board::{Cast, Phase, Scene},
    play::study::commentary::brings,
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

    /// Plays the next move of best play, and says whether there was one.
    pub(super) fn advance(&mut self) -> bool {
        self.to_come.pop().is_some_and(|pit| self.game.play(pit).is_ok())
    }

    pub(super) fn scene(&self, note: String) -> Scene {
        let me = self.puzzle.answer.side();
        let mut cast = Cast { you: Some(me), ..Cast::default() };
        cast.names[me.index()] = "You".into();
        cast.notes =
            Side::ALL.map(|side| if side == me { note.clone() } else { "plays perfectly".into() });

        let goal = if self.puzzle.is_win() { "win" } else { "draw" };
        let (phase, headline) = match (self.tried(), cast.result(self.game.position())) {
            (None, _) => (Phase::YourMove, format!("{} to play and {goal}", me.name())),
            (_, Some(result)) => (Phase::Over, result),
            _ => (Phase::Waiting, "Best play from here…".into()),
        };
        let verdict = |pit: Pit| {
            let brings = brings(Value::Exact(self.puzzle.values[pit.index()]?));
            Some(match (self.is_right(), self.revealed) {
                (true, true) => format!("The answer is {pit}, which {brings}."),
                (true, false) => format!("Right! {pit} {brings}, and nothing else does as well."),
                (false, _) => format!("Not {pit}: that {brings} against best play."),
            })
        };
        let notice = self.tried().and_then(verdict).unwrap_or_default();
        Scene { game: self.game.clone(), cast, phase, headline, notice, analysis: None }
    }
}
