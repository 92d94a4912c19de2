//! What a Same program should write, and how its report is held against that.

use super::reading::{Answer, Reading};
use crate::grade::process::Capture;
use crate::grade::verdict::{Fault, FaultKind};
use crate::interp::Interpreter;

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

#[derive(Clone, Debug)]
pub struct Expected {
    pub report: String,
    pub flaw: Option<Flaw>,
}

impl Expected {
    pub fn of(lines: &[String]) -> Result<Expected, String> {
        let mut commands = lines.iter().filter(|line| !line.is_empty() && !line.starts_with(';'));
        if !commands.next().is_some_and(|first| first.starts_with("size\t")) {
            return Err("it must start with `size`".to_owned());
        }
        if lines.iter().any(|line| !line.starts_with(';') && line.contains("--")) {
            return Err("the assignment's commands take no options".to_owned());
        }
        let (report, has_faulty_board) = Interpreter::report(&lines.join("\n"));
        let flaw = match report.lines().rfind(|line| line.starts_with("Error: ")) {
            None => None,
            Some(error) if error.contains("too many rows") => Some(Flaw::SurplusRow),
            Some(_) if has_faulty_board => Some(Flaw::Board),
            Some(_) => Some(Flaw::Command),
        };
        Ok(Expected { report, flaw })
    }

    pub fn judge(&self, output: &Capture, usual: &dyn Fn() -> Capture) -> Option<Fault> {
        let has_message = self.flaw.is_some() && has_message(output, &usual());
        if output.report.is_none() && !has_message {
            return Some(Fault::new(FaultKind::NoReport, "The program wrote no sgOut.txt."));
        }
        let found = Reading::of(output.report.as_deref().unwrap_or(""));
        let fault = match self.flaw {
            None | Some(Flaw::Command) => self.first_difference(&found),
            Some(Flaw::Board) => self.faulty_board_shown(&found),
            Some(Flaw::SurplusRow) => None,
        };
        let is_silent = self.flaw.is_some() && !has_message;
        fault.or(is_silent.then(|| {
            Fault::new(
                FaultKind::NoMessage,
                "The input is faulty, and the program printed no message about it.",
            )
        }))
    }

    fn first_difference(&self, found: &Reading) -> Option<Fault> {
        let (expected, columns_count) = (Reading::of(&self.report), found.is_aligned());
        let pairs = expected.answers.iter().zip(&found.answers);
        let agreed = pairs
            .take_while(|(expected, found)| expected.0.agrees_with(&found.0, columns_count))
            .count();
        let number = agreed + 1;
        Some(match (expected.answers.get(agreed), found.answers.get(agreed)) {
            (Some((_, expected)), Some((_, found))) => {
                Fault::new(FaultKind::WrongAnswer, format!("Answer {number} differs."))
                    .with("expected", expected.clone())
                    .with("found", found.clone())
            }
            // Nothing forbids a program to sign off with the final score.
            (None, Some((Answer::Score(_), last)))
                if number == found.answers.len() && last[0].to_lowercase().contains("final") =>
            {
                return None;
            }
            (None, Some((_, found))) => {
                Fault::new(FaultKind::ExtraAnswer, format!("Answer {number} should not be there."))
                    .with("found", found.clone())
            }
            (Some((_, expected)), None) if self.flaw.is_none() => {
                let last_lines = &found.other_lines[found.other_lines.len().saturating_sub(5)..];
                let fault = Fault::new(
                    FaultKind::MissingAnswer,
                    format!(
                        "Answer {number} is missing from sgOut.txt, or is not laid out as a score or a labelled board."
                    ),
                );
                fault
                    .with("expected", expected.clone())
                    .with("its last other lines", last_lines.to_vec())
            }
            (_, None) => return None,
        })
    }

    fn faulty_board_shown(&self, found: &Reading) -> Option<Fault> {
        let shows_pieces = |answer: &Answer| matches!(answer, Answer::Board(rows) if rows.iter().any(|row| !row.is_empty()));
        let mut after_the_fault =
            found.answers.iter().skip(Reading::of(&self.report).answers.len());
        let (_, board) = after_the_fault.find(|(answer, _)| shows_pieces(answer))?;
        Some(
            Fault::new(
                FaultKind::ExtraAnswer,
                "The board is faulty, and the program played on it.",
            )
            .with("found", board.clone()),
        )
    }
}

/// Whether the program wrote a line of words that it does not write for a sound input.
fn has_message(output: &Capture, usual: &Capture) -> bool {
    let everything = |output: &Capture| {
        [output.report.as_deref().unwrap_or(""), &output.stdout, &output.stderr].join("\n")
    };
    let (output, usual) = (everything(output), everything(usual));
    let usual_lines = Reading::of(&usual).other_lines;
    Reading::of(&output)
        .other_lines
        .iter()
        .any(|line| line.contains(char::is_alphabetic) && !usual_lines.contains(line))
}
