//! Finds the scores and the boards in a report, whatever its layout.

use std::ops::Range;

const TAB_STOP: usize = 8;

#[derive(Clone, Debug)]
pub enum Answer {
    Score(i64),
    /// Each row's symbols, with the column of each if it stands under a label.
    Board(Vec<Vec<(char, Option<usize>)>>),
}

#[derive(Debug, Default)]
pub struct Reading<'a> {
    /// Each answer, with the lines in which it was written.
    pub answers: Vec<(Answer, Vec<&'a str>)>,
    /// The heading and any messages.
    pub other_lines: Vec<&'a str>,
}

impl<'a> Reading<'a> {
    pub fn of(report: &'a str) -> Reading<'a> {
        let mut reading = Reading::default();
        // Where the column labels of the board that is being read stand.
        let mut labels: Option<Vec<Range<usize>>> = None;
        let mut lines = report.lines().filter(|line| !is_decoration(line)).peekable();
        while let Some(line) = lines.next() {
            let spread = without_tabs(line);
            if let (Some(labels), Some((Answer::Board(rows), written))) =
                (&labels, reading.answers.last_mut())
                && let Some(row) = row_of(&spread, rows.len(), labels)
            {
                rows.push(row);
                written.push(line);
                continue;
            }
            labels = labels_of(&spread).or_else(|| labels_after_words(line, lines.peek()?));
            if labels.is_some() {
                reading.answers.push((Answer::Board(Vec::new()), vec![line]));
            } else if let Some(score) = score_of(line) {
                reading.answers.push((Answer::Score(score), vec![line]));
            } else if let Some((score, next)) = lines
                .peek()
                .and_then(|next| Some((score_of(&format!("{line}{next}"))?, *next)))
                .filter(|_| line.trim().eq_ignore_ascii_case("score:"))
            {
                reading.answers.push((Answer::Score(score), vec![line, next]));
                lines.next();
            } else {
                reading.other_lines.push(line);
            }
        }
        reading
    }

    /// Whether every symbol of every board stands under a column label.
    pub fn is_aligned(&self) -> bool {
        let is_aligned = |answer: &Answer| match answer {
            Answer::Score(_) => true,
            Answer::Board(rows) => rows.iter().flatten().all(|(_, col)| col.is_some()),
        };
        self.answers.iter().all(|(answer, _)| is_aligned(answer))
    }
}

impl Answer {
    pub fn agrees_with(&self, other: &Answer, columns_count: bool) -> bool {
        let same_row = |(one, other): (&Vec<(char, _)>, &Vec<(char, _)>)| {
            if columns_count {
                one == other
            } else {
                one.iter().map(|cell| cell.0).eq(other.iter().map(|cell| cell.0))
            }
        };
        match (self, other) {
            (Answer::Score(one), Answer::Score(other)) => one == other,
            (Answer::Board(one), Answer::Board(other)) => {
                one.len() == other.len() && one.iter().zip(other).all(same_row)
            }
            _ => false,
        }
    }
}

/// A blank line, or a rule such as `-----` or `+---+---+`.
fn is_decoration(line: &str) -> bool {
    let is_made_of = |strokes: &str| {
        line.chars().all(|letter| letter.is_whitespace() || strokes.contains(letter))
    };
    is_made_of("-=_") || (line.contains("--") && is_made_of("-=_+|"))
}

/// Labels that share their line with a heading, as in `Board: 0 1 2`. Since a message
/// may end in such numbers too, they count only if row 0 comes next.
fn labels_after_words(line: &str, next_line: &str) -> Option<Vec<Range<usize>>> {
    let mut spread = without_tabs(line);
    let first_digit = spread.iter().position(char::is_ascii_digit)?;
    spread[..first_digit].fill(' ');
    let labels = labels_of(&spread).filter(|labels| {
        labels.len() > 1 || line.to_lowercase().contains("board") || line.contains(['/', '\\'])
    })?;
    row_of(&without_tabs(next_line), 0, &labels).map(|_| labels)
}

/// The line as a terminal shows it, with a space for any `|` between cells.
fn without_tabs(line: &str) -> Vec<char> {
    let mut spread = Vec::new();
    for letter in line.chars() {
        match letter {
            '\t' => spread.resize((spread.len() / TAB_STOP + 1) * TAB_STOP, ' '),
            _ if letter == '|' || letter.is_whitespace() => spread.push(' '),
            _ => spread.push(letter),
        }
    }
    spread
}

/// `Score: 24`, also with other words before it, as in `The score is 24.`
fn score_of(line: &str) -> Option<i64> {
    let line = line.to_lowercase();
    let (before, after) = line.split_once("score")?;
    let is_punctuation = |letter: char| letter.is_whitespace() || ":=.!".contains(letter);
    let after = after
        .trim_matches(is_punctuation)
        .trim_start_matches("is")
        .trim_end_matches("points")
        .trim_end_matches("point");
    let is_message =
        before.contains(|letter: char| !letter.is_alphabetic() && !letter.is_whitespace());
    after.trim_matches(is_punctuation).parse().ok().filter(|_| !is_message)
}

/// The places of the labels, if this line is `0 1 2 ...`. They may start again after 9.
fn labels_of(line: &[char]) -> Option<Vec<Range<usize>>> {
    let mut labels = Vec::new();
    let mut place = 0;
    while let Some(blanks) = line[place..].iter().position(|&letter| letter != ' ') {
        let start = place + blanks;
        place = start + label_length(&line[start..], labels.len())?;
        labels.push(start..place);
    }
    (!labels.is_empty()).then_some(labels)
}

/// The length of the label `number`, if `text` starts with it.
fn label_length(text: &[char], number: usize) -> Option<usize> {
    let spellings = [format!("{number:02}"), number.to_string(), (number % 10).to_string()];
    let fits = |spelling: &&String| text.iter().copied().take(spelling.len()).eq(spelling.chars());
    spellings.iter().find(fits).map(String::len)
}

/// The symbols of row `number`, if this line is that row.
fn row_of(
    line: &[char],
    number: usize,
    labels: &[Range<usize>],
) -> Option<Vec<(char, Option<usize>)>> {
    let indent = line.iter().position(|&letter| letter != ' ')?;
    let label_end = indent + label_length(&line[indent..], number)?;
    // Column labels that start over the row's own label are not meant to line up with anything.
    let labels = if labels[0].start < label_end { &[] } else { labels };
    let mut row = Vec::new();
    for (place, &letter) in line.iter().enumerate().skip(label_end) {
        match letter {
            ' ' | '.' | '_' | ':' | ')' => {}
            _ if letter.is_alphanumeric() => return None,
            _ => row.push((letter, labels.binary_search_by(|label| order_of(label, place)).ok())),
        }
    }
    Some(row)
}

fn order_of(label: &Range<usize>, place: usize) -> std::cmp::Ordering {
    if label.contains(&place) { std::cmp::Ordering::Equal } else { label.start.cmp(&place) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn agrees(report: &str) -> bool {
        let (expected, found) =
            (Reading::of("Board:\n  0 1 2\n0   + -\n1\n-------\nScore: 4"), Reading::of(report));
        let mut pairs = expected.answers.iter().zip(&found.answers);
        expected.answers.len() == found.answers.len()
            && pairs.all(|(one, other)| one.0.agrees_with(&other.0, found.is_aligned()))
    }

    #[test]
    fn layout_is_forgiven() {
        for report in [
            "Ada, CS 2704\n===\n\t0\t1\t2\n0\t \t+\t-\n1\t \t \t \n\nSCORE = 4",
            "0 1 2\n0   + -\n1\nScore:\n4",
            "touch 0 1\nBoard: 0 1 2\n0   + -\n1\nScore: 4",
            "r/c 0 1 2\n   +------+\n0  |  + - |\n1  |      |\nScore: 4",
            "   | 0 | 1 | 2 |\n----------------\n 0 |   | + | - |\n 1 |   |   |   |\nThe score is 4 points.",
            " 012\n0 +-\n1\nScore:4",
            "    0  1  2\n0:    +  -\n1:\nscore 4",
        ] {
            assert!(agrees(report), "{report}");
        }
    }

    #[test]
    fn a_wrong_answer_is_not() {
        for report in [
            "  0 1 2\n0 + -\n1\nScore: 4",
            "  0 1 2\n0\n1   + -\nScore: 4",
            "  0 1 2\n0   + -\nScore: 4",
            "0 1 2\n0   - +\n1\nScore: 4",
            "  0 1 2\n0   + -\n1\nScore: -4",
            "  0 1 2\n0   + -\n1\nScore: 4\nScore: 4",
            "Score: 4\n  0 1 2\n0   + -\n1",
        ] {
            assert!(!agrees(report), "{report}");
        }
    }
}
