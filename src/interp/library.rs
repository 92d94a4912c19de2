//! The interpreter as other Rust programs use it.

use std::cell::RefCell;
use std::rc::Rc;
use std::{fmt, io};

use super::{Host, Input, Machine, Script, Stop, Stream};
use crate::render::diagnostic;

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
    machine: Machine,
    results: Rc<RefCell<Vec<u8>>>,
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
        let results = Rc::default();
        let machine = Machine::new(Box::new(Collector(Rc::clone(&results))), false, &[]);
        Interpreter { machine, results }
    }

    /// Runs `script` and returns its results: what boardsh would print on standard output.
    ///
    /// Warnings are dropped, and `quit` with a status other than 0 is an error.
    pub fn run(&mut self, script: &str) -> Result<String, ScriptError> {
        self.machine.acknowledge_errors();
        let ran =
            self.machine.run_script(&mut Script::of_text("<script>", script, Input::script(false)));
        let flushed = self.machine.output.flush();
        let output = String::from_utf8_lossy(&self.results.take()).into_owned();
        let rendered = match ran.and(flushed) {
            Ok(()) | Err(Stop::Quit(0)) => return Ok(output),
            Err(Stop::Error(error)) => diagnostic::error(&error, false),
            Err(Stop::Quit(status)) => format!("the script quit with status {status}"),
            Err(_) => "the script was stopped".to_owned(),
        };
        Err(ScriptError { rendered, output })
    }
}

impl Interpreter {
    /// What `boardsh report` writes for a command file.
    pub(crate) fn report(command_file: &str) -> String {
        let mut interpreter = Interpreter::new();
        let mut script = Script::of_text("sgIn.txt", command_file, Input::assignment());
        // Only Ctrl-C can cut this short, and then no grade is given.
        let _ = interpreter.machine.write_report(&mut script, "boardsh");
        String::from_utf8_lossy(&interpreter.results.take()).into_owned()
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
            .field("session", &self.machine.sessions.name())
            .finish_non_exhaustive()
    }
}

struct Collector(Rc<RefCell<Vec<u8>>>);

impl Host for Collector {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        if stream == Stream::Out {
            self.0.borrow_mut().extend_from_slice(bytes);
        }
        Ok(())
    }
}
