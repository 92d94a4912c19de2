//! Hands a call's arguments and options to the AST node that is being built.

use std::rc::Rc;

use super::OptionSpec;
use super::options::{COLORS, KIND, RULES, SCORING};
use crate::base::diagnostic::{KeptLine, Line, Span};
use crate::language::syntax::ast::{Expr, Operands};
use crate::language::syntax::command::{CellArgs, FileName, SettingArgs, ShapeArgs, TreeArgs};
use crate::language::value::{Arg, Written};

#[derive(Debug)]
pub struct GivenOption {
    pub name: String,
    pub span: Span,
    pub value: Option<Expr>,
}

/// What a call was given. It has been checked against the catalog.
pub struct Given<'a> {
    operands: &'a mut Operands,
    /// The positions of the arguments that have not been handed out.
    remaining: std::ops::Range<usize>,
    options: &'a mut [GivenOption],
    line: Line<'a>,
}

impl<'a> Given<'a> {
    pub fn new(operands: &'a mut Operands, options: &'a mut [GivenOption], line: Line<'a>) -> Self {
        Given { remaining: 0..operands.exprs.len(), operands, options, line }
    }

    pub(super) fn next(&mut self) -> Arg {
        self.optional().expect("`build` takes more arguments than the entry has `params`")
    }

    pub(super) fn optional(&mut self) -> Option<Arg> {
        self.remaining.next().map(Arg)
    }

    pub(super) fn file(&mut self) -> FileName {
        FileName { path: self.next(), named_in: Rc::clone(self.line.file) }
    }

    pub(super) fn optional_file(&mut self) -> Option<FileName> {
        (!self.remaining.is_empty()).then(|| self.file())
    }

    pub(super) fn line(&self) -> KeptLine {
        self.line.keep()
    }

    pub(super) fn flag(&self, option: &OptionSpec) -> bool {
        self.options.iter().any(|given| given.name == option.name)
    }

    /// Options are evaluated in the order in which they are taken, wherever they were written.
    pub(super) fn option(&mut self, option: &OptionSpec) -> Option<Arg> {
        let value =
            self.options.iter_mut().find(|given| given.name == option.name)?.value.take()?;
        self.operands.written.push(Written { span: value.span, spelling: None });
        self.operands.exprs.push(value);
        Some(Arg(self.operands.exprs.len() - 1))
    }

    pub(super) fn rest(&mut self) -> Vec<Arg> {
        self.remaining.by_ref().map(Arg).collect()
    }

    pub(super) fn file_option(&mut self, option: &OptionSpec) -> Option<FileName> {
        Some(FileName { path: self.option(option)?, named_in: Rc::clone(self.line.file) })
    }

    pub(super) fn cell(&mut self) -> CellArgs {
        match (self.next(), self.optional()) {
            (row, Some(col)) => CellArgs::Numbers { row, col },
            (only, None) => CellArgs::Move(only),
        }
    }

    pub(super) fn shape(&mut self) -> ShapeArgs {
        ShapeArgs { rows: self.next(), cols: self.next() }
    }

    pub(super) fn optional_shape(&mut self) -> Option<ShapeArgs> {
        (!self.remaining.is_empty()).then(|| self.shape())
    }

    pub(super) fn tree(&mut self) -> TreeArgs {
        TreeArgs { order: self.optional(), kind: self.option(&KIND) }
    }

    pub(super) fn settings(&mut self) -> SettingArgs {
        SettingArgs {
            colors: self.option(&COLORS),
            rules: self.option(&RULES),
            scoring: self.option(&SCORING),
        }
    }
}
