//! Turns the lines of one source into top-level statements, a line at a time.

use super::ast::{Function, Located, Statement};
use super::blocks::{OpenBlocks, opens_block, stray_row};

use super::grammar::{Content, Grammar, is_preamble, main_word};
use super::{Diagnostic, Line, Names};

/// A save's first line is this, and then the version of its format.
pub const SAVE_HEADER: &str = "; boardsh save ";
pub const SAVE_VERSION: u32 = 1;

/// What a faulty line does to the block or the board that it is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Recovery {
    /// The rest of it is passed over, and none of it runs.
    #[default]
    Skip,
    /// Only the line is dropped, so that it can be typed again.
    Retry,
}

/// What a line came to.
#[derive(Debug)]
pub enum Parsed {
    /// A blank line, a comment, or part of a block.
    Nothing,
    /// A statement that is all on this line.
    Simple(Statement),
    /// A block that this line closed.
    Block(Located),
    /// A row of symbols at the top level.
    Row,
}

#[derive(Debug, Default)]
pub struct Parser {
    pub recovery: Recovery,
    /// A warning about the latest line, for the caller to take.
    pub warning: Option<Diagnostic>,
    blocks: OpenBlocks,
    /// How many `end`s it takes to get out of a faulty block.
    skipped_depth: usize,
    /// In a save, no `def` takes the place of a built-in.
    pub in_save: bool,
}

impl Parser {
    /// How many blocks are open.
    pub fn depth(&self) -> usize {
        self.blocks.depth() + self.skipped_depth
    }

    /// How many blocks will be open after a line.
    pub fn depth_after(&self, text: &str) -> usize {
        depth_after(self.depth(), text)
    }

    /// The `def` whose body is being read.
    pub fn open_def(&self) -> Option<&Function> {
        self.blocks.open_def()
    }

    /// Passes over a block whose header was faulty, through its `end`.
    pub fn skip_block(&mut self) {
        self.skipped_depth = 1;
    }

    /// Passes over the rest of the blocks that are open, and drops them.
    pub fn spoil_open_blocks(&mut self) {
        self.skipped_depth = self.depth();
        self.blocks = OpenBlocks::default();
    }

    /// Whether the lines of a faulty block are being passed over.
    fn is_skipping(&self) -> bool {
        self.skipped_depth > 0
    }

    pub fn parse(&mut self, line: Line, names: &Names) -> Result<Parsed, Diagnostic> {
        if self.is_skipping() {
            self.skipped_depth = depth_after(self.skipped_depth, line.text);
            return Ok(Parsed::Nothing);
        }
        let depth_before = self.depth();
        self.parse_line(line, names).map_err(|error| {
            if self.recovery == Recovery::Skip {
                self.blocks = OpenBlocks::default();
                self.skipped_depth = depth_after(depth_before, line.text);
            }
            error.locate(line)
        })
    }

    /// Like `parse`, but it keeps track of the blocks through any fault, and so finds them all.
    pub fn check(&mut self, line: Line, names: &Names) -> Result<(), Diagnostic> {
        let depth = self.depth();
        let Err(error) = self.parse_line(line, names) else { return Ok(()) };
        // A sound line of the same kind stands in, so that each `end` still finds its block.
        let stand_in = match main_word(line.text).to_lowercase().as_str() {
            "if" => "if true",
            "while" | "for" => "while true",
            "def" if self.blocks.locals.is_none() => "def _",
            "def" => "if true",
            "end" if depth > 0 => "end",
            _ => "",
        };
        let _ = self.parse_line(Line { text: stand_in, ..line }, names);
        Err(error.locate(line))
    }

    /// Parses a line by itself, whatever block it is in.
    pub fn parse_alone(line: Line, names: &Names) -> Result<Content, Diagnostic> {
        let parsed = Grammar::new(line, names, None, false).line();
        parsed.map(|parsed| parsed.content).map_err(|error| error.locate(line))
    }

    /// Ends the source. It is an error if a block is still open.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        let never_resumed =
            || Diagnostic::new("a faulty block has no `end`, so nothing after it was run");
        let unclosed = self.blocks.unclosed().or(self.is_skipping().then(never_resumed));
        self.blocks = OpenBlocks::default();
        self.skipped_depth = 0;
        unclosed.map_or(Ok(()), Err)
    }

    /// The error for a `Parsed::Row` that no board is waiting for.
    pub fn stray_row(line: Line) -> Diagnostic {
        stray_row(line.text).locate(line)
    }

    fn parse_line(&mut self, line: Line, names: &Names) -> Result<Parsed, Diagnostic> {
        if is_preamble(line) {
            return Ok(Parsed::Nothing);
        }
        if line.number == 1 {
            self.note_save_header(line.text)?;
        }
        let parsed = Grammar::new(line, names, self.blocks.locals.as_ref(), self.in_save).line()?;
        self.warning = parsed.warning.map(|warning| warning.locate(line));
        match parsed.content {
            Content::Row if self.depth() == 0 => Ok(Parsed::Row),
            Content::Statement(statement) if self.depth() == 0 && !opens_block(&statement) => {
                self.blocks.check_placement(&statement)?;
                Ok(Parsed::Simple(statement))
            }
            content => Ok(self.blocks.add(content, line)?.map_or(Parsed::Nothing, Parsed::Block)),
        }
    }

    fn note_save_header(&mut self, text: &str) -> Result<(), Diagnostic> {
        let version =
            text.strip_prefix(SAVE_HEADER).map(|rest| rest.trim_end_matches([' ', '\t', ',']));
        match version.and_then(|version| version.parse::<u32>().ok()) {
            Some(version) if version > SAVE_VERSION => {
                let message = format!(
                    "this save has format {version}, and this boardsh reads up to {SAVE_VERSION}"
                );
                return Err(Diagnostic::new(message).help("open it with a newer boardsh"));
            }
            Some(_) => self.in_save = true,
            None => {}
        }
        Ok(())
    }
}

/// Follows the nesting by first words alone, which works on lines that do not parse.
fn depth_after(depth: usize, text: &str) -> usize {
    match main_word(text).to_lowercase().as_str() {
        "if" | "while" | "for" | "def" => depth + 1,
        "end" => depth.saturating_sub(1),
        _ => depth,
    }
}
