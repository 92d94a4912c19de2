//! Gradescope's results.json.

use serde_json::{Value, json};

use super::code::Extent;
use super::row::Row;
use super::summary::LEFT_A_PROCESS;
use super::text::{details, preamble, why_not_counted};
use crate::grade::marks::Mark;
use crate::show::{Text, escaped};

pub fn gradescope(row: &Row) -> String {
    let grade = &row.grade;
    let test = |mark: &Mark| {
        let output = match &grade.obstacle {
            Some(obstacle) => escaped(obstacle.summary()),
            None if mark.failures.is_empty() => match why_not_counted(grade, mark) {
                Some(reason) => format!("{}\nThis check is {reason}.", mark.check.rule),
                None => mark.check.rule.to_owned(),
            },
            None => Text::plain(|text| details(grade, mark, Extent::Methods, text)),
        };
        json!({
            "name": mark.check.name,
            "score": number(grade.points(mark)),
            "max_score": number(mark.check.points),
            "status": if grade.has_passed(mark) { "passed" } else { "failed" },
            "output": output,
            "output_format": "text",
            "visibility": if mark.check.is_hidden { "hidden" } else { "visible" },
        })
    };
    let tests: Vec<Value> = grade.marks.iter().map(test).collect();
    // By-hand items are marked in Gradescope itself, which adds them to this.
    let score = row.score.so_far();
    let mut results =
        json!({ "score": number(score), "execution_time": grade.time.as_secs(), "tests": tests });
    let mut output = preamble(grade);
    for sentence in row.score.without_hidden().explanation() {
        output += &format!("{}\n", escaped(&sentence));
    }
    output += if grade.has_left_a_process { LEFT_A_PROCESS } else { "" };
    if !output.is_empty() {
        results["output"] = output.into();
        // Without this, Gradescope takes a compiler's `vector<int>` for HTML.
        results["output_format"] = "text".into();
    }
    format!("{results:#}\n")
}

/// Whole points are written without a `.0`.
fn number(points: f64) -> Value {
    if points.fract() == 0.0 { json!(points as u64) } else { json!(points) }
}
