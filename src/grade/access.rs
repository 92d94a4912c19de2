//! Runs an input under the sanitizers, to find its first bad access: a use of memory or of a
//! container that C++ does not allow, or other undefined behavior.
//!
//! There are two such builds. New memory holds junk in the first, which every input is run on. It
//! holds zeros in the second, which is made only if the first has shown something. What goes wrong
//! only with junk is a variable that was never set, and no bad access.

use std::time::Duration;

use super::fault::{Fault, FaultKind};
use super::line::Line;
use super::process::{Capture, Feed, Program};
use super::protocol;
use super::recipe::Demand;
use super::sanitizer::{self, Finding};
use super::subject::Sanitizers;
use super::trial::Trial;

/// An `int` made of these bytes is large and positive, so a count that starts as junk is past any limit.
const JUNK: &str = "malloc_fill_byte=90";
/// A checked container aborts, and only with this option does the sanitizer then say where.
const TRACE_ABORTS: &str = "handle_abort=1";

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
        let output = run_with_junk(trial, lines)?;
        let is_quiet = Finding::of(&output).is_none_or(|finding| finding.is_leak());
        let line_of = |fault: Option<Fault>| fault.map(|fault| fault.line);
        let went_the_same_way = line_of(trial.judge(lines, &output, Demand::Answers))
            == line_of(trial.fault(lines, Demand::Answers));
        if is_quiet && went_the_same_way {
            return None;
        }
        Access::with_zeros(trial, lines).filter(|access| !access.finding.is_leak())
    }

    pub fn with_zeros(trial: &Trial, lines: &[Line]) -> Option<Access> {
        let program = build_with_zeros(trial)?.with_time(time_for(trial, lines));
        Access::in_output(trial, &run(trial, program, lines, TRACE_ABORTS, false))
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
    let program = trial.subject.junk_filled.as_ref().ok()?.with_time(time_for(trial, lines));
    Some(run(trial, program, lines, JUNK, false))
}

/// Adds the student's files and lines to the fault of an access. Looking them up is slow, so it is
/// done only for what a report shows.
pub fn locate(trial: &Trial, lines: &[Line], fault: &mut Fault) {
    // A leak does not depend on junk, so it is not worth a second build.
    let program = match fault.topic.as_str() {
        sanitizer::LEAK => trial.subject.junk_filled.as_ref().ok(),
        _ => build_with_zeros(trial),
    };
    let Some(program) = program else { return };
    let options = format!("{TRACE_ABORTS}:malloc_fill_byte=0");
    let program = program.with_time(4 * program.limits.time);
    let report = run(trial, program, lines, &options, true).everything();
    let folder = match &trial.subject.sources {
        Some(sources) => sources.path.join("").display().to_string(),
        None => String::new(),
    };
    let places = sanitizer::places(&report, &folder);
    if let Some(first) = places.first() {
        fault.summary = format!("{}, {first}.", fault.summary.trim_end_matches('.'));
    }
    if places.len() > 1 {
        fault.evidence.push(("where".into(), places));
    }
}

fn build_with_zeros<'a>(trial: &'a Trial) -> Option<&'a Program> {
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
    option: &str,
    names_lines: bool,
) -> Capture {
    let symbols = format!("symbolize={}:allow_addr2line=1", u8::from(names_lines));
    // With these options a leak does not change the exit status, and even a large block gets junk.
    let usual = "exitcode=0:max_malloc_fill_size=16777216:detect_odr_violation=0";
    let watched = program
        .with_variable("ASAN_OPTIONS", format!("{symbols}:{usual}:{option}"))
        .with_variable("UBSAN_OPTIONS", format!("{symbols}:print_stacktrace=1"));
    watched.run_despite_a_stall(&trial.examiner.as_given(lines), watched.limits.time)
}
