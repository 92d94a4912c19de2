//! Runs an input under the sanitizers, to find its first bad access: a use of memory or of a
//! container that C++ does not allow, or other undefined behavior.
//!
//! One build serves for nearly everything. Its local variables start as junk, and an option says
//! whether the heap starts as junk or as zeros. What goes wrong only with junk is a variable that was
//! never set, and no bad access. Where that is in doubt, a second build is made that has no junk at all.

use std::collections::HashMap;
use std::time::Duration;

use super::fault::{Fault, FaultKind};
use super::line::Line;
use super::process::{Capture, Feed, Program};
use super::protocol;
use super::sanitizer::{self, Finding};
use super::subject::Sanitizers;
use super::trial::Trial;

/// An `int` made of these bytes is large and positive, so a count that starts as junk is past any limit.
const JUNK: &str = "malloc_fill_byte=90";
/// A checked container aborts, and only with the second option does the sanitizer then say where.
const ZEROS: &str = "malloc_fill_byte=0:handle_abort=1";

pub struct Access {
    pub finding: Finding,
    /// The line of the input that was running, which only a harness tells. It is one past the last
    /// line while the board is destroyed.
    pub line: Option<usize>,
}

impl Access {
    /// The first on `lines`, unless that is only a leak.
    pub fn first(trial: &Trial, lines: &[Line]) -> Option<Access> {
        if !matches!(trial.subject.sanitizers, Sanitizers::Built(_)) {
            return None;
        }
        let output = run_with_zeroed_heap(trial, lines)?;
        Access::in_output(trial, &output).filter(Access::is_bad)
    }

    /// The first on `lines` in the build that has no junk at all. It may be a leak.
    pub fn without_junk(trial: &Trial, lines: &[Line]) -> Option<Access> {
        let program = build_without_junk(trial)?.with_time(time_for(trial, lines));
        Access::in_output(trial, &run(trial, program, lines, ZEROS, false))
    }

    pub fn is_bad(&self) -> bool {
        !self.finding.is_leak()
    }

    pub fn in_output(trial: &Trial, output: &Capture) -> Option<Access> {
        let has_harness = trial.subject.steady.feed == Feed::Harness;
        let line = has_harness.then(|| protocol::read_output(&output.stdout).0.len());
        Some(Access { finding: Finding::of(output)?, line })
    }

    /// Whether it had happened by the time of `fault`, as far as can be told.
    pub fn precedes(&self, fault: &Fault) -> bool {
        self.line.zip(fault.line).is_none_or(|(access, fault)| access <= fault)
    }

    /// Adds it to a fault that it may explain, with its place in the sources.
    pub fn add_to(mut self, fault: &mut Fault, trial: &Trial, lines: &[Line]) {
        // The line need not be named twice.
        self.line = self.line.filter(|&line| Some(line) != fault.line);
        let mut cause = self.as_fault(lines);
        locate(trial, lines, &mut cause);
        fault.summary = format!("{} {}", fault.summary, cause.summary);
        fault.evidence.extend(cause.evidence);
    }

    pub fn as_fault(&self, lines: &[Line]) -> Fault {
        let deed = &self.finding.deed;
        let summary = match self.line.map(|index| (index + 1, lines.get(index))) {
            _ if self.finding.is_leak() => "Memory is never freed (a leak).".to_owned(),
            Some((number, Some(line))) => {
                format!("On line {number}, `{line}`, the program {deed}.")
            }
            Some((_, None)) => format!("When the board is destroyed, the program {deed}."),
            None => format!("The program {deed}."),
        };
        let line = self.line.filter(|&index| index < lines.len());
        Fault { line, topic: self.finding.topic(), ..Fault::new(FaultKind::BadAccess, summary) }
    }
}

pub fn run_with_junk(trial: &Trial, lines: &[Line]) -> Option<Capture> {
    let program = build_with_junk(trial)?.with_time(time_for(trial, lines));
    Some(run(trial, program, lines, JUNK, false))
}

