//! Verdicts and values in plain words. Anything unproven says so.

use std::cmp::Ordering;

use kalah_engine::{Grade, Side, Value, Verdict};

use crate::text::{
    Players,
    game::{certainty, signed},
    t,
};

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
pub(super) fn grade(verdict: Verdict, tells_best: bool) -> String {
    let spelled =
        |value: Value| t!(value, value = signed(value), certainty = certainty(value.is_exact()));
    let (grade, value) = (verdict.grade().name(), spelled(verdict.value));
    if tells_best {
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

/// An error, as the board's words give it.
pub(super) fn error(verdict: Verdict) -> String {
    t!(
        error_verdict,
        pit = verdict.played,
        grade = verdict.grade().name(),
        brings = brings(verdict.value)
    )
}

pub(super) fn flawless(verdicts: &[Verdict], about: Option<Side>, players: &Players) -> String {
    let is_judged = |verdict: &&Verdict| about.is_none_or(|side| side == verdict.played.side());
    let certainty = certainty(verdicts.iter().filter(is_judged).all(|verdict| verdict.is_exact()));
    let (who, name) =
        about.map_or(("both", String::new()), |side| (players.who(side), players.name(side)));
    t!(review_flawless, who = who, name = name, certainty = certainty)
}

/// The better move is left out, so that trying again is still a puzzle.
pub(super) fn turning_point(
    verdicts: &[Verdict],
    ply: usize,
    players: &Players,
    is_brief: bool,
) -> String {
    let (verdict, side) = (verdicts[ply], verdicts[ply].played.side());
    let result = |verdict: &Verdict| verdict.value_for(side).margin().signum();
    let turned =
        verdict.grade() == Grade::Blunder && verdicts.last().map(result) == Some(result(&verdict));
    if is_brief {
        return t!(review_brief, turned = turned, number = ply + 1, pit = verdict.played);
    }
    t!(
        review_lead,
        turned = turned,
        number = ply + 1,
        who = players.who(side),
        name = players.name(side),
        pit = verdict.played,
        brings = brings(verdict.value),
        best_brings = brings(verdict.best_value),
        certainty = certainty(verdict.is_exact()),
    )
}

/// Only of a game that was not yet lost.
pub(super) fn resignation(verdicts: &[Verdict], side: Side, players: &Players) -> Option<String> {
    let value = verdicts.last()?.value_for(side);
    (value.margin() >= 0).then(|| {
        t!(
            resigned_too_soon,
            who = players.who(side),
            name = players.name(side),
            brings = brings(value)
        )
    })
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
