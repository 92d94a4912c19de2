//! A small neural network that guesses the points still to be had from a position.
//!
//! `fit.rs` makes the weights.

use std::array;
use std::hint::black_box;
use std::sync::LazyLock;

use super::features::{self, Features};
use super::plane::{Plane, Portable};

pub const FIRST: usize = 32;
pub const SECOND: usize = 16;
/// The network's output is in units of this many points.
pub const POINTS_PER_UNIT: f32 = 500.0;
/// Features are counts of up to about 100, and learning goes best on inputs near 1.
pub const INPUT_SCALE: f32 = 0.1;
/// The first layer, which is most of the work, is computed in integers of this many steps a unit.
const STEPS: f32 = 8192.0;

pub static STANDARD: LazyLock<Network> =
    LazyLock::new(|| Network::parse(include_str!("weights/standard.txt")));
pub static SQUARE: LazyLock<Network> =
    LazyLock::new(|| Network::parse(include_str!("weights/square2.txt")));

/// For each two features, and each output, their two weights: the order that AVX2 multiplies in.
pub type PairedWeights = [[[i16; 2]; FIRST]; features::COUNT / 2];

/// A kind of plane that can also work out the first layer, with the same vector instructions.
pub trait FirstLayer: Plane {
    fn weighted_sums(features: &Features, weights: &PairedWeights) -> [i32; FIRST];
}

impl FirstLayer for Portable {
    fn weighted_sums(features: &Features, weights: &PairedWeights) -> [i32; FIRST] {
        let mut sums = [0; FIRST];
        for (pair, weights) in features.as_chunks::<2>().0.iter().zip(weights) {
            for (sum, weights) in sums.iter_mut().zip(weights) {
                *sum += i32::from(pair[0]) * i32::from(weights[0])
                    + i32::from(pair[1]) * i32::from(weights[1]);
            }
        }
        sums
    }
}

#[repr(C, align(32))]
pub struct Network {
    first: PairedWeights,
    weights: Weights,
}

#[derive(Clone)]
pub struct Weights {
    pub first: Dense<{ features::COUNT }, FIRST>,
    pub second: Dense<FIRST, SECOND>,
    pub last: Dense<SECOND, 1>,
}

/// A layer in which every input feeds every output.
#[derive(Clone)]
#[repr(C, align(32))]
pub struct Dense<const IN: usize, const OUT: usize> {
    pub weights: [[f32; OUT]; IN],
    pub biases: [f32; OUT],
}

impl<const IN: usize, const OUT: usize> Dense<IN, OUT> {
    const ZERO: Self = Dense { weights: [[0.0; OUT]; IN], biases: [0.0; OUT] };

    /// The order of the additions is fixed, so every processor gets the same bits.
    #[inline(always)]
    pub fn apply(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.biases;
        for (input, weights) in inputs.iter().zip(&self.weights) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += input * weight;
            }
        }
        sums
    }

    fn parameters(&mut self) -> impl Iterator<Item = &mut f32> {
        self.weights.as_flattened_mut().iter_mut().chain(&mut self.biases)
    }
}

#[inline(always)]
pub fn rectified<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}

/// What the commonest color would score as one group.
#[inline(always)]
pub fn baseline(features: &Features) -> f32 {
    f32::from((features[0] - 2).max(0)).powi(2)
}

impl Weights {
    pub const ZERO: Weights =
        Weights { first: Dense::ZERO, second: Dense::ZERO, last: Dense::ZERO };

    /// Every weight and bias, in the order of a weights file.
    pub fn parameters(&mut self) -> impl Iterator<Item = &mut f32> {
        self.first.parameters().chain(self.second.parameters()).chain(self.last.parameters())
    }
}

impl Network {
    pub fn new(weights: Weights) -> Network {
        let rounded = |input: usize, output: usize| {
            (weights.first.weights[input][output] * INPUT_SCALE * STEPS).round() as i16
        };
        let first = array::from_fn(|pair| {
            array::from_fn(|output| [rounded(2 * pair, output), rounded(2 * pair + 1, output)])
        });
        Network { first, weights }
    }

    /// The network learns only the difference from `baseline`, which is far smaller than the whole.
    #[inline(always)]
    pub fn estimate<P: FirstLayer>(&self, features: &Features) -> f32 {
        let mut first = self.weights.first.biases;
        for (output, sum) in first.iter_mut().zip(P::weighted_sums(features, &self.first)) {
            *output += sum as f32 * (1.0 / STEPS);
        }
        // Without `black_box` the compiler merges the layers, and then uses narrow registers.
        let second = rectified(black_box(self.weights.second.apply(&black_box(rectified(first)))));
        baseline(features) + POINTS_PER_UNIT * self.weights.last.apply(&second)[0]
    }

    fn parse(text: &str) -> Network {
        let mut weights = Weights::ZERO;
        for (parameter, number) in weights.parameters().zip(text.split_whitespace()) {
            *parameter = number.parse().expect("a weights file holds only numbers");
        }
        Network::new(weights)
    }
}
