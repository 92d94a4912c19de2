//! How the machine leaves its frames before they have returned.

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
    Suspended(Box<Suspension>),
}

/// This is passed up through the open calls, and each of them adds its frame.
pub struct Suspension {
    pub reason: Reason,
    /// The frames that were left, the innermost first. Each base counts from that of its caller.
    pub frames: Vec<SavedFrame>,
    /// The position of the next instruction in the frame that is being left.
    pub next: usize,
}

pub enum Reason {
    Stop(Stop),
    /// An error that is about one operand of the instruction. See `Site::operands`.
    BadOperand(usize, Diagnostic),
    Request(Request),
    /// A call needs this many registers, or a fresh start on Rust's stack. It will be tried again.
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
}

impl Exit {
    #[cold]
    #[inline(never)]
    pub fn suspend(reason: Reason) -> Exit {
        Exit::Suspended(Suspension::new(reason))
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

impl Suspension {
    #[cold]
    #[inline(never)]
    pub fn new(reason: Reason) -> Box<Suspension> {
        Box::new(Suspension { reason, frames: Vec::new(), next: 0 })
    }

    /// Adds the frame that has just been left, which started at its caller's register `first`.
    #[cold]
    #[inline(never)]
    pub fn with_frame(mut self: Box<Self>, code: Rc<Code>, first: Register) -> Exit {
        self.frames.push(SavedFrame { code, next: self.next, base: first as usize });
        Exit::Suspended(self)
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
}

impl SavedFrame {
    /// The place in the stack for the value of the call or the request that it waits for.
    pub fn result_slot(&self) -> usize {
        match self.code.ops[self.next - 1] {
            Op::Call { to, .. } | Op::CallValue { to, .. } | Op::Act { first: to, .. } => {
                self.base + to as usize
            }
            other => unreachable!("{other:?} waits for nothing"),
        }
    }
}
