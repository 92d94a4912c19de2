//! What running code acts on.

use crate::base::stop::Run;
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
}

impl Context {
    /// Runs a command and delivers its outcome. The value is unset unless `usage` is `Function`.
    pub fn run_command(&mut self, command: &Command, args: Arguments, usage: Usage) -> Run<Value> {
        if commands::comes_after_output(command) {
            self.output.flush()?;
        }
        let result = commands::run(&mut self.world, command, args)
            .and_then(|outcome| self.output.deliver(&outcome, usage));
        if command.chooses_game() {
            self.world.note_choice(&result);
        }
        result
    }

    /// Tells the view that a statement has ended, so that `--json` can write a line for it.
    pub fn end_statement(&mut self, command: &str, usage: Usage) -> Run<()> {
        self.output.end_statement(self.world.sessions.name(), command, usage)
    }
}
