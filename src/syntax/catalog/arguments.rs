//! Hands a call's arguments to the AST node that is being built.

use std::rc::Rc;
use std::vec;

use crate::syntax::SourceFile;
use crate::syntax::ast::Expr;
use crate::syntax::command::FileName;

pub struct Arguments<'a> {
    remaining: vec::IntoIter<Expr>,
    file: &'a Rc<SourceFile>,
}

impl<'a> Arguments<'a> {
    pub fn new(list: Vec<Expr>, file: &'a Rc<SourceFile>) -> Self {
        Arguments { remaining: list.into_iter(), file }
    }

    pub(super) fn next(&mut self) -> Expr {
        self.optional().expect("the arguments were counted against the catalog")
    }

    pub(super) fn optional(&mut self) -> Option<Expr> {
        self.remaining.next()
    }

    pub(super) fn rest(&mut self) -> Vec<Expr> {
        self.remaining.by_ref().collect()
    }

    pub(super) fn optional_file(&mut self) -> Option<FileName> {
        (self.remaining.len() > 0).then(|| self.file())
    }

    pub(super) fn file(&mut self) -> FileName {
        FileName { path: self.next(), named_in: Rc::clone(self.file) }
    }
}
