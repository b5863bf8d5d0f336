//! Why a move is good or bad. Every reason is read off a line of play, and names the moves that show it.

use crate::{Pit, Place, Position, Side, Sowing, Value};

/// How many turns ahead a capture or a chain can still be laid at a move's door.
const NEAR_TURNS: usize = 6;
/// The same for the final sweep, in moves.
const SWEEP_MOVES: usize = 16;
/// Fewer seeds than this are not worth saving or keeping.
const FEWEST_SEEDS: u8 = 3;
/// How much of a line is shown when it has no reason.
const SHOWN_TURNS: usize = 3;

/// The ways in which seeds are won. They are also the themes of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Motif {
    /// A capture in a side's next turn.
    Capture,
    /// A capture in a later one.
    Trap,
    /// Extra turns in a row, in a side's next turn.
    Chain,
    /// The same in the one after that.
    Tempo,
    /// Seeds that could have been captured no longer can.
    Rescue,
    /// Seeds are left in a side's row when the other runs out.
    Sweep,
}

impl Motif {
    pub const ALL: [Motif; 6] =
        [Motif::Capture, Motif::Chain, Motif::Rescue, Motif::Trap, Motif::Tempo, Motif::Sweep];

    pub const fn name(self) -> &'static str {
        ["capture", "trap", "chain", "tempo", "rescue", "sweep"][self as usize]
    }
}

/// Something that happens in a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reason {
    pub motif: Motif,
    /// Who gains by it.
    pub side: Side,
    /// The seeds captured, saved or swept, or the extra turns.
    pub count: u8,
    /// The pit whose seeds are captured or saved, or else the store that gains.
    pub place: Place,
}

/// A move's value, and what can be said for or against it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Explanation {
    /// `None` if it has not been proven.
    pub value: Option<Value>,
    pub reason: Option<Reason>,
    /// The moves up to and including the reason. For a chance that was missed, they start with the
    /// better move, and otherwise with the move itself.
    pub line: Vec<Pit>,
}

/// A reason, with how many of its line's moves show it and how many seeds it accounts for.
struct Candidate {
    reason: Reason,
    moves: usize,
    gain: i32,
}

impl Explanation {
    /// What `line` achieves that `rival` does not. Each is a move and what follows it, and `rival`
    /// may be empty. Unless `line` runs to the game's end, only its first turn is trusted.
    pub fn of_good_move(line: &[Sowing], rival: &[Sowing]) -> Explanation {
        let (side, value) = (line[0].pit().side(), final_value(line));
        let trusted = if value.is_some() { line } else { turns(line).next().unwrap_or(line) };
        let found = || gains(trusted, rival, side).chain(rescue(trusted));
        // With nothing to compare it to, what comes later may have little to do with the move.
        let first_turn =
            turns(line).next().filter(|_| rival.is_empty()).map(<[_]>::to_vec).unwrap_or_default();
        let at_once = strongest(gains(&first_turn, &[], side), 1);
        Explanation::new(value, at_once.or_else(|| strongest(found(), 1)), line)
    }

    /// Why `played` is worse than `best`. Both are best play to the game's end after their first
    /// move. A reason must account for at least half of the seeds that were given away.
    pub fn of_mistake(played: &[Sowing], best: &[Sowing]) -> Explanation {
        let (side, value) = (played[0].pit().side(), final_value(played));
        let margin = |line: &[Sowing]| final_value(line).map_or(0, |value| value.margin().into());
        let seeds_lost: i32 = (margin(best) - margin(played)) / 2;
        let found = gains(played, best, side.other()).chain(gains(best, played, side));
        let found = strongest(found, (seeds_lost + 1) / 2);
        let is_missed = found.as_ref().is_some_and(|found| found.reason.side == side);
        Explanation::new(value, found, if is_missed { best } else { played })
    }

    fn new(value: Option<Value>, found: Option<Candidate>, line: &[Sowing]) -> Explanation {
        let moves = match &found {
            Some(found) => found.moves,
            None => turns(line).take(SHOWN_TURNS).map(<[_]>::len).sum(),
        };
        let line = line[..moves].iter().map(|sowing| sowing.pit()).collect();
        Explanation { value, reason: found.map(|found| found.reason), line }
    }
}

fn final_value(line: &[Sowing]) -> Option<Value> {
    let (side, end) = (line.first()?.pit().side(), line.last()?.after());
    end.turn().is_none().then(|| Value::Exact(end.lead(side)))
}

fn turns(line: &[Sowing]) -> impl Iterator<Item = &[Sowing]> {
    line.chunk_by(|a, b| a.pit().side() == b.pit().side())
}

