//! The operating system: real files, the clock, signals and a terminal's colors.

pub mod clock;
pub mod collector;
#[cfg(feature = "native")]
pub mod files;
#[cfg(feature = "native")]
pub mod paint;
#[cfg(feature = "native")]
pub mod signals;
