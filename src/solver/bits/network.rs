//! A neural network that estimates the points that can still be scored from a position.
//!
//! Each piece looks up its patterns, each column sums up its pieces, and the columns' sum goes
//! through two layers along with the counted features. It is all in integers, so every processor
//! gets the same answer. `training/` makes the weights.

use std::sync::LazyLock;
use std::{array, iter};

use wide::bytemuck::cast;
use wide::{i16x8, i32x4};

use super::features::{self, Features};
use super::patterns::{self, ColumnView, Sight};
use super::plane::{Plane, Portable, SIDE};

/// The length of the vector that represents a piece, and of the one for a column.
pub const PIECE: usize = 32;
pub const COLUMN: usize = 32;
pub const INPUTS: usize = COLUMN + features::COUNT;
pub const FIRST: usize = 64;
pub const SECOND: usize = 32;
pub const GOALS: usize = 2;
pub const WEIGHTS: usize = patterns::COUNT * PIECE
    + (PIECE + 1) * COLUMN
    + (INPUTS + 1) * FIRST
    + (FIRST + 1) * SECOND
    + (SECOND + 1) * GOALS;

/// The network's output is in units of this many points.
pub const POINTS_PER_UNIT: f32 = 500.0;
/// The numbers are fixed-point. These are the bits after the point, for a weight and for a value
/// that passes between layers.
pub const WEIGHT_BITS: u32 = 12;
pub const SIGNAL_BITS: u32 = 9;
/// Features are counts of up to about 100, and learning goes best on inputs near 1.
pub const STEPS_PER_COUNT: i16 = 51;

const FILE: &[u8] = include_bytes!("weights.bin");
// The trainer has to build after a change of shape, to make the file that fits.
#[cfg(not(feature = "training"))]
const _: () =
    assert!(FILE.len() == 2 * WEIGHTS, "weights.bin has the wrong length for this network");

/// The trained network. It is padded with zeros, since the trainer may have a file that is too
/// short.
pub static FITTED: LazyLock<Network> =
    LazyLock::new(|| Network::new(steps_in(FILE).chain(iter::repeat(0))));

/// Whether the bonus for clearing the board counts. The network has an output for each case.
#[derive(Clone, Copy)]
pub enum Goal {
    GroupsAndBonus,
    Groups,
}

/// A weights file has two bytes for each weight, the low one first.
pub fn steps_in(file: &[u8]) -> impl Iterator<Item = i16> {
    file.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair))
}

/// A kind of plane that can also work out a layer, with the same vector instructions.
pub trait Vector: Plane {
    /// `weights` has, for each two inputs and each output, their two weights.
    fn add_products<const OUT: usize>(
        sums: [i32; OUT],
        inputs: &[[i16; 2]],
        weights: &[[[i16; 2]; OUT]],
    ) -> [i32; OUT];
}

impl Vector for Portable {
    #[inline(always)]
    fn add_products<const OUT: usize>(
        mut sums: [i32; OUT],
        inputs: &[[i16; 2]],
        weights: &[[[i16; 2]; OUT]],
    ) -> [i32; OUT] {
        for (&pair, weights) in inputs.iter().zip(weights) {
            let pairs: i16x8 = cast(i32x4::splat(cast(pair)));
            for (sums, &weights) in
                sums.as_chunks_mut().0.iter_mut().zip(weights.as_chunks::<4>().0)
            {
                *sums = (i32x4::from_array(*sums) + pairs.dot(cast(weights))).to_array();
            }
        }
        sums
    }
}

/// An array that is aligned to a cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned<const N: usize>([i16; N]);

pub struct Network {
    patterns: Vec<Aligned<PIECE>>,
    column: Box<Dense<{ PIECE / 2 }, COLUMN>>,
    first: Box<Dense<{ INPUTS / 2 }, FIRST>>,
    second: Box<Dense<{ FIRST / 2 }, SECOND>>,
    last: [([i16; SECOND], i16); GOALS],
}

/// A layer in which every input feeds every output.
#[repr(C, align(64))]
struct Dense<const PAIRS: usize, const OUT: usize> {
    weights: [[[i16; 2]; OUT]; PAIRS],
    biases: [i32; OUT],
}

/// The vectors of recently seen columns. A move changes few columns, and most of the new ones have
/// been seen before.
pub struct ColumnCache {
    keys: Vec<u64>,
    columns: Vec<Aligned<COLUMN>>,
}

impl ColumnCache {
    /// `size` is a power of two.
    pub fn new(size: usize) -> Self {
        ColumnCache { keys: vec![0; size], columns: vec![Aligned([0; COLUMN]); size] }
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        key as usize & (self.keys.len() - 1)
    }
}

