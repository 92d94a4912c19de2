//! What every other part uses: errors, limits, memory, interruption and random numbers.

pub mod diagnostic;
pub mod interrupt;
pub mod limits;
pub mod memory;
pub mod random;
pub mod stop;
