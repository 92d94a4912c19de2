//! A source of lines: how its statements are run, and what its parser is in the middle of.

use crate::base::stop::Run;
use crate::language::syntax::ast::{Def, Target};
use crate::language::syntax::{Expecting, Parser, Recovery, Remark};
use crate::run::interp::{self, Context};
use crate::run::view::Usage;

/// The state of one source between two of its lines.
#[derive(Debug)]
pub struct Input {
    pub(super) parser: Parser,
    pub(super) usage: Usage,
    pub(super) pausing: Pausing,
    /// Whether an error is reported and passed over, and does not end the run.
    pub(super) keeps_going: bool,
    /// Whether the next block is to pause before each of its statements.
    pub(super) steps_into_blocks: bool,
}

/// What the statements of an input may pause for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pausing {
    /// They run inside another statement, which could not be put aside meanwhile.
    Never,
    /// They are in a sourced file, and may stop at a breakpoint.
    ForDebugger,
    /// They may start a lesson or a lecture, or show frames, if the console has a prompt.
    ForPrompt,
    /// They are a lesson's own, and wait for the learner at each goal and question.
    ForLearner,
}

impl Input {
    /// A script that was named on the command line.
    pub fn script(keeps_going: bool) -> Self {
        Input {
            parser: Parser::default(),
            usage: Usage::TopLevel,
            pausing: Pausing::ForPrompt,
            keeps_going,
            steps_into_blocks: false,
        }
    }

    /// Lines that are typed, or shown as if they were.
    pub fn typed(keeps_going: bool) -> Self {
        Input { usage: Usage::Typed, ..Input::script(keeps_going) }
    }

    /// The commands that stand for a click or a key. As in a save, no `def` takes their place.
    pub fn of_controls() -> Self {
        Input { parser: Parser::of_controls(), ..Input::typed(true) }
    }

    /// The command file of the Same assignment.
    pub fn command_file() -> Self {
        Input { parser: Parser::of_command_file(), ..Input::script(false) }
    }

    /// A file that another script sources.
    pub(super) fn nested() -> Self {
        Input { usage: Usage::Nested, pausing: Pausing::Never, ..Input::script(false) }
    }

    /// The same, where the `source` could be put aside for a breakpoint.
    pub(super) fn nested_for_debugger() -> Self {
        Input { pausing: Pausing::ForDebugger, ..Input::nested() }
    }

    /// A lesson that a learner takes at the prompt.
    pub(super) fn lesson() -> Self {
        Input { pausing: Pausing::ForLearner, ..Input::script(false) }
    }

    /// Prepares for what was typed or pasted next.
    pub fn begin_entry(&mut self, recovery: Recovery) {
        self.parser.begin_entry(recovery);
    }

    pub fn expecting(&self) -> Expecting {
        self.parser.expecting()
    }

    /// The `def` that is being entered.
    pub fn open_def(&self) -> Option<&Def> {
        self.parser.open_def()
    }

    pub fn is_save(&self) -> bool {
        self.parser.is_in_save()
    }

    /// Shows the parser's warnings. Someone who types a block is also warned of an unknown
    /// command at once, and not only at its `end`. It is no error, since a `def` may yet come.
    pub(super) fn show_warnings(&mut self, context: &mut Context) -> Run<()> {
        let Context { globals, output, .. } = context;
        for remark in self.parser.take_remarks() {
            match remark {
                Remark::Warning(warning) => output.warn(&warning)?,
                Remark::Calls(call, line) if self.parser.is_in_block() => {
                    let is_known = matches!(call.target, Target::Builtin(_))
                        || globals.def(call.name).is_some()
                        || self.open_def().is_some_and(|open| open.name == call.name);
                    if !is_known {
                        let warning = interp::uncallable(&call, globals, &globals.def_names(), &[]);
                        output.warn(&warning.locate(line.as_line()))?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Forgets a block or a board that is half entered.
    pub fn cancel(&mut self) {
        self.parser = Parser::default();
    }
}
