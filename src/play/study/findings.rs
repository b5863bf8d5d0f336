//! What the engine has said so far, and what to ask it next.

use kalah_engine::{Analysis, Effort, Game, Position, Sowing, Verdict};

use crate::worker::{Answer, Question, RuledPosition};

/// A last try at a proof, of up to a minute, for positions with few enough seeds to hope for one.
const LONGEST: Effort = Effort(300_000_000);
const IN_REACH: u8 = 28;

#[derive(Default)]
pub(super) struct Findings {
    analyses: Vec<(Position, Effort, Analysis)>,
    lines: Vec<(Position, BestLine)>,
}

pub(super) struct BestLine {
    pub(super) moves: String,
    /// Every move is proven best.
    pub(super) exact: bool,
}

impl Findings {
    pub(super) fn analysis(&self, position: Position) -> Option<Analysis> {
        self.latest(position).map(|(_, analysis)| analysis)
    }

    /// The pit that the board marks as best, then best play after it.
    pub(super) fn best_line(&self, at: RuledPosition) -> Option<BestLine> {
        let (analysis, after) = (self.analysis(at.position)?, self.after_best(at)?);
        let (_, line) = self.lines.iter().find(|(from, ..)| *from == after.position)?;
        Some(BestLine {
            moves: format!("{} {}", analysis.best, line.moves).trim_end().into(),
            exact: line.exact && analysis.value.is_exact(),
        })
    }

    fn after_best(&self, at: RuledPosition) -> Option<RuledPosition> {
        let best = at.position.play(self.analysis(at.position)?.best, at.capture).ok()?;
        Some(RuledPosition { position: best.after(), ..at })
    }

    pub(super) fn verdict(&self, sowing: Sowing) -> Option<Verdict> {
        Verdict::new(&self.analysis(sowing.before())?, sowing.pit())
    }

    /// First the position on the board, then the review from its end, where answers are quick
    /// and exact, and last a longer look at the board.
    pub(super) fn next_question(&self, game: &Game, on_board: Position) -> Option<Question> {
        let ruled = |position: Position| RuledPosition { position, capture: game.capture() };
        let short_of = |position: Position, effort: Effort| {
            let enough =
                |(spent, analysis): (Effort, Analysis)| spent >= effort || analysis.is_exact();
            let wanted = position.turn().is_some() && !self.latest(position).is_some_and(enough);
            wanted.then(|| Question::Analyse(ruled(position), effort.0))
        };
        let review = Effort::for_review(game);
        let line =
            self.after_best(ruled(on_board)).filter(|_| self.best_line(ruled(on_board)).is_none());
        short_of(on_board, Effort::QUICK)
            .or_else(|| {
                game.sowings().iter().rev().find_map(|sowing| short_of(sowing.before(), review))
            })
            .or_else(|| line.map(Question::Line))
            .or_else(|| short_of(on_board, Effort::DEEP))
            .or_else(|| {
                short_of(on_board, LONGEST).filter(|_| on_board.seeds_in_play() <= IN_REACH)
            })
    }

    /// Says whether the answer fitted the question.
    pub(super) fn record(&mut self, question: Question, answer: Answer) -> bool {
        match (question, answer) {
            (Question::Analyse(at, effort), Answer::Analysis(analysis)) => {
                self.analyses.push((at.position, Effort(effort), analysis));
            }
            (Question::Line(at), Answer::Line { moves, exact }) => {
                self.lines.push((at.position, BestLine { moves, exact }));
            }
            _ => return false,
        }
        true
    }

    fn latest(&self, position: Position) -> Option<(Effort, Analysis)> {
        let found = self.analyses.iter().rev().find(|(of, ..)| *of == position);
        found.map(|&(_, effort, analysis)| (effort, analysis))
    }
}
