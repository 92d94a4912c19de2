//! Marks the checks that compare a program's answers with the rules, so that one fault fails
//! only one check.
//!
//! The most basic checks go first. A failure marks a situation as broken. When a later check's
//! input fails, it is tried again without the lines in a broken situation, and only what fails
//! then is a fault of its own. A failure that a bad access has caused is also known by the site
//! of that access, in whatever situation it comes again.

use std::collections::HashSet;

use super::access::Access;
use super::check::{Check, Method};
use super::fault::{Failure, Fault, FaultKind, MOST_FAULTS_SHOWN};
use super::line::Line;
use super::recipe::{Meaning, Situation};
use super::sanitizer::MISSING_RETURN;
use super::timings::Timings;
use super::trial::Trial;

pub struct RuleMarker<'a> {
    trial: &'a Trial<'a>,
    broken: Vec<Situation>,
    /// The situations of the inputs that the program has got wholly right.
    proven: HashSet<&'static str>,
    /// The broken situations in which the program never comes to an end.
    hanging: Vec<Situation>,
    /// The site of each bad access that has cost a check, and the name of that check.
    charged: Vec<(String, String)>,
}

/// What a check has found. If it has no failures, it is passed.
#[derive(Clone, Default)]
pub struct Marked {
    /// Each distinct fault.
    pub failures: Vec<Failure>,
    /// A check whose fault this one has run into as well.
    pub same_fault_as: Option<String>,
    pub timings: Vec<Timings>,
}

impl Marked {
    pub fn add(&mut self, failure: Failure) {
        if !self.failures.iter().any(|known| known.fault.is_like(&failure.fault)) {
            self.failures.push(failure);
        }
    }

    pub fn excuse(&mut self, other_check: Option<String>) {
        self.same_fault_as = self.same_fault_as.take().or(other_check);
    }
}