/// Like `run_with_junk`, for as many of the inputs as can be run at once.
pub fn run_each_with_junk(trial: &Trial, inputs: &[Vec<Line>]) -> HashMap<Vec<Line>, Capture> {
    let Some(program) = build_with_junk(trial) else { return HashMap::new() };
    trial.subject.run_on_each(&watched(program.clone(), JUNK, false), inputs).into_iter().collect()
}

pub fn run_with_zeroed_heap(trial: &Trial, lines: &[Line]) -> Option<Capture> {
    let program = build_with_junk(trial)?.with_time(time_for(trial, lines));
    Some(run(trial, program, lines, ZEROS, false))
}

/// Adds the student's files and lines to the fault of an access. Looking them up is slow, so it is
/// done only for what a report shows.
pub fn locate(trial: &Trial, lines: &[Line], fault: &mut Fault) {
    const MOST_PLACES: usize = 6;
    let report_of = |program: &Program| {
        let output = run(trial, program.with_time(4 * program.limits.time), lines, ZEROS, true);
        (Finding::of(&output)?.topic() == fault.topic).then(|| output.everything())
    };
    let report = build_with_junk(trial).and_then(report_of);
    let Some(report) = report.or_else(|| report_of(build_without_junk(trial)?)) else { return };
    let sources = trial.subject.sources.as_ref();
    let folder = sources.map(|sources| sources.path.join("").display().to_string());
    let mut places = Vec::new();
    for (label, mut calls) in sanitizer::stacks(&report, &folder.unwrap_or_default()) {
        // A getter only uses what it is given, so its caller says more.
        let is_getter = |(file, line): &(String, usize)| {
            sources.is_some_and(|all| all.code.is_trivial_at(file, *line))
        };
        let lead = calls.iter().position(|call| !is_getter(call)).unwrap_or(0);
        let mut calls = calls.drain(lead..);
        let Some((file, line)) = calls.next() else { continue };
        places.push(format!("{label} {file}:{line}"));
        places.extend(calls.next().map(|(file, line)| format!("  called from {file}:{line}")));
        fault.place.get_or_insert((file, line));
    }
    places.truncate(MOST_PLACES);
    if let Some(first) = places.first() {
        fault.summary = format!("{}, {first}.", fault.summary.trim_end_matches('.'));
    }
    if places.len() > 1 {
        fault.evidence.push(("where".into(), places));
    }
}

fn build_with_junk<'a>(trial: &'a Trial) -> Option<&'a Program> {
    trial.subject.junk_filled.as_ref().ok()
}

fn build_without_junk<'a>(trial: &'a Trial) -> Option<&'a Program> {
    match &trial.subject.sanitizers {
        Sanitizers::Built(build) => build.as_ref().ok(),
        Sanitizers::DoNotApply | Sanitizers::CannotRun(_) => None,
    }
}

/// The sanitizers slow a program down. Where it hangs, they stop it early or not at all.
fn time_for(trial: &Trial, lines: &[Line]) -> Duration {
    let steady = trial.run(lines);
    if steady.ending.is_endless() {
        return Duration::from_millis(400);
    }
    (Duration::from_secs(1) + 50 * steady.cpu_time).min(4 * trial.subject.steady.limits.time)
}

fn run(
    trial: &Trial,
    program: Program,
    lines: &[Line],
    filling: &str,
    names_lines: bool,
) -> Capture {
    let program = watched(program, filling, names_lines);
    program.run_despite_a_stall(&trial.examiner.as_given(lines), program.limits.time)
}

fn watched(program: Program, filling: &str, names_lines: bool) -> Program {
    let symbols = format!("symbolize={}:allow_addr2line=1", u8::from(names_lines));
    // With these options a leak does not change the exit status, and even a large block is filled.
    let usual = "exitcode=0:max_malloc_fill_size=16777216:detect_odr_violation=0";
    program
        .with_variable("ASAN_OPTIONS", format!("{symbols}:{usual}:{filling}"))
        .with_variable("UBSAN_OPTIONS", format!("{symbols}:print_stacktrace=1"))
}
