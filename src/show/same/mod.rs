//! The drawer of Same as text. It has three layouts for a `PieceScene`.

mod arrows;
mod grid;
mod lines;

pub use arrows::draw_spaced;
pub use grid::{REMOVED_MARK, display, draw_compact};
pub use lines::{draw_with_lines, width_with_lines};
