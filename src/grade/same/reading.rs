//! Finds the scores and the boards in a report, whatever its layout.

use std::ops::Range;

use super::dialect::Dialect;

const TAB_STOP: usize = 8;

#[derive(Clone, Debug)]
pub enum Answer {
    Score(i64),
    /// The pieces of each row.
    Board(Vec<Vec<Piece>>),
}

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// As boardsh writes it.
    pub symbol: char,
    /// How far it stands from the start of its line.
    pub place: usize,
    /// `None` if the layout does not tell.
    pub col: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Reading<'a> {
    /// Each answer, with the lines in which it was written.
    pub answers: Vec<(Answer, Vec<&'a str>)>,
    /// The heading and any messages.
    pub other_lines: Vec<&'a str>,
}

impl<'a> Reading<'a> {
    pub fn of(report: &'a str, dialect: &Dialect) -> Reading<'a> {
        let mut reading = Reading::default();
        let label = &dialect.score_label.to_lowercase();
        // Where the column labels of the board that is being read stand.
        let mut labels: Option<Vec<Range<usize>>> = None;
        let mut lines = report.lines().filter(|line| !is_decoration(line)).peekable();
        while let Some(line) = lines.next() {
            let spread = without_tabs(line);
            if let (Some(labels), Some((Answer::Board(rows), written))) =
                (&labels, reading.answers.last_mut())
                && let Some(row) = row_of(&spread, rows.len(), labels, dialect)
            {
                rows.push(row);
                written.push(line);
                continue;
            }
            labels =
                labels_of(&spread).or_else(|| labels_after_words(line, lines.peek()?, dialect));
            if labels.is_some() {
                reading.answers.push((Answer::Board(Vec::new()), vec![line]));
            } else if let Some(score) = score_of(line, label) {
                reading.answers.push((Answer::Score(score), vec![line]));
            } else if let Some((score, next)) = lines
                .peek()
                .and_then(|next| Some((score_of(&format!("{line}{next}"), label)?, *next)))
                .filter(|_| line.trim().to_lowercase() == format!("{label}:"))
            {
                reading.answers.push((Answer::Score(score), vec![line, next]));
                lines.next();
            } else {
                reading.other_lines.push(line);
            }
        }
        reading
    }

    /// Settles which column each piece is in. A full row shows where the columns are, whatever the
    /// labels do. Without one, the labels count if every piece stands under one.
    pub fn find_columns(&mut self, cols: usize) {
        // A label of two digits may push its row to the right.
        let has_short_labels = self.answers.iter().all(|(_, lines)| lines.len() <= 11);
        let boards = self.answers.iter_mut().filter_map(|(answer, _)| match answer {
            Answer::Board(rows) => Some(rows),
            Answer::Score(_) => None,
        });
        let mut rows: Vec<&mut Vec<Piece>> = boards.flatten().collect();
        if rows.iter().flat_map(|row| row.iter()).all(|piece| piece.col.is_some()) {
            return;
        }
        let places =
            |row: &[Piece]| -> Vec<usize> { row.iter().map(|piece| piece.place).collect() };
        let full_rows: Vec<Vec<usize>> =
            rows.iter().filter(|row| row.len() == cols).map(|row| places(row)).collect();
        let columns = full_rows
            .first()
            .filter(|first| has_short_labels && full_rows.iter().all(|row| row == *first));
        for piece in rows.iter_mut().flat_map(|row| row.iter_mut()) {
            // A piece between two columns is in none that a board has.
            piece.col =
                columns.map(|places| places.binary_search(&piece.place).unwrap_or(usize::MAX));
        }
    }
}

impl Answer {
    pub fn agrees_with(&self, other: &Answer) -> bool {
        let same_piece = |(one, other): (&Piece, &Piece)| {
            one.symbol == other.symbol
                && one.col.zip(other.col).is_none_or(|(one, other)| one == other)
        };
        let same_row = |(one, other): (&Vec<Piece>, &Vec<Piece>)| {
            one.len() == other.len() && one.iter().zip(other).all(same_piece)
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
        line.chars().all(|letter| {
            letter.is_whitespace() || is_box_drawing(letter) || strokes.contains(letter)
        })
    };
    is_made_of("-=_") || (line.contains("--") && is_made_of("-=_+|"))
}

fn is_box_drawing(letter: char) -> bool {
    matches!(letter, '\u{2500}'..='\u{257F}')
}

/// Labels that share their line with a heading, as in `Board: 0 1 2`. Since a message
/// may end in such numbers too, they count only if row 0 comes next.
fn labels_after_words(line: &str, next_line: &str, dialect: &Dialect) -> Option<Vec<Range<usize>>> {
    let mut spread = without_tabs(line);
    let first_digit = spread.iter().position(char::is_ascii_digit)?;
    spread[..first_digit].fill(' ');
    let labels = labels_of(&spread).filter(|labels| {
        labels.len() > 1 || line.to_lowercase().contains("board") || line.contains(['/', '\\'])
    })?;
    row_of(&without_tabs(next_line), 0, &labels, dialect).map(|_| labels)
}

/// The line as a terminal shows it, with a space for any frame around a cell.
fn without_tabs(line: &str) -> Vec<char> {
    let mut spread = Vec::new();
    for letter in line.chars() {
        match letter {
            '\t' => spread.resize((spread.len() / TAB_STOP + 1) * TAB_STOP, ' '),
            _ if "|[]".contains(letter) || is_box_drawing(letter) || letter.is_whitespace() => {
                spread.push(' ')
            }
            _ => spread.push(letter),
        }
    }
    spread
}

/// `Score: 24`, also among other words, as in `The score is 24 points.` `label` is in lowercase.
fn score_of(line: &str, label: &str) -> Option<i64> {
    const FILLERS: [&str; 12] = [
        "d",
        "is",
        "of",
        "now",
        "so",
        "far",
        "point",
        "points",
        "pts",
        "currently",
        "total",
        "the",
    ];
    let line = line.to_lowercase();
    let (before, after) = line.split_once(label)?;
    let is_message =
        before.contains(|letter: char| letter.is_ascii_digit() || ":\"'`".contains(letter));
    let after = after.replace("->", " ").replace("--", " ");
    let is_punctuation = |letter: char| letter.is_whitespace() || ":=.!>*[]()|".contains(letter);
    let mut words = after
        .split(is_punctuation)
        .filter(|word| !word.is_empty() && *word != "-" && !FILLERS.contains(word));
    let score = words.next()?.parse().ok()?;
    (!is_message && words.next().is_none()).then_some(score)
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
    dialect: &Dialect,
) -> Option<Vec<Piece>> {
    let indent = line.iter().position(|&letter| letter != ' ')?;
    let label_end = indent + label_length(&line[indent..], number)?;
    // Column labels that start over the row's own label are not meant to line up with anything.
    let labels = if labels[0].start < label_end { &[] } else { labels };
    let mut row = Vec::new();
    for (place, &letter) in line.iter().enumerate().skip(label_end) {
        let symbol = match dialect.own_symbol(letter) {
            Some(symbol) => symbol,
            None if " ._:)".contains(letter) => continue,
            None if letter.is_alphanumeric() => return None,
            None => char::REPLACEMENT_CHARACTER,
        };
        let col = labels.binary_search_by(|label| order_of(label, place)).ok();
        row.push(Piece { symbol, place, col });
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
        let read = |report| {
            let mut reading = Reading::of(report, &Dialect::new(None, None).unwrap());
            reading.find_columns(3);
            reading.answers
        };
        let (expected, found) =
            (read("Board:\n  0 1 2\n0   + -\n1\n-------\nScore: 4"), read(report));
        expected.len() == found.len()
            && expected.iter().zip(&found).all(|(one, other)| one.0.agrees_with(&other.0))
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
