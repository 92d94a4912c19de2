//! A submission's source files as the student wrote them, and where each function is in them.

use std::collections::HashMap;
use std::ops::RangeInclusive;

#[derive(Debug, Default)]
pub struct Code {
    /// The text of each file, by its path in the submission.
    pub files: HashMap<String, String>,
    pub functions: Vec<Function>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// With its class, as in `Board::Insert`.
    pub name: String,
    pub file: String,
    /// Counted from 1.
    pub lines: RangeInclusive<usize>,
    /// Whether it is a single plain statement, as a getter is.
    pub is_trivial: bool,
}

impl Code {
    /// The function that has this line. Python's lines outside any count as one that has the file's name.
    pub fn function_at(&self, file: &str, line: usize) -> Option<Function> {
        let has_line =
            |function: &&Function| function.file == file && function.lines.contains(&line);
        self.functions.iter().find(has_line).cloned().or_else(|| {
            let lines = 1..=self.files.get(file)?.lines().count();
            Some(Function {
                name: file.to_owned(),
                file: file.to_owned(),
                lines,
                is_trivial: false,
            })
        })
    }

    pub fn is_trivial_at(&self, file: &str, line: usize) -> bool {
        self.function_at(file, line).is_some_and(|function| function.is_trivial)
    }
}

impl Function {
    /// Its name without its class.
    pub fn own_name(&self) -> &str {
        self.name.rsplit([':', '.']).next().unwrap_or(&self.name)
    }
}
