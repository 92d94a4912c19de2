//! Divides the time of one search among its stages.

use std::time::Duration;

use super::{Means, Progress};

pub struct Stopwatch<'a> {
    start: Duration,
    time: Duration,
    means: Means<'a>,
}

impl<'a> Stopwatch<'a> {
    pub fn start(time: Duration, means: Means<'a>) -> Self {
        Stopwatch { start: (means.clock)(), time, means }
    }

    /// The share of the time that has gone.
    pub fn done(&self) -> f64 {
        self.elapsed().div_duration_f64(self.time).min(1.0)
    }

    /// Whether the time has gone, or the watcher says to stop.
    pub fn is_over(&self, best_score: i64) -> bool {
        let done = self.done();
        done >= 1.0 || !(self.means.watcher)(Progress { done, best_score })
    }

    /// Gives `search` a share of the time left. Its progress is told as that of the whole.
    pub fn stage<T>(
        &self,
        share: f64,
        best_score: i64,
        search: impl FnOnce(Duration, Means) -> T,
    ) -> T {
        let watcher = &|progress: Progress| {
            let best_score = progress.best_score.max(best_score);
            (self.means.watcher)(Progress { done: self.done(), best_score })
        };
        let time_left = self.time.saturating_sub(self.elapsed());
        search(time_left.mul_f64(share), Means { watcher, ..self.means })
    }

    fn elapsed(&self) -> Duration {
        (self.means.clock)().saturating_sub(self.start)
    }
}
