//! Divides the time of one search among its stages.

use std::time::Duration;

use super::{Progress, Resources};

pub struct Stopwatch<'a> {
    start: Duration,
    time: Duration,
    resources: Resources<'a>,
}

impl<'a> Stopwatch<'a> {
    pub fn start(time: Duration, resources: Resources<'a>) -> Self {
        Stopwatch { start: (resources.clock)(), time, resources }
    }

    /// The share of the time that has gone.
    pub fn done(&self) -> f64 {
        self.elapsed().div_duration_f64(self.time).min(1.0)
    }

    /// Whether the time has gone, or the watcher says to stop.
    pub fn is_over(&self, best_score: i64) -> bool {
        let done = self.done();
        done >= 1.0 || !(self.resources.watcher)(Progress { done, best_score })
    }

    /// Gives `search` a share of the time that is left, and reports its progress as part of the
    /// whole.
    pub fn stage<T>(
        &self,
        share: f64,
        best_score: i64,
        search: impl FnOnce(Duration, Resources) -> T,
    ) -> T {
        let watcher = &|progress: Progress| {
            let best_score = progress.best_score.max(best_score);
            (self.resources.watcher)(Progress { done: self.done(), best_score })
        };
        let time_left = self.time.saturating_sub(self.elapsed());
        search(time_left.mul_f64(share), Resources { watcher, ..self.resources })
    }

    fn elapsed(&self) -> Duration {
        (self.resources.clock)().saturating_sub(self.start)
    }
}
