//! `--check`: finds a script's syntax errors, wrong calls and unset variables without running it.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::path::PathBuf;
use std::rc::Rc;

use super::console::Console;
use super::input::Input;
use super::script::Script;
use super::variable_uses::VariableUses;
use crate::base::diagnostic::{Diagnostic, KeptLine, Line};
use crate::base::stop::Run;
use crate::base::{limits, memory};
use crate::language::syntax::ast::Call;
use crate::language::syntax::command::{Command, FileName, ScriptCommand};
use crate::language::syntax::{Answer, Name, Parsed, Parser, Recovery, Remark, Scope};
use crate::run::commands::paths;
use crate::run::interp::{self, Context};

/// About what an error takes until it is reported.
const ERROR_BYTES: usize = 512;

enum Finding {
    Error(Diagnostic),
    /// A call that only a `def` can answer. It is judged at the end, since that may come later.
    Call(Rc<Call>, KeptLine),
}

struct Checker<'c> {
    context: &'c mut Context,
    /// In the order of the lines.
    findings: Vec<Finding>,
    /// For each def's name: the number of parameters and the first line of each def that has it.
    defined: HashMap<Name, Vec<(usize, KeptLine)>>,
    variables: VariableUses,
    /// Whether some code could not be read, which may set any variable.
    has_unread_code: bool,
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
        findings: Vec::new(),
        defined: HashMap::new(),
        variables: VariableUses::default(),
        has_unread_code: false,
        checked_files: HashSet::new(),
        source_depth: 0,
    };
    for script in scripts {
        match script {
            Ok(script) => checker.check_script(script)?,
            Err(error) => checker.note(error),
        }
    }
    for finding in mem::take(&mut checker.findings) {
        let error = match finding {
            Finding::Error(error) => Some(error),
            Finding::Call(call, line) => {
                checker.error_of_call(&call).map(|error| error.locate(line.as_line()))
            }
        };
        error.iter().try_for_each(|error| checker.context.output.report(error))?;
    }
    let Context { globals, output, .. } = checker.context;
    let warnings = if checker.has_unread_code {
        Vec::new()
    } else {
        checker.variables.warnings(&globals.names)
    };
    warnings.iter().try_for_each(|warning| output.warn(warning))
}

impl Checker<'_> {
    fn note(&mut self, error: Diagnostic) {
        self.findings.push(Finding::Error(error));
        self.has_unread_code = true;
    }

    fn error_of_call(&self, call: &Call) -> Option<Diagnostic> {
        let globals = &self.context.globals;
        let Some(defs) = self.defined.get(&call.name) else {
            let known = globals
                .names
                .select_early(interp::MOST_SUGGESTED, |name| self.defined.contains_key(&name));
            return Some(interp::uncallable(call, globals, &known, &[]));
        };
        let (params, header) = defs.last()?;
        let fits = defs.iter().any(|(params, _)| *params == call.operands.exprs.len());
        (!fits).then(|| {
            interp::wrong_count(call, &globals.names.spelling(call.name), *params, header)
                .at(call.span)
        })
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
        let is_def =
            |word: &str| names.find(word).is_some_and(|name| self.defined.contains_key(&name));
        parse(Scope { names, is_def: &is_def, has_game: false })
    }

    fn check_line(&mut self, line: Line, parser: &mut Parser) -> Run<()> {
        memory::claim(ERROR_BYTES).map_err(|error| error.locate(line))?;
        match self.with_scope(|scope| parser.parse(line, scope)) {
            Answer::Complete(Parsed::Statement(located) | Parsed::Size(located)) => {
                self.variables.add(&located)
            }
            Answer::Complete(Parsed::Board(..)) | Answer::NeedsMore => {}
            Answer::Error(error) => self.note(error),
            Answer::CutShort(error) => {
                self.note(error);
                return self.check_line(line, parser);
            }
        }
        for remark in parser.take_remarks() {
            match remark {
                Remark::Warning(warning) => self.context.output.warn(&warning)?,
                Remark::Calls(call, line) => self.check_call(call, line)?,
                Remark::Defines(name, params, line) => {
                    self.defined.entry(name).or_default().push((params, line))
                }
                Remark::LoneExpression(error) => self.note(error),
            }
        }
        Ok(())
    }

    fn check_call(&mut self, call: Rc<Call>, line: KeptLine) -> Run<()> {
        match call.command() {
            None => {
                self.findings.push(Finding::Call(call, line));
                Ok(())
            }
            Some(Command::Script(ScriptCommand::Source { file, .. })) => {
                self.check_sourced(&call, file, line.as_line())
            }
            _ => Ok(()),
        }
    }

    fn check_sourced(&mut self, call: &Call, file: &FileName, line: Line) -> Run<()> {
        let literal = call.operands.exprs[file.path.0].literal();
        let Some(written) = literal.filter(|_| self.source_depth < limits::SOURCE_DEPTH) else {
            self.has_unread_code = true;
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
            Err(error) => {
                self.has_unread_code = true;
                self.context.output.warn(&error.at(args.span(file.path)).locate(line))
            }
        }
    }
}
