//! The checks `memory-safety` and `repeatable`, which run the other checks' inputs on other builds.
//!
//! A program fails `memory-safety` for a bad access or a leak. It fails `repeatable` if it goes
//! wrong only when its new memory holds junk. Neither is charged for what happens where the program
//! has failed a rule already.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::prelude::*;

use super::access::{self, Access};
use super::fault::{Failure, Fault, FaultKind, MOST_FAULTS_SHOWN};
use super::line::Line;
use super::process::Capture;
use super::recipe::Demand;
use super::rules::{Marked, RuleMarker};
use super::sanitizer::Finding;
use super::subject::Sanitizers;
use super::trial::Trial;

#[derive(Default)]
pub struct Findings {
    pub unsafe_memory: Marked,
    pub uninitialized: Marked,
    /// The site of each bad access that `memory-safety` is charged for.
    pub sites: Vec<String>,
    /// Why nothing could be searched, if a build that it takes has failed.
    pub why_untried: Option<String>,
}

/// What one input has shown.
#[derive(Default)]
struct Seen {
    lines: Vec<Line>,
    access: Option<Access>,
    junk_fault: Option<Fault>,
}

#[derive(Default)]
struct JunkRuns {
    /// The outputs of the build with junk that are there already.
    known: HashMap<Vec<Line>, Capture>,
    /// Once junk has made the program hang, that build would only waste time on other inputs.
    has_hung: AtomicBool,
}

pub fn search(trial: &Trial, marker: &RuleMarker, inputs: &[Vec<Line>]) -> Findings {
    let untried = |why: &String| Findings { why_untried: Some(why.clone()), ..Findings::default() };
    if let Err(why) = &*trial.subject.junk_filled {
        return untried(why);
    }
    // Each input is looked at without its known faults, and if that is less of it, also as a whole.
    let both = |whole: &Vec<Line>| {
        let rest = marker.avoiding_faults(whole, false).unwrap_or_default();
        let is_excused = rest != *whole && !marker.would_hang(whole);
        (if is_excused { whole.clone() } else { Vec::new() }, rest)
    };
    let pairs: Vec<(Vec<Line>, Vec<Line>)> = inputs.iter().map(both).collect();
    let all = pairs.iter().flat_map(|(whole, rest)| [whole, rest]);
    let all: Vec<Vec<Line>> = all.filter(|lines| !lines.is_empty()).cloned().collect();
    trial.subject.run_ahead(&all);
    let junk_runs =
        JunkRuns { known: access::run_each_with_junk(trial, &all), ..JunkRuns::default() };
    let look_at_both = |(whole, rest): &(Vec<Line>, Vec<Line>)| {
        (look(trial, whole, &junk_runs), look(trial, rest, &junk_runs))
    };
    let all_seen: Vec<(Seen, Seen)> = pairs.par_iter().map(look_at_both).collect();
    if let Sanitizers::Built(build) = &trial.subject.sanitizers
        && let Some(Err(why)) = LazyLock::get(build)
    {
        return untried(why);
    }

    let mut findings = Findings::default();
    for (excused, seen) in all_seen {
        if let Some(access) = &excused.access {
            findings.unsafe_memory.excuse(marker.culprit(&excused.lines, access.line));
        }
        if let Some(fault) = &excused.junk_fault {
            findings.uninitialized.excuse(marker.culprit(&excused.lines, fault.line));
        }
        findings.add(seen, marker);
    }
    findings.unsafe_memory.excuse(marker.first_charged());
    findings.unsafe_memory.failures.truncate(MOST_FAULTS_SHOWN);
    findings.uninitialized.failures.truncate(1);
    findings
}

impl Findings {
    fn add(&mut self, seen: Seen, marker: &RuleMarker) {
        if let Some(fault) = seen.junk_fault {
            self.uninitialized.add(Failure::new(seen.lines.clone(), fault));
        }
        let Some(access) = seen.access else { return };
        if let Some(check) = marker.charged_for(&access) {
            return self.unsafe_memory.excuse(Some(check.to_owned()));
        }
        let fault = access.as_fault(&seen.lines);
        self.unsafe_memory.add(Failure::new(seen.lines, fault));
        self.sites.push(access.finding.site);
    }
}

/// Runs the inputs again, since an answer that is left to chance is often right on a run or two.
pub fn look_for_chance(trial: &Trial, inputs: &[Vec<Line>]) {
    const RERUNS: usize = 2;
    if trial.varying.get().is_some() {
        return;
    }
    let subject = trial.subject;
    subject.run_ahead(inputs);
    let mut reruns = Vec::new();
    for _ in 0..RERUNS {
        reruns.extend(subject.run_on_each(&subject.steady, inputs));
    }
    for (lines, again) in &reruns {
        match (trial.fault(lines, Demand::Answers), trial.judge(lines, again, Demand::Answers)) {
            (Some(fault), None) | (None, Some(fault)) => return trial.note_varying(lines, fault),
            _ => {}
        }
    }
    // Where each input needs a start of its own, only those that go wrong are worth the wait.
    if reruns.is_empty() {
        for lines in inputs {
            if !trial.is_known_to_vary() && !subject.may_hang_for_long(lines) {
                trial.steady_fault(lines, Demand::Answers);
            }
        }
    }
}

