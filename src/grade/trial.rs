//! Tries a program on one input after another, and notes what that shows of it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use super::examiner::{Examiner, Waiver};
use super::fault::{Failure, Fault, FaultKind};
use super::line::Line;
use super::process::Capture;
use super::recipe::Demand;
use super::subject::Subject;

pub struct Trial<'a> {
    pub examiner: &'a dyn Examiner,
    pub subject: &'a Subject,
    waived: Mutex<Waiver>,
    /// An input on which the program's answers have varied from run to run.
    pub varying: OnceLock<Failure>,
    /// Whether its answers depend on what was in memory before.
    reads_junk: AtomicBool,
}

impl<'a> Trial<'a> {
    pub fn new(examiner: &'a dyn Examiner, subject: &'a Subject) -> Trial<'a> {
        let (waived, varying, reads_junk) = Default::default();
        Trial { examiner, subject, waived, varying, reads_junk }
    }

    /// The program's output. It is run only once for each input.
    pub fn run(&self, lines: &[Line]) -> Arc<Capture> {
        self.subject.run(&self.examiner.as_given(lines))
    }

    pub fn run_again(&self, lines: &[Line]) -> Capture {
        self.subject.run_again(&self.examiner.as_given(lines))
    }

    pub fn judge(&self, lines: &[Line], output: &Capture, demand: Demand) -> Option<Fault> {
        let waived = self.waived().clone();
        self.examiner.judge(lines, output, demand, &waived)
    }

    /// Accepts any answer to `command` from now on. False if that was so already.
    pub fn waive(&self, command: &'static str) -> bool {
        let mut waived = self.waived();
        let is_new = !waived.commands.contains(&command);
        waived.commands.extend(is_new.then_some(command));
        is_new
    }

    /// Accepts any answer to the lines before this one.
    pub fn waive_before(&self, line: usize) {
        self.waived().first_judged = line;
    }

    fn waived(&self) -> MutexGuard<'_, Waiver> {
        self.waived.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn fault(&self, lines: &[Line], demand: Demand) -> Option<Fault> {
        self.judge(lines, &self.run(lines), demand)
    }

    /// Like `fault`, but a fault that comes and goes is left to the check `repeatable`.
    pub fn steady_fault(&self, lines: &[Line], demand: Demand) -> Option<Fault> {
        let fault = self.fault(lines, demand)?;
        if fault.kind == FaultKind::PastLimit || self.run(lines).ending.is_endless() {
            return Some(fault);
        }
        let reruns = if self.is_known_to_vary() { 16 } else { 2 };
        let comes_again = |_| {
            self.judge(lines, &self.run_again(lines), demand).is_some_and(|again| {
                again.kind == FaultKind::PastLimit
                    || (again.is_like(&fault) && again.line == fault.line)
            })
        };
        if (0..reruns).all(comes_again) {
            return Some(fault);
        }
        self.note_varying(lines, fault);
        None
    }

    pub fn is_known_to_vary(&self) -> bool {
        self.reads_junk.load(Ordering::Relaxed) || self.varying.get().is_some()
    }

    pub fn note_junk(&self) {
        self.reads_junk.store(true, Ordering::Relaxed);
    }

    pub fn note_varying(&self, lines: &[Line], mut fault: Fault) {
        fault.summary = format!("The answers vary from run to run. In one run: {}", fault.summary);
        let _ = self.varying.set(Failure::new(lines.to_vec(), fault));
    }
}
