//! Lessons for the value network: positions from self-play, each with what a search makes of it.
//!
//! The search ends in the endgame database or in the last round's network, so with each round the
//! exact values of the endgame reach further back toward the opening.

use kalah_engine::net::{Inputs, value_inputs};
use kalah_engine::{Estimate, Random, Search, Seeds};

use super::model::Lesson;
use crate::positions::any_start;

const NODES_PER_LESSON: u64 = 300;
/// The smallest database in use covers the rest.
const FEWEST_SEEDS: u8 = 4;

pub(super) struct ValueLesson {
    inputs: [Inputs; 1],
    gain: f32,
}

impl Lesson for ValueLesson {
    fn inputs(&self) -> &[Inputs] {
        &self.inputs
    }

    /// The Huber loss: tactics that no glance can see should not drag the rest about.
    fn grade(&self, outputs: &mut [f32]) -> f32 {
        let error = outputs[0] - self.gain;
        outputs[0] = error.clamp(-3.0, 3.0);
        error.abs()
    }
}

/// Plays one game, with some moves at random, as the lines inside a search are.
pub(super) fn play(search: &mut Search, random: &mut Random, lessons: &mut Vec<ValueLesson>) {
    let seeds = [1, 2, 3, 3].map(|index| Seeds::ALL[index])[random.below(4) as usize];
    let mut position = any_start(seeds, random);
    let mut random_moves = random.below(8);
    while position.seeds_in_play() >= FEWEST_SEEDS {
        let best = search.within(NODES_PER_LESSON, |search| search.best_estimate(position));
        let Some(best) = best else { return };
        let gain = best.sixteenths as f32 / Estimate::SEED as f32
            - f32::from(position.lead(best.pit.side()));
        lessons.push(ValueLesson { inputs: [value_inputs(position)], gain });

        let wander = random_moves > 0 || random.below(4) == 0;
        random_moves = random_moves.saturating_sub(1);
        let sowings = position.sowings(search.variant());
        let sowing = random.pick(sowings.filter(|sowing| wander || sowing.pit() == best.pit));
        position = sowing.map_or(position, |sowing| sowing.after());
    }
}
