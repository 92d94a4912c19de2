//! Evaluating an argument as the kind of value that its command needs.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::rc::Rc;

use super::stop::error_at;
use super::{Machine, Run};
use crate::syntax::Diagnostic;
use crate::syntax::ast::{Expr, ExprKind};
use crate::syntax::catalog::{OptionSpec, parse_integer};
use crate::syntax::command::{FileName, Options};
use crate::value::Value;

impl Machine {
    #[inline]
    pub(super) fn integer(&mut self, expr: &Expr) -> Run<i64> {
        match self.known_integer(expr) {
            Some(number) => Ok(number),
            None => self.computed_integer(expr),
        }
    }

    fn computed_integer(&mut self, expr: &Expr) -> Run<i64> {
        match self.evaluate(expr)? {
            Value::Int(number) => Ok(number),
            Value::Text(digits) => Ok(parse_integer(&digits).map_err(|error| error.at(expr.span))?),
            other => Err(error_at(
                expr.span,
                format!("expected a whole number, found {}", other.type_name()),
            )),
        }
    }

    /// An integer in `range`. `what` names it in the error.
    pub(super) fn integer_in(
        &mut self,
        expr: &Expr,
        range: RangeInclusive<i64>,
        what: &str,
    ) -> Run<i64> {
        let number = self.integer(expr)?;
        if range.contains(&number) {
            return Ok(number);
        }
        let expected = match range.into_inner() {
            (least, i64::MAX) => format!("at least {least}"),
            (least, most) => format!("from {least} to {most}"),
        };
        Err(error_at(expr.span, format!("{what} must be {expected}, found {number}")))
    }

    pub(super) fn integer_option(
        &mut self,
        options: &Options,
        option: &OptionSpec,
        range: RangeInclusive<i64>,
    ) -> Run<Option<i64>> {
        let Some(expr) = options.value(option) else { return Ok(None) };
        self.integer_in(expr, range, &format!("--{}", option.name)).map(Some)
    }

    /// A name or a path. A number serves too, spelled as it was written.
    pub(super) fn word(&mut self, expr: &Expr) -> Run<Rc<String>> {
        if let ExprKind::Spelled(_, spelling) = &expr.kind {
            return Ok(Rc::clone(spelling));
        }
        match self.evaluate(expr)? {
            Value::Text(text) => Ok(text),
            number @ (Value::Int(_) | Value::Decimal(_)) => Ok(Rc::new(number.to_string())),
            other => Err(error_at(
                expr.span,
                format!("expected a word or a string, found {}", other.type_name()),
            )),
        }
    }

    /// The word given for an option, checked against the catalog.
    pub(super) fn word_option(
        &mut self,
        options: &Options,
        option: &OptionSpec,
    ) -> Run<Option<Rc<String>>> {
        let (Some(expr), Some(param)) = (options.value(option), option.value) else {
            return Ok(None);
        };
        let word = self.word(expr)?;
        param.check(&word).map_err(|error| error.at(expr.span))?;
        Ok(Some(word))
    }

    pub(super) fn path(&mut self, file: &FileName) -> Run<PathBuf> {
        let written = self.word(&file.path)?;
        Ok(resolve(&written, file).map_err(|error| error.at(file.path.span))?)
    }
}

/// Takes a path from the folder of the file that names it, or from home after `~/`.
pub(super) fn resolve(written: &str, file: &FileName) -> Result<PathBuf, Diagnostic> {
    if written.is_empty() {
        return Err(Diagnostic::new("the path is empty"));
    }
    if written.contains(char::is_control) {
        let error = Diagnostic::new(format!("the path `{written}` holds a control character"));
        return Err(error
            .help(r#"inside "...", \n and \t are escapes; put a Windows path in single quotes"#));
    }
    let Some(in_home) = written.strip_prefix("~/").or((written == "~").then_some("")) else {
        return Ok(file.named_in.folder.join(written));
    };
    let home = etcetera::home_dir().map_err(|_| Diagnostic::new("cannot find the home folder"))?;
    Ok(home.join(in_home))
}
