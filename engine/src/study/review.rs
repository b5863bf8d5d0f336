//! Grades the moves of a game, and finds the one where it turned.

use crate::{Analysis, Pit, Side, Sowing, Value};

/// Estimates that differ by less than this do not show that one move is worse.
const ESTIMATE_NOISE: u8 = 3;
/// Giving away this much margin, or three seeds, is a mistake even if the result stands.
const MISTAKE: u8 = 6;

/// How good a move was, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Grade {
    /// As good as any.
    Best,
    /// Too close to the best for an estimate to call.
    Good,
    /// Gave away a seed or two.
    Slip,
    /// Gave away more, but not the result.
    Mistake,
    /// Gave away a win or a draw.
    Blunder,
}

impl Grade {
    pub const fn name(self) -> &'static str {
        match self {
            Grade::Best => "best",
            Grade::Good => "good",
            Grade::Slip => "slip",
            Grade::Mistake => "mistake",
            Grade::Blunder => "blunder",
        }
    }

    /// Whether there was a better move to find.
    pub fn is_error(self) -> bool {
        self > Grade::Good
    }
}

/// A move beside the best one. Values are from the side that moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    pub played: Pit,
    pub value: Value,
    /// The move played, if none is better.
    pub best: Pit,
    pub best_value: Value,
}

impl Verdict {
    /// Judges a move by the analysis of the position before it. `None` if it is not legal there.
    pub fn new(analysis: &Analysis, played: Pit) -> Option<Verdict> {
        let value =
            analysis.pits[played.index()].filter(|_| played.side() == analysis.best.side())?;
        let best = if value == analysis.value { played } else { analysis.best };
        Some(Verdict { played, value, best, best_value: analysis.value })
    }

    /// The margin given away.
    pub fn loss(self) -> u8 {
        self.best_value.margin().abs_diff(self.value.margin())
    }

    /// Whether the loss, and so the grade, is proven.
    pub fn is_exact(self) -> bool {
        self.value.is_exact() && self.best_value.is_exact()
    }

    /// The value after the move, as `side` sees it: a point on the game's graph.
    pub fn value_for(self, side: Side) -> Value {
        if side == self.played.side() { self.value } else { -self.value }
    }

    pub fn grade(self) -> Grade {
        match self.loss() {
            _ if self.best == self.played => Grade::Best,
            ..ESTIMATE_NOISE if !self.is_exact() => Grade::Good,
            _ if self.value.margin().signum() < self.best_value.margin().signum() => Grade::Blunder,
            MISTAKE.. => Grade::Mistake,
            _ => Grade::Slip,
        }
    }
}

/// How one side played. A move that was its only one is no choice, and does not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Accuracy {
    pub choices: u32,
    pub slips: u32,
    pub mistakes: u32,
    pub blunders: u32,
}

impl Accuracy {
    pub fn new(sowings: &[Sowing], verdicts: &[Verdict], side: Side) -> Accuracy {
        let is_choice =
            |sowing: &Sowing| sowing.pit().side() == side && sowing.before().legal().count() > 1;
        let choices = sowings.iter().zip(verdicts).filter(|(sowing, _)| is_choice(sowing));
        let count = |grade: Grade| {
            choices.clone().filter(|(_, verdict)| verdict.grade() == grade).count() as u32
        };
        let [slips, mistakes, blunders] = [Grade::Slip, Grade::Mistake, Grade::Blunder].map(count);
        Accuracy { choices: choices.count() as u32, slips, mistakes, blunders }
    }

    /// The share of choices that gave nothing away, rounded down. `None` if there was no choice.
    pub fn percent(self) -> Option<u32> {
        (100 * (self.choices - self.slips - self.mistakes - self.blunders))
            .checked_div(self.choices)
    }
}

/// Which of a game's verdicts to lead with, among the moves of `side` or of both: the last blunder that
/// gave the game its result, or failing that the worst error. `None` if no move was wrong.
pub fn turning_point(verdicts: &[Verdict], side: Option<Side>) -> Option<usize> {
    let result = |verdict: &Verdict| verdict.value_for(Side::South).margin().signum();
    let last = result(verdicts.last()?);
    let errors = verdicts.iter().enumerate().filter(|(_, verdict)| {
        verdict.grade().is_error() && side.is_none_or(|side| side == verdict.played.side())
    });
    let decided = |verdict: &Verdict| verdict.grade() == Grade::Blunder && result(verdict) == last;
    let worst = || errors.clone().max_by_key(|(_, verdict)| (verdict.grade(), verdict.loss()));
    errors.clone().rfind(|(_, verdict)| decided(verdict)).or_else(worst).map(|(index, _)| index)
}
