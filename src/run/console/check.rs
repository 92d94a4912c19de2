//! `--check`: finds a script's syntax errors and unknown commands without running it.

use std::collections::HashSet;
use std::path::PathBuf;

use super::console::Console;
use super::input::Input;
use super::script::Script;
use crate::base::diagnostic::{Diagnostic, Line};
use crate::base::stop::Run;
use crate::base::{limits, memory};
use crate::language::syntax::ast::Call;
use crate::language::syntax::command::{Command, FileName, ScriptCommand};
use crate::language::syntax::{Answer, Name, Parser, Recovery, Remark, Scope};
use crate::run::commands::paths;
use crate::run::interp::{self, Context};

/// About what an error takes until it is reported.
const ERROR_BYTES: usize = 512;

struct Checker<'c> {
    context: &'c mut Context,
    /// Each error in order. That of an unknown command has its name, since a later `def` may excuse it.
    errors: Vec<(Diagnostic, Option<Name>)>,
    defined: HashSet<Name>,
    checked_files: HashSet<PathBuf>,
    source_depth: usize,
}

/// Reports every fault. A `def` anywhere in the scripts counts, since it may run first.
pub fn check(
    console: &mut Console,
    scripts: impl Iterator<Item = Result<Script, Diagnostic>>,
) -> Run<()> {
    let mut checker = Checker {
        context: console.context_mut(),
        errors: Vec::new(),
        defined: HashSet::new(),
        checked_files: HashSet::new(),
        source_depth: 0,
    };
    for script in scripts {
        match script {
            Ok(script) => checker.check_script(script)?,
            Err(error) => checker.note(error),
        }
    }
    for (error, excuse) in &checker.errors {
        if !excuse.is_some_and(|name| checker.defined.contains(&name)) {
            checker.context.output.report(error)?;
        }
    }
    Ok(())
}

impl Checker<'_> {
    fn note(&mut self, error: Diagnostic) {
        self.errors.push((error, None));
    }

    fn check_script(&mut self, mut script: Script) -> Run<()> {
        if script.path.take().is_some_and(|path| !self.checked_files.insert(path)) {
            return Ok(());
        }
        let parser = &mut script.input.parser;
        parser.begin_entry(Recovery::Check);
        while let Some(line) = script.reader.next_line().transpose() {
            match line {
                Ok(line) => self.check_line(line, parser)?,
                Err(error) => self.note(error),
            }
        }
        while let Err(error) = self.with_scope(|scope| parser.finish(scope)) {
            self.note(error);
        }
        Ok(())
    }

    fn with_scope<T>(&self, parse: impl FnOnce(Scope) -> T) -> T {
        let names = &self.context.globals.names;
        let is_def = |word: &str| names.find(word).is_some_and(|name| self.defined.contains(&name));
        parse(Scope { names, is_def: &is_def, has_game: false })
    }

    fn check_line(&mut self, line: Line, parser: &mut Parser) -> Run<()> {
        memory::claim(ERROR_BYTES).map_err(|error| error.locate(line))?;
        match self.with_scope(|scope| parser.parse(line, scope)) {
            Answer::Complete(_) | Answer::NeedsMore => {}
            Answer::Error(error) => self.note(error),
            Answer::CutShort(error) => {
                self.note(error);
                return self.check_line(line, parser);
            }
        }
        for remark in parser.take_remarks() {
            match remark {
                Remark::Warning(warning) => self.context.output.warn(&warning)?,
                Remark::Calls(call, line) => self.check_call(&call, line.as_line())?,
                Remark::Defines(name) => _ = self.defined.insert(name),
                Remark::LoneExpression(error) => self.note(error),
            }
        }
        Ok(())
    }

    fn check_call(&mut self, call: &Call, line: Line) -> Run<()> {
        match call.command() {
            None if !self.defined.contains(&call.name) => {
                let globals = &self.context.globals;
                let defs = globals.names.select(|name| self.defined.contains(&name));
                self.errors.push((
                    interp::uncallable(call, globals, &defs, &[]).locate(line),
                    Some(call.name),
                ));
                Ok(())
            }
            Some(Command::Script(ScriptCommand::Source { file, .. })) => {
                self.check_sourced(call, file, line)
            }
            _ => Ok(()),
        }
    }

    fn check_sourced(&mut self, call: &Call, file: &FileName, line: Line) -> Run<()> {
        let literal = call.operands.exprs[file.path.0].literal();
        let Some(written) = literal.filter(|_| self.source_depth < limits::SOURCE_DEPTH) else {
            return Ok(());
        };
        let args = call.operands.with_values(std::slice::from_ref(written));
        let files = self.context.world.host.files();
        match paths::resolve(files, file, args)
            .and_then(|path| Script::open(files, &path, Input::nested()))
        {
            Ok(script) => {
                self.source_depth += 1;
                limits::with_stack_room(|| self.check_script(script))?;
                self.source_depth -= 1;
                Ok(())
            }
            // The script may write that file before it sources it.
            Err(error) => self.context.output.warn(&error.at(args.span(file.path)).locate(line)),
        }
    }
}
