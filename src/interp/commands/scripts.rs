//! Running and ending scripts, and `help`.

use crate::interp::output::Usage;
use crate::interp::{Input, Machine, Pause, Run, Script, Stop};
use crate::limits;
use crate::outcome::{HelpPage, Outcome};
use crate::syntax::ast::Expr;
use crate::syntax::catalog::options::STEP;
use crate::syntax::catalog::{self, TOPICS};
use crate::syntax::command::{FileName, Options, ScriptCommand};
use crate::syntax::{Diagnostic, Role, excerpt};
use crate::value::Value;

impl Machine {
    pub(super) fn script_command(
        &mut self,
        command: &ScriptCommand,
        options: &Options,
        usage: Usage,
    ) -> Run<Value> {
        let outcome = match command {
            ScriptCommand::Source { file } if options.has(&STEP) && self.can_pause(usage) => {
                let path = self.path(file)?;
                let script = Script::open(&path, Input::typed(true))
                    .inspect_err(|_| self.loads.note(&path, false))
                    .map_err(|error| error.at(file.path.span))?;
                return Err(Stop::Pause(Box::new(Pause::Lecture(script))));
            }
            ScriptCommand::Source { file } => {
                self.source(file)?;
                Outcome::Nothing
            }
            ScriptCommand::Exit => return Err(Stop::Exit),
            ScriptCommand::Quit { status: None } => return Err(Stop::Quit(0)),
            ScriptCommand::Quit { status: Some(status) } => {
                return Err(Stop::Quit(self.integer_in(status, 0..=255, "an exit status")? as u8));
            }
            ScriptCommand::Help { topic: None } => Outcome::Help(HelpPage::Index),
            ScriptCommand::Help { topic: Some(topic) } => Outcome::Help(self.help_page(topic)?),
        };
        self.output.deliver(outcome, usage)
    }

    fn source(&mut self, file: &FileName) -> Run<()> {
        let path = self.path(file).inspect_err(|_| self.loads.note_failure())?;
        let sourced = Script::open(&path, Input::nested())
            .map_err(Stop::Error)
            .and_then(|mut script| self.run_sourced(&mut script));
        self.loads.note(&path, sourced.is_ok());
        sourced.map_err(|stop| stop.map_error(|error| error.inside(Role::Source, file.path.span)))
    }

    /// Runs a script inside the one that is running.
    pub(in crate::interp) fn run_sourced(&mut self, script: &mut Script) -> Run<()> {
        if let Some(first) =
            self.open_files.iter().position(|(open, _)| Some(open) == script.path.as_ref())
        {
            let chain: Vec<&str> =
                self.open_files[first..].iter().map(|(_, name)| name.as_str()).collect();
            let message =
                format!("`source` goes round in a cycle: {} -> {}", chain.join(" -> "), chain[0]);
            return Err(Diagnostic::new(message).into());
        }
        if self.source_depth == limits::SOURCE_DEPTH {
            return Err(Diagnostic::new(format!(
                "`source` is limited to {} levels of nesting",
                limits::SOURCE_DEPTH
            ))
            .into());
        }
        self.source_depth += 1;
        let result = self.run_script(script);
        self.source_depth -= 1;
        result
    }

    fn help_page(&mut self, expr: &Expr) -> Run<HelpPage> {
        let name = self.word(expr)?;
        let name = name.as_str();
        let command = catalog::find(name).map(HelpPage::Command);
        let topic = TOPICS.iter().find(|topic| topic.name == name || topic.aliases.contains(&name));
        command.or(topic.map(HelpPage::Topic)).ok_or_else(|| {
            let known = catalog::first_words().chain(TOPICS.iter().map(|topic| topic.name));
            let error = Diagnostic::new(format!("there is no help on `{}`", excerpt(name)));
            error
                .help("`help` lists the commands and topics")
                .suggest(name, known)
                .at(expr.span)
                .into()
        })
    }
}
