//! Register code.
//!
//! Each call has a frame of registers: first a register for each variable that the code mentions,
//! and then temporaries. `let total += $n % 7` becomes
//!
//! ```text
//! RemainderInt { to: 2, left: 1, right: 7 }    register 1 is n, and 2 is a temporary
//! Add { to: 0, left: 0, right: 2 }             register 0 is total
//! ```
//!
//! An instruction that reads a temporary empties it, unless it is a scalar. A forgotten copy would
//! make a list look shared, and the next change to that list would copy all of it.

use std::cell::RefCell;
use std::rc::Rc;

use crate::base::diagnostic::{Diagnostic, KeptLine, Span};
use crate::language::syntax::Name;
use crate::language::syntax::ast::{Call, Goal, Size};
use crate::language::value::{Comparison, Operator, Value};
use crate::run::view::Usage;

pub type Register = u32;
/// The position of an instruction.
pub type Target = u32;
/// A position in one of the tables of `Code`.
pub type Index = u32;

/// An operand that is named `variable` may be unset. It then stands for the top level's variable
/// of that name. Every other operand is sure to be set.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub enum Op {
    Integer { to: Register, value: i64 },
    Decimal { to: Register, value: f64 },
    Bool { to: Register, value: bool },
    Constant { to: Register, constant: Index },
    Load { to: Register, variable: Register },
    /// Takes the value out of a temporary.
    Move { to: Register, from: Register },
    Clear { register: Register },

    Add { to: Register, left: Register, right: Register },
    Subtract { to: Register, left: Register, right: Register },
    Multiply { to: Register, left: Register, right: Register },
    Divide { to: Register, left: Register, right: Register },
    Remainder { to: Register, left: Register, right: Register },
    AddInt { to: Register, left: Register, right: i32 },
    SubtractInt { to: Register, left: Register, right: i32 },
    MultiplyInt { to: Register, left: Register, right: i32 },
    DivideInt { to: Register, left: Register, right: i32 },
    RemainderInt { to: Register, left: Register, right: i32 },
    Negate { to: Register, operand: Register },
    Contains { to: Register, item: Register, variable: Register },

    // These take `count` temporaries in a row, from `first` on.
    Sum { to: Register, first: Register, count: u32 },
    List { to: Register, first: Register, count: u32 },
    /// Keys and values in turn.
    Map { to: Register, first: Register, count: u32 },
    Join { to: Register, first: Register, count: u32 },
    /// Spreads the list in `first` over the temporaries from there on.
    Unpack { first: Register, count: u32 },
    Function { to: Register, function: Index },

    /// The list or string is in `first`, and then come the bounds.
    Slice { to: Register, first: Register, includes_end: bool },
    Item { to: Register, variable: Register, index: Register },
    /// Two indices at once, with no copy of the inner list. `u16` keeps an `Op` at 16 bytes.
    InnerItem { to: Register, variable: Register, row: u16, col: u16 },
    Field { to: Register, variable: Register, name: Index },
    Update { variable: Register, operator: Operator, value: Register },
    Push { variable: Register, item: Register },
    SetItem { variable: Register, index: Register, value: Register },
    /// These three take `count` indices from `first` on. After those comes any value.
    SetNested { variable: Register, first: Register, count: u32, operator: Option<Operator> },
    /// Sets the item to the sum of two strings or lists, of which the first is often the item's old
    /// value, and jumps. It leaves numbers to the instructions after it.
    SetJoined { variable: Register, first: Register, count: u16, target: Target },
    /// `let variable += value`, where the next thing is to return the variable.
    AppendToResult { variable: Register, value: Register },
    Remove { variable: Register, first: Register, count: u32 },

    Jump { target: Target },
    JumpIf { condition: Register, wanted: bool, target: Target },
    JumpIfHolds { left: Register, comparison: Comparison, right: Register, target: Target },
    // With a literal, each comparison has its own instruction, and so takes a single test.
    JumpIfEqualInt { left: Register, right: i32, target: Target },
    JumpIfUnequalInt { left: Register, right: i32, target: Target },
    JumpIfLessInt { left: Register, right: i32, target: Target },
    JumpIfAtMostInt { left: Register, right: i32, target: Target },
    JumpIfGreaterInt { left: Register, right: i32, target: Target },
    JumpIfAtLeastInt { left: Register, right: i32, target: Target },

    // A `for` keeps its state in two temporaries: the counter and its last value,
    // or what it runs through and the place in that.
    /// Jumps if the range is empty.
    StartRange { state: Register, includes_end: bool, item: Register, target: Target },
    /// These three jump if there is another item.
    NextInRange { state: Register, item: Register, target: Target },
    NextItem { state: Register, item: Register, target: Target },
    /// Puts the index or key, and the item, in the two temporaries after the state.
    NextPair { state: Register, target: Target },

    /// The arguments are in the temporaries from `first` on. The frame of a `def` starts there.
    Call { to: Register, first: Register, call: Index },
    /// The same, for the usual case that the name and the number of arguments fit in too. With them,
    /// the machine has fewer pointers to follow.
    CallByName { to: Register, first: u16, call: Index, name: Name, count: u8 },
    /// With `keeps`, the function stays in its temporary, for the next round of a loop.
    CallValue { to: Register, variable: Register, first: Register, count: u16, keeps: bool },
    /// Jumps unless `first` holds a list, the next a function, and no `def` answers the call.
    /// See `ExpressionCompiler::apply_function`.
    StartResults { first: Register, call: Index, target: Target },
    /// Takes the value of a call that was a statement.
    EndCall { result: Register, call: Index },
    /// For `len(CALL)`: jumps past both calls if the length is known without the list.
    Count { to: Register, call: Index, target: Target },
    /// For `len($variable)`, and for `get($variable, KEY, DEFAULT)`.
    /// In the usual case these compute the value themselves, and jump past the helper's call.
    Length { to: Register, variable: Register, target: Target },
    Get { to: Register, variable: Register, key: u16, target: Target },
    /// For `keys($variable)[0]`: jumps past the call and the index, which would list all the keys.
    OldestKey { to: Register, variable: Register, target: Target },
    Return { value: Register },

    /// Whatever is too rare to need an instruction of its own.
    Act { first: Register, action: Index },
}

