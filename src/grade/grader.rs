//! Grades one program: every check, in the order in which they depend on each other.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::check::{Method, RANDOM};
use super::examiner::Examiner;
use super::memory::{self, Findings};
use super::process::Ending;
use super::rules::RuleMarker;
use super::subject::Sanitizers;
use super::trial::Trial;
use super::verdict::{Failure, Fault, FaultKind, Grade, Mark, Obstacle};
use super::{Assignment, Check, Subject, growth, shrink};

/// The time for shrinking one failure, and for all of a program's.
const SHRINK_TIME: Duration = Duration::from_secs(5);
const ALL_SHRINK_TIME: Duration = Duration::from_secs(30);
/// The random games that are also run on the other builds.
const WATCHED_GAMES: usize = 4;

pub struct Grader<'a, 'r> {
    pub assignment: &'a Assignment,
    /// The teacher's own submission, if it gives the expected answers.
    pub reference: Option<&'r Subject>,
    /// A CSV shows no inputs, so it need not wait for them to be shrunk.
    pub shrinks: bool,
}

impl<'a> Grader<'a, '_> {
    pub fn grade(&self, subject: &Subject) -> Grade<'a> {
        let (start, checks) = (Instant::now(), &self.assignment.checks);
        let examiner = self.assignment.examiner(Some(subject), self.reference);
        let mut trial = Trial::new(&*examiner, subject);
        let work = self.rule_checks_in_order(&trial);
        if let Some(obstacle) = run_ahead(&trial, &work) {
            return Grade::of_obstacle(obstacle, checks);
        }

        let is_on = |method| checks.iter().any(|check| check.method == method);
        let watches = is_on(Method::MemorySafety) || is_on(Method::Repeatable);
        let findings = if watches {
            memory::search(&trial, &self.watched_cases(&*examiner))
        } else {
            Findings::default()
        };
        if subject.is_submission() && is_on(Method::MemorySafety) {
            trial.waived.clone_from(&findings.undefined_in);
        }

        trial.has_varied = !findings.uninitialized.is_empty();
        let was_steady = !trial.is_known_to_vary();
        let (mut marks, mut marker) = self.mark_rules(&trial, &work);
        // A fault that comes by chance may have passed for a steady one before this was known.
        if was_steady && trial.is_known_to_vary() {
            (marks, marker) = self.mark_rules(&trial, &work);
        }
        for mark in &mut marks {
            mark.failures.extend(other_failures(mark.check, &trial, &marker, &findings));
            if mark.failures.is_empty() {
                mark.why_untried = why_untried(mark.check, subject, &findings);
            }
        }
        self.present(&mut marks, &trial, &marker);
        // An input that the program, or the reference, was never given must not cost a mark.
        if let Some(why) = subject.machine_fault().or_else(|| self.reference?.machine_fault()) {
            return Grade::of_obstacle(Obstacle::Machine(why), checks);
        }

        let notes = self.notes(&trial, is_on(Method::MemorySafety));
        Grade {
            marks,
            obstacle: None,
            notes,
            remarks: Vec::new(),
            has_left_a_process: subject.has_left_a_process(),
            time: start.elapsed(),
        }
    }

    /// Why the reference cannot give the expected answers, if that is so.
    pub fn fault_of_reference(&self) -> Option<String> {
        let examiner = self.assignment.examiner(self.reference, None);
        let trial = Trial::new(&*examiner, self.reference?);
        let is_mute = |fault: &Fault| {
            !matches!(
                fault.kind,
                FaultKind::WrongAnswer | FaultKind::ExtraAnswer | FaultKind::NoMessage
            )
        };
        self.assignment.checks.par_iter().find_map_first(|check| {
            let fault = check
                .cases(&*examiner)
                .iter()
                .find_map(|lines| trial.fault(lines, "").filter(is_mute))?;
            Some(format!("the reference fails on an input of `{}`: {}", check.name, fault.summary))
        })
    }

    fn mark_rules<'t>(
        &self,
        trial: &'t Trial,
        work: &[(&Check, Vec<Vec<String>>)],
    ) -> (Vec<Mark<'a>>, RuleMarker<'t>) {
        let mut marks: Vec<Mark> = self.assignment.checks.iter().map(Mark::of).collect();
        let mut marker = RuleMarker::new(trial);
        for (check, cases) in work {
            let failures = marker.mark(check, cases);
            // A check that has failed on its foundations has nothing new to show.
            if let Some(mark) = marks
                .iter_mut()
                .find(|mark| mark.check.name == check.name && mark.failures.is_empty())
            {
                mark.failures = failures;
            }
        }
        (marks, marker)
    }

    fn rule_checks_in_order(&self, trial: &Trial) -> Vec<(&'a Check, Vec<Vec<String>>)> {
        let examiner = trial.examiner;
        let mut checks: Vec<&Check> =
            self.assignment.unmarked.iter().chain(&self.assignment.checks).collect();
        let rank = |check: &&Check| examiner.basics().iter().position(|basic| *basic == check.name);
        checks.sort_by_key(|check| (rank(check).is_none(), rank(check), check.generality()));

        let foundations = examiner.foundations().iter().filter(|_| trial.subject.is_submission());
        let foundations = foundations.filter_map(|(name, shorthand)| {
            Some((
                *checks.iter().find(|check| check.name == *name)?,
                vec![examiner.written_out(shorthand)],
            ))
        });
        foundations.chain(checks.iter().map(|&check| (check, check.cases(examiner)))).collect()
    }

    /// The inputs for `memory-safety` and `repeatable`, whichever other checks are on. Very large
    /// numbers are left out, since overflow there has a check of its own.
    fn watched_cases(&self, examiner: &dyn Examiner) -> Vec<Vec<String>> {
        let mut checks = Check::usual(self.assignment.game);
        checks.retain(|check| {
            !check.is_general()
                && !self.assignment.unmarked.iter().any(|skipped| skipped.name == check.name)
        });
        checks.push(Check::random(1, WATCHED_GAMES));
        checks.iter().flat_map(|check| check.cases(examiner)).collect()
    }

    /// Shrinks each failing input, and puts it in the forms that a report shows.
    fn present(&self, marks: &mut [Mark], trial: &Trial, marker: &RuleMarker) {
        let last_moment = Instant::now() + ALL_SHRINK_TIME;
        let failures = marks
            .iter_mut()
            .flat_map(|mark| mark.failures.iter_mut().map(|failure| (mark.check, failure)));
        // Taken in order, so that if time runs out, it is the later failures that stay long.
        failures.filter(|(_, failure)| !failure.lines.is_empty()).par_bridge().for_each(
            |(check, failure)| {
                let same_fault = |first: &Failure, lines: &[String]| match check.method {
                    Method::MemorySafety => memory::unsafe_memory(trial, lines)
                        .filter(|fault| fault.is_like(&first.fault)),
                    Method::Repeatable => memory::uninitialized(trial, lines),
                    _ => marker.shows_the_same(check, first, lines),
                };
                if self.shrinks {
                    shrink::shrink(
                        failure,
                        trial.examiner,
                        last_moment.min(Instant::now() + SHRINK_TIME),
                        &same_fault,
                    );
                }
                if check.method == Method::MemorySafety {
                    memory::locate(trial, failure);
                }
                failure.input = trial.examiner.input(&failure.lines);
                failure.script = trial.examiner.script(&failure.lines);
                failure.explore = call_to_explore(trial.examiner, &failure.lines);
            },
        );
    }

    fn notes(&self, trial: &Trial, checks_memory: bool) -> Vec<String> {
        let subject = trial.subject;
        let mut notes = subject.shape.as_ref().map(|shape| shape.notes.clone()).unwrap_or_default();
        notes.extend(trial.examiner.notes());
        if self.reference.is_some() {
            notes.push("The expected answers are those of the course's own solution.".to_owned());
        }
        if checks_memory && matches!(subject.sanitizers, Sanitizers::DoNotApply) {
            notes.push(
                "`memory-safety` is passed untried: it needs C++ built with the sanitizers."
                    .to_owned(),
            );
        }
        notes
    }
}

