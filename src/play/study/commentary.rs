//! Verdicts and values in plain words. Anything unproven says so.

use std::cmp::Ordering;

use kalah_engine::{Side, Value, Verdict, turning_point};

use crate::text::{
    Players,
    game::{certainty, signed},
    t,
};

/// The one sentence that a review leads with.
#[derive(Clone, PartialEq)]
pub(super) struct Conclusion {
    pub(super) sentence: String,
    /// The move that it is about.
    pub(super) turning_point: Option<usize>,
}

/// What best play brings from here, given the value for `side`.
pub(in crate::play) fn outlook(side: Side, value: Value) -> String {
    let leader = if value.margin() < 0 { side.other() } else { side };
    t!(
        outlook,
        side = leader,
        by = value.margin().unsigned_abs(),
        certainty = certainty(value.is_exact())
    )
}

/// One line of the review's list.
pub(super) fn grade(verdict: Verdict) -> String {
    let spelled =
        |value: Value| t!(value, value = signed(value), certainty = certainty(value.is_exact()));
    let (grade, value) = (verdict.grade().name(), spelled(verdict.value));
    if verdict.grade().is_error() {
        t!(
            graded_error,
            grade = grade,
            value = value,
            best = verdict.best,
            best_value = spelled(verdict.best_value)
        )
    } else {
        t!(graded, grade = grade, value = value)
    }
}

/// What stands in for the conclusion until there is one.
pub(super) fn progress(verdicts: &[Option<Verdict>]) -> String {
    match verdicts.len() {
        0 => t!(review_blank),
        moves => t!(review_progress, done = verdicts.iter().flatten().count(), moves = moves),
    }
}

pub(super) fn conclusion(verdicts: &[Verdict], players: &Players) -> Conclusion {
    let turning_point = turning_point(verdicts);
    let Some(ply) = turning_point else {
        let proven = verdicts.iter().all(|verdict| verdict.is_exact());
        return Conclusion {
            sentence: t!(review_flawless, certainty = certainty(proven)),
            turning_point,
        };
    };
    let (verdict, side) = (verdicts[ply], verdicts[ply].played.side());
    // The better move is left out, so that trying again is still a puzzle.
    let sentence = t!(
        review_lead,
        grade = verdict.grade().name(),
        number = ply + 1,
        who = players.who(side),
        name = players.name(side),
        pit = verdict.played,
        brings = brings(verdict.value),
        best_brings = brings(verdict.best_value),
        certainty = certainty(verdict.is_exact()),
    );
    Conclusion { sentence, turning_point }
}

/// What a move is worth to its player, as the end of a sentence.
pub(in crate::play) fn brings(value: Value) -> String {
    let result = match value.margin().cmp(&0) {
        Ordering::Greater => "win",
        Ordering::Less => "loss",
        Ordering::Equal => "draw",
    };
    t!(
        brings,
        result = result,
        by = value.margin().unsigned_abs(),
        certainty = certainty(value.is_exact())
    )
}
