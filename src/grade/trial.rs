//! Trying a program on one input.

use std::sync::OnceLock;

use super::Subject;
use super::examiner::{Demands, Examiner, Situation};
use super::process::Capture;
use super::verdict::{Failure, Fault, FaultKind};

pub struct Trial<'a> {
    pub examiner: &'a dyn Examiner,
    pub subject: &'a Subject,
    /// The situations in which a sanitizer has found undefined behavior.
    pub waived: Vec<Situation>,
    /// An input on which the program's answers have varied from run to run.
    pub unsteady: OnceLock<Failure>,
    /// Whether they have varied in the search for uninitialized memory.
    pub has_varied: bool,
}

impl<'a> Trial<'a> {
    pub fn new(examiner: &'a dyn Examiner, subject: &'a Subject) -> Trial<'a> {
        Trial {
            examiner,
            subject,
            waived: Vec::new(),
            unsteady: OnceLock::new(),
            has_varied: false,
        }
    }

    pub fn judge(&self, lines: &[String], output: &Capture, check: &str) -> Option<Fault> {
        self.examiner.judge(lines, output, Demands { check, waived: &self.waived })
    }

    pub fn fault(&self, lines: &[String], check: &str) -> Option<Fault> {
        self.judge(lines, &self.subject.run(&self.examiner.input(lines)), check)
    }

    /// Like `fault`, but a submission's fault that comes and goes is left to `repeatable`.
    pub fn steady_fault(&self, lines: &[String], check: &str) -> Option<Fault> {
        let fault = self.fault(lines, check)?;
        if !self.subject.is_submission() || fault.kind == FaultKind::PastLimit {
            return Some(fault);
        }
        let reruns = if self.is_known_to_vary() { 16 } else { 2 };
        let comes_again = |_| {
            let again =
                self.judge(lines, &self.subject.run_again(&self.examiner.input(lines)), check);
            again.is_some_and(|again| {
                again.kind == FaultKind::PastLimit
                    || (again.is_like(&fault) && again.line == fault.line)
            })
        };
        if (0..reruns).all(comes_again) {
            return Some(fault);
        }
        self.note_unsteady(lines, fault);
        None
    }

    pub fn is_known_to_vary(&self) -> bool {
        self.has_varied || self.unsteady.get().is_some()
    }

    pub fn note_unsteady(&self, lines: &[String], mut fault: Fault) {
        fault.summary = format!("The answers vary from run to run. In one run: {}", fault.summary);
        let _ = self.unsteady.set(Failure::new(lines.to_vec(), fault));
    }
}
