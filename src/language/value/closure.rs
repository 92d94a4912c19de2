//! Functions as values: `|x| EXPR`.

use std::any::Any;
use std::rc::Rc;

use super::Value;
use super::bulk::Bulk;
use crate::base::diagnostic::Diagnostic;
use crate::base::memory;

/// A function with copies of the variables that it mentions. Since they are copies, no value can
/// ever contain itself, and reference counting frees everything.
#[derive(Debug)]
pub struct Closure {
    /// Compiled code, which only the interpreter can read.
    pub code: Rc<dyn Any>,
    pub params: usize,
    pub captured: Vec<Value>,
    /// As it was written.
    pub text: Rc<str>,
    pub(super) bulk: Bulk,
}

impl Closure {
    pub fn value(
        code: Rc<dyn Any>,
        params: usize,
        captured: Vec<Value>,
        text: Rc<str>,
    ) -> Result<Value, Diagnostic> {
        memory::claim(size_of_val(&captured[..]))?;
        let mut bulk = Bulk::default();
        captured.iter().try_for_each(|value| bulk.add(value))?;
        Ok(Value::Function(Rc::new(Closure { code, params, captured, text, bulk })))
    }
}