impl Network {
    /// From `WEIGHTS` numbers: the patterns, and then for each layer a row for each input and the biases.
    pub fn new(mut numbers: impl Iterator<Item = i16>) -> Network {
        let as_signal = |weight| ((i32::from(weight) + 4) >> (WEIGHT_BITS - SIGNAL_BITS)) as i16;
        let patterns =
            (0..patterns::COUNT).map(|_| Aligned(row(&mut numbers).map(as_signal))).collect();
        let column = Dense::new(&mut numbers);
        let first = Dense::new(&mut numbers);
        let second = Dense::new(&mut numbers);
        let rows: [[i16; GOALS]; SECOND + 1] = array::from_fn(|_| row(&mut numbers));
        let last = array::from_fn(|goal| (array::from_fn(|n| rows[n][goal]), rows[SECOND][goal]));
        Network { patterns, column, first, second, last }
    }

    /// Estimates the points beyond `baseline`. They are far fewer than the total, and so are easier
    /// to learn.
    #[inline(always)]
    pub fn surplus<P: Vector>(
        &self,
        features: &Features,
        view: &ColumnView,
        goal: Goal,
        cache: &mut ColumnCache,
    ) -> f32 {
        let mut inputs = [0; INPUTS];
        inputs[..COLUMN].copy_from_slice(&self.sum_of_columns::<P>(view, cache));
        for (input, count) in inputs[COLUMN..].iter_mut().zip(features) {
            *input = count.wrapping_mul(STEPS_PER_COUNT);
        }
        let second = self.second.apply::<P>(&self.first.apply::<P>(&inputs));
        let (weights, bias) = &self.last[goal as usize];
        let mut sum = i32::from(*bias) << SIGNAL_BITS;
        for (&input, &weight) in second.iter().zip(weights) {
            sum = sum.wrapping_add(i32::from(input) * i32::from(weight));
        }
        sum as f32 * (POINTS_PER_UNIT / (1 << (WEIGHT_BITS + SIGNAL_BITS)) as f32)
    }

    #[inline(always)]
    fn sum_of_columns<P: Vector>(
        &self,
        view: &ColumnView,
        cache: &mut ColumnCache,
    ) -> [i16; COLUMN] {
        let (mut sum, mut missing) = ([0; COLUMN], 0_u32);
        // With no branch in this loop, the processor waits for all of its reads at once.
        for col in 0..view.width {
            let key = view.key(col);
            let slot = cache.slot(key);
            let is_cached = cache.keys[slot] == key;
            let mask = -i16::from(is_cached);
            let mut column = cache.columns[slot].0;
            for number in &mut column {
                *number &= mask;
            }
            add(&mut sum, &column);
            missing |= u32::from(!is_cached) << col;
        }
        while missing != 0 {
            let col = missing.trailing_zeros() as usize;
            missing &= missing - 1;
            let (key, column) = (view.key(col), self.column::<P>(view, col));
            let slot = cache.slot(key);
            (cache.keys[slot], cache.columns[slot]) = (key, Aligned(column));
            add(&mut sum, &column);
        }
        sum
    }

    #[inline(always)]
    fn column<P: Vector>(&self, view: &ColumnView, col: usize) -> [i16; COLUMN] {
        let mut pieces = [0; PIECE];
        let mut sights = [Sight::default(); SIDE];
        for sight in view.sights(col, &mut sights) {
            let mut piece = [0; PIECE];
            for &pattern in sight {
                add(&mut piece, &self.patterns[usize::from(pattern)].0);
            }
            for number in &mut piece {
                *number = (*number).max(0);
            }
            add(&mut pieces, &piece);
        }
        self.column.apply::<P>(&pieces)
    }
}

impl<const PAIRS: usize, const OUT: usize> Dense<PAIRS, OUT> {
    fn new(numbers: &mut impl Iterator<Item = i16>) -> Box<Self> {
        let weights = array::from_fn(|_| {
            let [one, other]: [[i16; OUT]; 2] = [row(numbers), row(numbers)];
            array::from_fn(|output| [one[output], other[output]])
        });
        // Half a step more makes `apply` round to the nearest.
        let as_sum = |bias| (i32::from(bias) << SIGNAL_BITS) + (1 << (WEIGHT_BITS - 1));
        Box::new(Dense { weights, biases: row(numbers).map(as_sum) })
    }

    /// Each output is its weighted sum, or 0 if that is negative.
    #[inline(always)]
    fn apply<P: Vector>(&self, inputs: &[i16]) -> [i16; OUT] {
        let sums = P::add_products(self.biases, inputs.as_chunks().0, &self.weights);
        let mut outputs = [0; OUT];
        for (output, sum) in outputs.iter_mut().zip(sums) {
            *output = ((sum >> WEIGHT_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16).max(0);
        }
        outputs
    }
}

fn row<const N: usize>(numbers: &mut impl Iterator<Item = i16>) -> [i16; N] {
    array::from_fn(|_| numbers.next().expect("the caller has counted the weights"))
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [i16; N], numbers: &[i16; N]) {
    for (sum, &number) in sums.iter_mut().zip(numbers) {
        *sum = sum.saturating_add(number);
    }
}

/// What the commonest color would score as one group.
#[inline(always)]
pub fn baseline(features: &Features) -> f32 {
    f32::from((features[0] - 2).max(0)).powi(2)
}
