//! Fits the network by self-play on dealt boards. `scripts/train.rs` is the program around it.

mod adam;
mod model;
mod self_play;

use rayon::prelude::*;

use super::network::{Network, POINTS_PER_UNIT};
use crate::base::random::Random;
use adam::Adam;
use model::Model;
use self_play::Sample;

const GAMES_PER_ROUND: usize = 16;
/// The samples of one game are much alike, so a batch is drawn from those of many.
const REPLAY_BUFFER_SIZE: usize = 1_500_000;
const BATCH: usize = 1024;
/// How often a sample is trained on, on average.
const USES_PER_SAMPLE: f32 = 1.2;
const FIRST_RATE: f32 = 0.001;
const LAST_RATE: f32 = 0.000_01;

/// A network in training, and the samples of its latest games.
pub struct Trainer {
    optimizer: Adam,
    replay_buffer: Vec<Sample>,
    random: Random,
}

/// What one round of training did.
pub struct Round {
    /// How many new samples its games gave.
    pub samples: usize,
    /// The root of the mean squared error, in points.
    pub error: f32,
}

impl Trainer {
    /// Goes on from the bytes of a weights file, or starts afresh. `None` if their length is wrong.
    pub fn new(file: Option<&[u8]>) -> Option<Trainer> {
        let mut random = Random::unpredictable();
        let model = match file {
            Some(bytes) => Model::from_file(bytes)?,
            None => Model::untrained(&mut random),
        };
        Some(Trainer { optimizer: Adam::new(model), replay_buffer: Vec::new(), random })
    }

    /// The bytes of a weights file.
    pub fn file(&mut self) -> Vec<u8> {
        self.optimizer.model.steps().flat_map(i16::to_le_bytes).collect()
    }

    /// Plays some games and learns from them, in steps that shrink as `done` goes from 0 to 1.
    pub fn round(&mut self, done: f32) -> Round {
        let network = Network::new(self.optimizer.model.steps());
        // The seeds that people type, and so the boards of benchmarks, are never among these.
        let seeds = [(); GAMES_PER_ROUND].map(|()| self.random.between(i64::MIN, -1) as u64);
        let play = |seed| self_play::play(seed, &network);
        let new: Vec<Sample> = seeds.into_par_iter().flat_map_iter(play).collect();
        let samples = new.len();
        for sample in new {
            if self.replay_buffer.len() < REPLAY_BUFFER_SIZE {
                self.replay_buffer.push(sample);
            } else {
                self.replay_buffer[self.random.below(REPLAY_BUFFER_SIZE)] = sample;
            }
        }

        let rate = FIRST_RATE + done * (LAST_RATE - FIRST_RATE);
        let batches = (samples as f32 * USES_PER_SAMPLE / BATCH as f32).ceil();
        let mut squared_errors = 0.0;
        for _ in 0..batches as usize {
            let any = |_| &self.replay_buffer[self.random.below(self.replay_buffer.len())];
            let batch: Vec<&Sample> = (0..BATCH).map(any).collect();
            squared_errors += self.optimizer.learn(&batch, rate);
        }
        Round { samples, error: (squared_errors / batches).sqrt() * POINTS_PER_UNIT }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::bits::network::WEIGHTS;

    #[test]
    fn a_file_reads_back_the_same_and_one_of_another_length_is_refused() {
        let file = Trainer::new(None).unwrap().file();
        assert_eq!(file.len(), 2 * WEIGHTS);
        assert_eq!(Trainer::new(Some(&file)).unwrap().file(), file);
        assert!(Trainer::new(Some(&file[2..])).is_none());
        assert!(Trainer::new(Some(&[&file[..], &[0]].concat())).is_none());
    }

    #[test]
    fn training_makes_the_error_smaller() {
        let mut optimizer = Adam::new(Model::untrained(&mut Random::seeded(1)));
        let samples = self_play::play(1, &Network::new(optimizer.model.steps()));
        let batch: Vec<&Sample> = samples.iter().step_by(samples.len().div_ceil(32)).collect();
        let errors: Vec<f32> = (0..150).map(|_| optimizer.learn(&batch, FIRST_RATE)).collect();
        assert!(errors[149] < errors[0] / 4.0, "{errors:?}");
    }
}
