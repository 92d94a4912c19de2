//! A number that stands for a larger value, and tells whether that has changed.

use std::hash::{DefaultHasher, Hash, Hasher};

pub fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
