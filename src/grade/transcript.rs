//! Runs a script to learn which plain game commands it comes to. `boardsh grade` reads a teacher's
//! case files this way, so that they mean just what they mean to the interpreter.

use std::cell::RefCell;
use std::rc::Rc;

use super::line::Line;
use super::same::board_of_grid;
use crate::base::diagnostic::{Cause, Diagnostic, KeptLine};
use crate::base::random::Random;
use crate::base::stop::{Run, Stop};
use crate::games::same::Settings;
use crate::games::session::Game;
use crate::language::syntax::Expecting;
use crate::language::syntax::grammar::unquote_first_field;
use crate::run::console::{Console, Input};
use crate::run::view::{Message, Usage, View};
use crate::show::outcome::Outcome;
use crate::system::collector::Collector;

const MOST_LINES: usize = 200_000;

#[derive(Default)]
struct Transcript {
    lines: Vec<Line>,
    /// The comments among the rows of the board being read, each with the number of the row after it.
    among_rows: Vec<(usize, Line)>,
}

impl View for Rc<RefCell<Transcript>> {
    fn show(&mut self, outcome: &Outcome, usage: Usage, _is_quiet: bool) -> Run<()> {
        Ok(self.borrow_mut().record(outcome, usage)?)
    }

    fn is_for_programs(&self) -> bool {
        true
    }

    /// Nobody is there to read a warning, and what it warns of must not get into a case unseen.
    fn say(&mut self, message: Message) -> Run<()> {
        match message {
            Message::Warning(warning) => Err(warning.clone().into()),
            _ => Ok(()),
        }
    }
}

/// The commands that a script comes to. Its comments and its `exit` stay in their places.
pub fn transcribe(script: &[KeptLine]) -> Result<Vec<Line>, Diagnostic> {
    let transcript = Rc::new(RefCell::new(Transcript::default()));
    let mut console = Console::new(Rc::new(Collector::default()), Rc::clone(&transcript), &[]);
    // A case that deals a board must be the same for every student, and on every run.
    console.world_mut().random = Random::seeded(0);
    let mut input = Input::script(false);
    let add = |line: Line, expecting: Expecting| {
        let mut transcript = transcript.borrow_mut();
        match expecting {
            Expecting::Statement => transcript.lines.push(line),
            Expecting::Row { number, .. } => transcript.among_rows.push((number, line)),
            Expecting::Block { .. } => {}
        }
    };
    let ran = script.iter().try_for_each(|line| {
        let text = unquote_first_field(&line.text, |_| false).unwrap_or(line.text.to_string());
        if text.trim_start().starts_with(';') {
            add(Line::Comment(text.trim().trim_end_matches(',').to_owned()), input.expecting());
        }
        console.feed(&mut input, line.as_line()).map(drop)
    });
    match ran.and_then(|()| console.finish(&mut input)) {
        Ok(()) => {}
        Err(Stop::Exit | Stop::Quit(_)) => add(Line::Exit, Expecting::Statement),
        Err(Stop::Error(error)) => return Err(error),
        Err(_) => return Err(Cause::BadValue.error("it was stopped")),
    }
    Ok(std::mem::take(&mut transcript.borrow_mut().lines))
}

impl Transcript {
    /// Notes the command that had this outcome, or says why no student's program could be given it.
    fn record(&mut self, outcome: &Outcome, usage: Usage) -> Result<(), Diagnostic> {
        let refused = |what: &str| {
            Err(Cause::BadValue.error(format!("a student's program knows nothing of {what}")))
        };
        // A function that only looks at the game is the script's own affair.
        let is_shown = usage != Usage::Function;
        let lines = match outcome {
            Outcome::Started { game: Game::Same(session), .. }
                if session.game().settings() != Settings::default() =>
            {
                return refused("other rules, scorings or colors");
            }
            Outcome::Started { game: Game::Players(session), .. }
                if session.game().origin() != 1 =>
            {
                return refused("--origin; give it to `boardsh grade`");
            }
            Outcome::Started { game: Game::Same(session), .. } => {
                board_of_grid(session.game().start())
            }
            Outcome::Started { game: Game::Players(session), .. } => {
                vec![Line::Board(session.game().size())]
            }
            Outcome::Touched { cell, .. } => vec![Line::Touch(*cell)],
            Outcome::Answered(request, answer, _) if is_shown || answer.step().is_some() => {
                vec![Line::Ask(*request)]
            }
            Outcome::Score(_) if is_shown => vec![Line::Score],
            Outcome::SameBoard(_) if is_shown => vec![Line::Display],
            Outcome::Listing(_, order) if is_shown => vec![Line::List(*order)],
            Outcome::Loaded(..) => return refused("`load`"),
            Outcome::Stepped { .. } => return refused("undo and redo"),
            Outcome::SessionChanged(..) | Outcome::Resumed { .. } => return refused("sessions"),
            Outcome::Solved { applied_to: Some(_), .. } => return refused("`solve --apply`"),
            _ => return Ok(()),
        };
        let first = self.lines.len();
        self.lines.extend(lines);
        for (row, comment) in self.among_rows.drain(..).rev() {
            self.lines.insert(self.lines.len().min(first + row), comment);
        }
        if self.lines.len() > MOST_LINES {
            return Err(Cause::Limit.error(format!(
                "a case is limited to {} commands",
                crate::base::limits::spelled(MOST_LINES)
            )));
        }
        Ok(())
    }
}
