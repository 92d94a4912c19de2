//! One thing that a program has got wrong, and the input that shows it.

use serde::{Deserialize, Serialize};

use super::excerpt::Excerpt;
use super::line::Line;
use super::link_picture::LinkPicture;
use super::process::{Capture, Ending};

/// The most faults that a report shows for one check.
pub const MOST_FAULTS_SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FaultKind {
    Crash,
    /// A sanitizer has stopped the program.
    BadAccess,
    /// It took too much time, memory or output.
    PastLimit,
    NoReport,
    NoMessage,
    WrongAnswer,
    MissingAnswer,
    ExtraAnswer,
    /// One of Same's pieces points at the wrong piece.
    WrongLink,
    NotStarted,
    /// The fault is in how the program is written, and not in any one answer.
    Design,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    pub summary: String,
    /// Lines to show under the summary, each with its label. They may be the program's own.
    pub evidence: Vec<(String, Vec<String>)>,
    /// The line of the input that got it, counted from 0.
    pub line: Option<usize>,
    /// What sort of thing went wrong, such as `moveto was accepted`. Shrinking keeps this.
    pub topic: String,
    /// The student's file and line, if a sanitizer has named one.
    pub place: Option<(String, usize)>,
    /// The program's links, if one of them is wrong.
    pub links: Option<LinkPicture>,
}

/// A fault, and the input that shows it, if it takes one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Failure {
    pub lines: Vec<Line>,
    pub fault: Fault,
    /// Whether nothing more can be dropped from the input.
    pub is_smallest: bool,
    /// The input as the program gets it.
    pub input: String,
    /// The input as a report shows it.
    pub shown: Vec<String>,
    /// The arguments with which boardsh opens it at the prompt.
    pub explore: String,
    /// The input as boardsh would get it.
    pub script: Vec<String>,
    /// The student's code for the command that matters most, and then for others.
    pub excerpts: Vec<Excerpt>,
}

impl Fault {
    pub fn new(kind: FaultKind, summary: impl Into<String>) -> Fault {
        Fault {
            kind,
            summary: summary.into(),
            evidence: Vec::new(),
            line: None,
            topic: String::new(),
            place: None,
            links: None,
        }
    }

    /// The fault of a run that did not come to its own end.
    pub fn of_ending(ending: &Ending) -> Option<Fault> {
        let past = |summary: String| Fault::new(FaultKind::PastLimit, summary);
        Some(match ending {
            Ending::Succeeded | Ending::Exited(_) => return None,
            Ending::Crashed(cause) => {
                Fault::new(FaultKind::Crash, format!("The program crashed: {cause}."))
            }
            Ending::NotStarted(why) => Fault::new(FaultKind::NotStarted, why),
            Ending::TimedOut(_) => past(
                "The program was still running long after it should have finished, as in a loop that never ends."
                    .into(),
            ),
            Ending::TooMuchOutput => past(
                "The program wrote more than 16 MiB of output, as in a loop that never ends.".into(),
            ),
            Ending::TooMuchMemory(mib) => {
                past(format!("The program took more than {mib} MiB of memory, and was ended."))
            }
        })
    }

    pub fn with(
        mut self,
        label: &'static str,
        lines: impl IntoIterator<Item = impl Into<String>>,
    ) -> Fault {
        self.evidence.push((label.to_owned(), lines.into_iter().map(Into::into).collect()));
        self
    }

    pub fn at(self, line: usize, topic: impl Into<String>) -> Fault {
        Fault { line: Some(line), topic: topic.into(), ..self }
    }

    /// Adds what may explain why the program stopped early.
    pub fn with_last_words(mut self, output: &Capture) -> Fault {
        if let Ending::Exited(status) = output.ending {
            self.summary += &format!(" It exited with status {status}.");
        }
        self.with("standard error", last_lines(output.stderr.lines().collect()))
    }

    pub fn is_like(&self, other: &Fault) -> bool {
        self.kind == other.kind && self.topic == other.topic
    }
}

pub fn last_lines(mut lines: Vec<&str>) -> Vec<&str> {
    lines.retain(|line| !line.trim().is_empty());
    lines.split_off(lines.len().saturating_sub(8))
}

impl Failure {
    pub fn new(lines: Vec<Line>, fault: Fault) -> Failure {
        let (input, shown, explore, script, excerpts) = Default::default();
        Failure { lines, fault, is_smallest: false, input, shown, explore, script, excerpts }
    }

    /// A failure that no single input shows.
    pub fn of_design(summary: impl Into<String>) -> Failure {
        Failure::new(Vec::new(), Fault::new(FaultKind::Design, summary))
    }
}
