//! The program that is being graded, in each build that a check may need.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use super::code::Code;
use super::game::Game;
use super::line::Line;
use super::process::{Capture, Feed, Limits, Program};
use super::trace::Trace;

/// A build that is made only if it is needed. The error says why it could not be made.
pub type Later = LazyLock<Built, Box<dyn FnOnce() -> Built + Send>>;
type Built = Result<Program, String>;

pub fn later(build: impl FnOnce() -> Built + Send + 'static) -> Later {
    LazyLock::new(Box::new(build))
}

/// Whether AddressSanitizer and UBSan can watch a program.
pub enum Sanitizers {
    /// It is in Java or Python, or the caller built it without them.
    DoNotApply,
    /// They should, and this is why they do not work on this machine.
    CannotRun(String),
    /// The build that has them, with zeros in its memory.
    Built(Later),
}

/// What the sources of a submission tell.
#[derive(Debug, Default)]
pub struct Structure {
    /// What it was built from, and which method was taken for which.
    pub notes: Vec<String>,
    /// A sentence for each class or public method that is missing.
    pub faults: Vec<String>,
    /// A sentence for each class of Same that has public data.
    pub public_data: Vec<String>,
    /// The fields of Same that may hold links which cannot be read.
    pub possible_links: Vec<String>,
    /// The name of the method that is taken for each command.
    pub methods: Vec<(&'static str, String)>,
    pub has_unsigned_ids: bool,
}

/// The copy of a submission's sources.
pub struct Sources {
    /// A sanitizer names the student's files by this path.
    pub path: PathBuf,
    pub code: Code,
    /// The copy and its builds are deleted when this is dropped.
    pub _folder: Arc<TempDir>,
}

/// A run of the traced build.
pub struct Traced {
    pub output: Capture,
    pub trace: Trace,
}

/// An input, and the place at which the links are read.
type TracedInput = (Vec<Line>, Option<String>);

pub struct Subject {
    /// Gives the same answers on every run, as far as that can be arranged.
    pub steady: Program,
    /// For measuring CPU time.
    pub timed: Program,
    /// Starts with junk in its memory, and runs under the sanitizers if it can.
    pub junk_filled: Later,
    pub sanitizers: Sanitizers,
    /// Notes the lines that run. Tracing can change what a faulty program does, so no answer of this
    /// build costs a mark.
    pub traced: Later,
    /// The time for a batch of many inputs, if its harness takes those. A hang uses all of it, and the
    /// inputs after that are then run one by one.
    pub batch_time: Option<Duration>,
    pub structure: Structure,
    /// `None` for a program that the caller named.
    pub sources: Option<Sources>,
    runs: Mutex<HashMap<Vec<Line>, Arc<Capture>>>,
    traces: Mutex<HashMap<TracedInput, Arc<Traced>>>,
    has_hung: AtomicBool,
    time_to_start: OnceLock<Duration>,
}

impl Subject {
    /// A program that has only one build.
    pub fn new(program: Program) -> Subject {
        let same = program.clone();
        Subject {
            steady: program.clone(),
            timed: program,
            junk_filled: later(|| Ok(same)),
            sanitizers: Sanitizers::DoNotApply,
            traced: later(|| Err("boardsh reads them only in C++ and Python".to_owned())),
            batch_time: None,
            structure: Structure::default(),
            sources: None,
            runs: Mutex::default(),
            traces: Mutex::default(),
            has_hung: AtomicBool::new(false),
            time_to_start: OnceLock::new(),
        }
    }

    /// `-- PROGRAM ARG...`.
    pub fn named(game: Game, words: &[OsString], limits: Limits) -> Subject {
        let feed = if game == Game::Same { Feed::CommandFile } else { Feed::StandardInput };
        let program = Program::named(words, feed, limits);
        // glibc then fills new memory with junk.
        let junk_filled = program.clone().with_variable("MALLOC_PERTURB_", "165");
        let mut subject = Subject::new(program.clone());
        subject.junk_filled = later(|| Ok(junk_filled));
        // If the caller built it with the sanitizers, it lists their options when asked.
        let asked = program.clone().with_variable("ASAN_OPTIONS", "help=1").run(&[]);
        if asked.stderr.contains("AddressSanitizer") {
            subject.sanitizers = Sanitizers::Built(later(|| Ok(program)));
        }
        subject
    }

    /// What the steady program does with `input`. It is run once for each.
    pub fn run(&self, input: &[Line]) -> Arc<Capture> {
        if let Some(known) = self.runs().get(input) {
            return Arc::clone(known);
        }
        let output = Arc::new(self.run_again(input));
        Arc::clone(self.runs().entry(input.to_owned()).or_insert(output))
    }

    pub fn has_run(&self, input: &[Line]) -> bool {
        self.runs().contains_key(input)
    }

