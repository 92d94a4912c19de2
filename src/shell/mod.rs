//! The prompt.

mod assistant;
mod completion;
mod editor;
mod highlight;
mod hint;
mod history;
mod words;

use std::rc::Rc;

use crate::interp::{Expecting, Input, Machine, Run, Stop, interrupt};
use crate::render::{Style, escaped};
use crate::syntax::{Line, LineReader, Recovery, SourceFile, excerpt};
use completion::Vocabulary;
use editor::{Editor, Entry};

pub struct Shell<'m> {
    machine: &'m mut Machine,
    editor: Editor,
    input: Input,
    file: Rc<SourceFile>,
    /// The lines entered for the statement in hand.
    lines_entered: usize,
}

impl<'m> Shell<'m> {
    pub fn new(machine: &'m mut Machine, is_colored: bool) -> Self {
        let editor = Editor::new(Rc::clone(machine.names()), is_colored);
        Shell {
            machine,
            editor,
            input: Input::typed(true),
            file: SourceFile::named("<prompt>"),
            lines_entered: 0,
        }
    }

    /// Reads and runs entries until `exit`, `quit` or Ctrl-D.
    pub fn run(mut self, greets: bool) -> Run<()> {
        if greets && self.editor.has_terminal() {
            self.greet()?;
        }
        // A slip at the prompt has been seen and dealt with, so it does not fail the run.
        let failed_before = self.machine.output.has_reported_error();
        let result = self.converse();
        self.machine.output.set_reported_error(failed_before);
        result
    }

    fn greet(&mut self) -> Run<()> {
        self.machine.output.tell(|text| {
            text.styled(Style::Strong, concat!("boardsh ", env!("CARGO_PKG_VERSION")));
            text.line(": Same and the player board.");
            text.line(
                "Type `learn` for lessons, `deal` to play, `help` for commands, `exit` to leave.",
            );
        })
    }

    fn converse(&mut self) -> Run<()> {
        loop {
            match self.read(&self.prompt())? {
                Entry::Text(text) => self.enter(&text)?,
                Entry::Cancelled => self.cancel()?,
                Entry::Ended => {
                    self.machine.finish(&mut self.input)?;
                    return Err(Stop::Exit);
                }
            }
        }
    }

    fn prompt(&self) -> String {
        match self.input.expecting() {
            Expecting::Statement => {
                format!("{}> ", escaped(&excerpt(self.machine.sessions.name())))
            }
            Expecting::Block { depth } => format!("{}> ", ".".repeat(1 + 2 * depth.min(8))),
            Expecting::Row { number, of } => format!("row {number}/{of}> "),
        }
    }

    fn read(&mut self, prompt: &str) -> Run<Entry> {
        self.machine.output.flush()?;
        interrupt::clear();
        let vocabulary = Vocabulary::of(self.machine, &self.input);
        let entry = self.editor.read(prompt, vocabulary, &mut self.machine.output)?;
        // Without line editing, Ctrl-C is noticed only once the next line has come.
        if interrupt::is_requested() {
            interrupt::clear();
            self.input.cancel();
        }
        Ok(entry)
    }

    /// Runs what was typed or pasted. Only `exit`, `quit` and failed output end the prompt.
    fn enter(&mut self, text: &str) -> Run<()> {
        // A typed line can be typed again. A paste has gone by, so it is treated as a script.
        let is_paste = text.trim_end().contains(['\n', '\r']);
        self.input.begin_entry(if is_paste { Recovery::Skip } else { Recovery::Retry });
        self.machine.acknowledge_errors();
        if self.input.expecting() == Expecting::Statement {
            self.lines_entered = 0;
        }
        let result = self.feed_lines(text);
        self.survive(result)
    }

    fn feed_lines(&mut self, text: &str) -> Run<()> {
        let mut reader = LineReader::of_text(Rc::clone(&self.file), text);
        while let Some(line) = reader.next_line()? {
            self.lines_entered += 1;
            self.machine.feed(&mut self.input, Line { number: self.lines_entered, ..line })?;
        }
        Ok(())
    }

    /// Reports an error or a Ctrl-C, neither of which ends the prompt.
    fn survive(&mut self, result: Run<()>) -> Run<()> {
        match result {
            Err(Stop::Error(error)) => self.machine.output.report(&error),
            Err(Stop::Interrupted) => {
                interrupt::clear();
                self.input.cancel();
                self.machine
                    .output
                    .note("\nInterrupted. Every session is as the last command left it.\n")
            }
            other => other,
        }
    }

    fn cancel(&mut self) -> Run<()> {
        let note = match self.input.expecting() {
            Expecting::Statement => "To leave, type `exit` or press Ctrl-D.",
            Expecting::Block { .. } => "Cancelled the block.",
            Expecting::Row { .. } => "Cancelled the board.",
        };
        self.input.cancel();
        self.machine.output.tell(|text| text.styled(Style::Faint, note).end_line())
    }
}
