//! Verdicts and values in plain words. Anything unproven says so.

use std::cmp::Ordering;

use kalah_engine::{Grade, Side, Value, Verdict, turning_point};

use crate::board::words::signed;

/// What best play brings from here, given the value for `side`.
pub(super) fn outlook(side: Side, value: Value) -> String {
    let leader = if value.margin() < 0 { side.other() } else { side }.name();
    match (value.is_exact(), value.margin().unsigned_abs()) {
        (true, 0) => "A draw with best play (exact)".into(),
        (true, by) => format!("{leader} wins by {by} with best play (exact)"),
        (false, 0) => "About level (estimate)".into(),
        (false, by) => format!("{leader} is ahead by about {by} (estimate)"),
    }
}

/// One line of the review's list.
pub(super) fn grade(verdict: Verdict) -> String {
    let spelled = |value: Value| signed(value).replace('≈', "about ");
    let (name, value) = (verdict.grade().name(), spelled(verdict.value));
    if verdict.grade().is_error() {
        format!("{name}, {value}. {} was {}", verdict.best, spelled(verdict.best_value))
    } else {
        format!("{name}, {value}")
    }
}

/// What stands in for the conclusion until there is one.
pub(super) fn progress(verdicts: &[Option<Verdict>]) -> String {
    match verdicts.len() {
        0 => "Play for both sides. Each pit shows the margin that it leads to.".into(),
        moves => format!("Reviewing: {} of {moves} moves…", verdicts.iter().flatten().count()),
    }
}

/// The one sentence that a review leads with, and the move that it is about.
pub(super) fn lead(verdicts: &[Verdict], you: Option<Side>) -> (String, Option<usize>) {
    let Some(ply) = turning_point(verdicts) else {
        let proven = verdicts.iter().all(|verdict| verdict.is_exact());
        let hedge = if proven { "" } else { ", as far as the engine can see" };
        return (format!("No one gave anything away{hedge}."), None);
    };
    let verdict = verdicts[ply];
    let opening = match verdict.grade() {
        Grade::Blunder => "The game turned at",
        _ => "No move changed the result, but the costliest was",
    };
    let side = verdict.played.side();
    let who = if you == Some(side) { "you" } else { side.name() };
    // The better move is left out, so that trying again is still a puzzle.
    let sentence = format!(
        "{opening} move {}: {who} played {}, which {}, when another move {} ({}).",
        ply + 1,
        verdict.played,
        brings(verdict.value),
        brings(verdict.best_value),
        if verdict.is_exact() { "exact" } else { "an estimate" },
    );
    (sentence, Some(ply))
}

/// What a move is worth to its player, as the end of a sentence.
pub fn brings(value: Value) -> String {
    let by = value.margin().unsigned_abs();
    let about = if value.is_exact() { "" } else { "about " };
    match value.margin().cmp(&0) {
        Ordering::Greater => format!("wins by {about}{by}"),
        Ordering::Less => format!("loses by {about}{by}"),
        Ordering::Equal if value.is_exact() => "draws".into(),
        Ordering::Equal => "looks level".into(),
    }
}
