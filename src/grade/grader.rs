//! Grades one program: every check, in the order in which they depend on each other.

use std::time::Instant;

use rayon::prelude::*;

use super::assignment::{Assignment, Choices};
use super::check::{Check, MEMORY_SAFETY, Method};
use super::examiner::Examiner;
use super::fault::{Failure, Fault, FaultKind};
use super::game::Game;
use super::growth::{self, Verdict};
use super::line::Line;
use super::linking;
use super::links::LinkReader;
use super::locator::Locator;
use super::marks::{Grade, Mark, Obstacle};
use super::memory::{self, Findings};
use super::presenter::Presenter;
use super::process::Ending;
use super::recipe::Demand;
use super::rules::{Marked, RuleMarker};
use super::subject::{Sanitizers, Subject};
use super::trial::Trial;
use crate::base::random::Random;

/// The random games that are also run on the other builds.
const WATCHED_GAMES: usize = 4;

pub struct Grader<'a, 'r> {
    pub assignment: &'a Assignment,
    /// The teacher's own submission, if it gives the expected answers.
    pub reference: Option<&'r Subject>,
    /// A CSV shows no inputs and no code, so it need not wait for them.
    pub shrinks: bool,
}

/// A check, and its inputs.
type Work<'a> = (&'a Check, Vec<Vec<Line>>);

/// What the inputs have shown so far.
struct Marking<'a, 't> {
    marks: Vec<Mark<'a>>,
    marker: RuleMarker<'t>,
    findings: Findings,
}

impl Marking<'_, '_> {
    fn mark_rules(&mut self, work: &[Work]) {
        for (check, inputs) in work {
            let marked = self.marker.mark(check, inputs);
            if let Some(mark) = self.marks.iter_mut().find(|mark| mark.check.name == check.name) {
                record(mark, marked);
            }
        }
    }

    fn has_passed_random(&self) -> bool {
        self.marks.iter().any(|mark| mark.check.is_random() && mark.failures.is_empty())
    }
}

