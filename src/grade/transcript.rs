//! Runs a script to learn which plain game commands it comes to. `boardsh grade` reads a teacher's
//! case files this way, so that they mean just what they mean to the interpreter.

use std::cell::RefCell;
use std::rc::Rc;

use crate::console::{Console, Input};
use crate::diagnostic::{Cause, Diagnostic, KeptLine};
use crate::games::same::Settings;
use crate::library::Collector;
use crate::outcome::Outcome;
use crate::random::Random;
use crate::render::save;
use crate::session::Game;
use crate::stop::{Run, Stop};
use crate::syntax::Expecting;
use crate::syntax::grammar::unquote_first_field;
use crate::trees::Order;
use crate::view::{Message, Usage, View};

const MOST_LINES: usize = 200_000;

struct Transcript {
    separator: &'static str,
    lines: Vec<String>,
    /// The comments among the rows of the board being read, each with the number of the row after it.
    among_rows: Vec<(usize, String)>,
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

/// The commands, with `separator` between their words. Comments and `exit` stay in their places.
pub fn transcribe(script: &[KeptLine], separator: &'static str) -> Result<Vec<String>, Diagnostic> {
    let transcript = Transcript { separator, lines: Vec::new(), among_rows: Vec::new() };
    let transcript = Rc::new(RefCell::new(transcript));
    let mut console = Console::new(Rc::new(Collector::default()), Rc::clone(&transcript), &[]);
    // A case that deals a board must be the same for every student, and on every run.
    console.context.world.random = Random::seeded(0);
    let mut input = Input::script(false);
    let add = |line: &str, expecting: Expecting| {
        let mut transcript = transcript.borrow_mut();
        match expecting {
            Expecting::Statement => transcript.lines.push(line.to_owned()),
            Expecting::Row { number, .. } => transcript.among_rows.push((number, line.to_owned())),
            Expecting::Block { .. } => {}
        }
    };
    let ran = script.iter().try_for_each(|line| {
        let text = unquote_first_field(&line.text, |_| false).unwrap_or(line.text.to_string());
        if text.trim_start().starts_with(';') {
            add(text.trim().trim_end_matches(','), input.expecting());
        }
        console.feed(&mut input, line.as_line())
    });
    match ran.and_then(|()| console.finish(&mut input)) {
        Ok(()) => {}
        Err(Stop::Exit | Stop::Quit(_)) => add("exit", Expecting::Statement),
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
        let command = match outcome {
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
            Outcome::Started { game, .. } => save::commands(game),
            Outcome::Touched { cell, .. } => format!("touch\t{}\t{}", cell.row, cell.col),
            Outcome::Answered(request, answer, _) if is_shown || answer.step().is_some() => {
                save::request(*request)
            }
            Outcome::Score(_) if is_shown => "score".to_owned(),
            Outcome::SameBoard(_) if is_shown => "display".to_owned(),
            Outcome::Listing(_, Order::ById) if is_shown => "printbyid".to_owned(),
            Outcome::Listing(_, Order::ByCoordinate) if is_shown => "printbycoordinate".to_owned(),
            Outcome::Loaded(..) => return refused("`load`"),
            Outcome::Stepped { .. } => return refused("undo and redo"),
            Outcome::SessionChanged(..) | Outcome::Resumed { .. } => return refused("sessions"),
            Outcome::Solved { applied_to: Some(_), .. } => return refused("`solve --apply`"),
            _ => return Ok(()),
        };
        let first = self.lines.len();
        self.lines.extend(command.lines().map(|line| line.replace('\t', self.separator)));
        for (row, comment) in self.among_rows.drain(..).rev() {
            self.lines.insert(self.lines.len().min(first + row), comment);
        }
        if self.lines.len() > MOST_LINES {
            return Err(Cause::Limit.error(format!(
                "a case is limited to {} commands",
                crate::limits::spelled(MOST_LINES)
            )));
        }
        Ok(())
    }
}