    /// Makes the builds that explain a failure side by side, since somebody is waiting for them.
    pub fn build_the_rest(&self) {
        rayon::join(|| LazyLock::force(&self.junk_filled), || LazyLock::force(&self.traced));
    }

    /// What the traced build does with `input`, if there is such a build. It is run once for each.
    pub fn trace(&self, input: &[Line], checkpoint: Option<&str>) -> Option<Arc<Traced>> {
        let traces = || self.traces.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (input.to_owned(), checkpoint.map(str::to_owned));
        if let Some(known) = traces().get(&key) {
            return Some(Arc::clone(known));
        }
        let mut program = self.traced.as_ref().ok()?.with_time(self.patience());
        if let Some(place) = checkpoint {
            program = program.with_variable("BOARDSH_CHECKPOINT", place);
        }
        let mut output = program.run(input);
        let trace = Trace::read(&output.trace.take().unwrap_or_default());
        Some(Arc::clone(traces().entry(key).or_insert(Arc::new(Traced { output, trace }))))
    }

    /// Forgets what earlier runs gave once they are more than `most`, which frees their memory.
    pub fn forget_runs_beyond(&self, most: usize) {
        let mut traces = self.traces.lock().unwrap_or_else(PoisonError::into_inner);
        if traces.len() + self.runs().len() > most {
            traces.clear();
            self.runs().clear();
        }
    }

    /// Runs the steady program on many inputs at once, if it can, so that `run` knows the outputs.
    pub fn run_ahead(&self, inputs: &[Vec<Line>]) {
        let mut unknown = inputs.to_vec();
        unknown.retain(|input| !self.has_run(input));
        for (input, output) in self.run_on_each(&self.steady, &unknown) {
            self.runs().entry(input).or_insert(Arc::new(output));
        }
    }

    /// The outputs of one of its builds, for as many of the inputs as can be had quickly.
    pub fn run_on_each(
        &self,
        program: &Program,
        inputs: &[Vec<Line>],
    ) -> Vec<(Vec<Line>, Capture)> {
        match self.batch_time.filter(|_| !self.has_hung() && inputs.len() > 1) {
            Some(time) => program.with_time(time.min(program.limits.time)).run_on_each(inputs),
            None => Vec::new(),
        }
    }

    pub fn run_again(&self, input: &[Line]) -> Capture {
        let time = self.short_time_for(input).unwrap_or(self.patience());
        let output = self.steady.with_time(time).run_despite_a_stall(input, self.patience());
        self.has_hung.fetch_or(output.ending.is_endless(), Ordering::Relaxed);
        output
    }

    /// The time for one run. A program that hangs once is likely to hang on dozens of inputs, so
    /// from then on it gets less.
    pub fn patience(&self) -> Duration {
        let limit = self.steady.limits.time;
        if self.has_hung() { (limit / 4).max(Duration::from_secs(2)).min(limit) } else { limit }
    }

    /// Whether a hang on this input would be a long wait that is likely to come.
    pub fn may_hang_for_long(&self, input: &[Line]) -> bool {
        self.has_hung() && self.short_time_for(input).is_none()
    }

    fn has_hung(&self) -> bool {
        self.has_hung.load(Ordering::Relaxed)
    }

    /// After a hang, a small input gets only a few times what the program has needed for others.
    fn short_time_for(&self, input: &[Line]) -> Option<Duration> {
        if !self.has_hung() || !is_small(input) {
            return None;
        }
        let usual = self.longest_small_run().or_else(|| self.time_to_start())?;
        Some((3 * usual + Duration::from_millis(100)).min(self.patience()))
    }

    fn longest_small_run(&self) -> Option<Duration> {
        let runs = self.runs();
        let ended =
            runs.iter().filter(|(input, output)| is_small(input) && output.ending.is_orderly());
        ended.map(|(_, output)| output.cpu_time).max()
    }

    /// A harness can be asked for a board and nothing more. If even that hangs, every input will.
    fn time_to_start(&self) -> Option<Duration> {
        let measure = || {
            let output = self.steady.with_time(self.patience()).run(&[Line::Board(10)]);
            if output.ending.is_endless() { Duration::ZERO } else { output.cpu_time }
        };
        (self.steady.feed == Feed::Harness).then(|| *self.time_to_start.get_or_init(measure))
    }

    pub fn has_left_a_process(&self) -> bool {
        self.runs().values().any(|output| output.has_left_a_process)
    }

    /// Why the machine failed to run one of the builds, if that has happened.
    pub fn machine_fault(&self) -> Option<String> {
        self.steady.machine_fault.get().cloned()
    }

    fn runs(&self) -> MutexGuard<'_, HashMap<Vec<Line>, Arc<Capture>>> {
        self.runs.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Whether even a program that walks over its whole board for each command is done with it at once.
fn is_small(input: &[Line]) -> bool {
    let is_large_board = |line: &Line| matches!(line, Line::Board(101..));
    input.len() <= 300 && !input.iter().any(is_large_board)
}
