//! A grid's first line, if that gives its rows, its columns and perhaps its colors.

use super::cells::Row;
use super::color::Color;
use super::table::Table;
use crate::diagnostic::counted;

#[derive(Clone, Copy)]
pub struct Header {
    rows: usize,
    cols: usize,
    pub colors: Option<usize>,
}

impl Header {
    /// `3 3`, `3,3,2` or `3x3`. Whether it is a header, only the rest of the grid can tell.
    pub fn of(row: &Row) -> Option<Header> {
        let mut words = row.words();
        if let [only] = words[..] {
            words = only.split(['x', '\u{D7}']).collect();
        }
        let count = |word: &&str| match Color::of(word) {
            Color::Number(number) if number >= 1.0 && number.fract() == 0.0 => {
                Some(number as usize)
            }
            _ => None,
        };
        match words.iter().take(4).map(count).collect::<Option<Vec<usize>>>()?[..] {
            [rows, cols] => Some(Header { rows, cols, colors: None }),
            [rows, cols, colors] => Some(Header { rows, cols, colors: Some(colors) }),
            _ => None,
        }
    }

    /// How the grid below differs from what this says of it.
    pub fn misfit(self, below: &Table) -> Option<String> {
        let (shape, colors) = (below.shape(), below.colors.len());
        if (self.rows, self.cols) != (shape.rows, shape.cols) {
            let size =
                |rows, cols| format!("{} of {}", counted(rows, "row"), counted(cols, "cell"));
            let (said, found) = (size(self.rows, self.cols), size(shape.rows, shape.cols));
            return Some(format!("it says {said}, and below it are {found}"));
        }
        let said = self.colors.filter(|&said| said < colors)?;
        Some(format!("it says {}, and below it are {colors}", counted(said, "color")))
    }
}
