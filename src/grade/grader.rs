//! Grades one program: every check, in the order in which they depend on each other.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::assignment::Assignment;
use super::check::{Check, Method};
use super::examiner::Examiner;
use super::fault::{Failure, Fault, FaultKind};
use super::line::{Line, text_of};
use super::marks::{Grade, Mark, Obstacle};
use super::memory::{self, Findings};
use super::process::Ending;
use super::recipe::Demand;
use super::rules::RuleMarker;
use super::subject::{Sanitizers, Subject};
use super::trial::Trial;
use super::{growth, shrink};
use crate::base::random::Random;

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
            memory::search(&trial, &self.watched_inputs(&*examiner))
        } else {
            Findings::default()
        };
        if is_on(Method::MemorySafety) {
            trial.waived.clone_from(&findings.undefined_in);
        }

        trial.reads_junk = !findings.uninitialized.is_empty();
        let was_steady = !trial.is_known_to_vary();
        let (mut marks, mut marker) = self.mark_rules(&trial, &work);
        // Marking has just shown that the answers vary. A fault that was taken for a steady one before
        // that may have come by chance, so everything is marked again, with more reruns.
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
        let gives_no_answer = |fault: &Fault| {
            !matches!(
                fault.kind,
                FaultKind::WrongAnswer | FaultKind::ExtraAnswer | FaultKind::NoMessage
            )
        };
        self.assignment.checks.par_iter().find_map_first(|check| {
            let fault = check
                .inputs(&*examiner)
                .iter()
                .find_map(|lines| trial.fault(lines, Demand::Answers).filter(gives_no_answer))?;
            Some(format!("the reference fails on an input of `{}`: {}", check.name, fault.summary))
        })
    }

    fn mark_rules<'t>(
        &self,
        trial: &'t Trial,
        work: &[(&Check, Vec<Vec<Line>>)],
    ) -> (Vec<Mark<'a>>, RuleMarker<'t>) {
        let mut marks: Vec<Mark> = self.assignment.checks.iter().map(Mark::of).collect();
        let mut marker = RuleMarker::new(trial);
        for (check, inputs) in work {
            let failures = marker.mark(check, inputs);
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

    fn rule_checks_in_order(&self, trial: &Trial) -> Vec<(&'a Check, Vec<Vec<Line>>)> {
        let examiner = trial.examiner;
        let mut checks: Vec<&Check> =
            self.assignment.unmarked.iter().chain(&self.assignment.checks).collect();
        checks.sort_by_key(|check| check.turn);

        let mut work = Vec::new();
        for &(recipe, shorthand) in self.assignment.syllabus.foundations {
            let check = checks.iter().find(|check| check.method == Method::Recipe(recipe));
            work.extend(check.map(|&check| (check, vec![examiner.written_out(shorthand)])));
        }
        work.extend(checks.into_iter().map(|check| (check, check.inputs(examiner))));
        work
    }

    /// The inputs for `memory-safety` and `repeatable`, whichever other checks are on. Very large
    /// numbers are left out, since overflow there has a check of its own.
    fn watched_inputs(&self, examiner: &dyn Examiner) -> Vec<Vec<Line>> {
        let mut checks = Check::of_rules(self.assignment.syllabus);
        checks.retain(|check| {
            !check.is_general()
                && !self.assignment.unmarked.iter().any(|skipped| skipped.name == check.name)
        });
        checks.push(Check::random(1, WATCHED_GAMES));
        checks.iter().flat_map(|check| check.inputs(examiner)).collect()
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
                let same_fault = |first: &Failure, lines: &[Line]| match check.method {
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
                failure.input = text_of(&trial.examiner.as_given(&failure.lines));
                failure.script = trial.examiner.script(&failure.lines);
                failure.explore = call_to_explore(trial.examiner, &failure.lines);
            },
        );
    }

    fn notes(&self, trial: &Trial, checks_memory: bool) -> Vec<String> {
        let subject = trial.subject;
        let mut notes = subject.structure.notes.clone();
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

/// Marking goes through the inputs one by one, so they are first run in parallel, and the outputs
/// are kept. Only one random game is run ahead, since marking stops at the first that fails.
fn run_ahead(trial: &Trial, work: &[(&Check, Vec<Vec<Line>>)]) -> Option<Obstacle> {
    let mut ahead: Vec<&Vec<Line>> = Vec::new();
    for (check, inputs) in work {
        ahead.extend(inputs.iter().take(if check.is_random() { 1 } else { usize::MAX }));
    }
    let endings: Vec<Ending> =
        ahead.par_iter().map(|lines| trial.run(lines).ending.clone()).collect();
    let any_game = || trial.run(&trial.examiner.random_game(&mut Random::seeded(1))).ending.clone();
    match endings.into_iter().next().unwrap_or_else(any_game) {
        // boardsh has just built a submission, so only the machine can keep it from starting.
        Ending::NotStarted(why) if trial.subject.sources.is_some() => Some(Obstacle::Machine(why)),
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
            let in_sources = trial.subject.structure.faults.iter().cloned();
            in_sources.chain(trial.examiner.faults_of_methods()).map(without_input).collect()
        }
        _ if !trial.examiner.is_playable(&marker.broken) => {
            vec![without_input(
                "This cannot be judged until the program plays the game at all.".to_owned(),
            )]
        }
        Method::MemorySafety => findings.unsafe_memory.clone(),
        Method::Repeatable => {
            findings.uninitialized.iter().chain(trial.varying.get()).take(1).cloned().collect()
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
fn call_to_explore(examiner: &dyn Examiner, lines: &[Line]) -> String {
    let flag = if examiner.flaw(lines).is_some() { " --keep-going" } else { "" };
    let commands: String =
        examiner.script(lines).iter().map(|line| format!(" -c \"{line}\"")).collect();
    format!("boardsh -i{flag}{commands}")
}
