//! Fits what was written to the catalog, which turns it into a typed command.

use super::fault::{starts_with_thousands, thousands_commas};
use super::habits;
use super::scanner::Scanner;
use super::tokens::{ends_word, skip_blanks};
use crate::base::diagnostic::{Cause, Diagnostic, Span, counted, excerpt};
use crate::language::syntax::Name;
use crate::language::syntax::ast::{Call, Expr, Operands, Target};
use crate::language::syntax::catalog::{Arity, Given, GivenOption, Kind, Param, Spec};
use crate::language::syntax::game_id::is_game_id;
use crate::language::value::{Value, Written};

/// A call as it stands in the text.
pub struct RawCall {
    pub name: Name,
    pub span: Span,
    pub spec: Option<&'static Spec>,
    pub arguments: Vec<Expr>,
    pub options: Vec<GivenOption>,
}

impl RawCall {
    pub fn new(name: Name, span: Span, spec: Option<&'static Spec>) -> Self {
        RawCall { name, span, spec, arguments: Vec::new(), options: Vec::new() }
    }

    /// Whether the next argument is a name or a path, in which digits need not make a number.
    pub fn awaits_name(&self) -> bool {
        let param = self.spec.and_then(|spec| spec.param(self.arguments.len()));
        param.is_some_and(|param| param.1.keeps_spelling())
    }

    pub fn awaits_function(&self) -> bool {
        let param = self.spec.and_then(|spec| spec.param(self.arguments.len()));
        param.is_some_and(|param| param.1 == Kind::Function)
    }

    pub fn takes_options(&self) -> bool {
        self.spec.is_none_or(|spec| spec.name != "echo")
    }
}

/// A call that does not fit its built-in is no error yet: a `def` may take the name.
/// `rest` is what follows a command on its line.
pub fn bind(scanner: &Scanner, mut raw: RawCall, rest: &str) -> Call {
    let fitted = raw.spec.map(|spec| fit(scanner, spec, &raw, rest).map(|()| spec));
    let first_option = raw.options.first().map(|option| option.span);
    let written = raw.arguments.iter().enumerate().map(|(position, argument)| {
        as_written(scanner, argument, raw.spec.and_then(|spec| spec.param(position)))
    });
    let mut operands = Operands { written: written.collect(), exprs: raw.arguments };
    let target = match fitted {
        Some(Ok(spec)) => {
            let mut given = Given::new(&mut operands, &mut raw.options, scanner.line);
            Target::Builtin((spec.build)(&mut given))
        }
        unfitted => Target::Defined {
            misfit: unfitted.and_then(Result::err),
            advice: habits::advice_on(&operands.exprs, scanner.line.text),
        },
    };
    let can_be_shadowed = !(scanner.in_save && raw.spec.is_some());
    Call { name: raw.name, span: raw.span, target, operands, first_option, can_be_shadowed }
}

fn fit(scanner: &Scanner, spec: &Spec, raw: &RawCall, rest: &str) -> Result<(), Diagnostic> {
    for (position, given) in raw.options.iter().enumerate() {
        if raw.options[..position].iter().any(|earlier| earlier.name == given.name) {
            return Err(Cause::Arguments
                .error(format!("`--{}` is given twice", given.name))
                .at(given.span));
        }
        check_option(spec, given, scanner.line.text)?;
    }
    if let (Arity::ExactOrMove, [only]) = (spec.arity, &raw.arguments[..])
        && only.literal().is_none()
    {
        return Ok(());
    }
    if !spec.accepts(raw.arguments.len()) {
        return Err(wrong_count(scanner, spec, raw, rest));
    }
    for (position, argument) in raw.arguments.iter().enumerate() {
        if let Some(param) = spec.param(position) {
            check_literal(param, argument, scanner.line.text)?;
        }
    }
    Ok(())
}

fn as_written(scanner: &Scanner, argument: &Expr, param: Option<Param>) -> Written {
    let is_spelled = argument.literal().is_some_and(Value::is_scalar)
        && param.is_some_and(|param| param.1.keeps_spelling());
    let spelling = is_spelled.then(|| argument.span.of(scanner.line.text).into());
    Written { span: argument.span, spelling }
}