/// What `Op::Act` does, with the temporaries from its `first` on.
#[derive(Debug)]
pub enum Action {
    Size(Rc<Size>, Usage),
    /// Ends the line that `--json` gives a `size` in a block.
    EndSize,
    Show,
    Define(Rc<Def>),
    Undefine(Name),
    /// Fails unless a `def` answers this call, before its arguments are evaluated.
    RequireDef(Rc<Call>),
    Fail(Diagnostic),
    /// The temporaries hold the two sides, if it is a comparison, and then the message.
    FailAssertion(Option<Comparison>),
    /// In a string, `$name.field` and `$name[0]` insert all of `$name`. This reports that mistake.
    CheckPart {
        if_map: Option<Diagnostic>,
        if_indexed: Rc<RefCell<Option<Diagnostic>>>,
    },
    /// The temporary holds the limit, if there is one. An error will take its place, and the code
    /// will then go on with the next instruction, which is a jump to the `catch`. Now it skips that.
    BeginTry {
        has_limit: bool,
    },
    EndTry,
    BeginQuiet,
    EndQuiet,
    StartClock,
    ReportTime,
    Goal(Rc<Goal>),
    /// Lets a lecture stop before a statement in a block.
    Announce(Rc<Upcoming>),
}

#[derive(Debug)]
pub struct Upcoming {
    pub line: KeptLine,
    /// The variables that it reads, and the number of blocks around it.
    pub variables: Vec<Name>,
    pub depth: usize,
}

/// A top-level statement, or the body of a `def` or a function.
#[derive(Debug, Default)]
pub struct Code {
    pub ops: Vec<Op>,
    /// Where each instruction came from.
    pub sites: Vec<Site>,
    /// The names of the first registers. Parameters come first.
    pub variables: Vec<Name>,
    pub params: usize,
    /// That of the `def` whose body this is.
    pub name: Option<Name>,
    /// The position at which each statement starts, in order. Only the debugger looks at these.
    pub statements: Vec<Target>,
    pub registers: usize,
    pub constants: Vec<Value>,
    pub calls: Vec<CallSite>,
    pub functions: Vec<Function>,
    pub actions: Vec<Action>,
}

#[derive(Debug)]
pub struct CallSite {
    pub call: Rc<Call>,
    pub usage: Usage,
}

#[derive(Debug)]
pub struct Def {
    pub name: Name,
    pub span: Span,
    pub line: KeptLine,
    pub params: Vec<Name>,
    pub text: String,
    pub code: Rc<Code>,
}

/// `|x| EXPR`, before it has captured anything.
#[derive(Debug)]
pub struct Function {
    /// Its variables are its parameters, and then what it captures.
    pub code: Rc<Code>,
    /// Where the captured ones are, in the code around it.
    pub captures: Vec<Register>,
    pub text: Rc<str>,
}

/// What an error in an instruction points at.
#[derive(Debug)]
pub struct Site {
    pub line: KeptLine,
    /// Without one, the whole line.
    pub span: Option<Span>,
    /// The spans of its operands, where an error may be about one of them.
    pub operands: Vec<Span>,
    pub side_effect: Option<SideEffect>,
}

/// An error in an argument means that its command fails too. For some commands, that is noted.
#[derive(Clone, Copy, Debug)]
pub enum SideEffect {
    /// The command was to start or choose a game.
    NoGameChosen,
    /// The command was a `source`.
    LoadFailed,
}

impl Site {
    /// Points `error` at an operand.
    pub fn point_at(&self, operand: usize, error: Diagnostic) -> Diagnostic {
        match self.operands.get(operand) {
            Some(&span) => error.at(span),
            None => error,
        }
    }
}
