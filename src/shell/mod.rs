//! The prompt.

mod assistant;
mod completion;
mod editor;
mod highlight;
mod hint;
mod history;
mod lecture;
mod lesson;
mod line_editor;
#[cfg(unix)]
mod terminal;
mod words;

use std::io::{self, IsTerminal, Write};
use std::rc::Rc;

use crate::interp::{Expecting, Input, Machine, Pause, Run, Stop};
use crate::render::{Style, escaped};
use crate::syntax::{Line, LineReader, Recovery, SourceFile, excerpt};
use crate::{interrupt, signals};
use completion::Vocabulary;
use editor::{Editor, Entry};

pub struct Shell<'m> {
    machine: &'m mut Machine,
    editor: Editor,
    input: Input,
    file: Rc<SourceFile>,
    /// The lines entered for the statement in hand.
    lines_entered: usize,
    lesson: Option<lesson::Lesson>,
    /// Whether these are a person's games, to be kept for `resume`.
    keeps_games: bool,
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
            lesson: None,
            keeps_games: false,
        }
    }

    /// Reads and runs entries until `exit`, `quit` or Ctrl-D.
    pub fn run(mut self, greets: bool) -> Run<()> {
        self.keeps_games = io::stdin().is_terminal();
        self.machine.has_prompt = true;
        let result = self.forgiving_slips(|shell| {
            if shell.keeps_games {
                shell.greet(greets)?;
            }
            loop {
                shell.take_entry()?;
            }
        });
        if self.keeps_games {
            let notes = self.machine.visits.keep(&self.machine.sessions, self.lesson_session());
            // The terminal may be gone by now, and that must not change the exit status.
            let _ = self.machine.output.tell(|text| text.prose(Style::Faint, &notes.join("\n")));
        }
        result
    }

    /// Gives the lecture or the lesson that a script has asked for, and no more.
    pub fn run_for(mut self, pause: Box<Pause>) -> Run<()> {
        self.forgiving_slips(|shell| {
            shell.attend_to(Err(Stop::Pause(pause)))?;
            while shell.lesson.is_some() {
                shell.take_entry()?;
            }
            Ok(())
        })
        .map_err(|stop| if let Stop::Exit = stop { Stop::Quit(0) } else { stop })
    }

    /// A slip at the prompt has been seen and dealt with, so it does not fail the run.
    fn forgiving_slips(&mut self, conversation: impl FnOnce(&mut Self) -> Run<()>) -> Run<()> {
        let errors_before = self.machine.output.error_count();
        let result = conversation(self);
        self.machine.output.set_error_count(errors_before);
        result
    }

    fn greet(&mut self, introduces: bool) -> Run<()> {
        let last_visit = self.machine.visits.waiting().into_iter().next();
        self.machine.output.tell(|text| {
            if introduces {
                text.styled(Style::Strong, concat!("boardsh ", env!("CARGO_PKG_VERSION")));
                text.line(": Same and the player board.");
                text.line(
                    "Type `learn` for lessons, `deal` to play, `help` for commands, `exit` to leave.",
                );
            }
            if let Some(visit) = last_visit {
                writeln!(text, "`resume` brings back {} from your last visit.", visit.summary);
            }
        })
    }

    fn lesson_session(&self) -> Option<&str> {
        self.lesson.as_ref().map(lesson::Lesson::session)
    }

    fn take_entry(&mut self) -> Run<()> {
        match self.read(&self.prompt())? {
            Entry::Text(text) => self.enter(&text),
            Entry::Cancelled => self.cancel(),
            Entry::Ended => self.machine.finish(&mut self.input).and(Err(Stop::Exit)),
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
        let (keeps_games, lesson) = (self.keeps_games, self.lesson_session().map(str::to_owned));
        let Machine { visits, sessions, output, .. } = &mut *self.machine;
        let before_ending = || {
            if keeps_games {
                for note in visits.keep(sessions, lesson.as_deref()) {
                    let _ = writeln!(io::stderr(), "{note}");
                }
            }
        };
        let entry = self.editor.read(prompt, vocabulary, output, &before_ending)?;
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
        self.attend_to(result)
    }

    fn feed_lines(&mut self, text: &str) -> Run<()> {
        let last_number = text.trim_end().lines().count();
        let mut reader = LineReader::of_text(Rc::clone(&self.file), text);
        while let Some(line) = reader.next_line()? {
            self.lines_entered += 1;
            match self.machine.feed(&mut self.input, Line { number: self.lines_entered, ..line }) {
                paused @ Err(Stop::Pause(_)) => self.attend_to(paused)?,
                result => result.and_then(|()| self.check_goal(line.number == last_number))?,
            }
        }
        Ok(())
    }

    /// Deals with a pause, an error or a Ctrl-C, none of which ends the prompt.
    fn attend_to(&mut self, result: Run<()>) -> Run<()> {
        match result {
            Err(Stop::Pause(pause)) => {
                let result = match *pause {
                    Pause::Lecture(script) => self.give_lecture(script),
                    Pause::Lesson(script) => self.start_lesson(script),
                    Pause::Goal(_) | Pause::RepeatGoal => self.show_goal(),
                    Pause::Answer => self.play_answer(),
                    Pause::LeaveLesson => self.leave_lesson(),
                };
                self.attend_to(result)
            }
            Err(Stop::Error(error)) => self.machine.output.report(&error),
            Err(Stop::Interrupted) if !signals::is_ending() => {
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
