//! The network in floating point, with backpropagation.

use std::hint::black_box;

use super::self_play::{Sample, loss_gradient};
use crate::base::random::Random;
use crate::solver::bits::bitboard::Bitboard;
use crate::solver::bits::network::{
    COLUMN, FIRST, GOALS, INPUTS, PIECE, SECOND, SIGNAL_BITS, STEPS_PER_COUNT, WEIGHT_BITS,
    WEIGHTS, steps_in,
};
use crate::solver::bits::patterns::{self, ColumnView, Sight};
use crate::solver::bits::plane::{Portable, SIDE};

const STEPS: f32 = (1 << WEIGHT_BITS) as f32;
pub const LARGEST_WEIGHT: f32 = i16::MAX as f32 / STEPS;
const PER_COUNT: f32 = STEPS_PER_COUNT as f32 / (1 << SIGNAL_BITS) as f32;

/// A number for each weight: either the weight itself, or the gradient of the loss for it. It is
/// aligned to a cache line, which makes reading its rows twice as fast.
#[repr(C, align(64))]
pub struct Model {
    patterns: [[f32; PIECE]; patterns::COUNT],
    column: Dense<PIECE, COLUMN>,
    first: Dense<INPUTS, FIRST>,
    second: Dense<FIRST, SECOND>,
    last: Dense<SECOND, GOALS>,
}

/// A column's activations in the forward pass, which the backward pass needs.
#[derive(Default)]
pub struct Trace {
    pieces: Vec<(Sight, [f32; PIECE])>,
    input: [f32; PIECE],
    output: [f32; COLUMN],
}

impl Model {
    pub fn zero() -> Box<Model> {
        Box::new(Model {
            patterns: [[0.0; PIECE]; patterns::COUNT],
            column: Dense::ZERO,
            first: Dense::ZERO,
            second: Dense::ZERO,
            last: Dense::ZERO,
        })
    }

    /// The layers and the patterns for a piece's place start at random. The other patterns start at
    /// 0, so that those that never occur stay 0.
    pub fn untrained(random: &mut Random) -> Box<Model> {
        let mut model = Model::zero();
        let [patterns, layers @ ..] = model.parts();
        let places = &mut patterns[..patterns::PLACES * PIECE];
        for weight in layers.into_iter().flatten().chain(places) {
            *weight = random.between(-1000, 1000) as f32 / 10_000.0;
        }
        model
    }

    pub fn from_file(bytes: &[u8]) -> Option<Box<Model>> {
        let mut model = Model::zero();
        for (weight, steps) in model.parts().into_iter().flatten().zip(steps_in(bytes)) {
            *weight = f32::from(steps) / STEPS;
        }
        (bytes.len() == 2 * WEIGHTS).then_some(model)
    }

    pub fn steps(&mut self) -> impl Iterator<Item = i16> {
        self.parts().into_iter().flatten().map(|weight| (*weight * STEPS).round() as i16)
    }

    /// Every number, in the order of a weights file.
    pub fn parts(&mut self) -> [&mut [f32]; 9] {
        [
            self.patterns.as_flattened_mut(),
            self.column.rows.as_flattened_mut(),
            &mut self.column.biases,
            self.first.rows.as_flattened_mut(),
            &mut self.first.biases,
            self.second.rows.as_flattened_mut(),
            &mut self.second.biases,
            self.last.rows.as_flattened_mut(),
            &mut self.last.biases,
        ]
    }

