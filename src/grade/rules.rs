//! Marks the checks that hold a program's answers against the rules, so that one fault fails one.
//!
//! The most basic checks go first. A failure marks a situation as broken. When a later check's
//! input fails, it is tried again without the lines in a broken situation, and only what fails
//! then is a fault of its own.

use super::Check;
use super::check::Method;
use super::examiner::{Meaning, Situation};
use super::trial::Trial;
use super::verdict::{Failure, Fault, MOST_FAULTS_SHOWN};

pub struct RuleMarker<'a> {
    trial: &'a Trial<'a>,
    pub broken: Vec<Situation>,
}

/// What became of one input.
enum Verdict {
    Passed,
    /// It failed, but not once the known faults were avoided, and it still tried the rule.
    Excused(Failure),
    /// The rule cannot be tried without running into a known fault.
    Untried(Failure),
    Failed(Vec<Failure>),
}

impl<'a> RuleMarker<'a> {
    pub fn new(trial: &'a Trial<'a>) -> RuleMarker<'a> {
        RuleMarker { trial, broken: Vec::new() }
    }

    /// Each distinct fault that `cases` show. None means that the check is passed.
    pub fn mark(&mut self, check: &Check, cases: &[Vec<String>]) -> Vec<Failure> {
        let mut failures: Vec<Failure> = Vec::new();
        let (mut excused, mut untried, mut has_evidence) = (None, None, false);
        for lines in cases {
            match self.try_case(check, lines) {
                Verdict::Passed => has_evidence = true,
                Verdict::Excused(failure) => {
                    (excused, has_evidence) = (excused.or(Some(failure)), true)
                }
                Verdict::Untried(failure) => untried = untried.or(Some(failure)),
                Verdict::Failed(found) => {
                    for failure in found {
                        if !failures.iter().any(|known| known.fault.is_like(&failure.fault)) {
                            failures.push(failure);
                        }
                    }
                }
            }
            // Random games would show one fault in many guises, and slowly if it is a time-out.
            if matches!(check.method, Method::Random { .. }) && !failures.is_empty() {
                break;
            }
        }
        failures.truncate(MOST_FAULTS_SHOWN);
        if !failures.is_empty() {
            return failures;
        }
        if !self.trial.subject.is_submission() {
            return untried.or(excused).into_iter().collect();
        }
        // A detail that is wrong costs its own check. A part that is missing costs all that need it.
        let examiner = self.trial.examiner;
        let is_lost = !examiner.is_playable(&self.broken)
            || (!check.is_general() && !has_evidence && examiner.lacks_a_part(&self.broken));
        untried.filter(|_| is_lost).into_iter().collect()
    }

    fn try_case(&mut self, check: &Check, whole: &[String]) -> Verdict {
        let Some(fault) = self.trial.steady_fault(whole, &check.name) else {
            return Verdict::Passed;
        };
        let first = Failure::new(whole.to_vec(), fault);
        if matches!(check.method, Method::Own(_)) {
            return Verdict::Failed(vec![first]);
        }
        let mut failures = Vec::new();
        let mut rest = self.avoiding_faults(whole);
        while let Some(lines) = &rest {
            let is_whole = lines == whole;
            let fault = if is_whole {
                Some(first.fault.clone())
            } else {
                self.trial.steady_fault(lines, &check.name)
            };
            let Some(fault) = fault else { break };
            self.blame(check, lines, &fault);
            failures.push(Failure::new(lines.clone(), fault));
            rest = self.avoiding_faults(lines).filter(|fewer| fewer != lines);
        }
        match rest {
            _ if !failures.is_empty() => Verdict::Failed(failures),
            Some(lines) if self.still_tries(check, whole, &lines) => Verdict::Excused(first),
            _ => Verdict::Untried(first),
        }
    }

    /// Marks as broken the most particular of the check's own situations on the line that failed,
    /// or else on the last line before it that has any.
    fn blame(&mut self, check: &Check, lines: &[String], fault: &Fault) {
        let meanings = self.trial.examiner.meanings(lines).unwrap_or_default();
        let reached =
            &meanings[..fault.line.map_or(meanings.len(), |line| line + 1).min(meanings.len())];
        let mut situations = reached.iter().flat_map(|meaning| &meaning.situations);
        self.broken.extend(situations.rfind(|situation| situation.check == check.name));
    }

    /// The input without any line in a broken situation, if one is left that is as fair.
    fn avoiding_faults(&self, whole: &[String]) -> Option<Vec<String>> {
        let examiner = self.trial.examiner;
        let mut lines = whole.to_vec();
        // Dropping a line changes what the later ones mean, so they go one at a time.
        while let Some(faulty) =
            examiner.meanings(&lines)?.iter().position(|meaning| self.is_broken(meaning))
        {
            match examiner.stand_in(&lines[faulty], &self.broken) {
                Some(other) => lines[faulty] = other,
                None => _ = lines.remove(faulty),
            }
        }
        examiner.are_as_faulty(whole, &lines).then_some(lines)
    }

    fn is_broken(&self, meaning: &Meaning) -> bool {
        meaning.situations.iter().any(|situation| self.broken.contains(situation))
    }

    /// Whether only lines that look at the game were dropped, and the rule is still in play.
    fn still_tries(&self, check: &Check, whole: &[String], rest: &[String]) -> bool {
        let meanings = |lines| self.trial.examiner.meanings(lines).unwrap_or_default();
        let changes =
            |lines| meanings(lines).iter().filter(|meaning| meaning.changes_the_game).count();
        let is_own = |meaning: &Meaning| {
            meaning.situations.iter().any(|situation| situation.check == check.name)
        };
        changes(whole) == changes(rest) && meanings(rest).iter().any(is_own)
    }

    /// The fault of a smaller input, if it is the one that `failure` shows.
    pub fn shows_the_same(
        &self,
        check: &Check,
        failure: &Failure,
        lines: &[String],
    ) -> Option<Fault> {
        let examiner = self.trial.examiner;
        let situations = |lines: &[String]| -> Option<Vec<Situation>> {
            Some(
                examiner
                    .meanings(lines)?
                    .into_iter()
                    .flat_map(|meaning| meaning.situations)
                    .collect(),
            )
        };
        let (before, now) = (situations(&failure.lines)?, situations(lines)?);
        let is_own = |situation: &Situation| situation.check == check.name;
        let keeps_the_rule = now.iter().any(is_own) || !before.iter().any(is_own);
        let meets_another_fault = now.iter().any(|situation| {
            !is_own(situation) && self.broken.contains(situation) && !before.contains(situation)
        });
        if !keeps_the_rule || meets_another_fault {
            return None;
        }
        self.trial.fault(lines, &check.name).filter(|fault| fault.is_like(&failure.fault))
    }
}
