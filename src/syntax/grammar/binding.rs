//! Fits what was written to the catalog, which turns it into a typed command.

use std::mem;
use std::rc::Rc;

use super::fault::{starts_with_thousands, thousands_commas};
use super::tokens::{ends_word, skip_blanks};
use super::{Grammar, habits};
use crate::syntax::ast::{Expr, ExprKind};
use crate::syntax::catalog::{Arguments, Arity, Kind, Param, Spec};
use crate::syntax::command::{Call, GivenOption, Options, Target};
use crate::syntax::import::is_game_id;
use crate::syntax::{Diagnostic, Name, Span, counted, excerpt};

/// A call as it stands in the text.
pub struct Written {
    pub name: Name,
    pub span: Span,
    pub spec: Option<&'static Spec>,
    pub arguments: Vec<Expr>,
    pub options: Options,
}

impl Written {
    pub fn new(name: Name, span: Span, spec: Option<&'static Spec>) -> Self {
        Written { name, span, spec, arguments: Vec::new(), options: Options::default() }
    }

    /// Whether the next argument is a name or a path, in which digits need not make a number.
    pub fn awaits_name(&self) -> bool {
        let param = self.spec.and_then(|spec| spec.param(self.arguments.len()));
        param.is_some_and(|param| param.1.keeps_spelling())
    }

    pub fn takes_options(&self) -> bool {
        self.spec.is_none_or(|spec| spec.name != "echo")
    }
}

impl Grammar<'_> {
    /// A call that does not fit its built-in is no error yet: a `def` may take the name.
    /// `rest` is what follows a command on its line.
    pub(super) fn bind(&self, mut written: Written, rest: &str) -> Call {
        let fitted = written.spec.map(|spec| self.fit(spec, &mut written, rest).map(|()| spec));
        let target = match fitted {
            Some(Ok(spec)) => Target::Builtin((spec.build)(&mut Arguments::new(
                written.arguments,
                self.line.file,
            ))),
            unfitted => Target::Defined {
                misfit: unfitted.and_then(Result::err),
                advice: habits::advice_on(&written.arguments, self.line.text),
                arguments: written.arguments,
            },
        };
        let is_protected = self.in_save && written.spec.is_some();
        Call {
            name: written.name,
            span: written.span,
            target,
            options: written.options,
            can_be_shadowed: !is_protected,
        }
    }

    fn fit(&self, spec: &Spec, written: &mut Written, rest: &str) -> Result<(), Diagnostic> {
        for (position, given) in written.options.0.iter().enumerate() {
            if written.options.0[..position].iter().any(|earlier| earlier.name == given.name) {
                return Err(
                    Diagnostic::new(format!("`--{}` is given twice", given.name)).at(given.span)
                );
            }
            check_option(spec, given, self.line.text)?;
        }
        if !spec.accepts(written.arguments.len()) {
            return Err(self.wrong_count(spec, written, rest));
        }
        for (position, argument) in written.arguments.iter_mut().enumerate() {
            if let Some(param) = spec.param(position) {
                check_literal(param, argument, self.line.text)?;
                self.keep_spelling(param, argument);
            }
        }
        Ok(())
    }

    fn keep_spelling(&self, param: Param, argument: &mut Expr) {
        let is_literal =
            matches!(argument.kind, ExprKind::Int(_) | ExprKind::Decimal(_) | ExprKind::Bool(_));
        if is_literal && param.1.keeps_spelling() {
            let spelling = Rc::new(argument.span.of(self.line.text).to_owned());
            let literal = Expr {
                kind: mem::replace(&mut argument.kind, ExprKind::Int(0)),
                span: argument.span,
            };
            argument.kind = ExprKind::Spelled(Box::new(literal), spelling);
        }
    }

    fn wrong_count(&self, spec: &Spec, written: &Written, rest: &str) -> Diagnostic {
        let (found, wanted) = (written.arguments.len(), spec.params.len());
        let usage = format!("usage: {}", spec.usage());
        let comment = skip_blanks(rest);
        if found < wanted
            && comment.starts_with(';')
            && comment.contains(|letter| !ends_word(letter))
        {
            let message =
                format!("`;` starts a comment, which cuts off the arguments of `{}`", spec.name);
            let help = format!("separate arguments with spaces, TABs or commas; {usage}");
            return Diagnostic::new(message).help(help).at(self.span(comment, ""));
        }
        if found > wanted && is_game_id(written.arguments[0].span.of(self.line.text)) {
            return Diagnostic::new("a game ID holds commas, so it has to be in quotes")
                .at(written.arguments[0].span);
        }
        if found > wanted
            && let Some(span) = self.thousands_among(written)
        {
            return thousands_commas(span);
        }
        let expected = match spec.arity {
            Arity::Exact if wanted == 0 => "no arguments".to_owned(),
            Arity::Exact => counted(wanted, "argument"),
            Arity::AllOrNone => format!("{} or none", counted(wanted, "argument")),
            Arity::AtLeast(least) => format!("at least {}", counted(least, "argument")),
        };
        let span = match (written.arguments.get(wanted), written.arguments.last()) {
            (Some(surplus), Some(last)) => surplus.span.to(last.span),
            _ => written.span,
        };
        Diagnostic::new(format!("`{}` takes {expected}, found {found}", spec.name))
            .help(usage)
            .at(span)
    }

    /// Two arguments that look like one number, on a line that is not comma-separated.
    fn thousands_among(&self, written: &Written) -> Option<Span> {
        let text = self.line.text;
        if text[written.span.end()..].starts_with(',') {
            return None;
        }
        let is_split = |pair: &&[Expr]| {
            matches!(pair[0].kind, ExprKind::Int(-999..=999))
                && starts_with_thousands(&text[pair[0].span.end()..])
        };
        written.arguments.windows(2).find(is_split).map(|pair| pair[0].span.to(pair[1].span))
    }
}

fn check_option(spec: &Spec, given: &GivenOption, line: &str) -> Result<(), Diagnostic> {
    let usage = || format!("usage: {}", spec.usage());
    let Some(option) = spec.option(&given.name) else {
        let known: Vec<String> =
            spec.options.iter().map(|option| format!("--{}", option.name)).collect();
        let typed = format!("--{}", excerpt(&given.name));
        let error =
            Diagnostic::new(format!("`{}` has no option `{typed}`", spec.name)).help(usage());
        return Err(error.suggest(&typed, known.iter().map(String::as_str)).at(given.span));
    };
    let complaint = match (option.value, &given.value) {
        (Some(param), Some(value)) => return check_literal(param, value, line),
        (None, None) => return Ok(()),
        (Some(_), None) => "needs a value",
        (None, Some(_)) => "takes no value",
    };
    Err(Diagnostic::new(format!("`--{}` {complaint}", option.name)).help(usage()).at(given.span))
}

/// Finds now what would fail when the command runs, so that `--check` can report it.
fn check_literal(param: Param, argument: &Expr, line: &str) -> Result<(), Diagnostic> {
    let result = match (&argument.kind, param.1) {
        (ExprKind::Text(word), Kind::Integer | Kind::PlayerId) => param
            .check(word)
            .map_err(|error| error.advise(habits::advice_on_number(argument, line))),
        (ExprKind::Text(word), _) => param.check(word),
        (ExprKind::Decimal(number), Kind::Integer | Kind::PlayerId) => {
            param.check(&format!("{number:?}"))
        }
        _ => Ok(()),
    };
    result.map_err(|error| error.at(argument.span))
}
