//! The registers of the frame that is running.

use std::mem;

use crate::diagnostic::Diagnostic;
use crate::interp::Globals;
use crate::interp::code::{Code, Register};
use crate::value::Value;

pub struct Registers<'a> {
    pub slots: &'a mut [Value],
    /// Those of the frames below, which start with the top level's.
    pub below: &'a mut [Value],
    pub code: &'a Code,
}

impl Registers<'_> {
    pub fn get(&self, register: Register) -> &Value {
        &self.slots[register as usize]
    }

    pub fn set(&mut self, register: Register, value: Value) {
        put(&mut self.slots[register as usize], value);
    }

    /// The value of an operand: a temporary's own, or a copy of a variable's.
    pub fn take(&mut self, register: Register) -> Value {
        let slot = &mut self.slots[register as usize];
        if register as usize >= self.code.variables.len() { mem::take(slot) } else { slot.clone() }
    }

    /// Ends the use of an operand that was only looked at.
    pub fn release(&mut self, register: Register) {
        if register as usize >= self.code.variables.len() {
            self.set(register, Value::Unset);
        }
    }

    /// Temporaries in a row.
    pub fn run(&mut self, first: Register, count: usize) -> &mut [Value] {
        &mut self.slots[first as usize..][..count]
    }

    /// The register if it is set, or else the top level's variable of its name.
    pub fn variable<'v>(&'v self, register: Register, globals: &'v Globals) -> Option<&'v Value> {
        match self.get(register) {
            Value::Unset => globals.get(*self.code.variables.get(register as usize)?, self.below),
            own => Some(own),
        }
    }

    pub fn variable_mut<'v>(
        &'v mut self,
        register: Register,
        globals: &'v mut Globals,
    ) -> Option<&'v mut Value> {
        match &mut self.slots[register as usize] {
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
    if slot.is_scalar() {
        mem::forget(mem::replace(slot, value));
    } else {
        *slot = value;
    }
}
