//! The checks `memory-safety` and `repeatable`, which run the other checks' inputs on other builds.
//!
//! Each input is first run on a build whose new memory holds junk. If it goes wrong only there, the
//! program reads a variable before setting it, and fails `repeatable`. If a sanitizer also complains
//! on a build whose new memory holds zeros, the program fails `memory-safety`.

use rayon::prelude::*;

use super::fault::{Failure, Fault, FaultKind, MOST_FAULTS_SHOWN};
use super::line::Line;
use super::process::{Capture, Program};
use super::recipe::{Demand, Situation};
use super::sanitizer::{self, LEAK, finding};
use super::subject::Sanitizers;
use super::trial::Trial;

#[derive(Default)]
pub struct Findings {
    pub unsafe_memory: Vec<Failure>,
    pub uninitialized: Vec<Failure>,
    /// The situations in which the program's behavior is undefined.
    pub undefined_in: Vec<Situation>,
    /// Why nothing could be searched, if a build that it takes has failed.
    pub why_untried: Option<String>,
}

pub fn search(trial: &Trial, inputs: &[Vec<Line>]) -> Findings {
    let mut findings = Findings::default();
    let untried = |why: &String| Findings { why_untried: Some(why.clone()), ..Findings::default() };
    let junk_filled = match &*trial.subject.junk_filled {
        Ok(program) => program,
        Err(why) => return untried(why),
    };
    let run = |lines: &Vec<Line>| {
        // An input on which the program has hung or printed without end would only waste time here.
        let is_hopeless = trial
            .fault(lines, Demand::Answers)
            .is_some_and(|fault| fault.kind == FaultKind::PastLimit);
        (!is_hopeless).then(|| run_watched(trial, junk_filled, lines, false))
    };
    let outputs: Vec<Option<Capture>> = inputs.par_iter().map(run).collect();

    for (lines, output) in inputs.iter().zip(&outputs) {
        let Some(output) = output else { continue };
        if let Sanitizers::Built(build) = &trial.subject.sanitizers
            && finding(output).is_some_and(|(topic, _)| topic != LEAK)
            && let Err(why) = &**build
        {
            return untried(why);
        }
        if let Some(fault) = memory_fault(trial, lines, output) {
            let meanings = trial.examiner.meanings(lines).unwrap_or_default();
            let meaning = fault.line.and_then(|line| meanings.get(line));
            findings.undefined_in.extend(meaning.and_then(|meaning| meaning.situations.last()));
            if !findings.unsafe_memory.iter().any(|known| known.fault.is_like(&fault)) {
                findings.unsafe_memory.push(Failure::new(lines.clone(), fault));
            }
        } else if findings.uninitialized.is_empty() {
            let fault = junk_fault(trial, lines, output);
            findings.uninitialized.extend(fault.map(|fault| Failure::new(lines.clone(), fault)));
        }
    }
    findings.unsafe_memory.truncate(MOST_FAULTS_SHOWN);
    findings
}

/// For shrinking: the fault of memory safety that `lines` show.
pub fn unsafe_memory(trial: &Trial, lines: &[Line]) -> Option<Fault> {
    memory_fault(trial, lines, &run_watched(trial, junk_filled(trial)?, lines, false))
}

/// For shrinking: how the answers to `lines` depend on junk.
pub fn uninitialized(trial: &Trial, lines: &[Line]) -> Option<Fault> {
    junk_fault(trial, lines, &run_watched(trial, junk_filled(trial)?, lines, false))
}

/// Adds the student's files and lines. Looking them up is slow, so it is done once, at the end.
pub fn locate(trial: &Trial, failure: &mut Failure) {
    let program = if failure.fault.topic == LEAK { junk_filled(trial) } else { sanitized(trial) };
    let Some(program) = program else { return };
    let report = run_watched(trial, program, &failure.lines, true).everything();
    let folder = match &trial.subject.sources {
        Some(sources) => sources.path.join("").display().to_string(),
        None => String::new(),
    };
    let places = sanitizer::places(&report, &folder);
    if let Some(first) = places.first() {
        failure.fault.summary =
            format!("{}, {first}.", failure.fault.summary.trim_end_matches('.'));
    }
    if places.len() > 1 {
        failure.fault.evidence.insert(0, ("where".to_owned(), places));
    }
}

fn sanitized<'a>(trial: &'a Trial) -> Option<&'a Program> {
    match &trial.subject.sanitizers {
        Sanitizers::Built(build) => build.as_ref().ok(),
        Sanitizers::DoNotApply | Sanitizers::CannotRun(_) => None,
    }
}

fn junk_filled<'a>(trial: &'a Trial) -> Option<&'a Program> {
    trial.subject.junk_filled.as_ref().ok()
}

/// `output` is from the build with junk. Anything but a leak is confirmed on the build with zeros.
fn memory_fault(trial: &Trial, lines: &[Line], output: &Capture) -> Option<Fault> {
    let (topic, _) = finding(output)?;
    if topic == LEAK {
        // A program that gives up on a faulty input need not tidy up first.
        let fault = Fault::new(FaultKind::Design, "Memory is never freed (a leak).");
        return trial.examiner.flaw(lines).is_none().then_some(Fault { topic, ..fault });
    }
    let output = run_watched(trial, sanitized(trial)?, lines, false);
    let (topic, summary) = finding(&output).filter(|(topic, _)| topic != LEAK)?;
    let stop = trial
        .judge(lines, &output, Demand::Answers)
        .filter(|fault| fault.kind != FaultKind::WrongAnswer);
    Some(Fault {
        topic,
        line: stop.and_then(|stop| stop.line),
        ..Fault::new(FaultKind::Design, summary)
    })
}

fn junk_fault(trial: &Trial, lines: &[Line], output: &Capture) -> Option<Fault> {
    let mut fault = trial
        .judge(lines, output, Demand::Answers)
        .filter(|fault| fault.kind != FaultKind::PastLimit);
    if let Some(steady) = trial.fault(lines, Demand::Answers) {
        // The steady build is wrong too, so the rule's own check fails, unless the fault comes and goes.
        if fault.is_none() && trial.judge(lines, &trial.run_again(lines), Demand::Answers).is_none()
        {
            trial.note_varying(lines, steady);
        }
        return None;
    }
    if let Some(fault) = &mut fault {
        if let Some((_, summary)) = finding(output).filter(|(topic, _)| topic != LEAK) {
            *fault = Fault::new(FaultKind::Crash, summary);
        }
        fault.summary = format!(
            "The answers are right on one run and wrong on another, as when a variable is read before it is set. {}",
            fault.summary
        );
    }
    fault
}

fn run_watched(trial: &Trial, program: &Program, lines: &[Line], names_lines: bool) -> Capture {
    let symbols = format!("symbolize={}:allow_addr2line=1", u8::from(names_lines));
    // With these options a leak does not change the exit status, and even a large block gets junk.
    let options =
        format!("{symbols}:exitcode=0:max_malloc_fill_size=16777216:detect_odr_violation=0");
    let watched = program
        .with_time(4 * program.limits.time)
        .with_variable("ASAN_OPTIONS", options)
        .with_variable("UBSAN_OPTIONS", format!("{symbols}:print_stacktrace=1"));
    watched.run(&trial.examiner.as_given(lines))
}
