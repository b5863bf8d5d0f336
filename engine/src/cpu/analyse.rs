//! Values for a position's pits, and its best line, on a budget.

use super::{Cpu, Database, TABLE_BYTES};
use crate::board::PITS;
use crate::{Analysis, Effort, Estimate, Line, Pit, Position, Search, Value, Variant};

/// A line that is only an estimate is not worth following further than this.
const ESTIMATED_MOVES: usize = 8;

impl Cpu {
    /// Every pit's value: exact as far as `effort` goes, and an estimate beyond. `None` in a
    /// finished game.
    pub fn analyse(
        &mut self,
        position: Position,
        variant: Variant,
        effort: Effort,
    ) -> Option<Analysis> {
        self.search(position, variant, Database::Large, TABLE_BYTES, |search| {
            let (best, mut pits) = search.within(effort.proof_nodes(position, variant), |search| {
                let best = search.solve_if_in_reach(position);
                // Without the position's value, only what is known at once is worth collecting.
                let nodes = if best.is_some() { u64::MAX } else { 0 };
                (best, search.within(nodes, |search| exact_values(search, position)))
            });
            if let Some(best) = best {
                pits[best.pit.index()] = Some(Value::Exact(best.value));
            }

            let mut order: Vec<Pit> = position.legal().collect();
            if order.iter().any(|pit| pits[pit.index()].is_none()) {
                let ceiling = best.map_or(i8::MAX, |best| best.value);
                let estimates =
                    search.within(effort.look_nodes(), |search| search.estimates(position));
                for estimate in &estimates {
                    let value = Value::Estimate(estimate.margin().min(ceiling));
                    pits[estimate.pit.index()].get_or_insert(value);
                }
                order = estimates.iter().map(|estimate| estimate.pit).collect();
            }

            let margin = |pit: &Pit| pits[pit.index()].map(Value::margin);
            let (best, value) = match best {
                Some(best) => (best.pit, Value::Exact(best.value)),
                None => {
                    let favourite = order.into_iter().rev().max_by_key(margin)?;
                    (favourite, Value::Estimate(margin(&favourite)?))
                }
            };
            Some(Analysis { value, best, pits })
        })
    }

    /// Best play by both sides: to the end of the game where that is proven, and otherwise the next
    /// few moves. To refute or explain a move, ask for the line from the position after it.
    pub fn best_line(&mut self, mut position: Position, variant: Variant, effort: Effort) -> Line {
        self.search(position, variant, Database::Large, TABLE_BYTES, |search| {
            let mut line = Line { pits: Vec::new(), exact: true };
            while line.exact || line.pits.len() < ESTIMATED_MOVES {
                let nodes = if line.exact { effort.proof_nodes(position, variant) } else { 0 };
                let proven = search.within(nodes, |search| search.solve_if_in_reach(position));
                let pit =
                    proven.map(|best| best.pit).or_else(|| likely_move(search, position, effort));
                let Some(Ok(sowing)) = pit.map(|pit| position.play(pit, variant)) else { break };
                line.exact &= proven.is_some();
                line.pits.push(sowing.pit());
                position = sowing.after();
            }
            line
        })
    }
}

/// As many exact values as the budget allows.
fn exact_values(search: &mut Search, position: Position) -> [Option<Value>; PITS] {
    let mut pits = [None; PITS];
    for sowing in position.sowings(search.variant()) {
        pits[sowing.pit().index()] = search.value_of(sowing).ok().map(Value::Exact);
    }
    pits
}

fn likely_move(search: &mut Search, position: Position, effort: Effort) -> Option<Pit> {
    let best = search.within(effort.look_nodes() / 4, |search| search.best_estimate(position));
    best.map(|Estimate { pit, .. }| pit)
}