impl<'a> Grader<'a, '_> {
    pub fn grade(&self, subject: &Subject) -> Grade<'a> {
        let (start, checks) = (Instant::now(), &self.assignment.checks);
        let examiner = self.assignment.examiner(Some(subject), self.reference);
        let trial = Trial::new(&*examiner, subject);
        let work = self.rule_checks_in_order(&trial);
        if let Some(obstacle) = run_ahead(&trial, &work) {
            return Grade::of_obstacle(obstacle, checks);
        }

        let fails = |(check, inputs): &Work| {
            let mut known =
                inputs.iter().filter(|lines| subject.has_run(&examiner.as_given(lines)));
            known.any(|lines| trial.fault(lines, check.demand()).is_some())
        };
        if self.shrinks && work.iter().any(fails) {
            subject.build_the_rest();
        }

        let was_steady = !trial.is_known_to_vary();
        let mut marking = self.mark_inputs(&trial, &work);
        // A `random` that passes has played enough games to notice answers that are left to chance.
        if self.is_on(&Method::Repeatable)
            && marking.marker.is_playable()
            && !marking.has_passed_random()
        {
            let games = Check::random(Choices::USUAL_SEED, Choices::USUAL_GAMES as usize);
            let inputs = [self.watched_inputs(&*examiner), games.inputs(&*examiner)].concat();
            memory::look_for_chance(&trial, &inputs);
        }
        // Marking has just shown that the answers vary. A fault that was taken for a steady one before
        // that may have come by chance, so everything is marked again, with more reruns.
        if was_steady && trial.is_known_to_vary() {
            marking = self.mark_inputs(&trial, &work);
        }
        let Marking { mut marks, marker, findings } = marking;
        for mark in &mut marks {
            record(mark, of_design(mark.check, &trial, &marker, &findings));
            if mark.failures.is_empty() {
                mark.why_untried = why_untried(mark.check, subject, &findings);
            }
        }
        let has_links = self.is_on(&Method::Links)
            || (self.assignment.game == Game::Same
                && self.shrinks
                && marks.iter().any(|mark| !mark.failures.is_empty()));
        let reader = has_links.then(|| LinkReader::new(subject, &self.assignment.dialect));
        if let Some(reader) = &reader {
            linking::mark(&mut marks, reader, &*examiner);
        }
        name_failed_checks(&mut marks);
        let reader = reader.as_ref().and_then(|reader| reader.as_ref().ok());
        Presenter { trial: &trial, marker: &marker, reader, is_thorough: self.shrinks }
            .present(&mut marks);
        // An input that the program, or the reference, was never given must not cost a mark.
        if let Some(why) = subject.machine_fault().or_else(|| self.reference?.machine_fault()) {
            return Grade::of_obstacle(Obstacle::Machine(why), checks);
        }

        let notes = self.notes(&trial);
        Grade {
            marks,
            obstacle: None,
            notes,
            remarks: Vec::new(),
            has_left_a_process: subject.has_left_a_process(),
            time: start.elapsed(),
            debug_call: None,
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

    fn is_on(&self, method: &Method) -> bool {
        self.assignment.checks.iter().any(|check| check.method == *method)
    }

    /// The single rules go first, then the search for faults with memory, and last the checks that use
    /// all the rules. Each stage keeps clear of the faults that the earlier ones have found.
    fn mark_inputs<'t>(&self, trial: &'t Trial, work: &[Work]) -> Marking<'a, 't> {
        let mut marking = Marking {
            marks: self.assignment.checks.iter().map(Mark::of).collect(),
            marker: RuleMarker::new(trial),
            findings: Findings::default(),
        };
        let (single, general) =
            work.split_at(work.partition_point(|(check, _)| !check.is_general()));
        marking.mark_rules(single);
        let watches = self.is_on(&Method::MemorySafety) || self.is_on(&Method::Repeatable);
        if watches && marking.marker.is_playable() {
            marking.findings =
                memory::search(trial, &marking.marker, &self.watched_inputs(trial.examiner));
        }
        if !marking.findings.uninitialized.failures.is_empty() {
            trial.note_junk();
        }
        if self.is_on(&Method::MemorySafety) {
            for site in std::mem::take(&mut marking.findings.sites) {
                marking.marker.note_charge(site, MEMORY_SAFETY);
            }
        }
        marking.mark_rules(general);
        marking
    }

    fn rule_checks_in_order(&self, trial: &Trial) -> Vec<Work<'a>> {
        let examiner = trial.examiner;
        let mut checks: Vec<&Check> =
            self.assignment.unmarked.iter().chain(&self.assignment.checks).collect();
        checks.sort_by_key(|check| check.turn);

        let mut work = Vec::new();
        for &(recipe, shorthand) in self.assignment.syllabus.foundations {
            let check = checks.iter().find(|check| check.method == Method::Recipe(recipe));
            let lines = examiner.adapted(examiner.written_out(shorthand), recipe.demand);
            work.extend(check.map(|&check| (check, vec![lines])));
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

    fn notes(&self, trial: &Trial) -> Vec<String> {
        let subject = trial.subject;
        let mut notes = subject.structure.notes.clone();
        notes.extend(trial.examiner.notes());
        if self.reference.is_some() {
            notes.push("The expected answers are those of the course's own solution.".to_owned());
        }
        if self.is_on(&Method::MemorySafety) && matches!(subject.sanitizers, Sanitizers::DoNotApply)
        {
            notes.push(
                "`memory-safety` is passed untried: it needs C++ built with the sanitizers."
                    .to_owned(),
            );
        }
        notes
    }
}

