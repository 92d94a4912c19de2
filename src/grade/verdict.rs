//! What grading finds: from one fault, up to a whole grade.

use std::time::Duration;

use super::Check;
use super::process::{Capture, Ending};

/// For one check.
pub const MOST_FAULTS_SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Crash,
    /// It took too much time, memory or output.
    PastLimit,
    NoReport,
    NoMessage,
    WrongAnswer,
    MissingAnswer,
    ExtraAnswer,
    NotStarted,
    /// It is in the code, and not in any one answer.
    Design,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub summary: String,
    /// Lines to show under the summary, each with its label. They may be the program's own.
    pub evidence: Vec<(&'static str, Vec<String>)>,
    /// The line of the input that got it, counted from 0.
    pub line: Option<usize>,
    /// What sort of thing went wrong, such as `moveto was accepted`. Shrinking keeps this.
    pub topic: String,
}

/// A fault, and the input that shows it, if it takes one.
#[derive(Clone, Debug)]
pub struct Failure {
    pub lines: Vec<String>,
    pub fault: Fault,
    /// Whether nothing more can be dropped from the input.
    pub is_smallest: bool,
    /// The input as the program gets it.
    pub input: String,
    /// The command that opens it in boardsh.
    pub explore: String,
    /// The input as boardsh would get it.
    pub script: Vec<String>,
}

/// Why there is no program to grade.
#[derive(Clone, Debug)]
pub enum Obstacle {
    /// The student's fault, which gets 0.
    NotBuilt { summary: String, lines: Vec<String> },
    /// A program that the caller named is not there.
    NotStarted(String),
    /// The machine's fault, which gets no mark at all.
    Machine(String),
    /// What was handed in cannot be read, so the teacher has to look at it and give the mark.
    Unreadable(String),
}

pub struct Mark<'a> {
    pub check: &'a Check,
    /// Each distinct fault.
    pub failures: Vec<Failure>,
    /// Why this machine could not make the check, which is then neither passed nor failed.
    pub why_untried: Option<String>,
}

pub struct Grade<'a> {
    pub marks: Vec<Mark<'a>>,
    pub obstacle: Option<Obstacle>,
    /// How the submission was built and read.
    pub notes: Vec<String>,
    /// What was handed in and not graded, of which the teacher should know.
    pub remarks: Vec<String>,
    pub has_left_a_process: bool,
    pub time: Duration,
}

impl Fault {
    pub fn new(kind: FaultKind, summary: impl Into<String>) -> Fault {
        Fault {
            kind,
            summary: summary.into(),
            evidence: Vec::new(),
            line: None,
            topic: String::new(),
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
            Ending::TimedOut(time) => past(format!(
                "The program timed out: it was still running after {time:?}, and was ended; --timeout allows more."
            )),
            Ending::TooMuchOutput => {
                past("The program wrote more than 16 MiB of output, and was ended.".into())
            }
            Ending::TooMuchMemory(mib) => past(format!(
                "The program took more than {mib} MiB of memory, and was ended; --memory allows more."
            )),
        })
    }

    pub fn with(
        mut self,
        label: &'static str,
        lines: impl IntoIterator<Item = impl Into<String>>,
    ) -> Fault {
        self.evidence.push((label, lines.into_iter().map(Into::into).collect()));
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
    pub fn new(lines: Vec<String>, fault: Fault) -> Failure {
        let (input, explore, script) = Default::default();
        Failure { lines, fault, is_smallest: false, input, explore, script }
    }
}

impl Obstacle {
    pub fn not_built(summary: impl Into<String>) -> Obstacle {
        Obstacle::NotBuilt { summary: summary.into(), lines: Vec::new() }
    }

    pub fn summary(&self) -> &str {
        match self {
            Obstacle::NotBuilt { summary, .. }
            | Obstacle::NotStarted(summary)
            | Obstacle::Machine(summary)
            | Obstacle::Unreadable(summary) => summary,
        }
    }

    /// The compiler's first errors.
    pub fn details(&self) -> &[String] {
        match self {
            Obstacle::NotBuilt { lines, .. } => lines,
            _ => &[],
        }
    }

    pub fn in_one_line(&self) -> String {
        match self.details().first() {
            Some(first_error) => format!("{} {first_error}", self.summary()),
            None => self.summary().to_owned(),
        }
    }
}

impl<'a> Mark<'a> {
    pub fn of(check: &'a Check) -> Mark<'a> {
        Mark { check, failures: Vec::new(), why_untried: None }
    }
}

impl<'a> Grade<'a> {
    pub fn of_obstacle(obstacle: Obstacle, checks: &'a [Check]) -> Grade<'a> {
        Grade {
            marks: checks.iter().map(Mark::of).collect(),
            obstacle: Some(obstacle),
            notes: Vec::new(),
            remarks: Vec::new(),
            has_left_a_process: false,
            time: Duration::ZERO,
        }
    }

    pub fn has_passed(&self, mark: &Mark) -> bool {
        self.obstacle.is_none() && mark.failures.is_empty() && mark.why_untried.is_none()
    }

    pub fn points(&self, mark: &Mark) -> f64 {
        if self.has_passed(mark) { mark.check.points } else { 0.0 }
    }

    pub fn is_perfect(&self) -> bool {
        self.marks.iter().all(|mark| self.has_passed(mark))
    }

    /// False for a mark that is still to be given, which 0 is not.
    pub fn is_given(&self, mark: &Mark) -> bool {
        let is_held_up =
            matches!(self.obstacle, Some(Obstacle::Machine(_) | Obstacle::Unreadable(_)));
        !is_held_up && mark.why_untried.is_none()
    }

    /// Whether every mark is given, so that there is a score.
    pub fn is_complete(&self) -> bool {
        self.marks.iter().all(|mark| self.is_given(mark))
    }

    /// What this machine failed to do, which must not count for or against the student.
    pub fn machine_fault(&self) -> Option<String> {
        if let Some(Obstacle::Machine(why)) = &self.obstacle {
            return Some(why.clone());
        }
        self.marks.iter().find_map(|mark| {
            let why = mark.why_untried.as_ref()?;
            Some(format!("`{}` could not be checked: {why}", mark.check.name))
        })
    }

    pub fn failed(&self) -> impl Iterator<Item = &Mark<'a>> {
        self.marks.iter().filter(|mark| !mark.failures.is_empty())
    }
}
