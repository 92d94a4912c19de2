//! Gathers the lines of a block into one statement.

use std::rc::Rc;

use super::ast::{Block, Branch, Catch, Def, Expr, Located, Rows, Statement};
use super::grammar;
use super::grammar::Content;
use super::name::Name;
use crate::base::diagnostic::{Cause, Diagnostic, Line, Span};
use crate::base::{limits, memory};

/// The blocks that wait for their `end`, the innermost last.
#[derive(Debug, Default)]
pub struct OpenBlocks {
    headers: Vec<Located>,
}

pub fn opens_block(statement: &Statement) -> bool {
    use Statement::{Def, For, If, Try, While};
    matches!(statement.unwrapped(), If(_) | While { .. } | For { .. } | Def(_) | Try(_))
}

/// A row where no board is being read.
pub fn stray_row(text: &str) -> Diagnostic {
    let help = if text.trim_start().starts_with('#') {
        grammar::COMMENT_ADVICE
    } else {
        "a board starts with `size ROWS COLS`"
    };
    Cause::Board.error("this row of symbols belongs to no board").help(help)
}

impl OpenBlocks {
    pub fn depth(&self) -> usize {
        self.headers.len()
    }

    pub fn open_def(&self) -> Option<&Def> {
        self.headers.iter().find_map(|header| match header.statement.unwrapped() {
            Statement::Def(def) => Some(&**def),
            _ => None,
        })
    }

    /// Keeps a line as part of the text of the `def` that it is in, if any.
    fn note_text(&mut self, line: Line) {
        for header in &mut self.headers {
            if let Statement::Def(def) = header.statement.unwrapped_mut() {
                def.text.extend([line.text.trim_end(), "\n"]);
            }
        }
    }

    /// Takes a line that is in a block or opens one. The outermost `end` gives the statement.
    pub fn add(&mut self, content: Content, line: Line) -> Result<Option<Located>, Diagnostic> {
        match content {
            Content::Blank => {}
            Content::Row => self.add_row(line)?,
            Content::Statement(statement) => self.add_statement(statement, line)?,
            Content::Elif(condition) => self.add_branch(Some(condition), line)?,
            Content::Else => self.add_branch(None, line)?,
            Content::Catch(variable) => self.add_catch(variable)?,
            Content::End => {
                self.check_for_catch()?;
                self.note_text(line);
                return self.close();
            }
        }
        self.note_text(line);
        Ok(None)
    }

    /// Checks that a statement may stand where it does.
    pub fn check_placement(&self, statement: &Statement) -> Result<(), Diagnostic> {
        let headers = self.headers.iter().rev().map(|header| header.statement.unwrapped());
        let mut in_this_def = headers.take_while(|header| !matches!(header, Statement::Def(_)));
        let is_loop =
            |header: &Statement| matches!(header, Statement::While { .. } | Statement::For { .. });
        let complaint = match statement.unwrapped() {
            Statement::Break if !in_this_def.any(is_loop) => "`break` is outside any loop",
            Statement::Continue if !in_this_def.any(is_loop) => "`continue` is outside any loop",
            Statement::Return(_) if self.open_def().is_none() => "`return` is outside any def",
            Statement::Def(_) if self.open_def().is_some() => {
                "a def cannot stand inside another def"
            }
            Statement::Goal(_) if self.depth() > 0 => "a goal cannot stand inside a block",
            _ => return Ok(()),
        };
        Err(Cause::Syntax.error(complaint))
    }

    /// The error for a file that ends inside a block.
    pub fn unclosed(&self) -> Option<Diagnostic> {
        let line = self.headers.last()?.line.as_line();
        let word = grammar::first_word(line.text);
        let start = line.text.find(word).unwrap_or(0);
        let error = Cause::Syntax
            .error(format!("this `{word}` is never closed"))
            .help("close it with `end`");
        Some(error.at(Span::new(start, start + word.len())).locate(line))
    }

    fn add_statement(&mut self, statement: Statement, line: Line) -> Result<(), Diagnostic> {
        self.check_placement(&statement)?;
        if opens_block(&statement) && self.depth() == limits::NESTING {
            return Err(Cause::Limit
                .error(format!("blocks are limited to {} levels of nesting", limits::NESTING)));
        }
        let located = Located { statement, line: line.keep() };
        if opens_block(&located.statement) {
            self.headers.push(located);
        } else if let Some(body) = self.body() {
            memory::claim_growth(body, 1)?;
            body.push(located);
        }
        Ok(())
    }

    fn add_row(&mut self, line: Line) -> Result<(), Diagnostic> {
        let previous = self.body().and_then(|body| body.last_mut());
        if let Some(Statement::Size(size)) = previous.map(|last| last.statement.unwrapped_mut())
            && let Some(Rows::Kept(lines)) = Rc::get_mut(size).map(|size| &mut size.rows)
        {
            lines.push(line.keep());
            return Ok(());
        }
        Err(stray_row(line.text))
    }

    fn add_branch(&mut self, condition: Option<Expr>, line: Line) -> Result<(), Diagnostic> {
        let word = if condition.is_some() { "elif" } else { "else" };
        let header = self.headers.last_mut().map(|header| header.statement.unwrapped_mut());
        let Some(Statement::If(branches)) = header else {
            return Err(Cause::Syntax.error(format!("this `{word}` has no `if`")));
        };
        if branches.last().is_some_and(|last| last.condition.is_none()) {
            return Err(Cause::Syntax.error(format!("`{word}` cannot follow `else`")));
        }
        branches.push(Branch { condition, line: line.keep(), body: Vec::new() });
        Ok(())
    }

    fn add_catch(&mut self, variable: Name) -> Result<(), Diagnostic> {
        let header = self.headers.last_mut().map(|header| header.statement.unwrapped_mut());
        let Some(Statement::Try(attempt)) = header else {
            return Err(Cause::Syntax.error("this `catch` has no `try`"));
        };
        if attempt.catch.is_some() {
            return Err(Cause::Syntax.error("a `try` has only one `catch`"));
        }
        attempt.catch = Some(Catch { variable, body: Vec::new() });
        Ok(())
    }

    fn check_for_catch(&self) -> Result<(), Diagnostic> {
        match self.headers.last().map(|header| header.statement.unwrapped()) {
            Some(Statement::Try(attempt)) if attempt.catch.is_none() => {
                let error = Cause::Syntax.error("this `end` closes a `try` that has no `catch`");
                Err(error.help("put `catch NAME` before it"))
            }
            _ => Ok(()),
        }
    }

    fn close(&mut self) -> Result<Option<Located>, Diagnostic> {
        let block =
            self.headers.pop().ok_or_else(|| Cause::Syntax.error("this `end` closes no block"))?;
        let Some(outer) = self.body() else { return Ok(Some(block)) };
        outer.push(block);
        Ok(None)
    }

    /// Where the next statement goes.
    fn body(&mut self) -> Option<&mut Block> {
        match self.headers.last_mut()?.statement.unwrapped_mut() {
            Statement::If(branches) => Some(&mut branches.last_mut()?.body),
            Statement::While { body, .. } | Statement::For { body, .. } => Some(body),
            Statement::Def(def) => Some(&mut def.body),
            Statement::Try(attempt) => match &mut attempt.catch {
                Some(catch) => Some(&mut catch.body),
                None => Some(&mut attempt.body),
            },
            _ => None,
        }
    }
}
