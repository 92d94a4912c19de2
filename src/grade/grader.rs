//! Grades one program.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::case::{Assignment, Case};
use super::process::{Capture, Program};
use super::verdict::{Fault, FaultKind};
use super::{Check, same, shrink};
use crate::interrupt;

/// The time for shrinking one failure, and for all of a program's.
const SHRINK_TIME: Duration = Duration::from_secs(5);
const ALL_SHRINK_TIME: Duration = Duration::from_secs(30);

pub struct Grader<'a> {
    assignment: Assignment,
    program: &'a Program,
    shrinks: bool,
    start: Instant,
    usual_output: OnceLock<Capture>,
    has_hung: AtomicBool,
    has_left_a_process: AtomicBool,
}

pub struct Grade<'a> {
    pub assignment: Assignment,
    pub results: Vec<(&'a Check, Option<Failure>)>,
    pub has_left_a_process: bool,
    pub time: Duration,
}

pub struct Failure {
    pub case: Case,
    pub fault: Fault,
    /// Whether nothing more can be dropped from the case.
    pub is_smallest: bool,
}

impl Grade<'_> {
    pub fn score(&self) -> usize {
        self.results.len() - self.failures().count()
    }

    pub fn failures(&self) -> impl Iterator<Item = (&Check, &Failure)> {
        self.results.iter().filter_map(|(check, failure)| Some((*check, failure.as_ref()?)))
    }

    /// Why the program could not be started, if that is so.
    pub fn start_error(&self) -> Option<&str> {
        let mut faults = self.failures().map(|(_, failure)| &failure.fault);
        let first = faults.find(|fault| fault.kind == FaultKind::NotStarted)?;
        (self.score() == 0).then_some(&first.summary)
    }
}

impl<'a> Grader<'a> {
    pub fn new(assignment: Assignment, program: &'a Program, shrinks: bool) -> Self {
        Grader {
            assignment,
            program,
            shrinks,
            start: Instant::now(),
            usual_output: OnceLock::new(),
            has_hung: AtomicBool::new(false),
            has_left_a_process: AtomicBool::new(false),
        }
    }

    /// Runs the checks, several at once, and calls `on_check` as each one ends.
    pub fn grade<'c>(self, checks: &'c [Check], on_check: &(dyn Fn() + Sync)) -> Grade<'c> {
        let try_check = |check: &'c Check| {
            let failure = check.cases.iter().find_map(|case| self.confirmed_failure(check, case));
            on_check();
            (check, failure)
        };
        let mut results: Vec<_> = checks.par_iter().with_max_len(1).map(try_check).collect();
        let last_moment = Instant::now() + ALL_SHRINK_TIME;
        // Taken in order, so that if time runs out, it is the later failures that stay long.
        results.iter_mut().par_bridge().for_each(|(check, failure)| {
            if let Some(failure) = failure
                .as_mut()
                .filter(|failure| self.shrinks && failure.fault.kind != FaultKind::NotStarted)
            {
                self.shrink(check, failure, last_moment.min(Instant::now() + SHRINK_TIME));
            }
        });
        Grade {
            assignment: self.assignment,
            results,
            has_left_a_process: self.has_left_a_process.into_inner(),
            time: self.start.elapsed(),
        }
    }

    fn confirmed_failure(&self, check: &Check, case: &Case) -> Option<Failure> {
        let mut fault = self.try_case(check, case)?;
        // A busy machine can stall a correct program once, so the first time-out gets another try.
        if fault.kind == FaultKind::Timeout && !self.has_hung.load(Ordering::Relaxed) {
            fault = self.try_case(check, case)?;
            self.has_hung.fetch_or(fault.kind == FaultKind::Timeout, Ordering::Relaxed);
        }
        Some(Failure { case: case.clone(), fault, is_smallest: false })
    }

    fn shrink(&self, check: &Check, failure: &mut Failure, deadline: Instant) {
        let lines = failure.case.lines.clone();
        let mut still_fails = |lines: &[String]| {
            if Instant::now() > deadline || interrupt::is_requested() {
                return None;
            }
            // The smaller input has to be as fair as the first, and fail in the same way.
            let case = Case::new(self.assignment, lines.to_vec())
                .ok()
                .filter(|case| case.flaw() == failure.case.flaw());
            let fault = case
                .as_ref()
                .and_then(|case| self.try_case(check, case))
                .filter(|fault| fault.kind == failure.fault.kind);
            let Some((case, fault)) = case.zip(fault) else { return Some(false) };
            (failure.case, failure.fault) = (case, fault);
            Some(true)
        };
        let finished = shrink::shrink(lines, &mut still_fails);
        failure.is_smallest = finished.is_some();
    }

    fn try_case(&self, check: &Check, case: &Case) -> Option<Fault> {
        let output = match self.run(&case.input()) {
            Ok(output) => output,
            Err(fault) => return Some(fault),
        };
        let usual = || {
            self.usual_output
                .get_or_init(|| self.run(same::SOUND_INPUT).unwrap_or_default())
                .clone()
        };
        let fault = case.judge(&output, check.asks_for_messages(), &usual)?;
        let has_stopped_early =
            matches!(fault.kind, FaultKind::MissingAnswer | FaultKind::NoReport);
        Some(if has_stopped_early { output.add_last_words(fault) } else { fault })
    }

    fn run(&self, input: &str) -> Result<Capture, Fault> {
        let output = self.program.run(self.assignment, input)?;
        self.has_left_a_process.fetch_or(output.has_left_a_process, Ordering::Relaxed);
        Ok(output)
    }
}
