//! Questions for the engine, and its answers. A page and its workers send them as text.

use kalah_engine::{
    Analysis, Bound, Cpu, Effort, Explanation, Game, Level, Pit, Position, Puzzle, PuzzleKind,
    Sowing, Turn, Variant, write_moves,
};

/// A proof reports back after this many nodes: a fifth of a second in a browser.
pub(super) const SLICE_NODES: u32 = 1_000_000;

/// A position, and the rules that it is played under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuledPosition {
    pub position: Position,
    pub variant: Variant,
}

impl RuledPosition {
    pub fn play(self, pit: Pit) -> Option<Sowing> {
        self.position.play(pit, self.variant).ok()
    }

    pub fn before(sowing: Sowing) -> Self {
        Self { position: sowing.before(), variant: sowing.variant() }
    }

    pub(super) fn after(sowing: Sowing) -> Self {
        Self { position: sowing.after(), variant: sowing.variant() }
    }
}

impl From<&Game> for RuledPosition {
    fn from(game: &Game) -> Self {
        Self { position: game.position(), variant: game.variant() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    /// The move of a CPU at this level. The same seed gives the same move.
    Move(RuledPosition, Level, u32),
    Hint(RuledPosition),
    /// Each pit's value, within this many nodes.
    Analyse(RuledPosition, u32),
    /// Best play by both sides.
    Line(RuledPosition),
    /// A guess at the best whole turn, with this many nodes for its first move.
    Guess(RuledPosition, u32),
    /// One more slice of the proof of whether the mover is sure of this margin.
    Prove(RuledPosition, i8),
    /// One more slice of why the first move is as good as the second, a best one, or why it is not.
    Explain(RuledPosition, Pit, Pit),
    /// The puzzle with this seed.
    Puzzle(u32, PuzzleKind),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// The worker has started and is listening.
    Ready,
    /// It could not start.
    Failed,
    Move(Pit),
    Analysis(Analysis),
    /// `exact` if every move is proven best.
    Line {
        moves: String,
        exact: bool,
    },
    /// A whole turn, and the margin that it gets: at least that, if it answers a proof.
    Turn(String, i8),
    AtMost(i8),
    /// A hint's starts with its move.
    Explanation(Explanation),
    /// The proof needs another slice.
    Unfinished,
    Puzzle(Puzzle),
    /// The question had no answer, such as a move in a finished game.
    Nothing,
}

impl Question {
    pub fn answer(self, cpu: &mut Cpu) -> Answer {
        let turn = |turn: Turn| Answer::Turn(write_moves(turn.pits), turn.margin);
        let answer = match self {
            Self::Move(at, level, seed) => {
                cpu.choose(at.position, at.variant, level, seed.into()).map(Answer::Move)
            }
            Self::Hint(at) => cpu.advise(at.position, at.variant).map(Answer::Explanation),
            Self::Analyse(at, nodes) => {
                cpu.analyse(at.position, at.variant, Effort(nodes)).map(Answer::Analysis)
            }
            Self::Line(at) => {
                let line = cpu.best_line(at.position, at.variant, Effort::QUICK);
                Some(Answer::Line { moves: write_moves(line.pits), exact: line.exact })
            }
            Self::Guess(at, nodes) => {
                cpu.likely_turn(at.position, at.variant, nodes.into()).map(turn)
            }
            Self::Prove(at, margin) => at.position.turn().map(|_| {
                match cpu.prove(at.position, at.variant, margin, SLICE_NODES.into()) {
                    Ok(Bound::AtLeast(found)) => turn(found),
                    Ok(Bound::AtMost(most)) => Answer::AtMost(most),
                    Err(_) => Answer::Unfinished,
                }
            }),
            Self::Explain(at, played, best) => {
                at.play(played).zip(at.play(best)).map(|(played, best)| {
                    cpu.explain(played, best, SLICE_NODES.into())
                        .map_or(Answer::Unfinished, Answer::Explanation)
                })
            }
            Self::Puzzle(seed, kind) => Some(Answer::Puzzle(cpu.puzzle(seed.into(), kind))),
        };
        answer.unwrap_or(Answer::Nothing)
    }

    /// Whether it may take long enough to be worth a worker of its own.
    pub fn is_long(self) -> bool {
        matches!(self, Self::Prove(at, _) if !Effort::always_solves(at.position, at.variant))
    }
}
