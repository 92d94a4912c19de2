//! The "colors" of Same.

use std::fmt;
use std::num::NonZeroU8;

/// One of the nine symbols. Zero is left free, so that `Option<Symbol>` takes one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(NonZeroU8);

/// The symbol that each byte spells, if any.
const BY_BYTE: [Option<Symbol>; 256] = {
    let mut table = [None; 256];
    let mut index = 0;
    while index < Symbol::COUNT {
        table[Symbol::ALL.as_bytes()[index] as usize] = Some(Symbol::nth(index));
        index += 1;
    }
    table
};

/// A space for a blank, and then each symbol.
const LETTERS: [u8; 1 + Symbol::COUNT] = {
    let mut letters = [b' '; 1 + Symbol::COUNT];
    letters.split_at_mut(1).1.copy_from_slice(Symbol::ALL.as_bytes());
    letters
};

impl Symbol {
    /// A board of N colors uses the first N of these.
    pub const ALL: &str = "+-*#@%&=~";
    pub const COUNT: usize = Symbol::ALL.len();

    pub const fn nth(index: usize) -> Symbol {
        assert!(index < Symbol::COUNT);
        Symbol(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub fn from_byte(byte: u8) -> Option<Symbol> {
        BY_BYTE[usize::from(byte)]
    }

    pub fn from_char(letter: char) -> Option<Symbol> {
        Symbol::from_byte(u8::try_from(letter).ok()?)
    }

    /// This symbol's place in [`Symbol::ALL`].
    pub fn index(self) -> usize {
        usize::from(self.0.get() - 1)
    }

    pub fn as_str(self) -> &'static str {
        &Symbol::ALL[self.index()..=self.index()]
    }

    pub fn as_char(self) -> char {
        Symbol::letter_of(Some(self))
    }

    /// The character of a symbol, or a space for a blank. A table spares `display` a branch a cell.
    pub fn letter_of(cell: Option<Symbol>) -> char {
        char::from(LETTERS[cell.map_or(0, |symbol| usize::from(symbol.0.get()))])
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.as_str())
    }
}
