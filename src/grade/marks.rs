//! What grading one program comes to: a mark for each check, or the reason why there are none.

use std::sync::LazyLock;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::check::{Check, Method};
use super::fault::Failure;
use super::timings::Timings;

/// Why there is no program to grade.
#[derive(Clone, Debug, Serialize, Deserialize)]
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

#[derive(Serialize, Deserialize)]
pub struct Mark<'a> {
    /// It is not stored, since its points may be changed after the program has been run.
    #[serde(skip, default = "placeholder")]
    pub check: &'a Check,
    /// Each distinct fault.
    pub failures: Vec<Failure>,
    /// The failed check whose fault this one has run into as well. It is not charged for that.
    pub same_fault_as: Option<String>,
    /// Why this machine could not make the check, which is then neither passed nor failed.
    pub why_untried: Option<String>,
    /// Why the check could not be made on this program, which keeps its points all the same.
    pub why_not_checked: Option<String>,
    /// What `growth` has measured, if it is passed. A grade that an earlier release stored has none.
    #[serde(default)]
    pub timings: Vec<Timings>,
}

#[derive(Serialize, Deserialize)]
pub struct Grade<'a> {
    pub marks: Vec<Mark<'a>>,
    pub obstacle: Option<Obstacle>,
    /// How the submission was built and read.
    pub notes: Vec<String>,
    /// What was handed in and not graded, of which the teacher should know.
    pub remarks: Vec<String>,
    pub has_left_a_process: bool,
    pub time: Duration,
    /// The call of `boardsh debug` that opens this program, if there is one.
    #[serde(skip)]
    pub debug_call: Option<String>,
}

/// A stored mark has this for its check, until `Grade::restored` gives it the real one.
fn placeholder() -> &'static Check {
    static NONE: LazyLock<Check> = LazyLock::new(|| Check::new("", "", Method::Classes));
    &NONE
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
        Mark {
            check,
            failures: Vec::new(),
            same_fault_as: None,
            why_untried: None,
            why_not_checked: None,
            timings: Vec::new(),
        }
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
            debug_call: None,
        }
    }

    /// A grade that was stored as JSON after it was made with the same `checks`.
    pub fn restored(stored: &serde_json::Value, checks: &'a [Check]) -> Option<Grade<'a>> {
        let mut grade = Grade::deserialize(stored).ok()?;
        for (mark, check) in grade.marks.iter_mut().zip(checks) {
            mark.check = check;
        }
        (grade.marks.len() == checks.len()).then_some(grade)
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
