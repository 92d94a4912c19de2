//! Hands a call's arguments to the AST node that is being built.

use std::rc::Rc;

use smallvec::SmallVec;

use crate::syntax::SourceFile;
use crate::syntax::ast::Expr;
use crate::syntax::command::FileName;

/// No game command has more than three arguments, so none needs the heap.
pub type ArgumentList = SmallVec<[Expr; 3]>;

pub struct Arguments<'a> {
    /// In reverse, so that the next one can be popped.
    remaining: &'a mut ArgumentList,
    file: &'a Rc<SourceFile>,
}

impl<'a> Arguments<'a> {
    pub fn new(list: &'a mut ArgumentList, file: &'a Rc<SourceFile>) -> Self {
        list.reverse();
        Arguments { remaining: list, file }
    }

    pub(super) fn next(&mut self) -> Expr {
        self.optional().expect("the arguments were counted against the catalog")
    }

    pub(super) fn optional(&mut self) -> Option<Expr> {
        self.remaining.pop()
    }

    pub(super) fn rest(&mut self) -> Vec<Expr> {
        self.remaining.drain(..).rev().collect()
    }

    pub(super) fn optional_file(&mut self) -> Option<FileName> {
        (!self.remaining.is_empty()).then(|| self.file())
    }

    pub(super) fn file(&mut self) -> FileName {
        FileName { path: self.next(), named_in: Rc::clone(self.file) }
    }
}
