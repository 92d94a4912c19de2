//! Marks the checks that compare a program's answers with the rules, so that one fault fails
//! only one check.
//!
//! The most basic checks go first. A failure marks a situation as broken. When a later check's
//! input fails, it is tried again without the lines in a broken situation, and only what fails
//! then is a fault of its own.

use super::check::{Check, Method};
use super::fault::{Failure, Fault, MOST_FAULTS_SHOWN};
use super::line::Line;
use super::recipe::{Meaning, Situation};
use super::trial::Trial;

pub struct RuleMarker<'a> {
    trial: &'a Trial<'a>,
    pub broken: Vec<Situation>,
}

/// What became of one input.
enum Verdict {
    Passed,
    /// It failed, but not once the known faults were avoided, and it still tried the rule.
    Excused,
    /// The rule cannot be tried without running into a known fault.
    Untried(Failure),
    Failed(Vec<Failure>),
}

impl<'a> RuleMarker<'a> {
    pub fn new(trial: &'a Trial<'a>) -> RuleMarker<'a> {
        RuleMarker { trial, broken: Vec::new() }
    }

    /// Each distinct fault that `inputs` show. If there is none, the check is passed.
    pub fn mark(&mut self, check: &Check, inputs: &[Vec<Line>]) -> Vec<Failure> {
        let mut failures: Vec<Failure> = Vec::new();
        let (mut untried, mut has_evidence) = (None, false);
        for lines in inputs {
            match self.try_input(check, lines) {
                Verdict::Passed | Verdict::Excused => has_evidence = true,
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
            if check.is_random() && !failures.is_empty() {
                break;
            }
        }
        failures.truncate(MOST_FAULTS_SHOWN);
        if !failures.is_empty() {
            return failures;
        }
        // A detail that is wrong costs its own check. A part that is missing costs all that need it.
        let examiner = self.trial.examiner;
        let is_lost = !examiner.is_playable(&self.broken)
            || (!check.is_general() && !has_evidence && examiner.lacks_a_part(&self.broken));
        untried.filter(|_| is_lost).into_iter().collect()
    }

    fn try_input(&mut self, check: &Check, whole: &[Line]) -> Verdict {
        let Some(fault) = self.trial.steady_fault(whole, check.demand()) else {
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
                self.trial.steady_fault(lines, check.demand())
            };
            let Some(fault) = fault else { break };
            self.blame(check, lines, &fault);
            failures.push(Failure::new(lines.clone(), fault));
            rest = self.avoiding_faults(lines).filter(|fewer| fewer != lines);
        }
        match rest {
            _ if !failures.is_empty() => Verdict::Failed(failures),
            Some(lines) if self.still_tries(check, whole, &lines) => Verdict::Excused,
            _ => Verdict::Untried(first),
        }
    }

    /// Marks as broken the most particular of the check's own situations on the line that failed,
    /// or else on the last line before it that has any.
    fn blame(&mut self, check: &Check, lines: &[Line], fault: &Fault) {
        let meanings = self.trial.examiner.meanings(lines).unwrap_or_default();
        let reached =
            &meanings[..fault.line.map_or(meanings.len(), |line| line + 1).min(meanings.len())];
        let mut situations = reached.iter().flat_map(|meaning| &meaning.situations);
        self.broken.extend(situations.rfind(|situation| check.covers(situation)));
    }

    /// The input without any line in a broken situation, if what is left is still an input of its kind.
    fn avoiding_faults(&self, whole: &[Line]) -> Option<Vec<Line>> {
        let examiner = self.trial.examiner;
        let mut lines = whole.to_vec();
        // Dropping a line changes what the later ones mean, so they go one at a time.
        while let Some(faulty) =
            examiner.meanings(&lines)?.iter().position(|meaning| self.is_broken(meaning))
        {
            match examiner.substitute(&lines[faulty], &self.broken) {
                Some(other) => lines[faulty] = other,
                None => _ = lines.remove(faulty),
            }
        }
        (examiner.flaw(whole) == examiner.flaw(&lines)).then_some(lines)
    }

    fn is_broken(&self, meaning: &Meaning) -> bool {
        meaning.situations.iter().any(|situation| self.broken.contains(situation))
    }

    /// Whether only lines that look at the game were dropped, and the rule is still in play.
    fn still_tries(&self, check: &Check, whole: &[Line], rest: &[Line]) -> bool {
        let meanings = |lines| self.trial.examiner.meanings(lines).unwrap_or_default();
        let changes =
            |lines| meanings(lines).iter().filter(|meaning| meaning.changes_the_game).count();
        let is_own =
            |meaning: &Meaning| meaning.situations.iter().any(|situation| check.covers(situation));
        changes(whole) == changes(rest) && meanings(rest).iter().any(is_own)
    }

    /// The fault of a smaller input, if it is the one that `failure` shows.
    pub fn shows_the_same(
        &self,
        check: &Check,
        failure: &Failure,
        lines: &[Line],
    ) -> Option<Fault> {
        let examiner = self.trial.examiner;
        let situations = |lines: &[Line]| -> Option<Vec<Situation>> {
            Some(
                examiner
                    .meanings(lines)?
                    .into_iter()
                    .flat_map(|meaning| meaning.situations)
                    .collect(),
            )
        };
        let (before, now) = (situations(&failure.lines)?, situations(lines)?);
        let is_own = |situation: &Situation| check.covers(situation);
        let keeps_the_rule = now.iter().any(is_own) || !before.iter().any(is_own);
        let meets_another_fault = now.iter().any(|situation| {
            !is_own(situation) && self.broken.contains(situation) && !before.contains(situation)
        });
        if !keeps_the_rule || meets_another_fault {
            return None;
        }
        self.trial.fault(lines, check.demand()).filter(|fault| fault.is_like(&failure.fault))
    }
}
