//! The prompt.

mod assistant;
mod draft;
mod editing;
mod editor;
mod entry;
mod history;
mod leaving;
mod line_editor;
mod startup;
#[cfg(unix)]
mod terminal;

use std::io::{self, IsTerminal};
use std::rc::Rc;

use crate::base::interrupt;
use crate::base::stop::{Run, Stop};
use crate::front::assist::Vocabulary;
use crate::run::console::{Console, Dialogue, KeptNames, Pause};
use crate::run::interp::Context;
use crate::show::Style;
use crate::system::files::visits;
use editing::Edit;
use editor::Editor;
use entry::Entry;

pub struct Shell<'c> {
    console: &'c mut Console,
    dialogue: Dialogue,
    editor: Editor,
    /// Whether these are a person's games, to be kept for `resume`.
    keeps_games: bool,
    /// The typed defs and variables as they were after the last entry, and before any open lesson.
    kept_names: KeptNames,
    names_outside_lesson: KeptNames,
}

impl<'c> Shell<'c> {
    pub fn new(console: &'c mut Console, is_colored: bool) -> Self {
        let editor = Editor::new(Rc::clone(&console.context().globals.names), is_colored);
        Shell {
            console,
            dialogue: Dialogue::default(),
            editor,
            keeps_games: false,
            kept_names: KeptNames::default(),
            names_outside_lesson: KeptNames::default(),
        }
    }

    /// Reads and runs entries until `exit`, `quit` or Ctrl-D.
    pub fn run(mut self, greets: bool, keeps_games: bool) -> Run<()> {
        self.keeps_games = keeps_games;
        self.console.attach_prompt();
        let is_debugging = self.console.world().program.is_some();
        if is_debugging {
            // After an edit, Up and Enter then show whether it has helped.
            self.editor.remember("compare");
        }
        let result = self.forgiving_slips(|shell| {
            if shell.keeps_games && !is_debugging {
                shell.greet(greets)?;
            }
            if shell.keeps_games {
                shell.note_names();
                if let Some(pause) = startup::run(shell.console)? {
                    shell.dialogue.take_over(*pause, shell.console)?;
                }
            }
            loop {
                shell.take_entry()?;
            }
        });
        if self.keeps_games {
            self.note_names();
            let (world, lesson) = (self.console.world(), self.dialogue.lesson_session());
            let notes = visits::keep(&world.sessions, lesson, &world.resumed, &self.kept_names);
            // The terminal may be gone by now, and that must not change the exit status.
            let _ = self.console.output().tell(|text| text.prose(Style::Faint, &notes.join("\n")));
        }
        result
    }

    /// Gives the lecture, the lesson or the debugger that a script has paused for, and no more.
    pub fn run_for_pause(mut self, pause: Pause) -> Run<()> {
        self.forgiving_slips(|shell| {
            shell.dialogue.take_over(pause, shell.console)?;
            while shell.dialogue.is_pacing() {
                shell.take_entry()?;
            }
            Ok(())
        })
        .map_err(|stop| if let Stop::Exit = stop { Stop::Quit(0) } else { stop })?;
        self.dialogue.take_script_stop().map_or(Ok(()), Err)
    }

    /// A slip at the prompt has been seen and dealt with, so it does not fail the run.
    fn forgiving_slips(&mut self, conversation: impl FnOnce(&mut Self) -> Run<()>) -> Run<()> {
        let errors_before = self.console.output().error_count();
        let result = conversation(self);
        self.console.output().forgive_errors_after(errors_before);
        result
    }

    fn greet(&mut self, introduces: bool) -> Run<()> {
        let last_visit = self.console.world().waiting_visits().into_iter().next();
        self.console.output().tell(|text| {
            if introduces {
                text.styled(Style::Strong, concat!("boardsh ", env!("CARGO_PKG_VERSION")));
                text.line(": Same and the player board.");
                text.line(
                    "Type `learn` for lessons, `play` to play, `help` for commands, `exit` to leave.",
                );
            }
            if let Some(visit) = last_visit {
                writeln!(text, "`resume` brings back {} from your last visit.", visit.summary);
            }
        })
    }

    fn take_entry(&mut self) -> Run<()> {
        match self.read()? {
            Entry::Text(text) => {
                let entered = self.enter(&text);
                self.dialogue.take_blocks().iter().for_each(|block| self.editor.remember(block));
                entered
            }
            Entry::Cancelled => self.dialogue.cancel(self.console),
            Entry::Ended => self.dialogue.end(self.console),
        }
    }

    /// Runs an entry, and then opens the editor if the entry has asked for it.
    fn enter(&mut self, text: &str) -> Run<()> {
        self.console.world_mut().editing.typed_entry =
            io::stdin().is_terminal().then(|| text.to_owned());
        let entered = self.dialogue.enter(text, self.console);
        let editing = &mut self.console.world_mut().editing;
        editing.typed_entry = None;
        let (Ok(()), Some(request)) = (&entered, editing.request.take()) else { return entered };
        let kept_names = self.keeps_games.then_some(&self.kept_names);
        Edit { console: self.console, dialogue: &mut self.dialogue, kept_names }.serve(&request)
    }

    /// A lesson sets the user's defs aside, so while one is open the earlier names count too.
    fn note_names(&mut self) {
        if !self.keeps_games {
            return;
        }
        self.kept_names = KeptNames::of(self.console.context());
        if self.dialogue.lesson_session().is_some() {
            self.kept_names.overlay(&self.names_outside_lesson);
        } else {
            self.names_outside_lesson = self.kept_names.clone();
        }
    }

    fn read(&mut self) -> Run<Entry> {
        self.note_names();
        self.console.output().flush()?;
        interrupt::clear();
        let prompt = self.dialogue.prompt(self.console);
        let vocabulary = Vocabulary::of(self.console.context(), self.dialogue.input());
        let names = self.keeps_games.then_some(&self.kept_names);
        let Context { world, output, .. } = self.console.context_mut();
        let before_ending = leaving::before_ending(world, self.dialogue.lesson_session(), names);
        let entry = self.editor.read(&prompt, vocabulary, output, &before_ending)?;
        drop(before_ending);
        // Without line editing, Ctrl-C is noticed only once the next line has come.
        if matches!(self.editor, Editor::Plain(_)) && interrupt::is_requested() {
            interrupt::clear();
            self.dialogue.drop_open_statement();
        }
        Ok(entry)
    }
}
