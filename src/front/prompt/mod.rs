//! The prompt.

mod assistant;
mod editor;
mod entry;
mod history;
mod line_editor;
#[cfg(unix)]
mod terminal;

use std::io::{self, Write};
use std::rc::Rc;

use crate::base::interrupt;
use crate::base::stop::{Run, Stop};
use crate::front::assist::Vocabulary;
use crate::run::console::{Console, Dialogue, Pause};
use crate::run::interp::Context;
use crate::show::Style;
use crate::system::files::visits;
use editor::Editor;
use entry::Entry;

pub struct Shell<'c> {
    console: &'c mut Console,
    dialogue: Dialogue,
    editor: Editor,
    /// Whether these are a person's games, to be kept for `resume`.
    keeps_games: bool,
}

impl<'c> Shell<'c> {
    pub fn new(console: &'c mut Console, is_colored: bool) -> Self {
        let editor = Editor::new(Rc::clone(&console.context().globals.names), is_colored);
        Shell { console, dialogue: Dialogue::default(), editor, keeps_games: false }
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
            loop {
                shell.take_entry()?;
            }
        });
        if self.keeps_games {
            let world = self.console.world();
            let notes =
                visits::keep(&world.sessions, self.dialogue.lesson_session(), &world.resumed);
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
                let entered = self.dialogue.enter(&text, self.console);
                self.dialogue.take_blocks().iter().for_each(|block| self.editor.remember(block));
                entered
            }
            Entry::Cancelled => self.dialogue.cancel(self.console),
            Entry::Ended => self.dialogue.end(self.console),
        }
    }

    fn read(&mut self) -> Run<Entry> {
        self.console.output().flush()?;
        interrupt::clear();
        let prompt = self.dialogue.prompt(self.console);
        let vocabulary = Vocabulary::of(self.console.context(), self.dialogue.input());
        let (keeps_games, lesson) = (self.keeps_games, self.dialogue.lesson_session());
        let Context { world, output, .. } = self.console.context_mut();
        let (sessions, resumed) = (&world.sessions, &world.resumed);
        let builds = world.program.as_ref().map(|program| program.folder());
        let before_ending = || {
            let _ = builds.map(std::fs::remove_dir_all);
            if keeps_games {
                for note in visits::keep(sessions, lesson, resumed) {
                    let _ = writeln!(io::stderr(), "{note}");
                }
            }
        };
        let entry = self.editor.read(&prompt, vocabulary, output, &before_ending)?;
        // Without line editing, Ctrl-C is noticed only once the next line has come.
        if matches!(self.editor, Editor::Plain(_)) && interrupt::is_requested() {
            interrupt::clear();
            self.dialogue.drop_open_statement();
        }
        Ok(entry)
    }
}