    /// Adds the gradient of one sample's loss to `gradients`, and returns the network's error on
    /// that sample. `delta` is the gradient for the outputs of the layer at hand.
    pub fn backpropagate(
        &self,
        sample: &Sample,
        gradients: &mut Model,
        traces: &mut [Trace; SIDE],
    ) -> f32 {
        let view = ColumnView::of(
            Bitboard::<Portable>::load(&sample.position),
            sample.colors,
            sample.leaders,
        );
        let traces = &mut traces[..view.width];
        let mut inputs = [0.0; INPUTS];
        for (col, trace) in traces.iter_mut().enumerate() {
            self.trace_column(&view, col, trace);
            add(&mut inputs[..COLUMN], &trace.output);
        }
        for (input, &count) in inputs[COLUMN..].iter_mut().zip(&sample.features) {
            *input = f32::from(count) * PER_COUNT;
        }
        let first = relu(self.first.apply(&inputs));
        let second = relu(self.second.apply(&first));
        let error = self.last.apply(&second)[sample.goal as usize] - sample.surplus;

        let mut delta = [0.0; GOALS];
        delta[sample.goal as usize] = loss_gradient(error);
        gradients.last.add_gradients(&second, &delta);
        let delta = if_active(self.last.backward(&delta), &second);
        gradients.second.add_gradients(&first, &delta);
        let delta = if_active(self.second.backward(&delta), &first);
        gradients.first.add_gradients(&inputs, &delta);
        let delta = self.first.backward(&delta);
        for trace in traces {
            let delta = if_active(delta, &trace.output);
            gradients.column.add_gradients(&trace.input, &delta);
            let delta = self.column.backward(&delta);
            for (sight, piece) in &trace.pieces {
                let delta = if_active(delta, piece);
                for &pattern in sight {
                    add(&mut gradients.patterns[usize::from(pattern)], &delta);
                }
            }
        }
        error
    }

    fn trace_column(&self, view: &ColumnView, col: usize, trace: &mut Trace) {
        trace.pieces.clear();
        let mut input = [0.0; PIECE];
        for &sight in view.sights(col, &mut Default::default()) {
            let mut piece = [0.0; PIECE];
            for pattern in sight {
                add(&mut piece, &self.patterns[usize::from(pattern)]);
            }
            add(&mut input, &relu(piece));
            trace.pieces.push((sight, piece));
        }
        (trace.input, trace.output) = (input, relu(self.column.apply(&input)));
    }
}

/// A row of weights for each input, and then the biases.
#[repr(C)]
struct Dense<const IN: usize, const OUT: usize> {
    rows: [[f32; OUT]; IN],
    biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    const ZERO: Self = Dense { rows: [[0.0; OUT]; IN], biases: [0.0; OUT] };

    fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases;
        for (&input, weights) in inputs.iter().zip(&self.rows) {
            add_scaled(&mut sums, weights, input);
        }
        sums
    }

    fn add_gradients(&mut self, inputs: &[f32; IN], delta: &[f32; OUT]) {
        for (gradients, &input) in self.rows.iter_mut().zip(inputs) {
            // Without `black_box` the compiler makes vectors across the rows, which is far slower.
            add_scaled(black_box(gradients), delta, input);
        }
        add(&mut self.biases, delta);
    }

    /// Turns the gradient for the outputs into the gradient for the first `N` inputs.
    fn backward<const N: usize>(&self, delta: &[f32; OUT]) -> [f32; N] {
        let mut shares = [0.0; N];
        for (share, weights) in shares.iter_mut().zip(&self.rows) {
            *share = dot(weights, delta);
        }
        shares
    }
}

/// It keeps eight running sums, since Rust may not reorder a single sum to use vector instructions.
#[inline(always)]
fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (one, other) in one.chunks(8).zip(other.chunks(8)) {
        for ((sum, one), other) in sums.iter_mut().zip(one).zip(other) {
            *sum += one * other;
        }
    }
    let [a, b, c, d, e, f, g, h] = black_box(sums);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32], numbers: &[f32; N]) {
    sums.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += number);
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], numbers: &[f32; N], scale: f32) {
    sums.iter_mut().zip(numbers).for_each(|(sum, number)| *sum += scale * number);
}

#[inline(always)]
fn relu<const N: usize>(sums: [f32; N]) -> [f32; N] {
    if_active(sums, &sums)
}

/// Each number, or 0 where the signal was not above 0.
#[inline(always)]
fn if_active<const N: usize>(mut numbers: [f32; N], signals: &[f32; N]) -> [f32; N] {
    for (number, &signal) in numbers.iter_mut().zip(signals) {
        *number = if signal > 0.0 { *number } else { 0.0 };
    }
    numbers
}
