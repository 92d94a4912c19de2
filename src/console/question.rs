//! `ask`: a question with a bare answer.

use super::Console;
use super::checkpoint::Checkpoint;
use super::pause::Pause;
use crate::diagnostic::{Diagnostic, closest};
use crate::interp::Globals;
use crate::outcome::Outcome;
use crate::stop::Run;
use crate::syntax::catalog;
use crate::syntax::command::Ask;
use crate::syntax::grammar::first_word;
use crate::value::{Arg, Arguments, Value};
use crate::view::Usage;

const NUMBER_WORDS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// A question that waits for the learner.
pub struct Question {
    pub text: String,
    pub answer: String,
    pub hints: Vec<String>,
    pub allows_one_try: bool,
    pub start: Checkpoint,
    choices: Vec<String>,
    /// Wrong answers, each with what to say to it.
    replies: Vec<(String, String)>,
    /// If the answer's items may come in any order: the number of words in each.
    item_length: Option<usize>,
}

pub enum Verdict<'q> {
    Right,
    Wrong(Option<&'q str>),
    /// A command, or a slip.
    NoAnswer,
}

impl Console {
    pub(super) fn ask(&mut self, ask: &Ask, args: Arguments, usage: Usage) -> Run<Value> {
        let listed = |arg: Option<Arg>| texts_of(arg.map(|arg| args.value(arg)));
        let (text, items) = (args.value(ask.question).to_string(), listed(Some(ask.answer)));
        let (answer, choices) = (items.join(" "), listed(ask.choices));
        let replies =
            ask.replies.map(|pairs| replies(pairs, args)).transpose()?.unwrap_or_default();
        if words(&answer).is_empty() {
            return Err(args
                .error(ask.answer, "nobody could type this answer: it is empty")
                .into());
        }
        if !choices.is_empty() && !choices.iter().any(|choice| words(choice) == words(&answer)) {
            return Err(args.error(ask.answer, "the answer is not among the choices").into());
        }
        if !self.can_wait_for_learner() {
            let played = Value::text(format!("{text}\nAnswer: {answer}"))?;
            self.output().deliver(&Outcome::Value(played), Usage::Nested)?;
            return Ok(if usage == Usage::Function { result(true, 0) } else { Value::Unset });
        }
        let question = Question {
            hints: listed(ask.hints),
            allows_one_try: ask.once,
            start: Checkpoint::of_this_session(self)?,
            item_length: ask.any_order.then(|| words(&items[0]).len().max(1)),
            text,
            answer,
            choices,
            replies,
        };
        Err(self.pause(Pause::Question(Box::new(question))))
    }
}

/// The value of `ask`.
pub fn result(is_right: bool, tries: usize) -> Value {
    Value::record([("right", is_right.into()), ("tries", tries.into())])
}

impl Question {
    pub fn judge(&self, entry: &str, globals: &Globals) -> Verdict<'_> {
        let is = |answer: &str| self.is_same(entry, answer);
        if is(&self.answer) {
            return Verdict::Right;
        }
        if let Some((_, reply)) = self.replies.iter().find(|(mistake, _)| is(mistake)) {
            return Verdict::Wrong(Some(reply));
        }
        let is_answer = if !self.choices.is_empty() {
            self.choices.iter().any(|choice| is(choice))
        } else {
            are_numbers(entry) || !(are_numbers(&self.answer) || may_be_command(entry, globals))
        };
        if is_answer { Verdict::Wrong(None) } else { Verdict::NoAnswer }
    }

    /// What kind of answer is wanted.
    pub fn expectation(&self) -> String {
        match words(&self.answer).len() {
            _ if !self.choices.is_empty() => format!("one of: {}", self.choices.join(", ")),
            1 if are_numbers(&self.answer) => "a number".to_owned(),
            _ => "your answer".to_owned(),
        }
    }

    fn is_same(&self, entry: &str, answer: &str) -> bool {
        let (typed, wanted) = (words(entry), words(answer));
        let Some(length) = self.item_length else {
            let has_thousands = entry.split(',').skip(1).all(|group| group.trim_end().len() == 3);
            return typed == wanted || (has_thousands && words(&entry.replace(',', "")) == wanted);
        };
        let [typed, wanted] = [&typed, &wanted].map(|words| {
            let mut items: Vec<&[String]> = words.chunks(length).collect();
            items.sort();
            items
        });
        typed == wanted
    }
}

/// The items of a list, or else the value itself, as they print.
pub fn texts_of(value: Option<&Value>) -> Vec<String> {
    match value {
        Some(Value::List(list)) => list.items().iter().map(Value::to_string).collect(),
        other => other.iter().map(ToString::to_string).collect(),
    }
}

fn replies(pairs: Arg, args: Arguments) -> Result<Vec<(String, String)>, Diagnostic> {
    let reply = |pair: &Value| match pair.as_list() {
        Ok([mistake, reply]) => Ok((texts_of(Some(mistake)).join(" "), reply.to_string())),
        _ => Err(args.error(pairs, format!("expected [MISTAKE, REPLY], found {}", pair.excerpt()))),
    };
    args.read(pairs, Value::as_list)?.iter().map(reply).collect()
}

/// An answer without what does not matter: `(0, 3).` is `0 3`, and `Three` is `3`.
fn words(answer: &str) -> Vec<String> {
    let is_gap = |letter: char| letter.is_whitespace() || "()[]{},\"'`".contains(letter);
    let lower = answer.trim().trim_end_matches(['.', '!']).to_lowercase();
    lower.split(is_gap).filter(|word| !word.is_empty()).map(usual_spelling).collect()
}

fn usual_spelling(word: &str) -> String {
    let digits = word.replace('_', "");
    let named = NUMBER_WORDS.iter().position(|&name| name == word).map(|number| number as i64);
    match (digits.parse::<i64>().ok().or(named), digits.parse::<f64>(), word) {
        (Some(whole), ..) => whole.to_string(),
        (_, Ok(decimal), _) if decimal.is_finite() => decimal.to_string(),
        (.., "y" | "true") => "yes".to_owned(),
        (.., "n" | "false") => "no".to_owned(),
        _ => word.to_owned(),
    }
}

fn are_numbers(answer: &str) -> bool {
    let words = words(answer);
    !words.is_empty() && words.iter().all(|word| word.parse::<f64>().is_ok_and(f64::is_finite))
}

fn may_be_command(entry: &str, globals: &Globals) -> bool {
    let word = first_word(entry);
    let name = word.split('(').next().unwrap_or(word);
    words(entry).is_empty()
        || entry.trim_start().starts_with(['$', ';'])
        || globals.is_def(name)
        || catalog::find(name).is_some()
        || catalog::KEYWORDS.contains(&name)
        || closest(name, catalog::first_words()).is_some()
}