/// Marking goes through the inputs one by one, so they are first run together or in parallel, and the
/// outputs are kept. Only one random game gets a run of its own, since marking stops at the first that fails.
fn run_ahead(trial: &Trial, work: &[Work]) -> Option<Obstacle> {
    let all: Vec<Vec<Line>> = work.iter().flat_map(|(_, inputs)| inputs.clone()).collect();
    trial.subject.run_ahead(&all);
    let mut ahead: Vec<&Vec<Line>> = Vec::new();
    for (check, inputs) in work {
        ahead.extend(inputs.iter().take(if check.is_random() { 1 } else { usize::MAX }));
    }
    // Marking learns where a program hangs, and can then do without most of those runs.
    let worth_running = ahead.par_iter().filter(|lines| !trial.subject.may_hang_for_long(lines));
    let endings: Vec<Ending> = worth_running.map(|lines| trial.run(lines).ending.clone()).collect();
    let any_game = || trial.run(&trial.examiner.random_game(&mut Random::seeded(1))).ending.clone();
    match endings.into_iter().next().unwrap_or_else(any_game) {
        // boardsh has just built a submission, so only the machine can keep it from starting.
        Ending::NotStarted(why) if trial.subject.sources.is_some() => Some(Obstacle::Machine(why)),
        Ending::NotStarted(why) => Some(Obstacle::NotStarted(why)),
        _ => None,
    }
}

/// A check that has failed on its foundations has nothing new to show.
fn record(mark: &mut Mark, marked: Marked) {
    if mark.failures.is_empty() {
        mark.failures = marked.failures;
        mark.timings = marked.timings;
        mark.same_fault_as = mark.same_fault_as.take().or(marked.same_fault_as);
    }
}

/// What is found by a check that has no inputs of its own.
fn of_design(check: &Check, trial: &Trial, marker: &RuleMarker, findings: &Findings) -> Marked {
    let failing = |failures| Marked { failures, ..Marked::default() };
    match check.method {
        Method::Recipe(_) | Method::Random { .. } | Method::Own(_) => Marked::default(),
        Method::Classes => {
            let in_sources = trial.subject.structure.faults.iter().cloned();
            let faults = in_sources.chain(trial.examiner.faults_of_methods());
            failing(faults.map(|summary| with_its_method(summary, trial)).collect())
        }
        Method::Encapsulation => {
            failing(trial.subject.structure.public_data.iter().map(Failure::of_design).collect())
        }
        _ if !marker.is_playable() => {
            let summary = "This cannot be judged until the program plays the game at all.";
            failing(vec![Failure::of_design(summary)])
        }
        // It is marked last, since it may explain the failures of other checks.
        Method::Links => Marked::default(),
        Method::MemorySafety => findings.unsafe_memory.clone(),
        Method::Repeatable => memory::repeatable(trial, marker, findings),
        Method::Growth => match (growth::verdict(trial), marker.culprit_of_hang()) {
            (Ok(Verdict::Passed(timings)), _) => Marked { timings, ..Marked::default() },
            (Ok(Verdict::Failed(failure)), _) => failing(vec![*failure]),
            (Err(_), Some(culprit)) => Marked { same_fault_as: Some(culprit), ..Marked::default() },
            (Err(hang), None) => {
                failing(hang.complaint.into_iter().map(Failure::of_design).collect())
            }
        },
    }
}

/// A failure of `classes`, with the code of the method that it is about.
fn with_its_method(summary: String, trial: &Trial) -> Failure {
    let is_named =
        |name: &str| summary.to_lowercase().contains(&format!("`{}`", name.to_lowercase()));
    let mut methods = trial.subject.structure.methods.iter();
    let command = methods.find(|(command, method)| is_named(command) || is_named(method));
    let excerpt = command
        .and_then(|(command, _)| Locator::new(trial, &[])?.of_methods_for(command, "That is"));
    Failure { excerpts: Vec::from_iter(excerpt), ..Failure::of_design(summary) }
}

/// Makes each mark that was passed over name a check that has failed. One that has only run into a
/// rule which the course does not mark is simply passed.
fn name_failed_checks(marks: &mut [Mark]) {
    let failed_check = |mark: &Mark| {
        let next = |mark: &&Mark| {
            let name = mark.same_fault_as.as_ref()?;
            marks.iter().find(|other| other.check.name == *name)
        };
        let mut chain = std::iter::successors(Some(mark), next).take(marks.len());
        let failed = chain.find(|mark| !mark.failures.is_empty())?;
        (failed.check.name != mark.check.name).then(|| failed.check.name.clone())
    };
    let names: Vec<Option<String>> = marks.iter().map(failed_check).collect();
    for (mark, name) in marks.iter_mut().zip(names) {
        mark.same_fault_as = name;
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
