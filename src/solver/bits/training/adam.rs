//! Gradient descent by the Adam method, which scales each weight's step by its recent gradients.

use std::mem::take;

use rayon::prelude::*;

use super::model::{LARGEST_WEIGHT, Model};
use super::self_play::Sample;

/// The first steps are short, since the running means know little yet.
const WARM_UP_STEPS: f32 = 300.0;
/// Adam's epsilon. It keeps a weight that is rarely used from taking a huge step when it is.
const DAMPING: f32 = 0.003;

pub struct Adam {
    pub model: Box<Model>,
    /// Running means of each weight's gradient, and of its square.
    means: Box<Model>,
    squares: Box<Model>,
    /// One for each thread.
    gradients: Vec<Box<Model>>,
    steps: u32,
}

impl Adam {
    pub fn new(model: Box<Model>) -> Self {
        let gradients = (0..rayon::current_num_threads()).map(|_| Model::zero()).collect();
        Adam { model, means: Model::zero(), squares: Model::zero(), gradients, steps: 0 }
    }

    /// Takes one step. Returns the mean squared error before it.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32) -> f32 {
        let shares = batch.par_chunks(batch.len().div_ceil(self.gradients.len()));
        let backpropagate = |(samples, gradients): (&[&Sample], &mut Box<Model>)| -> f32 {
            let mut traces = Default::default();
            samples
                .iter()
                .map(|sample| self.model.backpropagate(sample, gradients, &mut traces).powi(2))
                .sum()
        };
        let squared_errors: f32 = shares.zip(&mut self.gradients).map(backpropagate).sum();

        let (total, others) = self.gradients.split_first_mut().expect("there is a thread");
        for other in others {
            for (total, other) in total.parts().into_iter().zip(other.parts()) {
                total.iter_mut().zip(other).for_each(|(total, gradient)| *total += take(gradient));
            }
        }
        self.steps += 1;
        let rate = rate * (self.steps as f32 / WARM_UP_STEPS).min(1.0);
        let parts = self.model.parts().into_iter().zip(total.parts());
        let memories = self.means.parts().into_iter().zip(self.squares.parts());
        for ((weights, gradients), (means, squares)) in parts.zip(memories) {
            let memories = means.iter_mut().zip(squares);
            for ((weight, gradient), (mean, square)) in
                weights.iter_mut().zip(gradients).zip(memories)
            {
                let gradient = take(gradient);
                // The tiny terms keep the means from sinking into subnormal numbers, which are slow.
                *mean = 0.9 * *mean + 0.1 * gradient + 1e-20;
                *square = 0.998 * *square + 0.002 * gradient * gradient + 1e-16;
                let step = rate * *mean / (square.sqrt() + DAMPING);
                *weight = (*weight - step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
        squared_errors / batch.len() as f32
    }
}
