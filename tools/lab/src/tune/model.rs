//! A network in floating point, and the gradient descent that fits it.

use kalah_engine::Random;
use kalah_engine::net::{
    COUNTS, HEADS, HIDDEN, INPUTS, Inputs, ROWS, ROWS_PER_INPUT, SLOPE_SCALE, WEIGHT_SCALE,
};

const BATCH: usize = 256;
/// Shrinks the weights of rare counts, which would otherwise learn noise.
const DECAY: f32 = 0.02;

/// Something to learn from: a few inputs, and a loss on the network's outputs for them.
pub(super) trait Lesson {
    fn inputs(&self) -> &[Inputs];

    /// Returns the loss, and replaces each output with the loss's slope along it.
    fn grade(&self, outputs: &mut [f32]) -> f32;
}

/// The engine's [`Net`](kalah_engine::net::Net) before rounding, with the same rows.
pub(super) struct Model<const UNITS: usize> {
    rows: Vec<[f32; UNITS]>,
}

/// The first-layer rows that `inputs` use, each with its factor.
fn active_rows(inputs: &Inputs) -> impl Iterator<Item = (usize, f32)> {
    inputs.iter().enumerate().flat_map(|(input, &count)| {
        let first = input * ROWS_PER_INPUT;
        [
            (first + usize::from(count).min(COUNTS - 1), 1.0),
            (first + COUNTS, f32::from(count) / SLOPE_UNIT),
        ]
    })
}

/// Counts are divided by this, so that slopes learn at the pace of the other weights.
const SLOPE_UNIT: f32 = 4.0;

fn head_row(inputs: &Inputs) -> usize {
    ROWS - HEADS + usize::from(inputs[INPUTS - 1])
}

fn add_scaled<const UNITS: usize>(sum: &mut [f32; UNITS], row: &[f32; UNITS], factor: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += factor * weight;
    }
}

impl<const UNITS: usize> Model<UNITS> {
    pub(super) fn random(random: &mut Random) -> Self {
        let mut weight = |_| (random.below(2001) as f32 - 1000.0) / 10_000.0;
        Model { rows: (0..ROWS).map(|_| std::array::from_fn(&mut weight)).collect() }
    }

    /// The weights as the engine stores them.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let stored = self.rows.iter().enumerate().map(|(index, row)| {
            let is_slope = index < ROWS - HEADS && index % ROWS_PER_INPUT == COUNTS;
            let finer = if is_slope { SLOPE_SCALE as f32 / SLOPE_UNIT } else { 1.0 };
            row.map(|weight| (weight * finer * WEIGHT_SCALE as f32).round() as i16)
        });
        let rows: Vec<[i16; UNITS]> = stored.collect();
        let bank = |bank: usize| rows.iter().flat_map(move |row| &row[bank * HIDDEN..][..HIDDEN]);
        (0..UNITS / HIDDEN).flat_map(bank).flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// Makes `steps` steps of AdamW, slowing to a halt, and returns the mean loss near the end.
    pub(super) fn fit(
        &mut self,
        lessons: &[impl Lesson],
        steps: usize,
        random: &mut Random,
    ) -> f32 {
        let blank = || vec![[0.0; UNITS]; ROWS];
        let (mut gradient, mut momentum, mut variance) = (blank(), blank(), blank());
        let mut recent_loss = 0.0;
        for step in 0..steps {
            let mut loss = 0.0;
            for _ in 0..BATCH {
                let lesson = &lessons[random.below(lessons.len() as u32) as usize];
                loss += self.study(lesson, &mut gradient);
            }
            recent_loss += (loss / BATCH as f32 - recent_loss) / 200.0;

            let warmth = (step as f32 / 200.0).min(1.0);
            let rate = 0.006 * warmth * (1.0 - step as f32 / steps as f32);
            let weights = self.rows.as_flattened_mut().iter_mut().zip(gradient.as_flattened_mut());
            let history = momentum.as_flattened_mut().iter_mut().zip(variance.as_flattened_mut());
            for ((weight, slope), (momentum, variance)) in weights.zip(history) {
                // The tiny term keeps unused weights out of slow subnormal arithmetic.
                let slope = std::mem::take(slope) + 1e-12;
                *momentum += 0.1 * (slope - *momentum);
                *variance += 0.005 * (slope * slope - *variance);
                *weight -= rate * (*momentum / (variance.sqrt() + 1e-3) + DECAY * *weight);
            }
        }
        recent_loss
    }

    /// Adds one lesson's gradient to `gradient`, and returns its loss.
    fn study(&self, lesson: &impl Lesson, gradient: &mut [[f32; UNITS]]) -> f32 {
        let inputs = lesson.inputs();
        let mut hidden = [[0.0; UNITS]; 6];
        let mut outputs = [0.0; 6];
        for ((inputs, hidden), output) in inputs.iter().zip(&mut hidden).zip(&mut outputs) {
            active_rows(inputs)
                .for_each(|(row, factor)| add_scaled(hidden, &self.rows[row], factor));
            *hidden = hidden.map(|unit| unit.max(0.0));
            *output = hidden.iter().zip(&self.rows[head_row(inputs)]).map(|(a, b)| a * b).sum();
        }
        let loss = lesson.grade(&mut outputs[..inputs.len()]);
        for ((inputs, hidden), slope) in inputs.iter().zip(&hidden).zip(outputs) {
            let head = &self.rows[head_row(inputs)];
            let back = std::array::from_fn(|i| if hidden[i] > 0.0 { slope * head[i] } else { 0.0 });
            add_scaled(&mut gradient[head_row(inputs)], hidden, slope);
            active_rows(inputs)
                .for_each(|(row, factor)| add_scaled(&mut gradient[row], &back, factor));
        }
        loss
    }
}
