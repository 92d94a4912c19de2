//! What every form of a report says of a grade as a whole.

use crate::grade::marks::{Grade, Mark, Obstacle};

pub const LEFT_A_PROCESS: &str = "The program left a child process running, which was ended.";

/// The points earned on `marks`, and the most that they offer.
pub fn totals<'a>(grade: &Grade, marks: impl IntoIterator<Item = &'a Mark<'a>>) -> (f64, f64) {
    let add = |(score, most): (f64, f64), mark: &Mark| {
        (score + grade.points(mark), most + mark.check.points)
    };
    let (score, most) = marks.into_iter().fold((0.0, 0.0), add);
    // Tenths do not add up exactly in binary.
    let rounded = |points: f64| (points * 1e6).round() / 1e6;
    (rounded(score), rounded(most))
}

/// The one line that says most about a grade, and then what was left ungraded.
pub fn note(grade: &Grade) -> String {
    let first_failure = grade
        .failed()
        .next()
        .map(|mark| format!("{}: {}", mark.check.name, mark.failures[0].fault.summary));
    let main = grade
        .machine_fault()
        .or(grade.obstacle.as_ref().map(Obstacle::in_one_line))
        .or(first_failure)
        .or(grade.has_left_a_process.then(|| LEFT_A_PROCESS.to_owned()));
    let sentences: Vec<String> = main.into_iter().chain(grade.remarks.clone()).collect();
    sentences.join(" ")
}
