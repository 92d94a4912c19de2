//! Grading Same: a program that reads sgIn.txt and writes sgOut.txt.

mod dialect;
mod inputs;
mod judge;
mod model;
mod reading;
mod recipes;
mod situations;
mod workloads;

pub use dialect::Dialect;
pub use inputs::{SOUND_INPUT, faulty_input};
pub use recipes::RECIPES;

use super::Subject;
use super::examiner::{Demands, Examiner, Meaning, Situation};
use super::growth::Experiment;
use super::process::Capture;
use super::verdict::Fault;
use crate::library::Interpreter;
use crate::random::Random;
use judge::Judge;
use situations::{DISPLAY, LARGER_GROUP, PAIR, SCORE};

pub struct SameExaminer<'a> {
    dialect: &'a Dialect,
    subject: Option<&'a Subject>,
    reference: Option<&'a Subject>,
}

/// Whether these lines are a command file, with or without a fault.
pub fn is_fair(lines: &[String]) -> bool {
    model::play(lines).is_some()
}

impl<'a> SameExaminer<'a> {
    pub fn new(
        dialect: &'a Dialect,
        subject: Option<&'a Subject>,
        reference: Option<&'a Subject>,
    ) -> Self {
        SameExaminer { dialect, subject, reference }
    }
}

impl Examiner for SameExaminer<'_> {
    fn written_out(&self, shorthand: &str) -> Vec<String> {
        inputs::written_out(shorthand)
    }

    fn random_game(&self, random: &mut Random) -> Vec<String> {
        inputs::random_game(random)
    }

    fn meanings(&self, lines: &[String]) -> Option<Vec<Meaning>> {
        Some(model::play(lines)?.meanings)
    }

    fn are_as_faulty(&self, one: &[String], other: &[String]) -> bool {
        let flaw = |lines| model::play(lines).map(|played| played.flaw);
        flaw(one) == flaw(other)
    }

    fn is_faulty(&self, lines: &[String]) -> bool {
        model::play(lines).is_some_and(|played| played.flaw.is_some())
    }

    fn input(&self, lines: &[String]) -> String {
        lines.iter().map(|line| self.dialect.row_of_input(line) + "\n").collect()
    }

    fn model_output(&self, lines: &[String]) -> String {
        let report = Interpreter::report(&lines.join("\n"));
        report.lines().map(|line| self.dialect.line_of_report(line) + "\n").collect()
    }

    fn judge(&self, lines: &[String], output: &Capture, _: Demands) -> Option<Fault> {
        let mut played = model::play(lines)?;
        let judge = Judge { dialect: self.dialect, lines };
        if let Some(reference) = self.reference {
            judge.follow_reference(&mut played, &reference.run(&self.input(lines)))?;
        }
        let usual = || {
            Some(
                self.subject?
                    .run(&self.input(&SOUND_INPUT.lines().map(str::to_owned).collect::<Vec<_>>())),
            )
        };
        judge.first_fault(&played, output, &|| {
            usual().map(|output| output.everything()).unwrap_or_default()
        })
    }

    fn script(&self, lines: &[String]) -> Vec<String> {
        let commands =
            lines.iter().filter(|line| !line.starts_with(';')).take_while(|line| *line != "exit");
        commands.map(|line| line.replace('\t', " ")).collect()
    }

    fn smaller(&self, lines: &[String]) -> Vec<Vec<String>> {
        inputs::smaller_boards(lines).take(400).collect()
    }

    fn basics(&self) -> &'static [&'static str] {
        recipes::BASICS
    }

    fn foundations(&self) -> &'static [(&'static str, &'static str)] {
        recipes::FOUNDATIONS
    }

    /// A touch shows in the score and on the board, so either can stand in for the other.
    fn stand_in(&self, line: &str, broken: &[Situation]) -> Option<String> {
        let is_broken = |check: &str| broken.iter().any(|situation| situation.check == check);
        match (line, is_broken(SCORE.check), is_broken(DISPLAY.check)) {
            ("score", true, false) => Some("display".to_owned()),
            ("display", false, true) => Some("score".to_owned()),
            _ => None,
        }
    }

    fn is_playable(&self, broken: &[Situation]) -> bool {
        let shows_nothing = broken.contains(&SCORE) && broken.contains(&DISPLAY);
        let removes_nothing = broken.contains(&PAIR) && broken.contains(&LARGER_GROUP);
        !removes_nothing && !shows_nothing
    }

    fn experiments(&self) -> Vec<Experiment> {
        workloads::experiments()
    }
}