/// Answers that vary from run to run fail `repeatable` too, unless a known bad access makes them vary.
pub fn repeatable(trial: &Trial, marker: &RuleMarker, findings: &Findings) -> Marked {
    let mut marked = findings.uninitialized.clone();
    if let Some(varying) = trial.varying.get().filter(|_| marked.failures.is_empty()) {
        let access = Access::first(trial, &varying.lines);
        match access.and_then(|access| marker.charged_for(&access)) {
            Some(check) => marked.excuse(Some(check.to_owned())),
            None => marked.add(varying.clone()),
        }
    }
    marked
}

/// For shrinking: the fault of memory safety that `lines` show.
pub fn unsafe_memory(trial: &Trial, lines: &[Line]) -> Option<Fault> {
    Some(look(trial, lines, &JunkRuns::default()).access?.as_fault(lines))
}

/// For shrinking: how the answers to `lines` depend on junk.
pub fn uninitialized(trial: &Trial, lines: &[Line]) -> Option<Fault> {
    junk_fault(trial, lines, &access::run_with_junk(trial, lines)?)
}

fn look(trial: &Trial, lines: &[Line], junk_runs: &JunkRuns) -> Seen {
    if trial.examiner.meanings(lines).is_none() {
        return Seen::default();
    }
    let output = match junk_runs.known.get(lines) {
        Some(known) => Some(known.clone()),
        None if junk_runs.has_hung.load(Ordering::Relaxed) => None,
        None => access::run_with_junk(trial, lines),
    };
    let mut junk_fault = output.as_ref().and_then(|output| junk_fault(trial, lines, output));
    let has_hung = junk_fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::PastLimit);
    junk_runs.has_hung.fetch_or(has_hung, Ordering::Relaxed);
    let mut access = output.as_ref().and_then(|output| Access::in_output(trial, output));
    if output.is_none() || has_hung {
        access = Access::without_junk(trial, lines);
    } else if junk_fault.is_some() || access.as_ref().is_some_and(Access::is_bad) {
        access = access_apart_from_junk(trial, lines);
    }
    if access.as_ref().is_some_and(Access::is_bad) {
        junk_fault = None;
    } else if trial.examiner.flaw(lines).is_some() {
        // A program that gives up on a faulty input need not tidy up first.
        access = None;
    }
    Seen { lines: lines.to_vec(), access, junk_fault }
}

/// The bad access or the leak that `lines` show when no variable holds junk.
fn access_apart_from_junk(trial: &Trial, lines: &[Line]) -> Option<Access> {
    if !matches!(trial.subject.sanitizers, Sanitizers::Built(_)) {
        return None;
    }
    let output = access::run_with_zeroed_heap(trial, lines)?;
    let access = Access::in_output(trial, &output);
    let is_in_doubt = match access.as_ref().filter(|access| access.is_bad()) {
        Some(bad) => bad.finding.may_come_from_junk(),
        // Junk in a local variable may have led the program past the access.
        None => junk_fault(trial, lines, &output).is_some(),
    };
    if !is_in_doubt {
        return access;
    }
    // The first build's finding is kept if it stands, since only its sites can be compared.
    let confirmed = Access::without_junk(trial, lines)?;
    Some(
        access
            .filter(|access| access.finding.topic() == confirmed.finding.topic())
            .unwrap_or(confirmed),
    )
}

/// `output` is from the build with junk.
fn junk_fault(trial: &Trial, lines: &[Line], output: &Capture) -> Option<Fault> {
    let fault = trial.judge(lines, output, Demand::Answers);
    if let Some(steady) = trial.fault(lines, Demand::Answers) {
        // The steady build is wrong too, so the rule's own check fails, unless the fault comes and goes.
        if fault.is_none() && trial.judge(lines, &trial.run_again(lines), Demand::Answers).is_none()
        {
            trial.note_varying(lines, steady);
        }
        return None;
    }
    // The sanitizers take memory of their own, which is not the program's fault.
    let mut fault =
        fault.filter(|fault| fault.kind != FaultKind::PastLimit || output.ending.is_endless())?;
    if Finding::of(output).is_some_and(|finding| !finding.is_leak()) {
        fault = Access::in_output(trial, output)?.as_fault(lines);
    }
    fault.summary = format!(
        "The answers are right on one run and wrong on another, as when a variable is read before it is set. {}",
        fault.summary
    );
    Some(fault)
}
