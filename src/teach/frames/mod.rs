//! The inside of a step, as frames: each a scene with what matters marked, and a sentence.

mod classic;
mod frame;
mod latest;
mod linked;
mod players;
mod recorder;
mod replay;
#[cfg(test)]
mod tests;
mod workbench;

pub use frame::{Frame, MOST_OF_A_KIND};
pub use latest::latest;
pub use replay::{Chapter, replay};
