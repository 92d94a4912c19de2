//! What running code acts on.

use super::rounds::Rounds;
use super::stepping::Stepping;
use crate::base::stop::{Run, Stop};
use crate::language::syntax::command::Command;
use crate::language::value::{Arguments, Value};
use crate::run::commands::{self, World};
use crate::run::interp::globals::Globals;
use crate::run::view::{Output, Usage};

pub struct Context {
    pub globals: Globals,
    pub world: World,
    pub output: Output,
    /// How many calls are open in the tasks that wait for a request. They count toward the limit.
    pub waiting_calls: usize,
    pub rounds: Rounds,
    pub stepping: Option<Stepping>,
}

impl Context {
    /// Runs a command and delivers its outcome. The value is unset unless `usage` is `Function`.
    pub fn run_command(&mut self, command: &Command, args: Arguments, usage: Usage) -> Run<Value> {
        if commands::comes_after_output(command) {
            self.output.flush()?;
        }
        let program = self.world.program.clone();
        let result = commands::run(&mut self.world, command, args).and_then(|outcome| {
            program.inspect(|program| program.note(&outcome));
            self.output.deliver(&outcome, usage)
        });
        if command.chooses_game() {
            self.world.note_choice(&result);
        }
        result
    }

    /// Decides whether a loop or a call may go on, once the machine has found its flag raised.
    pub(super) fn begin_round(&mut self) -> Run<()> {
        if self.world.host.interruption().is_raised() {
            return Err(Stop::Interrupted);
        }
        Ok(self.rounds.count_one()?)
    }

    /// Tells the view that a statement has ended, so that `--json` can write a line for it.
    pub fn end_statement(&mut self, command: &str, usage: Usage) -> Run<()> {
        self.output.end_statement(self.world.sessions.name(), command, usage)
    }
}
