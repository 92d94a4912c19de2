//! The interpreter as other Rust programs use it.

use std::fmt;
use std::rc::Rc;

use crate::base::limits;
use crate::base::stop::Stop;
use crate::run::console::{Console, Input, Script};
use crate::show::diagnostic;
use crate::system::collector::Collector;

/// Runs boardsh scripts. Sessions, variables and defs last from one run to the next.
///
/// ```
/// let mut interpreter = boardsh::Interpreter::new();
/// interpreter.run("size 1 3\n* * +\ntouch 0 0")?;
/// assert_eq!(interpreter.run("score")?, "Score: 2\n");
///
/// let error = interpreter.run("Score").unwrap_err();
/// assert!(error.to_string().contains("did you mean `score`?"));
/// # Ok::<(), boardsh::ScriptError>(())
/// ```
pub struct Interpreter {
    console: Console,
    host: Rc<Collector>,
}

/// The error that ended a script. It displays as it would on standard error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{rendered}")]
pub struct ScriptError {
    rendered: String,
    output: String,
}

impl ScriptError {
    /// What the script had printed before the error.
    pub fn output(&self) -> &str {
        &self.output
    }
}

impl Interpreter {
    /// An interpreter with one empty session, `main`.
    pub fn new() -> Self {
        let (console, host) = Collector::with_console();
        Interpreter { console, host }
    }

    /// Runs `script` and returns its results: what boardsh would print on standard output.
    ///
    /// Warnings are dropped, and `quit` with a status other than 0 is an error.
    pub fn run(&mut self, script: &str) -> Result<String, ScriptError> {
        self.console.acknowledge_errors();
        let mut script = Script::of_text("<script>", script, Input::script(false));
        // The caller's thread may have little stack.
        let ran = limits::on_a_roomy_stack(|| self.console.run_script(&mut script));
        let flushed = self.console.output().flush();
        let output = self.host.take_results();
        let rendered = match ran.and(flushed) {
            Ok(()) | Err(Stop::Quit(0)) => return Ok(output),
            Err(Stop::Error(error)) => diagnostic::error(&error, usize::MAX).into_string(),
            Err(Stop::Quit(status)) => format!("the script quit with status {status}"),
            Err(_) => "the script was stopped".to_owned(),
        };
        Err(ScriptError { rendered, output })
    }

    /// Whether any run has had a warning. This is for the tests, and is not promised to last.
    #[doc(hidden)]
    pub fn has_warned(&self) -> bool {
        self.host.has_warned()
    }
}

impl Default for Interpreter {
    fn default() -> Self {
        Interpreter::new()
    }
}

impl fmt::Debug for Interpreter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Interpreter")
            .field("session", &self.console.world().sessions.name())
            .finish_non_exhaustive()
    }
}
