//! The operating system: real files, the clock, signals, a terminal's colors and the user's editor.

pub mod clock;
pub mod collector;
#[cfg(feature = "native")]
pub mod files;
#[cfg(feature = "native")]
pub mod paint;
#[cfg(feature = "native")]
pub mod signals;
#[cfg(feature = "native")]
pub mod text_editor;
