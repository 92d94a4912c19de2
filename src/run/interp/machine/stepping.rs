//! How far the debugger lets a script run before it stops it again.

use crate::run::interp::code::{Code, Target};

/// The machine stops before the next statement whose depth of calls is within these bounds.
#[derive(Clone, Copy)]
pub struct Stepping {
    least_depth: usize,
    most_depth: usize,
    /// The statement that has been shown is about to run, and must not be stopped at again.
    pub(super) is_at_shown: bool,
}

impl Stepping {
    /// With a `least_depth` of 1, it stops only inside defs.
    pub fn between(least_depth: usize, most_depth: usize) -> Stepping {
        Stepping { least_depth, most_depth, is_at_shown: false }
    }

    #[cold]
    pub(super) fn stops_at(&mut self, code: &Code, position: usize, depth: usize) -> bool {
        // Once a call has returned, the caller's other calls are stepped over.
        if self.most_depth != usize::MAX {
            self.most_depth = self.most_depth.min(depth);
        }
        !std::mem::take(&mut self.is_at_shown)
            && (self.least_depth..=self.most_depth).contains(&depth)
            && code.statements.binary_search(&(position as Target)).is_ok()
    }
}
