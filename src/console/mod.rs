//! Lines in, outcomes out. Every front end feeds its lines to a `Console`.

mod answer;
mod check;
mod checkpoint;
mod command_file;
mod dialogue;
mod goal;
mod input;
mod lecture;
mod lesson;
mod listing;
mod outside;
mod pause;
mod question;
mod recovery;
mod report;
mod run;
mod script;
mod sourcing;
mod viewer;

use std::path::PathBuf;
use std::rc::Rc;

pub use check::check;
pub use dialogue::Dialogue;
pub use input::Input;
pub use report::{is_report, write_report};
pub use script::Script;

use crate::commands::World;
use crate::host::Host;
use crate::interp::{Context, Globals, HeldTask};
use crate::stop::Run;
use crate::value::Value;
use crate::view::{Output, View};
use pause::Pause;

pub struct Console {
    pub context: Context,
    /// Whether a person can be asked, so that a lesson or a lecture may pause.
    pub has_prompt: bool,
    /// What `play` runs, if there is a terminal for it.
    pub full_screen: Option<fn(&mut Console) -> Run<()>>,
    /// The files that are running, the outermost first, as real paths and as they were named.
    open_files: Vec<(PathBuf, String)>,
    source_depth: usize,
    lesson_stage: LessonStage,
    /// What the latest `Stop::Paused` was for, and the statement that it has stopped.
    pause: Option<Pause>,
    held: Option<HeldTask>,
    /// Whether the statement that asks for something can be held. One inside a `source` cannot.
    can_hold: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LessonStage {
    None,
    /// The lesson's own script is running, up to its next task.
    Running,
    /// A task is waiting for the learner.
    Waiting,
}

impl Console {
    pub fn new(host: Rc<dyn Host>, view: impl View + 'static, args: &[String]) -> Self {
        let mut globals = Globals::default();
        let args = Value::list(args.iter().map(|arg| arg.as_str().into())).unwrap_or_default();
        globals.set(globals.names.intern("args"), args);
        Console {
            context: Context {
                globals,
                world: World::new(host),
                output: Output::new(Box::new(view)),
                waiting_calls: 0,
            },
            has_prompt: false,
            full_screen: None,
            open_files: Vec::new(),
            source_depth: 0,
            lesson_stage: LessonStage::None,
            pause: None,
            held: None,
            can_hold: false,
        }
    }

    pub fn output(&mut self) -> &mut Output {
        &mut self.context.output
    }

    /// Lets game commands run again, once a user has had the chance to see what failed.
    pub fn acknowledge_errors(&mut self) {
        self.context.world.is_adrift = false;
    }
}