fn wrong_count(scanner: &Scanner, spec: &Spec, raw: &RawCall, rest: &str) -> Diagnostic {
    let (found, wanted) = (raw.arguments.len(), spec.params.len());
    let usage = format!("usage: {}", spec.usage());
    let comment = skip_blanks(rest);
    if found < wanted && comment.starts_with(';') && comment.contains(|letter| !ends_word(letter)) {
        let message =
            format!("`;` starts a comment, which cuts off the arguments of `{}`", spec.name);
        let help = format!("separate arguments with spaces, TABs or commas; {usage}");
        return Cause::Arguments.error(message).help(help).at(scanner.span(comment, ""));
    }
    if found > wanted && is_game_id(raw.arguments[0].span.of(scanner.line.text)) {
        return Cause::Arguments
            .error("a game ID holds commas, so it has to be in quotes")
            .at(raw.arguments[0].span);
    }
    if found > wanted
        && let Some(span) = thousands_among(scanner, raw)
    {
        return thousands_commas(span);
    }
    let expected = match spec.arity {
        Arity::Exact if wanted == 0 => "no arguments".to_owned(),
        Arity::Exact | Arity::ExactOrMove => counted(wanted, "argument"),
        Arity::LastOptional => format!("{} or {}", wanted - 1, counted(wanted, "argument")),
        Arity::AllOrNone => format!("{} or none", counted(wanted, "argument")),
        Arity::AtLeast(least) => format!("at least {}", counted(least, "argument")),
    };
    let span = match (raw.arguments.get(wanted), raw.arguments.last()) {
        (Some(surplus), Some(last)) => surplus.span.to(last.span),
        _ => raw.span,
    };
    Cause::Arguments
        .error(format!("`{}` takes {expected}, found {found}", spec.name))
        .help(usage)
        .at(span)
}

/// Two arguments that look like one number, on a line that is not comma-separated.
fn thousands_among(scanner: &Scanner, raw: &RawCall) -> Option<Span> {
    let text = scanner.line.text;
    if text[raw.span.end()..].starts_with(',') {
        return None;
    }
    let is_split = |pair: &&[Expr]| {
        matches!(pair[0].literal(), Some(Value::Int(-999..=999)))
            && starts_with_thousands(&text[pair[0].span.end()..])
    };
    raw.arguments.windows(2).find(is_split).map(|pair| pair[0].span.to(pair[1].span))
}

fn check_option(spec: &Spec, given: &GivenOption, line: &str) -> Result<(), Diagnostic> {
    let usage = || format!("usage: {}", spec.usage());
    let Some(option) = spec.option(&given.name) else {
        let known: Vec<String> =
            spec.options.iter().map(|option| format!("--{}", option.name)).collect();
        let typed = format!("--{}", excerpt(&given.name));
        let error = Cause::Arguments
            .error(format!("`{}` has no option `{typed}`", spec.name))
            .help(usage());
        return Err(error.suggest(&typed, known.iter().map(String::as_str)).at(given.span));
    };
    let complaint = match (option.value, &given.value) {
        (Some(param), Some(value)) => return check_literal(param, value, line),
        (None, None) => return Ok(()),
        (Some(_), None) => "needs a value",
        (None, Some(_)) => "takes no value",
    };
    Err(Cause::Arguments
        .error(format!("`--{}` {complaint}", option.name))
        .help(usage())
        .at(given.span))
}

/// Finds now what would fail when the command runs, so that `--check` can report it.
fn check_literal(param: Param, argument: &Expr, line: &str) -> Result<(), Diagnostic> {
    let result = match (argument.literal(), param.1) {
        (Some(Value::Text(word)), Kind::Integer | Kind::PlayerId) => param
            .check(word)
            .map_err(|error| error.advise(habits::advice_on_number(argument, line))),
        (Some(value), Kind::Position) => value.as_position().map(drop),
        (Some(Value::Text(word)), _) => param.check(word),
        (Some(Value::Decimal(number)), Kind::Integer | Kind::PlayerId) => {
            param.check(&format!("{number:?}"))
        }
        _ => Ok(()),
    };
    result.map_err(|error| error.at(argument.span))
}
