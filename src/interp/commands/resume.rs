//! `resume`.

use std::mem;

use super::too_many_cells;
use crate::interp::output::Usage;
use crate::interp::{Input, Machine, Run, Script};
use crate::outcome::Outcome;
use crate::session::Sessions;
use crate::syntax::ast::Expr;
use crate::syntax::{Diagnostic, counted};
use crate::value::Value;
use crate::visits::Visit;

impl Machine {
    pub(super) fn list_visits(&mut self, usage: Usage) -> Run<Value> {
        let summaries = self.visits.waiting().into_iter().map(|visit| visit.summary).collect();
        self.output.deliver(Outcome::Visits(summaries), usage)
    }

    pub(super) fn resume(&mut self, number: Option<&Expr>, usage: Usage) -> Run<Value> {
        let mut waiting = self.visits.waiting();
        let number = match number {
            Some(expr) => self.integer_in(expr, 1..=i64::MAX, "a visit's number")?,
            None => 1,
        };
        if number > waiting.len() as i64 {
            return Err(no_such_visit(waiting.len()).into());
        }
        let visit = waiting.remove(number as usize - 1);
        let kept = self.load_apart(&visit)?;
        let names = self.sessions.adopt(kept).map_err(|_| too_many_cells())?;
        self.visits.note_resumed(visit);
        let sessions = &self.sessions;
        self.output.deliver(Outcome::Resumed { names, sessions, waiting: waiting.len() }, usage)
    }

    /// Runs a visit's save among sessions of its own, so that it replaces no game.
    fn load_apart(&mut self, visit: &Visit) -> Run<Sessions> {
        let mut script = Script::open(&visit.path, Input::nested())?;
        let own = (mem::take(&mut self.sessions), self.loads.clone());
        let loaded = self.quietly(|machine| machine.run_sourced(&mut script));
        let kept = mem::take(&mut self.sessions);
        (self.sessions, self.loads) = own;
        loaded.map(|()| kept)
    }
}

fn no_such_visit(count: usize) -> Diagnostic {
    if count == 0 {
        return Diagnostic::new("there is nothing to resume")
            .help("the prompt keeps its games when it ends");
    }
    Diagnostic::new(format!("only {} can be resumed", counted(count, "visit")))
        .help("`resume --list` shows them")
}
