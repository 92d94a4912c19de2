//! The interpreter as other Rust programs use it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fmt, io};

use crate::console::{self, Console, Input, Script};
use crate::diagnostic::{Line, SourceFile};
use crate::host::{Clock, Files, Host, Stream};
use crate::interrupt::Interruption;
use crate::render::{Text, diagnostic};
use crate::stop::{Run, Stop};
use crate::syntax::grammar::first_word;
use crate::teach::TreeChoice;
use crate::teach::frames::{self, Chapter};
use crate::trees::Kind;
use crate::view::TextView;
use crate::{interrupt, limits};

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
        let host = Rc::new(Collector::default());
        Interpreter { console: Console::new(host.clone(), TextView::new(host.clone()), &[]), host }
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
        let output = self.host.results.take();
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
        self.host.has_warned.get()
    }

    /// The frames of each game command in a grader's input, also of those that change nothing.
    pub(crate) fn replay(script: &[String]) -> Run<Vec<Chapter>> {
        let mut interpreter = Interpreter::new();
        let choice =
            TreeChoice { kind: Kind::Avl, order: None, interruption: &interrupt::REQUESTED };
        let mut input = Input::script(true);
        let (file, mut chapters) = (SourceFile::named("<input>"), Vec::new());
        for (text, number) in script.iter().zip(1..) {
            let console = &mut interpreter.console;
            let errors_before = console.output().error_count();
            console.feed(&mut input, Line { file: &file, number, text })?;
            let has_run = console.output().error_count() == errors_before;
            let (_, game) = console.world_mut().sessions.current();
            match first_word(text) {
                "touch" | "insert" | "remove" | "find" | "moveto" if has_run => {
                    let title = format!("Line {number}: {text}");
                    chapters.push(Chapter { title, frames: frames::latest(game, choice)? });
                }
                _ if game.step_count() == 0 && chapters.len() <= 1 => {
                    chapters = vec![Chapter::opening(game, choice)?]
                }
                _ => {}
            }
        }
        Ok(chapters)
    }

    /// What `boardsh report` writes for a command file.
    pub(crate) fn report(command_file: &str) -> String {
        let mut interpreter = Interpreter::new();
        let mut script = Script::of_text("sgIn.txt", command_file, Input::command_file());
        // Only Ctrl-C can cut this short, and then no grade is given.
        let _ = console::write_report(&mut interpreter.console, &mut script, "boardsh");
        interpreter.host.results.take()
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

/// A host that keeps the results, and drops the rest.
#[derive(Default)]
pub struct Collector {
    results: RefCell<String>,
    has_warned: Cell<bool>,
}

impl Host for Collector {
    fn write(&self, stream: Stream, text: &Text) -> io::Result<()> {
        if stream == Stream::Out {
            let mut results = self.results.borrow_mut();
            results.try_reserve(text.as_bytes().len())?;
            results.push_str(text.as_str());
        } else if !text.as_bytes().is_empty() {
            self.has_warned.set(true);
        }
        Ok(())
    }

    #[cfg(feature = "native")]
    fn files(&self) -> &dyn Files {
        &crate::files::Disk
    }

    #[cfg(not(feature = "native"))]
    fn files(&self) -> &dyn Files {
        struct NoFiles;
        impl Files for NoFiles {}
        &NoFiles
    }

    fn clock(&self) -> Clock {
        system_clock
    }

    fn interruption(&self) -> &Interruption {
        &interrupt::REQUESTED
    }
}

pub fn system_clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
