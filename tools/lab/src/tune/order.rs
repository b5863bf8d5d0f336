//! Lessons for the order network: positions from inside proofs, with what each move costs to try.
//!
//! The best move to try is not the strongest but the one that is good enough most cheaply, so the
//! network is fitted to measured node counts.

use kalah_engine::net::{Inputs, Nets, order_inputs};
use kalah_engine::{Endgame, Position, Random, Search, Side, Sowing, TranspositionTable};

use super::model::Lesson;

/// A move that takes longer than this counts as a failure.
const NODES_PER_MOVE: u64 = 4_000;

pub(super) struct OrderLesson {
    inputs: Vec<Inputs>,
    /// For each move, the logarithm of how many times more work it makes than the best one.
    regrets: Vec<f32>,
}

impl Lesson for OrderLesson {
    fn inputs(&self) -> &[Inputs] {
        &self.inputs
    }

    /// The loss is the regret to expect if the outputs were log-odds of trying each move first.
    /// Alone it stops learning once it is sure of a wrong move, so some cross-entropy is mixed in.
    fn grade(&self, outputs: &mut [f32]) -> f32 {
        let mut ideal = [0.0; 6];
        ideal.iter_mut().zip(&self.regrets).for_each(|(ideal, regret)| *ideal = -3.0 * regret);
        softmax(&mut ideal[..outputs.len()]);
        softmax(outputs);
        let expected: f32 = outputs.iter().zip(&self.regrets).map(|(p, regret)| p * regret).sum();
        for ((chance, regret), ideal) in outputs.iter_mut().zip(&self.regrets).zip(ideal) {
            *chance = *chance * (regret - expected) + 0.3 * (*chance - ideal);
        }
        expected
    }
}

fn softmax(scores: &mut [f32]) {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = (*score - top).max(-30.0).exp());
    let sum: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= sum);
}

/// Walks down one branch of a proof, in which the prover plays well and the other side anything.
pub(super) struct Walker<'a> {
    pub endgame: &'a Endgame,
    pub nets: Nets<'a>,
    pub table: &'a mut TranspositionTable,
}

impl Walker<'_> {
    pub(super) fn walk(
        &mut self,
        start: Position,
        random: &mut Random,
        lessons: &mut Vec<OrderLesson>,
    ) {
        let Some(first) = self.search().within(500, |search| search.best_estimate(start)) else {
            return;
        };
        let prover = Side::ALL[random.below(2) as usize];
        let sign = if prover == first.pit.side() { 1 } else { -1 };
        let margin = sign * first.margin() - random.below(3) as i8;

        let mut position = start;
        while position.seeds_in_play() > self.endgame.seeds() {
            let sowings: Vec<Sowing> = position.sowings(self.endgame.variant()).collect();
            let next = if position.turn() == Some(prover) {
                self.prover_move(position, &sowings, margin, lessons)
            } else {
                // Most of a proof lies under the defences that hold out longest.
                let best = self.strong_move(position, 20).filter(|_| random.below(2) == 0);
                best.or_else(|| random.pick(sowings))
            };
            let Some(next) = next else { return };
            position = next.after();
        }
    }

    fn search(&self) -> Search<'_> {
        Search::new(self.endgame, self.table).with_nets(self.nets)
    }

    fn strong_move(&self, position: Position, nodes: u64) -> Option<Sowing> {
        let best = self.search().within(nodes, |search| search.best_estimate(position))?;
        position.play(best.pit, self.endgame.variant()).ok()
    }

    /// Records what each move costs, and returns the cheapest, or `None` where the proof ends.
    fn prover_move(
        &mut self,
        position: Position,
        sowings: &[Sowing],
        margin: i8,
        lessons: &mut Vec<OrderLesson>,
    ) -> Option<Sowing> {
        // Trying the likeliest move first lets the others be cut short.
        let likely = self.strong_move(position, 300)?;
        let mut sowings = sowings.to_vec();
        sowings.sort_by_key(|&sowing| sowing != likely);
        let mut cheapest: Option<(Sowing, u64)> = None;
        let mut trials = Vec::new();
        for &sowing in &sowings {
            let budget = cheapest.map_or(NODES_PER_MOVE, |(_, nodes)| 4 * nodes + 20);
            self.table.clear();
            let mut search = self.search();
            let result = search.within(budget, |search| search.secures(sowing, margin));
            let nodes = search.nodes();
            match result {
                Ok(true) if nodes == 0 => return None,
                Ok(true) if cheapest.is_none_or(|(_, least)| nodes < least) => {
                    cheapest = Some((sowing, nodes));
                }
                Ok(false) if nodes == 0 => continue,
                Err(_) if cheapest.is_none() => return Some(likely),
                _ => {}
            }
            trials.push((order_inputs(sowing, margin), nodes, result == Ok(true)));
        }
        let (best, least) = cheapest?;
        let regret = |nodes, proved| {
            let total = if proved { nodes } else { nodes + least * 3 / 2 };
            ((total + 1) as f32 / (least + 1) as f32).ln()
        };
        if trials.len() > 1 {
            let (inputs, regrets) = trials
                .into_iter()
                .map(|(inputs, nodes, proved)| (inputs, regret(nodes, proved)))
                .unzip();
            lessons.push(OrderLesson { inputs, regrets });
        }
        Some(best)
    }
}
