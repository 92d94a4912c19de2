//! An input for a student's program, with the answers that it should give.

use super::process::Capture;
use super::verdict::Fault;
use super::{players, same};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assignment {
    Same,
    Players(Origin),
}

/// Where a course's coordinates start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Origin {
    #[value(name = "0")]
    Zero,
    #[value(name = "1")]
    One,
    /// Never uses 0 or M
    Either,
}

#[derive(Clone, Debug)]
pub struct Case {
    pub lines: Vec<String>,
    pub expected: Expected,
}

#[derive(Clone, Debug)]
pub enum Expected {
    Same(same::Expected),
    Players(players::Expected),
}

impl Case {
    /// Asks boardsh for the answers. The error says why these lines are no fair input.
    pub fn new(assignment: Assignment, lines: Vec<String>) -> Result<Case, String> {
        let expected = match assignment {
            Assignment::Same => Expected::Same(same::Expected::of(&lines)?),
            Assignment::Players(origin) => {
                Expected::Players(players::Expected::of(&lines, origin)?)
            }
        };
        Ok(Case { lines, expected })
    }

    pub fn input(&self) -> String {
        self.lines.iter().map(|line| format!("{line}\n")).collect()
    }

    /// What boardsh prints for this input.
    pub fn model_output(&self) -> &str {
        match &self.expected {
            Expected::Same(expected) => &expected.report,
            Expected::Players(expected) => &expected.output,
        }
    }

    /// What is wrong with this input on purpose.
    pub fn flaw(&self) -> Option<same::Flaw> {
        match &self.expected {
            Expected::Same(expected) => expected.flaw,
            Expected::Players(_) => None,
        }
    }

    /// The first thing that is wrong with a program's output.
    /// `usual` gives the program's output on a sound input, in which a message would stand out.
    pub fn judge(
        &self,
        output: &Capture,
        asks_for_messages: bool,
        usual: &dyn Fn() -> Capture,
    ) -> Option<Fault> {
        match &self.expected {
            Expected::Same(expected) => expected.judge(output, usual),
            Expected::Players(expected) => expected.judge(output, asks_for_messages),
        }
    }
}
