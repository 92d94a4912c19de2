//! Puts each failure in the form that a report shows: the smallest input, the cause, and the code.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::check::{Check, Method};
use super::examiner::Examiner;
use super::fault::{Failure, Fault, FaultKind};
use super::line::{Line, text_of};
use super::links::LinkReader;
use super::locator::Locator;
use super::marks::Mark;
use super::rules::RuleMarker;
use super::trial::Trial;
use super::{access, linking, memory, shrink};

/// The time for shrinking one failure, and for all of a program's.
const SHRINK_TIME: Duration = Duration::from_secs(5);
const ALL_SHRINK_TIME: Duration = Duration::from_secs(30);

pub struct Presenter<'a> {
    pub trial: &'a Trial<'a>,
    pub marker: &'a RuleMarker<'a>,
    pub reader: Option<&'a LinkReader<'a>>,
    /// Whether inputs are shrunk, and the student's code is looked up.
    pub is_thorough: bool,
}

impl Presenter<'_> {
    pub fn present(&self, marks: &mut [Mark]) {
        let last_moment = Instant::now() + ALL_SHRINK_TIME;
        let failures = marks
            .iter_mut()
            .flat_map(|mark| mark.failures.iter_mut().map(|failure| (mark.check, failure)));
        // Taken in order, so that if time runs out, it is the later failures that stay long.
        let with_inputs = failures.filter(|(_, failure)| !failure.lines.is_empty());
        with_inputs
            .par_bridge()
            .for_each(|(check, failure)| self.present_one(check, failure, last_moment));
    }

    fn present_one(&self, check: &Check, failure: &mut Failure, last_moment: Instant) {
        let examiner = self.trial.examiner;
        if self.is_thorough {
            let deadline = last_moment.min(Instant::now() + SHRINK_TIME);
            shrink::shrink(failure, examiner, deadline, &|first, lines| {
                self.same_fault(check, first, lines)
            });
        }
        let mut lead = None;
        if check.method != Method::Links {
            self.add_bad_access(check, failure);
            if let Some(cause) = self.reader.and_then(|reader| linking::cause_of(reader, failure)) {
                failure.fault.summary += &format!(" {}", cause.summary);
                (failure.fault.links, lead) = (cause.links, cause.line);
            }
        }
        if let Some(locator) = Locator::new(self.trial, &failure.lines).filter(|_| self.is_thorough)
        {
            failure.excerpts = locator.of_fault(&failure.fault, check.demand(), lead);
        }
        failure.input = text_of(&examiner.as_given(&failure.lines));
        failure.shown = examiner.as_shown(&failure.lines);
        failure.script = examiner.script(&failure.lines);
        failure.explore = arguments_to_explore(examiner, &failure.lines);
    }

    fn same_fault(&self, check: &Check, first: &Failure, lines: &[Line]) -> Option<Fault> {
        match check.method {
            Method::Links => linking::wrong_link(self.reader?, lines),
            Method::MemorySafety => {
                memory::unsafe_memory(self.trial, lines).filter(|fault| fault.is_like(&first.fault))
            }
            Method::Repeatable => memory::uninitialized(self.trial, lines),
            _ => self.marker.shows_the_same(check, first, lines),
        }
    }

    /// Says where in the sources a failure's bad access is, if it has one.
    fn add_bad_access(&self, check: &Check, failure: &mut Failure) {
        if check.method == Method::Repeatable {
            return;
        }
        if failure.fault.kind == FaultKind::BadAccess {
            return access::locate(self.trial, &failure.lines, &mut failure.fault);
        }
        if let Some(behind) = self.marker.access_behind(check, failure) {
            behind.add_to(&mut failure.fault, self.trial, &failure.lines);
        }
    }
}

/// Double quotes around plain words mean the same in every shell, those of Windows included.
fn arguments_to_explore(examiner: &dyn Examiner, lines: &[Line]) -> String {
    let flag = if examiner.flaw(lines).is_some() { " --keep-going" } else { "" };
    let commands: String =
        examiner.script(lines).iter().map(|line| format!(" -c \"{line}\"")).collect();
    format!("-i{flag}{commands}")
}
