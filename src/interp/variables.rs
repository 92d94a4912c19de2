//! The top level's variables, and a frame of locals for each call.

use crate::syntax::Name;
use crate::syntax::ast::Variable;
use crate::value::Value;

/// The parser has turned every name into an index, so no lookup hashes or compares strings.
#[derive(Clone, Debug, Default)]
pub struct Variables {
    globals: Vec<Option<Value>>,
    /// The frames of all calls, end to end. A slot is `None` until its `let`.
    stack: Vec<Option<Value>>,
    /// Where the frame of the running call starts.
    frame: usize,
}

impl Variables {
    /// The local if it is set, or else the top level's.
    #[inline]
    pub fn get(&self, variable: Variable) -> Option<&Value> {
        if let Some(slot) = variable.slot
            && let Some(local) = &self.stack[self.frame + slot as usize]
        {
            return Some(local);
        }
        self.global(variable.name)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, variable: Variable) -> Option<&mut Value> {
        if let Some(slot) = variable.slot
            && let Some(local) = &mut self.stack[self.frame + slot as usize]
        {
            return Some(local);
        }
        self.globals.get_mut(variable.name.index())?.as_mut()
    }

    #[inline]
    pub fn global(&self, name: Name) -> Option<&Value> {
        self.globals.get(name.index())?.as_ref()
    }

    /// Sets a local inside a `def`, and a global outside.
    #[inline(always)]
    pub fn set(&mut self, variable: Variable, value: Value) {
        match variable.slot {
            Some(slot) => self.stack[self.frame + slot as usize] = Some(value),
            None => self.set_global(variable.name, value),
        }
    }

    #[inline]
    pub fn set_global(&mut self, name: Name, value: Value) {
        if name.index() >= self.globals.len() {
            self.globals.resize(name.index() + 1, None);
        }
        self.globals[name.index()] = Some(value);
    }

    /// Gives every top-level variable that is set in `earlier` its value from there.
    pub fn overlay(&mut self, earlier: Variables) {
        self.globals.resize(self.globals.len().max(earlier.globals.len()), None);
        for (slot, value) in self.globals.iter_mut().zip(earlier.globals) {
            *slot = value.or(slot.take());
        }
    }

    /// Where the next frame will start.
    #[inline]
    pub fn top(&self) -> usize {
        self.stack.len()
    }

    #[inline(always)]
    pub fn push_argument(&mut self, value: Value) {
        self.stack.push(Some(value));
    }

    /// Makes the arguments from `start` on into a frame, and returns the caller's frame.
    #[inline]
    pub fn enter(&mut self, start: usize, slots: usize) -> usize {
        while self.stack.len() < start + slots {
            self.stack.push(None);
        }
        std::mem::replace(&mut self.frame, start)
    }

    #[inline]
    pub fn return_to(&mut self, caller: usize) {
        self.frame = caller;
    }

    #[inline]
    pub fn discard_from(&mut self, start: usize) {
        while self.stack.len() > start {
            // Dropping a value is a call, which an integer has no need of.
            if let Some(integer @ Some(Value::Int(_))) = self.stack.pop() {
                std::mem::forget(integer);
            }
        }
    }
}