impl<'a> RuleMarker<'a> {
    pub fn new(trial: &'a Trial<'a>) -> RuleMarker<'a> {
        let (broken, proven, hanging, charged) = Default::default();
        RuleMarker { trial, broken, proven, hanging, charged }
    }

    pub fn mark(&mut self, check: &Check, inputs: &[Vec<Line>]) -> Marked {
        let mut marked = Marked::default();
        let (mut untried, mut has_evidence) = (None, false);
        for lines in inputs {
            if self.try_input(check, lines, &mut marked) {
                has_evidence = true;
            } else {
                untried = untried.or(Some(lines));
            }
            // Random games would show one fault in many guises, and slowly if it is a time-out.
            if check.is_random() && !marked.failures.is_empty() {
                break;
            }
        }
        marked.failures.truncate(MOST_FAULTS_SHOWN);
        // A detail that is wrong costs its own check. A part that is missing costs all that need it.
        let lacks_a_part = self.trial.examiner.lacks_a_part(&self.broken);
        let is_lost = !self.is_playable() || (!check.is_general() && !has_evidence && lacks_a_part);
        if is_lost && marked.failures.is_empty() {
            marked.failures.extend(untried.and_then(|lines| self.failure_of_untried(check, lines)));
        }
        marked
    }

    pub fn is_playable(&self) -> bool {
        self.trial.examiner.is_playable(&self.broken)
    }

    /// Adds what the input shows to `marked`. False if the rule could not be tried, since a known
    /// fault was in the way.
    fn try_input(&mut self, check: &Check, whole: &[Line], marked: &mut Marked) -> bool {
        if matches!(check.method, Method::Own(_)) {
            let fault = self.trial.steady_fault(whole, check.demand());
            marked.failures.extend(fault.map(|fault| Failure::new(whole.to_vec(), fault)));
            return true;
        }
        let mut rest = self.avoiding_faults(whole, check.is_random());
        if rest.as_deref() != Some(whole) {
            let mut failing_line = None;
            if !self.would_hang(whole) {
                let Some(fault) = self.trial.steady_fault(whole, check.demand()) else {
                    return true;
                };
                failing_line = fault.line;
            } else if !self.is_playable() {
                return false;
            }
            marked.excuse(self.culprit(whole, failing_line));
        }
        while let Some(lines) = rest {
            let Some(fault) = self.trial.steady_fault(&lines, check.demand()) else {
                self.proven.extend(self.situations_up_to(&lines, None).iter().map(|one| one.name));
                return lines == whole || self.still_tries(check, whole, &lines);
            };
            let access = Access::first(self.trial, &lines).filter(|access| access.precedes(&fault));
            if access
                .as_ref()
                .is_some_and(|access| self.waive_missing_return(access, &lines, &fault))
            {
                rest = Some(lines);
                continue;
            }
            let cause = access.filter(|access| self.is_cause(access, check, &lines, &fault));
            self.charge(check, &lines, fault, cause, marked);
            rest = self.avoiding_faults(&lines, check.is_random()).filter(|fewer| *fewer != lines);
        }
        false
    }

    /// A method that ends without a `return` gives junk for an answer. That is left to
    /// `memory-safety`, and from then on the method's answers are not judged.
    fn waive_missing_return(&self, access: &Access, lines: &[Line], fault: &Fault) -> bool {
        let command = |line: Option<usize>| Some(lines.get(line?)?.word());
        let is_to_blame =
            access.finding.deed == MISSING_RETURN && fault.kind == FaultKind::WrongAnswer;
        match command(access.line) {
            Some(word) if is_to_blame && Some(word) == command(fault.line) => {
                self.trial.waive(word)
            }
            _ => false,
        }
    }

    /// Whether an earlier bad access is why the input fails. A mere read often does no harm, so a
    /// program may make one on many inputs and still have another fault.
    fn is_cause(&self, access: &Access, check: &Check, lines: &[Line], fault: &Fault) -> bool {
        if fault.kind == FaultKind::NoMessage {
            return false;
        }
        // What a read finds may matter only once in a long game.
        if access.finding.is_destructive || check.is_random() {
            return true;
        }
        let is_on_failing_line = access.line.is_some() && access.line == fault.line;
        if self.has_stopped(lines, fault) {
            return is_on_failing_line || self.is_on_own_line(access, check, lines);
        }
        is_on_failing_line && check.is_general()
    }

    fn has_stopped(&self, lines: &[Line], fault: &Fault) -> bool {
        fault.kind == FaultKind::MissingAnswer || !self.trial.run(lines).ending.is_orderly()
    }

    fn is_on_own_line(&self, access: &Access, check: &Check, lines: &[Line]) -> bool {
        let meanings = self.trial.examiner.meanings(lines).unwrap_or_default();
        access
            .line
            .and_then(|line| meanings.get(line))
            .is_some_and(|meaning| is_own(meaning, check))
    }

    /// Charges a fault to `check`, unless another check has been charged for its cause.
    fn charge(
        &mut self,
        check: &Check,
        lines: &[Line],
        mut fault: Fault,
        cause: Option<Access>,
        marked: &mut Marked,
    ) {
        let mut other_check = None;
        if let Some(access) = cause {
            other_check =
                self.charged_for(&access).filter(|name| *name != check.name).map(str::to_owned);
            // A crash or a hang may come long after the command that has ruined the data.
            if self.has_stopped(lines, &fault) {
                fault = access.as_fault(lines);
            }
            self.note_charge(access.finding.site, &check.name);
        }
        self.blame(check, lines, &fault);
        match other_check {
            Some(_) => marked.excuse(other_check),
            None => marked.add(Failure::new(lines.to_vec(), fault)),
        }
    }

    pub fn note_charge(&mut self, site: String, check: &str) {
        if !site.is_empty() {
            self.charged.push((site, check.to_owned()));
        }
    }

    /// The name of the first check that this access has cost.
    pub fn charged_for(&self, access: &Access) -> Option<&str> {
        let charge = self.charged.iter().find(|(site, _)| *site == access.finding.site);
        charge.map(|(_, check)| check.as_str())
    }

    /// The first check that any bad access has cost.
    pub fn first_charged(&self) -> Option<String> {
        self.charged.first().map(|(_, check)| check.clone())
    }

    /// Marks as broken the most particular of the check's own situations on the line that failed,
    /// or else on the last line before it that has any. One that has worked elsewhere is the second
    /// choice, since an earlier line may have done the harm.
    fn blame(&mut self, check: &Check, lines: &[Line], fault: &Fault) {
        let own = |last_line| {
            let mut situations = self.situations_up_to(lines, last_line);
            situations.retain(|situation| check.covers(situation));
            situations
        };
        let reached = own(fault.line);
        let unproven = reached.iter().rfind(|situation| !self.proven.contains(situation.name));
        let mut blamed = unproven.or(reached.last()).copied();
        // Without a board, the first thing that the input asks for cannot be done.
        if fault.line == Some(0) {
            blamed = blamed.or(own(None).first().copied());
        }
        self.broken.extend(blamed);
        if self.trial.run(lines).ending.is_endless() {
            self.hanging.extend(blamed);
        }
    }

    /// Those of all the lines, if `last_line` is not known.
    fn situations_up_to(&self, lines: &[Line], last_line: Option<usize>) -> Vec<Situation> {
        let meanings = self.trial.examiner.meanings(lines).unwrap_or_default();
        let reached = meanings.into_iter().take(last_line.map_or(usize::MAX, |line| line + 1));
        reached.flat_map(|meaning| meaning.situations).collect()
    }

    /// The name of the failed check whose fault an input has most likely run into by `failing_line`.
    pub fn culprit(&self, lines: &[Line], failing_line: Option<usize>) -> Option<String> {
        let situations = self.situations_up_to(lines, failing_line);
        let is_of_failed_rule = |one: &&Situation| self.is_broken(one, true);
        let broken = situations.iter().rfind(|one| self.is_broken(one, false));
        Some(broken.or(situations.iter().rfind(is_of_failed_rule))?.recipe.name.to_owned())
    }

    /// The check that has found the program to hang.
    pub fn culprit_of_hang(&self) -> Option<String> {
        Some(self.hanging.first()?.recipe.name.to_owned())
    }

    /// Whether running the input would only be a wait for a known hang.
    pub fn would_hang(&self, lines: &[Line]) -> bool {
        !self.hanging.is_empty()
            && self.situations_up_to(lines, None).iter().any(|one| self.hanging.contains(one))
    }

    fn failure_of_untried(&self, check: &Check, lines: &[Line]) -> Option<Failure> {
        if self.would_hang(lines) {
            let culprit = self.culprit(lines, None)?;
            return Some(Failure::of_design(format!(
                "This cannot be tried until `{culprit}` is mended."
            )));
        }
        Some(Failure::new(lines.to_vec(), self.trial.fault(lines, check.demand())?))
    }

    /// The input without any line in a broken situation, if what is left is still an input of its
    /// kind. With `whole_rules`, the other situations of a failed rule are avoided too.
    pub fn avoiding_faults(&self, whole: &[Line], whole_rules: bool) -> Option<Vec<Line>> {
        let examiner = self.trial.examiner;
        let is_broken = |meaning: &Meaning| {
            meaning.situations.iter().any(|one| self.is_broken(one, whole_rules))
        };
        let mut lines = whole.to_vec();
        // Dropping a line changes what the later ones mean, so they go one at a time.
        while let Some(faulty) = examiner.meanings(&lines)?.iter().position(is_broken) {
            match examiner.substitute(&lines[faulty], &self.broken) {
                Some(other) => lines[faulty] = other,
                None => _ = lines.remove(faulty),
            }
        }
        (examiner.flaw(whole) == examiner.flaw(&lines)).then_some(lines)
    }

    fn is_broken(&self, situation: &Situation, whole_rules: bool) -> bool {
        if self.broken.contains(situation) {
            return true;
        }
        let has_rule_failed = self.broken.iter().any(|broken| broken.recipe == situation.recipe);
        let is_needed =
            || !self.trial.examiner.is_playable(&[&self.broken[..], &[*situation]].concat());
        whole_rules && has_rule_failed && !is_needed()
    }

    /// Whether only lines that look at the game were dropped, and the rule is still in play.
    fn still_tries(&self, check: &Check, whole: &[Line], rest: &[Line]) -> bool {
        let meanings = |lines| self.trial.examiner.meanings(lines).unwrap_or_default();
        let changes =
            |lines| meanings(lines).iter().filter(|meaning| meaning.changes_the_game).count();
        changes(whole) == changes(rest)
            && meanings(rest).iter().any(|meaning| is_own(meaning, check))
    }

    /// The fault of a smaller input, if it is the one that `failure` shows.
    pub fn shows_the_same(
        &self,
        check: &Check,
        failure: &Failure,
        lines: &[Line],
    ) -> Option<Fault> {
        let (before, now) =
            (self.situations_up_to(&failure.lines, None), self.situations_up_to(lines, None));
        let is_own = |situation: &Situation| check.covers(situation);
        let keeps_the_rule = now.iter().any(is_own) || !before.iter().any(is_own);
        let meets_another_fault = now.iter().any(|situation| {
            !is_own(situation) && self.broken.contains(situation) && !before.contains(situation)
        });
        if !keeps_the_rule || meets_another_fault {
            return None;
        }
        let fault = match failure.fault.kind {
            FaultKind::BadAccess => Access::first(self.trial, lines)?.as_fault(lines),
            _ => self.trial.fault(lines, check.demand())?,
        };
        fault.is_like(&failure.fault).then_some(fault)
    }

    /// A bad access that may explain a wrong answer, and that no other check is charged for.
    pub fn access_behind(&self, check: &Check, failure: &Failure) -> Option<Access> {
        let Failure { lines, fault, .. } = failure;
        let access = Access::first(self.trial, lines).filter(|access| access.precedes(fault))?;
        let is_related = access.line.is_none()
            || access.line == fault.line
            || self.is_on_own_line(&access, check, lines)
            || self.is_cause(&access, check, lines, fault);
        let is_charged_elsewhere = self.charged_for(&access).is_some_and(|name| name != check.name);
        (is_related && !is_charged_elsewhere).then_some(access)
    }
}

/// Whether a line is in one of the situations that `check` is about.
fn is_own(meaning: &Meaning, check: &Check) -> bool {
    meaning.situations.iter().any(|situation| check.covers(situation))
}
