//! The helpers that scripts compute with. Each has an entry in `syntax/catalog/`,
//! which has already checked the number of arguments.

pub mod chance;
pub mod lists;
pub mod numbers;
pub mod strings;

use super::{Arg, Value};
use crate::diagnostic::Diagnostic;

pub type Helped = Result<Value, Diagnostic>;

const FIRST: Arg = Arg(0);
const SECOND: Arg = Arg(1);
const THIRD: Arg = Arg(2);
