//! All that differs between the two assignments.
//!
//! An input is a list of lines in plain form. To tell one fault from the next, each line is
//! described by the situations that it puts a program in.

use super::growth::Experiment;
use super::process::Capture;
use super::verdict::Fault;
use crate::random::Random;

/// Something that a program can get wrong by itself, and the check that answers for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    pub check: &'static str,
    pub name: &'static str,
}

/// What one line of an input does.
#[derive(Clone, Debug, Default)]
pub struct Meaning {
    /// From the most general to the most particular.
    pub situations: Vec<Situation>,
    pub changes_the_game: bool,
}

/// What is asked of one run.
#[derive(Clone, Copy)]
pub struct Demands<'a> {
    pub check: &'a str,
    /// In these the program has undefined behavior, so its answer says nothing more.
    pub waived: &'a [Situation],
}

/// A check as it is written down: its name, its rule, and its inputs in the game's shorthand.
pub type Recipe = (&'static str, &'static str, &'static [&'static str]);

pub trait Examiner: Sync {
    /// A recipe's input in full.
    fn written_out(&self, shorthand: &str) -> Vec<String>;

    fn random_game(&self, random: &mut Random) -> Vec<String>;

    /// The input as this program can take it and be judged on it.
    fn adapted(&self, lines: Vec<String>, _check: &str) -> Vec<String> {
        lines
    }

    /// One for each line, or `None` if the lines are no fair input.
    fn meanings(&self, lines: &[String]) -> Option<Vec<Meaning>>;

    /// Whether two inputs are faulty on purpose in the same way, or are both sound.
    fn are_as_faulty(&self, _one: &[String], _other: &[String]) -> bool {
        true
    }

    fn is_faulty(&self, _lines: &[String]) -> bool {
        false
    }

    /// The text that the program gets.
    fn input(&self, lines: &[String]) -> String {
        lines.iter().map(|line| format!("{line}\n")).collect()
    }

    /// What boardsh prints for it.
    fn model_output(&self, lines: &[String]) -> String;

    /// The first thing that is wrong with a program's output.
    fn judge(&self, lines: &[String], output: &Capture, demands: Demands) -> Option<Fault>;

    /// The lines of a script that plays the input in boardsh.
    fn script(&self, lines: &[String]) -> Vec<String>;

    /// Smaller inputs that dropping lines would not give.
    fn smaller(&self, _lines: &[String]) -> Vec<Vec<String>> {
        Vec::new()
    }

    /// The checks on which the others' inputs rely, the most basic first.
    fn basics(&self) -> &'static [&'static str];

    /// Inputs that try one situation alone, each with its check, to be run before all others.
    fn foundations(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// A line that shows as much as this one, which cannot be used.
    fn stand_in(&self, _line: &str, _broken: &[Situation]) -> Option<String> {
        None
    }

    /// Whether a program with these faults plays the game at all.
    fn is_playable(&self, broken: &[Situation]) -> bool;

    /// Whether it lacks a whole part of the game, and not just a detail.
    fn lacks_a_part(&self, broken: &[Situation]) -> bool {
        !self.is_playable(broken)
    }

    fn experiments(&self) -> Vec<Experiment>;

    /// What the report should say of how the program was read.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// Methods that running the program has shown to be not as asked.
    fn lacks(&self) -> Vec<String> {
        Vec::new()
    }
}

pub fn those_that_hold(candidates: &[(bool, Situation)]) -> Vec<Situation> {
    candidates.iter().filter(|(holds, _)| *holds).map(|(_, situation)| *situation).collect()
}

/// Declares situations: each `NAME` under the check that answers for it.
macro_rules! situations {
    ($($check:literal: $($name:ident),+;)+) => {
        $($(pub const $name: Situation = Situation { check: $check, name: stringify!($name) };)+)+
    };
}
pub(super) use situations;