/// Runs the inputs several at a time, so that marking finds them done. Of random games only the
/// first is, since marking stops at the first that fails.
fn run_ahead(trial: &Trial, work: &[(&Check, Vec<Vec<String>>)]) -> Option<Obstacle> {
    let inputs = work
        .iter()
        .flat_map(|(check, cases)| &cases[..if check.name == RANDOM { 1 } else { cases.len() }]);
    let endings: Vec<Ending> = inputs
        .par_bridge()
        .map(|lines| trial.subject.run(&trial.examiner.input(lines)).ending.clone())
        .collect();
    let probe = || {
        trial
            .subject
            .run_again(
                &trial
                    .examiner
                    .input(&trial.examiner.random_game(&mut crate::random::Random::seeded(1))),
            )
            .ending
    };
    match endings.into_iter().next().unwrap_or_else(probe) {
        Ending::NotStarted(why) if trial.subject.is_submission() => Some(Obstacle::Machine(why)),
        Ending::NotStarted(why) => Some(Obstacle::NotStarted(why)),
        _ => None,
    }
}

/// The failures of a check that has no inputs of its own.
fn other_failures(
    check: &Check,
    trial: &Trial,
    marker: &RuleMarker,
    findings: &Findings,
) -> Vec<Failure> {
    let without_input =
        |summary: String| Failure::new(Vec::new(), Fault::new(FaultKind::Design, summary));
    match check.method {
        Method::Recipe(_) | Method::Random { .. } | Method::Own(_) => Vec::new(),
        Method::Classes => {
            let lacks = trial.subject.shape.iter().flat_map(|shape| shape.lacks.clone());
            lacks.chain(trial.examiner.lacks()).map(without_input).collect()
        }
        _ if !trial.examiner.is_playable(&marker.broken) => {
            vec![without_input(
                "This cannot be judged until the program plays the game at all.".to_owned(),
            )]
        }
        Method::MemorySafety => findings.unsafe_memory.clone(),
        Method::Repeatable => {
            findings.uninitialized.iter().chain(trial.unsteady.get()).take(1).cloned().collect()
        }
        Method::Growth => growth::failures(trial),
    }
}

/// Why the machine could not make a check that needs another build.
fn why_untried(check: &Check, subject: &Subject, findings: &Findings) -> Option<String> {
    match (&check.method, &subject.sanitizers) {
        (Method::MemorySafety, Sanitizers::CannotRun(why)) => {
            Some(format!("the sanitizers do not work on this machine: {why}"))
        }
        (Method::MemorySafety | Method::Repeatable, _) => findings.why_untried.clone(),
        _ => None,
    }
}

/// Double quotes around plain words mean the same in every shell, those of Windows included.
fn call_to_explore(examiner: &dyn Examiner, lines: &[String]) -> String {
    let flag = if examiner.is_faulty(lines) { " --keep-going" } else { "" };
    let commands: String =
        examiner.script(lines).iter().map(|line| format!(" -c \"{line}\"")).collect();
    format!("boardsh -i{flag}{commands}")
}
