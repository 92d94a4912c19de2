//! `--check`: finds a script's syntax errors and unknown commands without running it.

use std::collections::HashSet;
use std::path::PathBuf;

use super::coerce::resolve;
use super::statement::lone_expression;
use super::{Input, Machine, Run, Script};
use crate::games::same::{Settings, Symbol};
use crate::limits;
use crate::syntax::ast::{Expr, ExprKind, Size, Statement};
use crate::syntax::catalog::options::COLORS;
use crate::syntax::command::{Call, Command, FileName, ScriptCommand, Target};
use crate::syntax::grammar::{self, Content};
use crate::syntax::{BoardDraft, Diagnostic, KeptLine, Line, Name, Parser, check_shape};

/// What has been found in all the scripts so far.
#[derive(Default)]
struct Findings {
    /// Each error in order, with the name whose `def` would make it none.
    errors: Vec<(Diagnostic, Option<Name>)>,
    defined: HashSet<Name>,
    checked_files: HashSet<PathBuf>,
    source_depth: usize,
}

/// A `size` whose rows are being read. There is no draft if its size is not literal.
struct OpenBoard {
    draft: Option<BoardDraft>,
    header: KeptLine,
    rows_found: usize,
}

impl Machine {
    /// Reports every fault. A `def` anywhere in the scripts counts, since it may run first.
    pub fn check(&mut self, scripts: impl Iterator<Item = Result<Script, Diagnostic>>) -> Run<()> {
        let mut findings = Findings::default();
        for script in scripts {
            match script {
                Ok(script) => self.check_script(script, &mut findings)?,
                Err(error) => findings.errors.push((error, None)),
            }
        }
        for (error, excuse) in &findings.errors {
            if !excuse.is_some_and(|name| findings.defined.contains(&name)) {
                self.output.report(error)?;
            }
        }
        Ok(())
    }

    fn check_script(&mut self, mut script: Script, findings: &mut Findings) -> Run<()> {
        if script.path.take().is_some_and(|path| !findings.checked_files.insert(path)) {
            return Ok(());
        }
        let mut board = None;
        loop {
            match script.reader.next_line() {
                Ok(Some(line)) => {
                    self.check_line(line, &mut script.input.parser, &mut board, findings)?
                }
                Ok(None) => break,
                Err(error) => findings.add(error),
            }
        }
        findings.close(board);
        findings.errors.extend(script.input.parser.finish().err().map(|error| (error, None)));
        Ok(())
    }

    /// Checks what a line says by itself, and asks `parser` whether it may stand where it does.
    fn check_line(
        &mut self,
        line: Line,
        parser: &mut Parser,
        board: &mut Option<OpenBoard>,
        findings: &mut Findings,
    ) -> Run<()> {
        let is_defined =
            |word: &str| self.names.find(word).is_some_and(|name| findings.defined.contains(&name));
        let unquoted = grammar::unquote_first_field(line.text, is_defined);
        let line = Line { text: unquoted.as_deref().unwrap_or(line.text), ..line };
        let content = Parser::parse_alone(line, &self.names);
        match (&content, &mut *board) {
            _ if grammar::is_preamble(line) => return Ok(()),
            (Ok(Content::Row), Some(open)) => {
                findings.errors.extend(open.add_row(line).err().map(|error| (error, None)))
            }
            (Ok(Content::Row), None) => findings.add(Parser::stray_row(line)),
            (Ok(Content::Blank), _) => {}
            _ => findings.close(board.take()),
        }
        if !matches!(content, Ok(Content::Row)) {
            findings
                .errors
                .extend(parser.check(line, &self.names).err().map(|error| (error, None)));
        }
        if let Some(warning) = parser.warning.take() {
            self.output.warn(&warning)?;
        }
        if grammar::main_word(line.text).eq_ignore_ascii_case("size") {
            *board = Some(OpenBoard { draft: None, header: line.keep(), rows_found: 0 });
        }
        let mut calls = Vec::new();
        match &content {
            Ok(Content::Elif(condition)) => condition.collect_calls(&mut calls),
            Ok(Content::Statement(statement)) => {
                statement.collect_calls(&mut calls);
                match (statement.unwrapped(), board) {
                    (Statement::Def(function), _) => findings.defined.extend([function.name]),
                    (Statement::Show(expr), _) => findings.add(lone_expression(expr).locate(line)),
                    (Statement::Size(size), Some(open)) => match literal_draft(size) {
                        Ok(draft) => open.draft = draft,
                        Err(error) => findings.add(error.locate(line)),
                    },
                    _ => {}
                }
            }
            _ => {}
        }
        calls.into_iter().try_for_each(|call| self.check_call(call, line, findings))
    }

    fn check_call(&mut self, call: &Call, line: Line, findings: &mut Findings) -> Run<()> {
        match &call.target {
            Target::Defined { .. } if findings.defined.contains(&call.name) => {}
            Target::Defined { .. } => {
                let defs = self.names.select(|name| findings.defined.contains(&name));
                findings.errors.push((self.uncallable(call, &defs).locate(line), Some(call.name)));
            }
            Target::Builtin(Command::Script(ScriptCommand::Source { file }))
                if findings.source_depth < limits::SOURCE_DEPTH =>
            {
                match open_literal(file) {
                    Some(Ok(script)) => {
                        findings.source_depth += 1;
                        limits::with_stack_room(|| self.check_script(script, findings))?;
                        findings.source_depth -= 1;
                    }
                    // The script may write that file before it sources it.
                    Some(Err(error)) => self.output.warn(&error.at(file.path.span).locate(line))?,
                    None => {}
                }
            }
            Target::Builtin(_) => {}
        }
        Ok(())
    }
}

impl Findings {
    fn add(&mut self, error: Diagnostic) {
        self.errors.push((error, None));
    }

    fn close(&mut self, board: Option<OpenBoard>) {
        if let Some(OpenBoard { draft: Some(draft), header, rows_found }) = board
            && rows_found != draft.shape.rows
        {
            self.add(
                BoardDraft::wrong_row_count(draft.shape.rows, rows_found).locate(header.as_line()),
            );
        }
    }
}

impl OpenBoard {
    fn add_row(&mut self, line: Line) -> Result<(), Diagnostic> {
        self.rows_found += 1;
        let Some(draft) = &mut self.draft else { return Ok(()) };
        draft.add_row(line.text).map_err(|error| error.locate(line))
    }
}

fn literal_draft(size: &Size) -> Result<Option<BoardDraft>, Diagnostic> {
    let literal = |expr: &Expr| match expr.kind {
        ExprKind::Int(number) => Some(number),
        _ => None,
    };
    let (Some(rows), Some(cols)) = (literal(&size.rows), literal(&size.cols)) else {
        return Ok(None);
    };
    let most = Symbol::COUNT as i64;
    let mut settings = Settings::default();
    if let Some(colors) = size.options.value(&COLORS) {
        settings.colors = literal(colors).unwrap_or(most).clamp(1, most) as usize;
    }
    Ok(Some(BoardDraft::new(check_shape(rows, cols)?, settings)))
}

fn open_literal(file: &FileName) -> Option<Result<Script, Diagnostic>> {
    let (ExprKind::Text(written) | ExprKind::Spelled(_, written)) = &file.path.kind else {
        return None;
    };
    Some(resolve(written, file).and_then(|path| Script::open(&path, Input::nested())))
}
