//! The examiner of the player board.

use super::conventions::Conventions;
use super::judge::Judge;
use super::{inputs, model, origin, reference, situations, workloads};
use crate::base::random::Random;
use crate::grade::examiner::{Examiner, Waiver};
use crate::grade::experiment::Experiment;
use crate::grade::fault::Fault;
use crate::grade::game::Origin;
use crate::grade::line::Line;
use crate::grade::process::Capture;
use crate::grade::recipe::{Demand, Meaning, Situation};
use crate::grade::subject::Subject;

pub struct PlayersExaminer<'a> {
    origin: Origin,
    /// Whether the origin was found by trying the program.
    has_seen_origin: bool,
    student: Option<Conventions<'a>>,
    /// The reference, and its own origin.
    reference: Option<(Conventions<'a>, Origin)>,
}

impl<'a> PlayersExaminer<'a> {
    pub fn new(
        origin: Option<Origin>,
        subject: Option<&'a Subject>,
        reference: Option<&'a Subject>,
    ) -> Self {
        let student = subject.map(Conventions::of);
        let is_open = matches!(origin, None | Some(Origin::Either));
        let seen = student.as_ref().filter(|_| is_open).map(origin::of);
        let reference = reference.map(Conventions::of).map(|conventions| {
            let origin = origin::of(&conventions);
            (conventions, origin)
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
    fn written_out(&self, shorthand: &str) -> Vec<Line> {
        inputs::written_out(shorthand, self.origin)
    }

    fn random_game(&self, random: &mut Random) -> Vec<Line> {
        inputs::random_game(self.origin, random)
    }

    fn adapted(&self, lines: Vec<Line>, demand: Demand) -> Vec<Line> {
        let Some(student) = &self.student else { return lines };
        let reference = self.reference.as_ref().map(|(reference, _)| reference);
        let is_silent = |command: &str| {
            !student.answers(command) || reference.is_some_and(|other| !other.answers(command))
        };
        inputs::adapted(lines, self.origin, student, demand, &is_silent)
    }

    /// The first line says if the coordinates start at 0, since the right answers depend on that.
    fn as_shown(&self, lines: &[Line]) -> Vec<String> {
        self.script(lines)
    }

    fn script(&self, lines: &[Line]) -> Vec<String> {
        let mut script: Vec<String> = lines.iter().map(Line::to_string).collect();
        if self.origin == Origin::Zero {
            script[0].push_str(" --origin 0");
        }
        script
    }

    fn model_output(&self, lines: &[Line]) -> String {
        let exchanges = model::play(lines, self.origin).unwrap_or_default();
        exchanges.into_iter().map(|exchange| exchange.printed).collect()
    }

    fn meanings(&self, lines: &[Line]) -> Option<Vec<Meaning>> {
        situations::meanings(lines, self.origin)
    }

    fn judge(
        &self,
        lines: &[Line],
        output: &Capture,
        demand: Demand,
        waiver: &Waiver,
    ) -> Option<Fault> {
        let mut exchanges = model::play(lines, self.origin)?;
        if let Some((reference, own_origin)) = &self.reference {
            let shift = own_origin.first() - self.origin.first();
            reference::follow(&mut exchanges, lines, reference, shift);
        }
        for (exchange, line) in exchanges.iter_mut().zip(1..) {
            if line < waiver.first_judged || waiver.commands.contains(&exchange.line.word()) {
                exchange.waive();
            }
        }
        Judge { student: self.student.as_ref()?, demand }.first_fault(&exchanges, output)
    }

    fn is_playable(&self, broken: &[Situation]) -> bool {
        !broken.contains(&situations::INSERT)
    }

    fn lacks_a_part(&self, broken: &[Situation]) -> bool {
        !self.is_playable(broken)
            || situations::DIRECTIONS.iter().all(|direction| broken.contains(direction))
    }

    fn experiments(&self) -> Vec<Experiment> {
        workloads::experiments(self.student.as_ref().is_some_and(Conventions::has_harness))
    }

    fn notes(&self) -> Vec<String> {
        if !self.has_seen_origin {
            return Vec::new();
        }
        let range = if self.origin == Origin::Zero { "0 to M-1" } else { "1 to M" };
        vec![format!("Its coordinates run from {range}.")]
    }

    fn faults_of_methods(&self) -> Vec<String> {
        let Some(student) = &self.student else { return Vec::new() };
        let mut faults = Vec::new();
        for name in ["Insert", "Remove", "Find", "MoveTo"] {
            if let Some(result) = student.useless_result(&name.to_lowercase()) {
                faults.push(format!("`{name}` should return true or false, but it {result}."));
            }
        }
        faults
    }
}
