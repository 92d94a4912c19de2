//! The examiner of Same.

use super::dialect::Dialect;
use super::judge::Judge;
use super::situations::{DISPLAY, LARGER_GROUP, PAIR, SCORE};
use super::{inputs, model, workloads};
use crate::base::random::Random;
use crate::grade::examiner::{Examiner, Flaw, Waiver};
use crate::grade::experiment::Experiment;
use crate::grade::fault::Fault;
use crate::grade::line::{Line, text_of};
use crate::grade::process::Capture;
use crate::grade::recipe::{Demand, Meaning, Situation};
use crate::grade::subject::Subject;
use crate::run::console::{self, Input, Script};
use crate::system::collector::Collector;

pub struct SameExaminer<'a> {
    dialect: &'a Dialect,
    subject: Option<&'a Subject>,
    reference: Option<&'a Subject>,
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

/// What `boardsh report` writes for a command file.
fn report_of(command_file: &str) -> String {
    let (mut console, host) = Collector::with_console();
    let mut script = Script::of_text("sgIn.txt", command_file, Input::command_file());
    // Only Ctrl-C can cut this short, and then no grade is given.
    let _ = console::write_report(&mut console, &mut script, "boardsh");
    host.take_results()
}

impl Examiner for SameExaminer<'_> {
    fn written_out(&self, shorthand: &str) -> Vec<Line> {
        inputs::written_out(shorthand)
    }

    fn random_game(&self, random: &mut Random) -> Vec<Line> {
        inputs::random_game(random)
    }

    fn as_given(&self, lines: &[Line]) -> Vec<Line> {
        self.dialect.input(lines)
    }

    fn script(&self, lines: &[Line]) -> Vec<String> {
        let before_exit = lines.iter().take_while(|line| **line != Line::Exit);
        let commands = before_exit.filter(|line| !matches!(line, Line::Comment(_)));
        commands.map(|line| line.to_string().replace('\t', " ")).collect()
    }

    fn model_output(&self, lines: &[Line]) -> String {
        let report = report_of(&text_of(lines));
        report.lines().map(|line| self.dialect.line_of_report(line) + "\n").collect()
    }

    fn meanings(&self, lines: &[Line]) -> Option<Vec<Meaning>> {
        Some(model::play(lines)?.meanings)
    }

    fn flaw(&self, lines: &[Line]) -> Option<Flaw> {
        model::play(lines)?.flaw
    }

    fn judge(&self, lines: &[Line], output: &Capture, _: Demand, _: &Waiver) -> Option<Fault> {
        let mut played = model::play(lines)?;
        let judge = Judge { dialect: self.dialect, lines };
        if let Some(reference) = self.reference {
            judge.follow_reference(&mut played, &reference.run(&self.as_given(lines)))?;
        }
        let usual_output = || match self.subject {
            Some(subject) => subject.run(&self.as_given(&inputs::sound_input())).everything(),
            None => String::new(),
        };
        judge.first_fault(&played, output, &usual_output)
    }

    fn smaller(&self, lines: &[Line]) -> Vec<Vec<Line>> {
        inputs::smaller_boards(lines).take(400).collect()
    }

    /// A touch shows in the score and on the board, so either can take the other's place.
    fn substitute(&self, line: &Line, broken: &[Situation]) -> Option<Line> {
        let is_broken = |one: Situation| broken.iter().any(|other| other.recipe == one.recipe);
        match (line, is_broken(SCORE), is_broken(DISPLAY)) {
            (Line::Score, true, false) => Some(Line::Display),
            (Line::Display, false, true) => Some(Line::Score),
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
