//! What a parameter takes, and how a word is read as such.

use std::time::Duration;

use crate::base::diagnostic::{Cause, Diagnostic, excerpt};
use crate::language::value::{Arg, Arguments, parse_integer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Any,
    Integer,
    PlayerId,
    Duration,
    Position,
    /// It may be given as the name of a def or a built-in.
    Function,
    Session,
    Path,
    Topic,
    Lesson,
    OneOf(&'static [&'static str]),
}

impl Kind {
    /// Whether `007` is a name here, and not the number 7.
    pub fn keeps_spelling(self) -> bool {
        matches!(self, Kind::Session | Kind::Path | Kind::Topic | Kind::Lesson)
    }
}

/// A parameter: its name in `help`, and what it takes.
#[derive(Clone, Copy, Debug)]
pub struct Param(pub &'static str, pub Kind);

impl Param {
    /// Checks a word or a string that is given for this parameter.
    pub fn check(self, word: &str) -> Result<(), Diagnostic> {
        match self.1 {
            Kind::Integer | Kind::PlayerId => parse_integer(word).map(drop),
            Kind::Duration => parse_duration(word).map(drop),
            Kind::OneOf(choices) if !choices.contains(&word) => {
                let message =
                    format!("expected one of {}, found `{}`", choices.join(", "), excerpt(word));
                Err(Cause::BadValue.error(message).suggest(word, choices.iter().copied()))
            }
            _ => Ok(()),
        }
    }

    /// The word that was given for this parameter, if any, checked.
    pub fn word(self, args: Arguments, arg: Option<Arg>) -> Result<Option<String>, Diagnostic> {
        let Some(arg) = arg else { return Ok(None) };
        let word = args.word(arg)?;
        self.check(&word).map_err(|error| error.at(args.span(arg)))?;
        Ok(Some(word))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub value: Option<Param>,
    pub about: &'static str,
}

impl OptionSpec {
    pub fn usage(&self) -> String {
        match self.value {
            Some(Param(value, _)) => format!("--{} {value}", self.name),
            None => format!("--{}", self.name),
        }
    }

    /// The word that was given for this option, if any, checked.
    pub fn word(self, args: Arguments, arg: Option<Arg>) -> Result<Option<String>, Diagnostic> {
        self.value.map_or(Ok(None), |param| param.word(args, arg))
    }
}

/// Reads `2s`, `500ms`, `1.5m` or `1h`. A bare number is seconds.
pub fn parse_duration(word: &str) -> Result<Duration, Diagnostic> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let unit = if word.ends_with(|last: char| last.is_ascii_digit()) { "s" } else { "" };
    match humantime::parse_duration(&format!("{word}{unit}")) {
        Ok(time) if !time.is_zero() && time <= YEAR => Ok(time),
        _ => Err(Cause::BadValue
            .error(format!("expected a time such as 2s, 500ms or 5m, found `{}`", excerpt(word)))),
    }
}
