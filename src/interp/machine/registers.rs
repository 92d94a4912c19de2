//! The registers of the frame that is running.

use std::mem::{self, ManuallyDrop};

use crate::diagnostic::Diagnostic;
use crate::interp::Globals;
use crate::interp::code::{Code, Register};
use crate::value::Value;

/// Nearly all code has no more registers than a byte can name. With as many slots in view,
/// no register can be out of bounds, and the compiler drops the checks.
pub const WINDOW: usize = 256;

pub struct Registers<'a, const IS_WINDOW: bool = false> {
    pub slots: &'a mut [Value],
    /// Registers of the frames below, which start with the top level's.
    pub below: &'a mut [Value],
    pub code: &'a Code,
}

impl<const IS_WINDOW: bool> Registers<'_, IS_WINDOW> {
    fn place(register: Register) -> usize {
        if IS_WINDOW { usize::from(register as u8) } else { register as usize }
    }

    pub fn get(&self, register: Register) -> &Value {
        &self.slots[Self::place(register)]
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, value: Value) {
        // A value that a panic might have to drop is first written to memory, which is slow.
        let value = ManuallyDrop::new(value);
        put(&mut self.slots[Self::place(register)], ManuallyDrop::into_inner(value));
    }

    /// The value of an operand: a temporary's own, or a copy of a variable's.
    pub fn take(&mut self, register: Register) -> Value {
        let slot = &mut self.slots[Self::place(register)];
        if register as usize >= self.code.variables.len() { mem::take(slot) } else { slot.clone() }
    }

    /// Ends the use of an operand that was only looked at.
    #[inline(always)]
    pub fn release(&mut self, register: Register) {
        if register as usize >= self.code.variables.len() {
            self.set(register, Value::Unset);
        }
    }

    /// Sets `to` to a part of `whole`, whose use ends with that.
    #[inline(always)]
    pub fn replace(&mut self, whole: Register, to: Register, part: Value) {
        let part = ManuallyDrop::new(part);
        self.release(whole);
        self.set(to, ManuallyDrop::into_inner(part));
    }

    /// Temporaries in a row.
    pub fn run(&mut self, first: Register, count: usize) -> &mut [Value] {
        &mut self.slots[Self::place(first)..][..count]
    }

    /// The register if it is set, or else the top level's variable of its name.
    #[inline(always)]
    pub fn variable<'v>(&'v self, register: Register, globals: &'v Globals) -> Option<&'v Value> {
        match self.get(register) {
            Value::Unset => globals.get(*self.code.variables.get(register as usize)?, self.below),
            own => Some(own),
        }
    }

    #[inline(always)]
    pub fn variable_mut<'v>(
        &'v mut self,
        register: Register,
        globals: &'v mut Globals,
    ) -> Option<&'v mut Value> {
        match &mut self.slots[Self::place(register)] {
            Value::Unset => globals.get_mut(self.code.variables[register as usize], self.below),
            own => Some(own),
        }
    }

    /// The registers that start with the top level's.
    pub fn stack(&self) -> &[Value] {
        if self.below.is_empty() { self.slots } else { self.below }
    }

    /// The error for a `variable` that is `None`.
    pub fn unset(&self, register: Register, globals: &Globals) -> Diagnostic {
        globals.unset(self.code.variables[register as usize], self.stack())
    }
}

/// Like `*slot = value`, but overwriting a scalar calls no destructor.
#[inline(always)]
pub fn put(slot: &mut Value, value: Value) {
    let value = ManuallyDrop::new(value);
    if !slot.is_scalar() {
        unset(slot);
    }
    mem::forget(mem::replace(slot, ManuallyDrop::into_inner(value)));
}

#[inline(always)]
pub fn empty(registers: &mut [Value]) {
    registers.iter_mut().for_each(|register| put(register, Value::Unset));
}

#[cold]
#[inline(never)]
fn unset(slot: &mut Value) {
    *slot = Value::Unset;
}
