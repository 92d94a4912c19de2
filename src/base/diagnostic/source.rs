//! Where a piece of text came from.

use std::path::{Path, PathBuf};
use std::rc::Rc;

/// A file, or whatever else lines come from.
#[derive(Debug)]
pub struct SourceFile {
    /// The name that errors show.
    pub name: String,
    /// Where the relative paths that it names start. Text that is in no file has no folder.
    pub folder: Option<PathBuf>,
}

const PROMPT: &str = "<prompt>";

impl SourceFile {
    pub fn at(path: &Path) -> Rc<SourceFile> {
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        Rc::new(SourceFile { name: path.display().to_string(), folder: Some(folder) })
    }

    /// Text that is in no file, such as `<prompt>`.
    pub fn named(name: &str) -> Rc<SourceFile> {
        Rc::new(SourceFile { name: name.to_owned(), folder: None })
    }

    pub fn prompt() -> Rc<SourceFile> {
        SourceFile::named(PROMPT)
    }

    pub fn is_prompt(&self) -> bool {
        self.folder.is_none() && self.name == PROMPT
    }
}

/// A stretch of a line, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Span {
        Span { start: start as u32, end: end as u32 }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end }
    }

    pub fn of(self, line: &str) -> &str {
        line.get(self.start()..self.end()).unwrap_or("")
    }
}

/// A line that is still in the reader's buffer, which spares most lines a copy.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub file: &'a Rc<SourceFile>,
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn keep(self) -> KeptLine {
        KeptLine { file: Rc::clone(self.file), number: self.number, text: self.text.into() }
    }

    /// Brackets may have joined several lines. This is the one on which `span` starts.
    pub(super) fn narrowed_to(self, span: Span) -> (KeptLine, Span) {
        let before = Span::new(0, span.start()).of(self.text);
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let text = self.text[start..].split('\n').next().unwrap_or("");
        let line = Line { number: self.number + before.matches('\n').count(), text, ..self };
        let end = if self.text.len() > start + text.len() {
            span.end().min(start + text.len())
        } else {
            span.end()
        };
        (line.keep(), Span::new(span.start() - start, end - start))
    }
}

/// A line that outlives the reader's buffer: in a block, or in an error.
#[derive(Clone, Debug)]
pub struct KeptLine {
    pub file: Rc<SourceFile>,
    pub number: usize,
    pub text: Rc<str>,
}

impl KeptLine {
    pub fn as_line(&self) -> Line<'_> {
        Line { file: &self.file, number: self.number, text: &self.text }
    }
}