/// What happens at once is easier to see, so it counts for double.
fn strongest(found: impl Iterator<Item = Candidate>, least_gain: i32) -> Option<Candidate> {
    let weight = |found: &Candidate| match found.reason.motif {
        Motif::Capture | Motif::Chain | Motif::Rescue => 2 * found.gain + 1,
        Motif::Trap | Motif::Tempo | Motif::Sweep => found.gain,
    };
    found.filter(|found| found.gain >= least_gain).max_by_key(weight)
}

/// What `side` gets in `line` beyond what it gets in `other`.
fn gains(line: &[Sowing], other: &[Sowing], side: Side) -> impl Iterator<Item = Candidate> {
    let compare = |measure: fn(&[Sowing]) -> u8, [next, later]: [Motif; 2]| {
        let ours = near_turns(line, side);
        let total = |turns: &[(usize, &[Sowing])]| -> i32 {
            turns.iter().map(|(_, turn)| i32::from(measure(turn))).sum()
        };
        let theirs = near_turns(other, side);
        let at = |turns: &[(usize, &[Sowing])], index: usize| {
            turns.get(index).map_or(0, |(_, turn)| i32::from(measure(turn)))
        };
        let beyond = |index: &usize| at(&ours, *index) - at(&theirs, *index);
        let index = (0..ours.len()).rev().max_by_key(beyond)?;
        let (moves, turn) = ours[index];
        let (motif, count) = (if index == 0 { next } else { later }, measure(turn));
        let place = match turn.last()?.landing() {
            Place::Pit(pit) if next == Motif::Capture => Place::Pit(pit.facing()),
            _ => Place::Store(side),
        };
        // What merely comes a turn sooner, or later, is no gain.
        let gain = beyond(&index).min(total(&ours) - total(&theirs));
        // An extra turn banks a seed and gains a move.
        let gain = if next == Motif::Chain { 2 * gain } else { gain };
        let is_plain = motif != Motif::Tempo || (count > 1 && index == 1);
        is_plain.then_some(Candidate { reason: Reason { motif, side, count, place }, moves, gain })
    };
    let captures = compare(captured, [Motif::Capture, Motif::Trap]);
    let chains = compare(extra_turns, [Motif::Chain, Motif::Tempo]);
    [sweep(line, other, side), chains, captures].into_iter().flatten()
}

/// Each of `side`'s turns that is near, after the number of moves up to its end.
fn near_turns(line: &[Sowing], side: Side) -> Vec<(usize, &[Sowing])> {
    let numbered = turns(line).take(NEAR_TURNS).scan(0, |moves, turn| {
        *moves += turn.len();
        Some((*moves, turn))
    });
    numbered.filter(|(_, turn)| turn[0].pit().side() == side).collect()
}

fn captured(turn: &[Sowing]) -> u8 {
    turn.last().and_then(|last| last.captured()).unwrap_or(0)
}

fn extra_turns(turn: &[Sowing]) -> u8 {
    turn.iter().filter(|sowing| sowing.extra_turn()).count() as u8
}

fn sweep(line: &[Sowing], other: &[Sowing], side: Side) -> Option<Candidate> {
    let swept = |line: &[Sowing]| Some(line.last()?.swept()?[side.index()]);
    let count = swept(line).filter(|&count| count >= FEWEST_SEEDS)?;
    let gain = i32::from(count) - i32::from(swept(other).unwrap_or(0));
    let reason = Reason { motif: Motif::Sweep, side, count, place: Place::Store(side) };
    (line.len() <= SWEEP_MOVES).then_some(Candidate { reason, moves: line.len(), gain })
}

/// A capture that the opponent could make if it were their turn, and after this one cannot.
fn rescue(line: &[Sowing]) -> Option<Candidate> {
    let (first, turn) = (line[0], turns(line).next()?);
    let (side, after) = (first.pit().side(), turn.last()?.after());
    let threat = |position: Position| {
        let replies = position.sowings(first.variant());
        replies.filter(|reply| reply.captured() > Some(0)).max_by_key(|reply| reply.captured())
    };
    let before = threat(first.before().with_turn_passed())?;
    let (count, Place::Pit(landing)) = (before.captured()?, before.landing()) else { return None };
    let place = Place::Pit(landing.facing());
    // A sowing that laps the board adds to the pit that it captures.
    let count = count.min(first.before().count(place));
    let is_safe = after.turn() == Some(side.other()) && threat(after).is_none();
    (is_safe && count >= FEWEST_SEEDS).then_some(Candidate {
        reason: Reason { motif: Motif::Rescue, side, count, place },
        moves: turn.len(),
        gain: count.into(),
    })
}
