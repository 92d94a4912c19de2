//! The machine's place in its code, which is also known as the program counter.

use crate::base::interrupt::Interruption;
use crate::run::interp::code::Op;

pub struct Cursor<'a> {
    ops: &'a [Op],
    /// The current instruction and those after it. All code ends in a `Return`, so there is one.
    rest: &'a [Op],
    interruption: &'a Interruption,
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    pub fn new(ops: &'a [Op], position: usize, interruption: &'a Interruption) -> Self {
        Cursor { ops, rest: &ops[position..], interruption }
    }

    #[inline(always)]
    pub fn op(&self) -> &'a Op {
        &self.rest[0]
    }

    #[inline(always)]
    pub fn position(&self) -> usize {
        self.ops.len() - self.rest.len()
    }

    #[inline(always)]
    pub fn advance(&mut self) {
        self.rest = &self.rest[1..];
    }

    #[inline(always)]
    pub fn jump(&mut self, target: usize) {
        self.rest = &self.ops[target..];
    }

    /// Only a jump backward stops for Ctrl-C, so a line always runs to its end.
    #[inline(always)]
    pub fn must_stop_at(&self, target: usize) -> bool {
        self.interruption.is_raised() && target <= self.position()
    }
}
