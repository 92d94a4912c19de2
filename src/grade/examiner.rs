//! All that the grader needs to know of one assignment. `players/` and `same/` each have an examiner.

use super::experiment::Experiment;
use super::fault::Fault;
use super::line::Line;
use super::process::Capture;
use super::recipe::{Demand, Meaning, Situation};
use crate::base::random::Random;

/// What is wrong with an input on purpose. The assignment leaves open what follows its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The program may stop, or go on without the command.
    Command,
    /// There is no board to show.
    Board,
    /// The board is complete, so the program may stop or play on it.
    SurplusRow,
}

/// The lines to which any answer is accepted.
#[derive(Clone, Default)]
pub struct Waiver {
    /// Those with one of these commands.
    pub commands: Vec<&'static str>,
    /// Those before this one.
    pub first_judged: usize,
}

pub trait Examiner: Sync {
    /// A recipe's input in full.
    fn written_out(&self, shorthand: &str) -> Vec<Line>;

    fn random_game(&self, random: &mut Random) -> Vec<Line>;

    /// The input without what this program cannot take, and with what is needed to judge it.
    fn adapted(&self, lines: Vec<Line>, _demand: Demand) -> Vec<Line> {
        lines
    }

    /// The input in the course's own symbols, as the program gets it.
    fn as_given(&self, lines: &[Line]) -> Vec<Line> {
        lines.to_vec()
    }

    /// The input as a report shows it.
    fn as_shown(&self, lines: &[Line]) -> Vec<String> {
        self.as_given(lines).iter().map(Line::to_string).collect()
    }

    /// The lines of a script that plays the input in boardsh.
    fn script(&self, lines: &[Line]) -> Vec<String>;

    /// What boardsh prints for the input.
    fn model_output(&self, lines: &[Line]) -> String;

    /// The meaning of each line, or `None` if the lines are no input of this game.
    fn meanings(&self, lines: &[Line]) -> Option<Vec<Meaning>>;

    fn flaw(&self, _lines: &[Line]) -> Option<Flaw> {
        None
    }

    /// The first thing that is wrong with a program's output.
    fn judge(
        &self,
        lines: &[Line],
        output: &Capture,
        demand: Demand,
        waiver: &Waiver,
    ) -> Option<Fault>;

    /// Smaller inputs that dropping lines would not give.
    fn smaller(&self, _lines: &[Line]) -> Vec<Vec<Line>> {
        Vec::new()
    }

    /// A line that shows as much of the game as this one, which the program gets wrong.
    fn substitute(&self, _line: &Line, _broken: &[Situation]) -> Option<Line> {
        None
    }

    /// Whether a program with these faults plays the game at all.
    fn is_playable(&self, broken: &[Situation]) -> bool;

    /// Whether a program with these faults lacks a whole part of the game, and not just a detail.
    fn lacks_a_part(&self, broken: &[Situation]) -> bool {
        !self.is_playable(broken)
    }

    /// The work on which `growth` times the program.
    fn experiments(&self) -> Vec<Experiment>;

    /// What the report should say of how the program was read.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// What running the program has shown to be wrong with its methods, for the check `classes`.
    fn faults_of_methods(&self) -> Vec<String> {
        Vec::new()
    }
}
