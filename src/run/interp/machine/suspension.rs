//! Why the machine stops before the top level has returned, and the frames that it leaves.

use std::rc::Rc;

use crate::base::diagnostic::Diagnostic;
use crate::base::stop::Stop;
use crate::language::syntax::ast::{Call, Goal};
use crate::language::value::Value;
use crate::run::interp::code::{Code, Op, Register, Upcoming};
use crate::run::view::Usage;

/// The result of an instruction.
pub type Executed<T = ()> = Result<T, Exit>;

/// Why an instruction did not run to its end.
pub enum Exit {
    /// The fast loop has met a case that it does not handle. See `CallFrame::out_of_line`.
    RareCase,
    /// The box keeps an `Executed` small enough for the processor's registers.
    Suspended(Box<Reason>),
}

pub enum Reason {
    Stop(Stop),
    /// An error that is about one operand of the instruction. See `Site::operands`.
    BadOperand(usize, Diagnostic),
    Request(Request),
    /// A call needs this many registers. It will be tried again.
    NeedsRoom(usize),
    /// A loop is about to go back to this position, and the flag for Ctrl-C is raised.
    Round(usize),
    /// With the register for the error, and the limit.
    BeginTry(Register, Option<usize>),
    EndTry,
}

/// What a task cannot do by itself, and asks the console to do.
pub enum Request {
    /// A call of a `ScriptCommand`, with its arguments.
    Script(Rc<Call>, Vec<Value>, Usage),
    Goal(Rc<Goal>),
    /// A lecture's statement inside a block is about to run.
    Statement(Rc<Upcoming>),
    /// The debugger has come to the next statement.
    Step,
}

impl Exit {
    #[cold]
    #[inline(never)]
    pub fn suspend(reason: Reason) -> Exit {
        Exit::Suspended(Box::new(reason))
    }

    #[cold]
    #[inline(never)]
    pub fn bad_operand(operand: usize, error: Diagnostic) -> Exit {
        Exit::suspend(Reason::BadOperand(operand, error))
    }
}

impl From<Stop> for Exit {
    #[cold]
    #[inline(never)]
    fn from(stop: Stop) -> Exit {
        Exit::suspend(Reason::Stop(stop))
    }
}

impl From<Diagnostic> for Exit {
    #[cold]
    #[inline(never)]
    fn from(error: Diagnostic) -> Exit {
        Stop::Error(error).into()
    }
}

/// A call that has not returned, while the machine is not running it.
#[derive(Clone)]
pub struct SavedFrame {
    pub code: Rc<Code>,
    /// The position of the next instruction.
    pub next: usize,
    /// Where its registers start in the stack.
    pub base: usize,
    /// The place in the stack for the value of the call that it has made.
    pub result: usize,
}

impl SavedFrame {
    /// The place in the stack for the answer to the request that it waits for.
    pub fn answer_slot(&self) -> usize {
        match self.code.ops[self.next - 1] {
            Op::Call { to, .. } | Op::CallByName { to, .. } | Op::Act { first: to, .. } => {
                self.base + to as usize
            }
            other => unreachable!("{other:?} waits for nothing"),
        }
    }
}
