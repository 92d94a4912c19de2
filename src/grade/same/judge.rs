//! Compares a program's report with the right answers.

use std::collections::HashSet;

use super::dialect::Dialect;
use super::model::{self, Played};
use super::reading::{Answer, Reading};
use crate::grade::examiner::Flaw;
use crate::grade::fault::{Fault, FaultKind, last_lines};
use crate::grade::line::{Line, text_of};
use crate::grade::process::{Capture, Ending};
use crate::grade::words::words_of;

pub struct Judge<'a> {
    pub dialect: &'a Dialect,
    /// The input.
    pub lines: &'a [Line],
}

impl Judge<'_> {
    /// `usual` gives the program's output on a sound input, in which a message would stand out.
    pub fn first_fault(
        &self,
        played: &Played,
        output: &Capture,
        usual: &dyn Fn() -> String,
    ) -> Option<Fault> {
        let report = output.report.as_deref().unwrap_or("");
        if let Some(fault) = Fault::of_ending(&output.ending) {
            let printed = report.lines().chain(output.stdout.lines()).collect();
            return Some(fault.with("found", last_lines(printed)).with_last_words(output));
        }
        let has_message = played.flaw.is_some() && self.has_message(&output.everything(), &usual());
        if output.report.is_none() && !has_message {
            let fault = Fault::new(FaultKind::NoReport, "The program wrote no sgOut.txt.");
            return Some(
                fault
                    .with_last_words(output)
                    .with("found", last_lines(output.stdout.lines().collect())),
            );
        }
        let found = self.read(report, played);
        let fault = match played.flaw {
            None | Some(Flaw::Command) => self.first_difference(played, &found, output),
            Some(Flaw::Board) => faulty_board_shown(played, &found),
            Some(Flaw::SurplusRow) => None,
        };
        fault.or_else(|| {
            let silence = Fault::new(
                FaultKind::NoMessage,
                "The input is faulty, and the program printed no message about it.",
            );
            let printed = output.everything();
            (played.flaw.is_some() && !has_message)
                .then(|| silence.with("found", last_lines(printed.lines().collect())))
        })
    }

    /// Puts the answers of the teacher's own program in the place of the rules'. `None` if it gave none.
    pub fn follow_reference(&self, played: &mut Played, output: &Capture) -> Option<()> {
        let found = self.read(output.report.as_deref().unwrap_or(""), played);
        if played.flaw.is_none() && found.answers.len() < played.answers.len() {
            return None;
        }
        for (wanted, (answer, printed)) in played.answers.iter_mut().zip(found.answers) {
            wanted.answer = answer;
            wanted.printed = printed.into_iter().map(str::to_owned).collect();
            wanted.is_in_dialect = true;
        }
        Some(())
    }

    fn read<'r>(&self, report: &'r str, played: &Played) -> Reading<'r> {
        let mut reading = Reading::of(report, self.dialect);
        reading.find_columns(played.cols);
        reading
    }

    fn first_difference(
        &self,
        played: &Played,
        found: &Reading,
        output: &Capture,
    ) -> Option<Fault> {
        let pairs = played.answers.iter().zip(&found.answers);
        let agreed =
            pairs.take_while(|(wanted, (answer, _))| wanted.answer.agrees_with(answer)).count();
        let number = agreed + 1;
        let Some(wanted) = played.answers.get(agreed) else {
            let (extra, lines) = found.answers.get(agreed)?;
            // Nothing forbids a program to sign off with the final score.
            let is_farewell = matches!(extra, Answer::Score(_))
                && number == found.answers.len()
                && lines[0].to_lowercase().contains("final");
            let fault =
                Fault::new(FaultKind::ExtraAnswer, format!("Answer {number} should not be there."));
            return (!is_farewell).then(|| fault.with("found", lines.clone()));
        };
        let command = self.lines[wanted.line].word();
        let about = |what: &str| {
            format!("Answer {number}, to `{command}` on line {}, {what}", wanted.line + 1)
        };
        let expected = wanted.printed.iter().map(|line| {
            if wanted.is_in_dialect { line.clone() } else { self.dialect.line_of_report(line) }
        });
        let fault = match found.answers.get(agreed) {
            Some((_, lines)) => Fault::new(FaultKind::WrongAnswer, about("differs."))
                .with("expected", expected)
                .with("found", lines.clone()),
            None if played.flaw.is_some() => return None,
            None if output.ending != Ending::Succeeded => {
                let summary = about("is missing, since the program has stopped before it.");
                Fault::new(FaultKind::MissingAnswer, summary).with_last_words(output)
            }
            None => {
                let summary = about(&format!(
                    "is missing from sgOut.txt, or is not laid out as a labelled board or as `{}: N`.",
                    self.dialect.score_label
                ));
                let fault =
                    Fault::new(FaultKind::MissingAnswer, summary).with("expected", expected);
                fault.with("found", last_lines(found.other_lines.clone())).with_last_words(output)
            }
        };
        Some(fault.at(wanted.line, command))
    }

    /// Whether the program wrote a word that it does not write for a sound input, and that is no
    /// echo of this one.
    fn has_message(&self, output: &str, usual: &str) -> bool {
        let echoed = text_of(&self.dialect.input(self.lines));
        let known: HashSet<String> = words_of(usual).chain(words_of(&echoed)).collect();
        let is_row = |word: &str| {
            word.chars().all(|letter| {
                letter
                    .to_uppercase()
                    .chain([letter])
                    .any(|letter| self.dialect.own_symbol(letter).is_some())
            })
        };
        let other_lines = Reading::of(output, self.dialect).other_lines;
        other_lines
            .into_iter()
            .flat_map(words_of)
            .any(|word| !known.contains(&word) && !is_row(&word))
    }
}

/// For each answer that the input asks for, whether the program has got it right.
pub fn right_answers(lines: &[Line], output: &Capture, dialect: &Dialect) -> Vec<bool> {
    let played = model::play(lines).unwrap_or_default();
    let found = Judge { dialect, lines }.read(output.report.as_deref().unwrap_or(""), &played);
    let pairs = played.answers.iter().zip(&found.answers);
    pairs.map(|(wanted, (answer, _))| wanted.answer.agrees_with(answer)).collect()
}

fn faulty_board_shown(played: &Played, found: &Reading) -> Option<Fault> {
    let shows_pieces = |answer: &Answer| matches!(answer, Answer::Board(rows) if rows.iter().any(|row| !row.is_empty()));
    let (_, board) =
        found.answers.iter().skip(played.answers.len()).find(|(answer, _)| shows_pieces(answer))?;
    Some(
        Fault::new(FaultKind::ExtraAnswer, "The board is faulty, and the program played on it.")
            .with("found", board.clone()),
    )
}
