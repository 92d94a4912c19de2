//! Runs the AST.

mod access;
mod assignment;
mod calls;
mod check;
mod coerce;
mod commands;
mod expression;
mod goal;
mod host;
mod input;
mod lesson;
mod library;
mod loads;
mod output;
mod recovery;
mod report;
mod run;
mod script;
mod statement;
mod stop;
mod transcript;
mod unknown;
mod variables;

use std::path::PathBuf;
use std::rc::Rc;

pub use host::{Host, Meter, Stream};
pub use input::{Expecting, Input};
pub use lesson::{OpenGoal, Outside};
pub use library::{Interpreter, ScriptError};
pub use output::Output;
pub use report::is_report;
pub use script::Script;
pub use stop::{Pause, Run, Stop};
pub use transcript::transcribe;

use crate::random::Random;
use crate::session::Sessions;
use crate::syntax::ast::Function;
use crate::syntax::{BoardDraft, Names};
use crate::value::Value;
use crate::visits::Visits;
use loads::Loads;
use variables::Variables;

/// Everything that lasts from one statement to the next.
pub struct Machine {
    pub sessions: Sessions,
    pub output: Output,
    pub loads: Loads,
    pub visits: Visits,
    /// Whether a person can be asked, so that a lesson or a lecture may pause.
    pub has_prompt: bool,
    /// Whether a goal is waiting for the learner.
    is_in_lesson: bool,
    /// Whether the lesson's own script is running, between two goals.
    is_running_lesson: bool,
    names: Rc<Names>,
    variables: Variables,
    /// The `def` of each name, by `Name::index`.
    functions: Vec<Option<Rc<Function>>>,
    /// Whether a `def` has ever taken a built-in's name.
    has_shadowed: bool,
    /// What the latest `return` gave.
    returned: Value,
    call_depth: usize,
    /// The files that are running, the outermost first, as real paths and as they were named.
    open_files: Vec<(PathBuf, String)>,
    source_depth: usize,
    random: Random,
    /// The board that a top-level `size` has announced, for the run loop to fill.
    announced_board: Option<BoardDraft>,
    /// A start or a `use` has failed, so a game command would land on the wrong game.
    is_adrift: bool,
    /// The built-ins that have run, while a goal watches for one.
    commands_run: Option<Vec<&'static str>>,
}

impl Machine {
    pub fn new(host: Box<dyn Host>, is_json: bool, args: &[String]) -> Self {
        let names = Rc::new(Names::default());
        let mut variables = Variables::default();
        let args = Value::list(args.iter().map(|arg| arg.as_str().into())).unwrap_or_default();
        variables.set_global(names.intern("args"), args);
        Machine {
            sessions: Sessions::default(),
            output: Output::new(host, is_json),
            loads: Loads::default(),
            visits: Visits::default(),
            has_prompt: false,
            is_in_lesson: false,
            is_running_lesson: false,
            names,
            variables,
            functions: Vec::new(),
            has_shadowed: false,
            returned: Value::Nothing,
            call_depth: 0,
            open_files: Vec::new(),
            source_depth: 0,
            random: Random::unpredictable(),
            announced_board: None,
            is_adrift: false,
            commands_run: None,
        }
    }

    pub fn names(&self) -> &Rc<Names> {
        &self.names
    }

    /// Lets game commands run again, once a user has had the chance to see what failed.
    pub fn acknowledge_errors(&mut self) {
        self.is_adrift = false;
    }
}
