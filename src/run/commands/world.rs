//! What commands act on.

use std::collections::HashSet;
use std::ops::Range;
use std::path::PathBuf;
use std::rc::Rc;

use super::deal::Deal;
use super::editing::Editing;
use super::loads::Loads;
use crate::base::diagnostic::{Cause, Diagnostic, counted};
use crate::base::random::Random;
use crate::base::stop::{Run, Stop};
use crate::games::session::{Game, Sessions};
use crate::language::syntax::Name;
use crate::language::syntax::command::{Command, SessionCommand, StartCommand};
use crate::run::host::{Host, Visit};
use crate::run::student_program::StudentProgram;
use crate::show::Comparison;

pub struct World {
    pub host: Rc<dyn Host>,
    pub sessions: Sessions,
    pub random: Random,
    pub loads: Loads,
    pub(super) last_deal: Option<Deal>,
    /// The top-level statements so far. It tells which changes on a workbench belong together.
    pub statement_count: u64,
    /// The game as it was after the step that `--step` last asked for. An outcome borrows from it.
    pub(super) earlier_game: Game,
    pub resumed: Vec<ResumedVisit>,
    /// A start or a `use` has failed, so a game command would land on the wrong game.
    pub is_game_in_doubt: bool,
    /// The built-ins that have run, for as long as `Console::logging_calls` keeps a log.
    pub calls: Option<Vec<Name>>,
    pub program: Option<Rc<dyn StudentProgram>>,
    pub editing: Editing,
    /// The variables that a `let` at the prompt has set, which are kept with the visit.
    pub typed_variables: HashSet<Name>,
}

/// A visit that has been resumed. Its file stays until each of its games is kept in another.
pub struct ResumedVisit {
    pub path: PathBuf,
    /// See `Game::resumed_id`.
    pub game_ids: Range<usize>,
}

impl World {
    pub fn new(host: Rc<dyn Host>) -> World {
        World {
            host,
            sessions: Sessions::default(),
            random: Random::unpredictable(),
            loads: Loads::default(),
            last_deal: None,
            statement_count: 0,
            earlier_game: Game::None,
            resumed: Vec::new(),
            is_game_in_doubt: false,
            calls: None,
            program: None,
            editing: Editing::default(),
            typed_variables: HashSet::new(),
        }
    }

    /// The visits that can be resumed, the latest first.
    pub fn waiting_visits(&self) -> Vec<Visit> {
        let mut visits = self.host.files().visits();
        visits.retain(|visit| self.resumed.iter().all(|resumed| resumed.path != visit.path));
        visits
    }

    /// The waiting visit with this number, counted from 1, and how many others wait.
    pub fn waiting_visit(&self, number: i64) -> Result<(Visit, usize), Diagnostic> {
        let mut waiting = self.waiting_visits();
        if number > waiting.len() as i64 {
            return Err(no_such_visit(waiting.len()));
        }
        let visit = waiting.remove(number as usize - 1);
        Ok((visit, waiting.len()))
    }

    /// Asks the student's program what it has done. `asker` is the command that wants to know.
    pub fn compare(&self, asker: &str) -> Run<Comparison> {
        let Some(program) = &self.program else {
            let error = Cause::NoGame.error(format!("`{asker}` needs a program of yours"));
            let help = "in a terminal, start boardsh with `boardsh debug same FOLDER` or `boardsh debug players FOLDER`";
            return Err(error.help(help).into());
        };
        program.compare(&self.sessions)
    }

    pub fn note_call(&mut self, name: Name) {
        if let Some(calls) = self.calls.as_mut().filter(|calls| !calls.contains(&name)) {
            calls.push(name);
        }
    }

    /// Notes how a command went that decides which game the next ones are for.
    pub fn note_choice<T>(&mut self, result: &Run<T>) {
        self.is_game_in_doubt = matches!(result, Err(Stop::Error(_)));
    }

    pub fn check_game_is_known(&self, command: &Command) -> Result<(), Diagnostic> {
        use Command::{Chance, Data, Folder, Helper, Session, Shell, Start};
        match command {
            _ if !self.is_game_in_doubt => Ok(()),
            Session(SessionCommand::Fork { .. } | SessionCommand::Restore { name: None })
            | Start(StartCommand::Workbench { .. }) => Err(game_in_doubt()),
            Start(_) | Session(_) | Shell(_) | Helper(_) | Chance(_) | Data(_) | Folder(..) => {
                Ok(())
            }
            _ => Err(game_in_doubt()),
        }
    }
}

fn game_in_doubt() -> Diagnostic {
    Cause::NoGame
        .error("not run: an earlier command failed to start or choose a game")
        .help("it might have landed on the wrong game; start one, or `use` a session")
}

fn no_such_visit(count: usize) -> Diagnostic {
    if count == 0 {
        return Cause::Session
            .error("there is nothing to resume")
            .help("the prompt keeps its games, defs and variables when it ends");
    }
    Cause::Session
        .error(format!("only {} can be resumed", counted(count, "visit")))
        .help("`resume --list` shows them")
}
