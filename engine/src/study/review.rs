//! Grades the moves of a game, and finds the one where it turned.

use crate::{Analysis, Pit, Side, Value};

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

/// Which of a game's verdicts to lead with: the last blunder that gave the game its result, or
/// failing that the costliest error. `None` if no move was wrong.
pub fn turning_point(verdicts: &[Verdict]) -> Option<usize> {
    let result = |verdict: &Verdict| verdict.value_for(Side::South).margin().signum();
    let last = result(verdicts.last()?);
    let decided = |verdict: &Verdict| verdict.grade() == Grade::Blunder && result(verdict) == last;
    verdicts.iter().rposition(decided).or_else(|| {
        let errors = verdicts.iter().enumerate().filter(|(_, verdict)| verdict.grade().is_error());
        errors.max_by_key(|(_, verdict)| verdict.loss()).map(|(index, _)| index)
    })
}
