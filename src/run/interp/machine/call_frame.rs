//! The call that is running: its code, and its registers.

use std::hint;
use std::mem::{self, ManuallyDrop};

use super::context::Context;
use super::suspension::{Executed, Exit};
use crate::language::value::Value;
use crate::run::interp::code::{Code, Register};
use crate::run::interp::globals::Globals;
use crate::run::interp::unknown;

/// Nearly all code has no more registers than a byte can number. If at least this many slots
/// follow the start of such a frame, Rust can see that no index is out of bounds.
pub const SMALL_FRAME: usize = 256;

/// `FAST` is true in the machine's fast loop, which runs only such frames, and only usual cases.
pub struct CallFrame<'a, const FAST: bool = false> {
    /// The stack from this frame's first register on.
    pub slots: &'a mut [Value],
    /// The stack before this frame, which starts with the top level's registers.
    pub below: &'a mut [Value],
    pub code: &'a Code,
    pub context: &'a mut Context,
}

impl<const FAST: bool> CallFrame<'_, FAST> {
    /// Marks the start of a rare case, and returns the frame to run it in. In the fast loop it
    /// fails instead, and the instruction is run again outside that loop. So an instruction must
    /// not change anything before it calls this.
    #[inline(always)]
    pub fn out_of_line(&mut self) -> Executed<CallFrame<'_>> {
        if FAST {
            return Err(Exit::RareCase);
        }
        Ok(self.in_full())
    }

    /// The same frame, for code that handles every case.
    #[inline(always)]
    pub fn in_full(&mut self) -> CallFrame<'_> {
        CallFrame { slots: self.slots, below: self.below, code: self.code, context: self.context }
    }

    #[inline(always)]
    fn slot(register: Register) -> usize {
        if FAST { usize::from(register as u8) } else { register as usize }
    }

    #[inline(always)]
    pub fn is_temporary(&self, register: Register) -> bool {
        register as usize >= self.code.variables.len()
    }

    #[inline(always)]
    pub fn get(&self, register: Register) -> &Value {
        &self.slots[Self::slot(register)]
    }

    #[inline(always)]
    pub fn set(&mut self, register: Register, value: Value) {
        // A value that a panic might have to drop is first written to memory, which is slow.
        let value = ManuallyDrop::new(value);
        put(&mut self.slots[Self::slot(register)], ManuallyDrop::into_inner(value));
    }

    /// Like `set`, for a number or a boolean. To replace a string or a list with one is a rare case,
    /// so an instruction must change nothing before this. A scalar needs no dropping.
    #[inline(always)]
    pub fn set_scalar(&mut self, register: Register, value: Value) -> Executed {
        if FAST && !self.get(register).is_scalar() {
            mem::forget(value);
            return Err(Exit::RareCase);
        }
        self.set(register, value);
        Ok(())
    }

    /// Moves the value out of a temporary, or copies that of a variable.
    #[inline(always)]
    pub fn take(&mut self, register: Register) -> Value {
        if self.is_temporary(register) {
            mem::take(&mut self.slots[Self::slot(register)])
        } else {
            self.get(register).clone()
        }
    }

    /// Empties an operand that has been read, if it is a temporary.
    #[inline(always)]
    pub fn release(&mut self, register: Register) {
        if self.is_temporary(register) {
            self.set(register, Value::Unset);
        }
    }

    /// Releases `operand`, and then sets `to`, which may be the same register.
    #[inline(always)]
    pub fn release_and_set(&mut self, operand: Register, to: Register, value: Value) {
        let value = ManuallyDrop::new(value);
        if self.is_temporary(operand) {
            let old = mem::take(&mut self.slots[Self::slot(operand)]);
            self.set(to, ManuallyDrop::into_inner(value));
            drop_out_of_line(old);
        } else {
            self.set(to, ManuallyDrop::into_inner(value));
        }
    }

    #[inline(always)]
    pub fn free_variables(&mut self) {
        free(&mut self.slots[..self.code.variables.len()]);
    }

    /// The `count` temporaries from `first` on.
    #[inline(always)]
    pub fn temporaries(&mut self, first: Register, count: usize) -> &mut [Value] {
        &mut self.slots[Self::slot(first)..][..count]
    }

    /// The register if it is set, or else the top level's variable of the same name.
    #[inline(always)]
    pub fn lookup(&self, variable: Register) -> Option<&Value> {
        match self.get(variable) {
            Value::Unset => {
                hint::cold_path();
                let name = *self.code.variables.get(variable as usize)?;
                self.context.globals.get(name, self.below)
            }
            own => Some(own),
        }
    }

    #[inline(always)]
    pub fn lookup_mut(&mut self, variable: Register) -> Option<&mut Value> {
        match &mut self.slots[Self::slot(variable)] {
            Value::Unset => {
                hint::cold_path();
                let name = self.code.variables[variable as usize];
                self.context.globals.get_mut(name, self.below)
            }
            own => Some(own),
        }
    }

    /// Like `lookup`, but it is an error if the variable is not set.
    #[inline(always)]
    pub fn variable(&self, variable: Register) -> Executed<&Value> {
        match self.lookup(variable) {
            Some(value) => Ok(value),
            None => Err(not_set(self.code, variable, &self.context.globals, self.top_level())),
        }
    }

    pub fn variable_mut(&mut self, variable: Register) -> Executed<&mut Value> {
        self.variable(variable)?;
        Ok(self.lookup_mut(variable).expect("the variable has just been found"))
    }

    /// The stack from the top level's first register on.
    #[inline(always)]
    pub fn top_level(&self) -> &[Value] {
        if self.below.is_empty() { self.slots } else { self.below }
    }
}

/// Like `*slot = value`, but faster, since overwriting a scalar calls no destructor.
#[inline(always)]
pub fn put(slot: &mut Value, value: Value) {
    let value = ManuallyDrop::new(value);
    if slot.is_scalar() {
        mem::forget(mem::replace(slot, ManuallyDrop::into_inner(value)));
    } else {
        drop_out_of_line(mem::replace(slot, ManuallyDrop::into_inner(value)));
    }
}

#[inline(always)]
pub fn clear(slots: &mut [Value]) {
    for slot in slots {
        put(slot, Value::Unset);
    }
}

/// Like `clear`, but scalars stay. A new frame clears its own variables.
#[inline(always)]
pub fn free(slots: &mut [Value]) {
    for slot in slots {
        if !slot.is_scalar() {
            drop_out_of_line(mem::take(slot));
        }
    }
}

#[cold]
#[inline(never)]
fn drop_out_of_line(value: Value) {
    // Strings and functions are dropped most often, and this spares them a second call.
    match value {
        Value::Text(text) => drop(text),
        Value::Function(closure) => drop(closure),
        other => drop(other),
    }
}

#[cold]
#[inline(never)]
fn not_set(code: &Code, variable: Register, globals: &Globals, stack: &[Value]) -> Exit {
    let name = code.variables[variable as usize];
    Exit::bad_operand(0, unknown::unset_variable(name, globals, stack))
}
