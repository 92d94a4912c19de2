//! Strings, whose length and characters cost O(1) although UTF-8 varies in width.

use std::array;
use std::cell::RefCell;
use std::cmp::Ordering;
use std::ops::{Deref, Range};
use std::rc::Rc;

use super::weight::check_weight;
use crate::base::diagnostic::Diagnostic;
use crate::base::memory;

/// Characters from one checkpoint to the next.
const STRIDE: usize = 32;

#[derive(Clone, Debug)]
pub struct Str {
    text: String,
    characters: usize,
    /// The byte at which every 32nd character starts, as far as anyone has asked.
    /// ASCII needs none, since each of its characters is one byte.
    checkpoints: RefCell<Vec<u32>>,
}

thread_local! {
    /// The ASCII characters are made once and shared, so that scanning a string does not allocate.
    static ASCII: [Rc<Str>; 128] =
        array::from_fn(|code| Rc::new(Str::new(char::from(code as u8).into())));
}

impl Str {
    pub fn new(text: String) -> Str {
        Str { characters: text.chars().count(), text, checkpoints: RefCell::default() }
    }

    pub fn shared(text: &str) -> Rc<Str> {
        match text.as_bytes() {
            &[letter] => ASCII.with(|all| Rc::clone(&all[usize::from(letter)])),
            _ => Rc::new(Str::new(text.to_owned())),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn characters(&self) -> usize {
        self.characters
    }

    /// A character of a string that is all ASCII.
    pub fn ascii_at(&self, position: i64) -> Option<Rc<Str>> {
        let position = usize::try_from(position).ok()?;
        let letter =
            *self.text.as_bytes().get(position).filter(|_| self.characters == self.text.len())?;
        ASCII.with(|all| all.get(usize::from(letter)).cloned())
    }

    /// Names are so short that comparing their bytes in turn beats a call of `memcmp`.
    pub fn is(&self, other: &Str) -> bool {
        self.len() == other.len()
            && self.bytes().zip(other.bytes()).all(|(one, other)| one == other)
    }

    pub fn order(&self, other: &Str) -> Ordering {
        // Most strings differ at once, and then need no call of `memcmp`.
        match (self.as_bytes(), other.as_bytes()) {
            ([one, ..], [other, ..]) if one != other => one.cmp(other),
            (one, other) => one.cmp(other),
        }
    }

    /// The characters in a range, which must be within the string.
    pub fn slice(&self, range: Range<usize>) -> &str {
        &self.text[self.offset(range.start)..self.offset(range.end)]
    }

    pub(super) fn append(string: &mut Rc<Str>, more: &Str) -> Result<(), Diagnostic> {
        let length = string.len() + more.len();
        check_weight(length)?;
        if Rc::strong_count(string) > 1 || length > string.text.capacity() {
            memory::claim(2 * length)?;
        }
        let string = Rc::make_mut(string);
        string.text.push_str(more);
        string.characters += more.characters;
        Ok(())
    }

    /// The byte at which a character starts.
    fn offset(&self, position: usize) -> usize {
        if self.characters == self.text.len() {
            return position;
        }
        let skip = |start: usize, count: usize| {
            let found = self.text[start..].char_indices().nth(count);
            found.map_or(self.text.len(), |(offset, _)| start + offset)
        };
        let mut checkpoints = self.checkpoints.borrow_mut();
        while checkpoints.len() <= position / STRIDE {
            let next = checkpoints.last().map_or(0, |&last| skip(last as usize, STRIDE));
            checkpoints.push(next as u32);
        }
        skip(checkpoints[position / STRIDE] as usize, position % STRIDE)
    }
}

impl Deref for Str {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}
