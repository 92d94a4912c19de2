//! The list of lessons, and the record of those that were finished.

use super::{Style, Text, escaped};
use crate::teach::{BuiltInLesson, Finish, LESSONS};

pub fn list(finishes: &[Finish], text: &mut Text) {
    for (lesson, number) in LESSONS.iter().zip(1..) {
        let mark = if lesson.is_among(finishes) { "done" } else { "" };
        write!(text, "{number:<4}");
        text.styled(Style::Strong, &format!("{:15}", lesson.name));
        text.styled(Style::Good, &format!("{mark:6}")).line(lesson.title());
    }
    let next = BuiltInLesson::next(None, finishes).name;
    if finishes.is_empty() {
        writeln!(text, "\nStart one with `learn NAME`, such as `learn {next}`.");
    } else {
        writeln!(text, "\nNext: `learn {next}`. `learn --record` prints a record to hand in.");
    }
}

pub fn record(finishes: &[Finish], text: &mut Text) {
    let finished = LESSONS.iter().filter(|lesson| lesson.is_among(finishes)).count();
    // The practice lesson goes on for ever, so it can never be finished.
    writeln!(text, "boardsh lessons finished: {finished} of {}", LESSONS.len() - 1);
    if !finishes.is_empty() {
        text.styled(Style::Strong, "date (UTC)  tasks  unaided  answers shown  lesson").end_line();
    }
    for Finish { lesson, date, tally } in finishes {
        let counts = format!("{:5}  {:7}  {:13}", tally.tasks, tally.unaided, tally.shown);
        writeln!(text, "{:10}  {counts}  {}", escaped(date), escaped(lesson));
    }
}
