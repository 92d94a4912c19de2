//! `--check`: finds a script's syntax errors and unknown commands without running it.

use std::collections::HashSet;
use std::path::PathBuf;

use super::{Console, Input, Script};
use crate::commands::paths;
use crate::diagnostic::{Diagnostic, Line};
use crate::interp::{self, Context};
use crate::stop::Run;
use crate::syntax::ast::Statement;
use crate::syntax::command::{Call, Command, FileName, ScriptCommand};
use crate::syntax::grammar::{self, Content, Gathered};
use crate::syntax::{Name, Parser, Recovery};
use crate::{limits, memory};

/// About what an error takes until it is reported.
const ERROR_BYTES: usize = 512;

struct Checker<'c> {
    context: &'c mut Context,
    /// Each error in order, with the name whose `def` would make it none.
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
        context: &mut console.context,
        errors: Vec::new(),
        defined: HashSet::new(),
        checked_files: HashSet::new(),
        source_depth: 0,
    };
    for script in scripts {
        match script {
            Ok(script) => checker.check_script(script)?,
            Err(error) => checker.note(Err(error)),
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
    fn note(&mut self, result: Result<(), Diagnostic>) {
        self.errors.extend(result.err().map(|error| (error, None)));
    }

    fn check_script(&mut self, mut script: Script) -> Run<()> {
        if script.path.take().is_some_and(|path| !self.checked_files.insert(path)) {
            return Ok(());
        }
        let Input { parser, brackets, .. } = &mut script.input;
        parser.recovery = Recovery::Check;
        let names = self.context.globals.names.clone();
        while let Some(line) = script.reader.next_line().transpose() {
            let Ok(line) = line.map_err(|error| self.note(Err(error))) else { continue };
            memory::claim(ERROR_BYTES + 64 * line.text.len())
                .map_err(|error| error.locate(line))?;
            let is_def =
                |word: &str| names.find(word).is_some_and(|name| self.defined.contains(&name));
            if let Some(unclosed) = brackets.end_before(line, is_def) {
                self.check_line(unclosed.as_line(), parser)?;
            }
            match brackets.gather(line, &names) {
                Gathered::Alone => self.check_line(line, parser)?,
                Gathered::Unfinished => {}
                Gathered::Whole(joined) => self.check_line(joined.as_line(), parser)?,
            }
        }
        if let Some(unclosed) = brackets.give_up() {
            self.check_line(unclosed.as_line(), parser)?;
        }
        self.note(parser.finish());
        Ok(())
    }

    /// `parser` says whether a line may stand where it does. Its calls are checked here.
    fn check_line(&mut self, line: Line, parser: &mut Parser) -> Run<()> {
        let names = self.context.globals.names.clone();
        let is_def = |word: &str| names.find(word).is_some_and(|name| self.defined.contains(&name));
        let unquoted = grammar::unquote_first_field(line.text, is_def);
        let line = Line { text: unquoted.as_deref().unwrap_or(line.text), ..line };
        let ended = parser.end_board_before(line, is_def);
        self.note(ended);
        let is_statement = !parser.takes_as_row(line.text) && !grammar::is_preamble(line);
        self.note(parser.parse(line, &names).map(drop));
        if let Some(warning) = parser.warning.take() {
            self.context.output.warn(&warning)?;
        }
        let content = Parser::parse_alone(line, &names);
        let calls = match &content {
            Ok(Content::Elif(condition)) if is_statement => condition.calls(),
            Ok(Content::Statement(statement)) if is_statement => {
                match statement.unwrapped() {
                    Statement::Def(def) => _ = self.defined.insert(def.name),
                    Statement::Show(expr) if !expr.is_call_of_value() => {
                        self.note(Err(expr.not_a_statement().locate(line)))
                    }
                    _ => {}
                }
                statement.calls()
            }
            _ => Vec::new(),
        };
        calls.into_iter().try_for_each(|call| self.check_call(call, line))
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
