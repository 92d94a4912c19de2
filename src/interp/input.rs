//! A source of lines, and what it is in the middle of.

use std::path::{Path, PathBuf};

use super::output::Usage;
use crate::files;
use crate::syntax::grammar::{is_blank, main_word};
use crate::syntax::{BoardDraft, Diagnostic, KeptLine, LineReader, Parser, Recovery, SourceFile};

/// The state of one source between two of its lines.
#[derive(Debug)]
pub struct Input {
    pub(super) parser: Parser,
    pub(super) usage: Usage,
    /// Whether an error is reported and passed over, and does not end the run.
    pub(super) keeps_going: bool,
    /// Whether only the Same assignment's five commands are allowed.
    pub(super) is_assignment: bool,
    pub(super) rows: Rows,
}

/// What a row of symbols would mean at this point.
#[derive(Debug)]
pub enum Rows {
    Unexpected,
    /// The next row of this board, which that `size` line announced.
    Awaited(BoardDraft, KeptLine),
    /// One too many for the board just read, which has this many.
    Surplus(usize),
    /// Part of a board whose fault has been reported.
    Spoiled,
}

/// What the next line continues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expecting {
    Statement,
    Block { depth: usize },
    Row { number: usize, of: usize },
}

impl Input {
    /// A script that was named on the command line.
    pub fn script(keeps_going: bool) -> Self {
        Input {
            parser: Parser::default(),
            usage: Usage::TopLevel,
            keeps_going,
            is_assignment: false,
            rows: Rows::Unexpected,
        }
    }

    /// Lines that are typed, or shown as if they were.
    pub fn typed(keeps_going: bool) -> Self {
        Input { usage: Usage::Typed, ..Input::script(keeps_going) }
    }

    /// The command file of the Same assignment.
    pub fn assignment() -> Self {
        Input { is_assignment: true, ..Input::script(false) }
    }

    pub(super) fn nested() -> Self {
        Input { usage: Usage::Nested, ..Input::script(false) }
    }

    /// Prepares for what was typed or pasted next.
    pub fn begin_entry(&mut self, recovery: Recovery) {
        self.parser.recovery = recovery;
        self.parser.in_save = false;
    }

    pub fn expecting(&self) -> Expecting {
        match (&self.rows, self.parser.depth()) {
            (Rows::Awaited(draft, _), _) => {
                Expecting::Row { number: draft.rows_read() + 1, of: draft.shape.rows }
            }
            (_, 0) => Expecting::Statement,
            (_, depth) => Expecting::Block { depth },
        }
    }

    /// Whether feeding this line will make a statement run.
    pub fn is_completed_by(&self, text: &str) -> bool {
        if text.trim_start_matches(is_blank).chars().next().is_none_or(|first| first == ';') {
            return false;
        }
        match self.expecting() {
            Expecting::Row { number, of } => number == of,
            _ => self.parser.depth_after(text) == 0 && main_word(text) != "size",
        }
    }

    /// Whether the latest error was in a board: its size, or its rows.
    pub fn has_faulty_board(&self) -> bool {
        matches!(self.rows, Rows::Spoiled)
    }

    /// Forgets a block or a board that is half entered.
    pub fn cancel(&mut self) {
        self.parser = Parser::default();
        self.rows = Rows::Unexpected;
    }
}

/// An input together with the stream that feeds it.
pub struct Script {
    pub reader: LineReader,
    pub input: Input,
    /// The real path, by which a cycle is recognized.
    pub(super) path: Option<PathBuf>,
}

impl Script {
    pub fn new(reader: LineReader, input: Input) -> Self {
        Script { reader, input, path: None }
    }

    pub fn of_text(name: &str, text: &str, input: Input) -> Self {
        Script::new(LineReader::of_text(SourceFile::named(name), text), input)
    }

    /// A file's first two lines, by which boardsh knows its own output.
    pub fn first_lines(path: &Path) -> [String; 2] {
        let Ok(mut script) = Script::open(path, Input::nested()) else { return Default::default() };
        std::array::from_fn(|_| match script.reader.next_line() {
            Ok(Some(line)) => line.text.trim_end().to_owned(),
            _ => String::new(),
        })
    }

    pub fn open(path: &Path, input: Input) -> Result<Self, Diagnostic> {
        let file = files::open(path).map_err(|error| {
            let error = Diagnostic::new(format!(
                "cannot open `{}`: {}",
                path.display(),
                files::reason(&error)
            ));
            let siblings = sibling_names(path);
            let typed = path.file_name().unwrap_or_default().to_string_lossy();
            error.suggest(&typed, siblings.iter().map(String::as_str).filter(|name| *name != typed))
        })?;
        let reader = LineReader::new(SourceFile::at(path), Box::new(file));
        Ok(Script { reader, input, path: path.canonicalize().ok() })
    }
}

fn sibling_names(path: &Path) -> Vec<String> {
    let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
    let entries = folder.read_dir().into_iter().flatten().flatten().take(1000);
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
