//! Grading the player board: a class behind a harness, or a program that answers plain commands.

mod habits;
mod inputs;
mod judge;
mod layout;
mod listing;
mod model;
mod origin;
mod reading;
mod recipes;
mod reference;
mod situations;
mod workloads;

pub use recipes::{LARGE_NUMBERS, MESSAGES, RECIPES};

use super::examiner::{Demands, Examiner, Meaning, Situation};
use super::growth::Experiment;
use super::process::{Capture, Feed};
use super::verdict::Fault;
use super::{Origin, Subject};
use crate::random::Random;
use habits::Habits;
use judge::Judge;

pub struct PlayersExaminer<'a> {
    origin: Origin,
    /// Whether the origin was found by trying the program.
    has_seen_origin: bool,
    student: Option<Habits<'a>>,
    /// The reference, and its own origin.
    reference: Option<(Habits<'a>, Origin)>,
}

/// Whether these lines are `board M` and then plain commands.
pub fn is_fair(lines: &[String]) -> bool {
    model::play(lines, Origin::One).is_some()
}

impl<'a> PlayersExaminer<'a> {
    pub fn new(
        origin: Option<Origin>,
        subject: Option<&'a Subject>,
        reference: Option<&'a Subject>,
    ) -> Self {
        let student = subject.map(Habits::of);
        let is_open = matches!(origin, None | Some(Origin::Either));
        let seen =
            student.as_ref().filter(|habits| is_open && habits.is_submission()).map(origin::of);
        let reference = reference.map(Habits::of).map(|habits| {
            let origin = origin::of(&habits);
            (habits, origin)
        });
        PlayersExaminer {
            origin: seen.or(origin).unwrap_or(Origin::One),
            has_seen_origin: seen.is_some(),
            student,
            reference,
        }
    }
}

impl Examiner for PlayersExaminer<'_> {
    fn written_out(&self, shorthand: &str) -> Vec<String> {
        inputs::written_out(shorthand, self.origin)
    }

    fn random_game(&self, random: &mut Random) -> Vec<String> {
        inputs::random_game(self.origin, random)
    }

    fn adapted(&self, lines: Vec<String>, check: &str) -> Vec<String> {
        match &self.student {
            Some(student) if student.is_submission() => {
                let is_silent = |habits: &Habits| !habits.answers("moveto");
                let has_silent_move = is_silent(student)
                    || self.reference.as_ref().is_some_and(|(habits, _)| is_silent(habits));
                inputs::adapted(lines, self.origin, student, check, has_silent_move)
            }
            _ => lines,
        }
    }

    fn meanings(&self, lines: &[String]) -> Option<Vec<Meaning>> {
        situations::meanings(lines, self.origin)
    }

    fn model_output(&self, lines: &[String]) -> String {
        model::play(lines, self.origin)
            .into_iter()
            .flatten()
            .map(|exchange| exchange.printed)
            .collect()
    }

    fn judge(&self, lines: &[String], output: &Capture, demands: Demands) -> Option<Fault> {
        let mut exchanges = model::play(lines, self.origin)?;
        if let Some((reference, own_origin)) = &self.reference {
            reference::follow(
                &mut exchanges,
                lines,
                reference,
                own_origin.first() - self.origin.first(),
            );
        }
        if !demands.waived.is_empty() {
            for (exchange, meaning) in exchanges.iter_mut().zip(&self.meanings(lines)?[1..]) {
                if meaning
                    .situations
                    .last()
                    .is_some_and(|situation| demands.waived.contains(situation))
                {
                    exchange.waive();
                }
            }
        }
        Judge { student: self.student.as_ref()?, check: demands.check }
            .first_fault(&exchanges, output)
    }

    fn script(&self, lines: &[String]) -> Vec<String> {
        let mut script = lines.to_vec();
        if self.origin == Origin::Zero {
            script[0].push_str(" --origin 0");
        }
        script
    }

    fn basics(&self) -> &'static [&'static str] {
        recipes::BASICS
    }

    fn is_playable(&self, broken: &[Situation]) -> bool {
        !broken.contains(&situations::INSERT)
    }

    fn lacks_a_part(&self, broken: &[Situation]) -> bool {
        !self.is_playable(broken)
            || situations::DIRECTIONS.iter().all(|direction| broken.contains(direction))
    }

    fn experiments(&self) -> Vec<Experiment> {
        workloads::experiments(
            self.student.as_ref().is_some_and(|habits| habits.subject.timed.feed == Feed::Harness),
        )
    }

    fn notes(&self) -> Vec<String> {
        let range = if self.origin == Origin::Zero { "0 to M-1" } else { "1 to M" };
        self.has_seen_origin
            .then(|| format!("Its coordinates run from {range}."))
            .into_iter()
            .collect()
    }

    fn lacks(&self) -> Vec<String> {
        let methods =
            [("insert", "Insert"), ("remove", "Remove"), ("find", "Find"), ("moveto", "MoveTo")];
        let silent = methods.iter().filter(|(command, _)| {
            self.student.as_ref().is_some_and(|habits| !habits.answers(command))
        });
        silent
            .map(|(_, name)| {
                format!("`{name}` does not return whether it succeeded, as a `void` method cannot.")
            })
            .collect()
    }
}
