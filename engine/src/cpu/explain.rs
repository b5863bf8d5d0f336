//! Finds the lines that a move's reason is read from.

use super::{Cpu, Database, TABLE_BYTES};
use crate::{Effort, Explanation, Pit, Position, Search, Sowing, Stopped, Variant};

/// For the proof of a hint's line, and for each move of one that cannot be proven.
const HINT_NODES: u64 = 300_000;
const GUESS_NODES: u64 = 10_000;
const GUESSED_MOVES: usize = 6;

impl Cpu {
    /// Works for `nodes` nodes on why `played` is as good as `best`, a best move, or why it is not. If
    /// that is too few, asking again carries on from where it stopped.
    pub fn explain(
        &mut self,
        played: Sowing,
        best: Sowing,
        nodes: u64,
    ) -> Result<Explanation, Stopped> {
        self.resume_proofs(played.before(), played.variant(), nodes, |search| {
            if played != best && search.value_of(played)? < search.value_of(best)? {
                let (played, best) = (proven_line(search, played)?, proven_line(search, best)?);
                return Ok(Explanation::of_mistake(&played, &best));
            }
            explain_good_move(search, played)
        })
    }

    /// [`Cpu::hint`], at the head of a line, with a reason if one is quickly found.
    pub fn advise(&mut self, position: Position, variant: Variant) -> Option<Explanation> {
        let hint = position.play(self.hint(position, variant)?, variant).ok()?;
        Some(self.search(position, variant, Database::Small, TABLE_BYTES, |search| {
            let proven = search.within(HINT_NODES, |search| explain_good_move(search, hint));
            proven.unwrap_or_else(|_| Explanation::of_good_move(&likely_line(search, hint), &[]))
        }))
    }
}

/// It is set beside the next best move, where that is quick to prove.
pub(super) fn explain_good_move(search: &mut Search, good: Sowing) -> Result<Explanation, Stopped> {
    let (position, variant) = (good.before(), good.variant());
    let (line, mut rival) = (proven_line(search, good)?, Vec::new());
    if Effort::always_solves(position, variant) {
        let values = search.values(position)?;
        let value = |sowing: &Sowing| values[sowing.pit().index()];
        let worse = position.sowings(variant).filter(|other| value(other) < value(&good));
        if let Some(next_best) = worse.max_by_key(value) {
            rival = proven_line(search, next_best)?;
        }
    }
    Ok(Explanation::of_good_move(&line, &rival))
}

/// A move, and best play after it to the end of the game.
fn proven_line(search: &mut Search, first: Sowing) -> Result<Vec<Sowing>, Stopped> {
    let (side, value) = (first.pit().side(), search.value_of(first)?);
    let (mut line, mut position) = (vec![first], first.after());
    while let Some(mover) = position.turn() {
        let margin = if mover == side { value } else { -value };
        // Of equally good moves, a person would make the one that banks the most.
        let mut sowings: Vec<Sowing> = position.sowings(first.variant()).collect();
        sowings.retain(|sowing| sowing.extra_turn() || sowing.captured().is_some());
        sowings.sort_by_key(|sowing| (sowing.extra_turn(), sowing.banked(), sowing.pit().index()));
        let mut pit: Option<Pit> = None;
        while let (None, Some(sowing)) = (pit, sowings.pop()) {
            pit = search.secures(sowing, margin)?.then_some(sowing.pit());
        }
        if pit.is_none() {
            pit = search.move_securing(position, margin)?;
        }
        let Some(Ok(sowing)) = pit.map(|pit| position.play(pit, first.variant())) else { break };
        line.push(sowing);
        position = sowing.after();
    }
    Ok(line)
}

/// It stops short of the game's end, so that it is never taken for a proven one.
fn likely_line(search: &mut Search, first: Sowing) -> Vec<Sowing> {
    let mut line = vec![first];
    while let Some(&last) = line.last()
        && (last.extra_turn() || line.len() < GUESSED_MOVES)
        && let Some(best) = search.within(GUESS_NODES, |search| search.best_estimate(last.after()))
        && let Ok(next) = last.after().play(best.pit, first.variant())
        && next.after().turn().is_some()
    {
        line.push(next);
    }
    line
}
