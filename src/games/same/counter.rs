//! The assignment's `Counter`.

/// The score of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counter {
    count: i64,
}

impl Counter {
    pub fn count(&self) -> i64 {
        self.count
    }

    pub fn increment(&mut self, points: i64) {
        self.count += points;
    }

    pub fn decrement(&mut self, points: i64) {
        self.count -= points;
    }
}
