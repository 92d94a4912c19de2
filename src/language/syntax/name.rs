//! A name as a number. `Names` knows how each one is spelled.

/// The name of a variable or a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(u32);

impl Name {
    pub(super) fn with_index(index: usize) -> Name {
        Name(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}
