//! `ask`: a question with a bare answer.

use super::answer::{are_numbers, is_number, may_be_command, words, words_with_thousands};
use crate::base::diagnostic::Diagnostic;
use crate::language::syntax::command::Ask;
use crate::language::value::{Arg, Arguments, Value};
use crate::run::interp::Globals;

/// A question that waits for the learner.
pub struct Question {
    text: String,
    answer: String,
    hints: Vec<String>,
    allows_one_try: bool,
    choices: Vec<String>,
    /// Wrong answers, each with what to say to it.
    replies: Vec<(String, String)>,
    /// If the answer's items may come in any order: the number of words in each.
    item_length: Option<usize>,
}

pub enum Verdict<'q> {
    Right,
    Wrong(Option<&'q str>),
    /// The entry is not of the kind that was asked for, so it does not count as a try.
    Slip,
    Command,
}

/// The value of `ask`.
pub fn result(is_right: bool, tries: usize) -> Value {
    Value::record([("right", is_right.into()), ("tries", tries.into())])
}

impl Question {
    pub fn new(ask: &Ask, args: Arguments) -> Result<Question, Diagnostic> {
        let listed = |arg: Option<Arg>| texts_of(arg.map(|arg| args.value(arg)));
        let (text, items) = (args.value(ask.question).to_string(), listed(Some(ask.answer)));
        let (answer, choices) = (items.join(" "), listed(ask.choices));
        let replies =
            ask.replies.map(|pairs| replies(pairs, args)).transpose()?.unwrap_or_default();
        if words(&answer).is_empty() {
            return Err(args.error(ask.answer, "nobody could type this answer: it is empty"));
        }
        if !choices.is_empty() && !choices.iter().any(|choice| words(choice) == words(&answer)) {
            return Err(args.error(ask.answer, "the answer is not among the choices"));
        }
        Ok(Question {
            hints: listed(ask.hints),
            allows_one_try: ask.once,
            item_length: ask.any_order.then(|| words(&items[0]).len().max(1)),
            text,
            answer,
            choices,
            replies,
        })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn answer(&self) -> &str {
        &self.answer
    }

    pub fn hints(&self) -> &[String] {
        &self.hints
    }

    pub fn allows_one_try(&self) -> bool {
        self.allows_one_try
    }

    pub fn judge(&self, entry: &str, globals: &Globals) -> Verdict<'_> {
        let typed = words(entry);
        let foreseen =
            self.foreseen(&typed).or_else(|| self.foreseen(&words_with_thousands(entry)?));
        if let Some(verdict) = foreseen {
            return verdict;
        }
        if !are_numbers(&typed) && may_be_command(entry, globals) {
            return Verdict::Command;
        }
        let gist = self
            .gist(words_with_thousands(entry).filter(|_| self.wants_a_number()).unwrap_or(typed));
        let otherwise =
            if self.is_of_its_kind(&gist) { Verdict::Wrong(None) } else { Verdict::Slip };
        self.foreseen(&gist).unwrap_or(otherwise)
    }

    pub fn reminder(&self) -> String {
        let kind = match &self.choices[..] {
            [] if self.wants_a_number() => "a number".to_owned(),
            [] => "an answer of the kind that it asks for".to_owned(),
            choices => format!("one of: {}", choices.join(", ")),
        };
        format!("The question waits for {kind}. `learn` repeats it.")
    }

    /// The verdict on an answer that the lesson has named.
    fn foreseen(&self, typed: &[String]) -> Option<Verdict<'_>> {
        let is = |answer: &str| self.items(typed) == self.items(&words(answer));
        if is(&self.answer) {
            return Some(Verdict::Right);
        }
        let reply =
            self.replies.iter().find(|(mistake, _)| is(mistake)).map(|(_, reply)| reply.as_str());
        (reply.is_some() || self.choices.iter().any(|choice| is(choice)))
            .then_some(Verdict::Wrong(reply))
    }

    fn items<'w>(&self, words: &'w [String]) -> Vec<&'w [String]> {
        let mut items: Vec<&[String]> =
            words.chunks(self.item_length.unwrap_or(usize::MAX)).collect();
        items.sort();
        items
    }

    /// Drops the words that do not matter: `line 3` is `3`, and `the red one` or `r` is the choice `red`.
    fn gist(&self, mut typed: Vec<String>) -> Vec<String> {
        let is_meant = |choice: &Vec<String>| {
            let is_start = matches!(&typed[..], [only] if choice.concat().starts_with(only) && !is_number(only));
            is_start || choice.iter().all(|word| typed.contains(word))
        };
        let meant: Vec<Vec<String>> =
            self.choices.iter().map(|choice| words(choice)).filter(is_meant).collect();
        if let [only] = &meant[..] {
            return only.clone();
        }
        if are_numbers(&words(&self.answer)) {
            typed.retain(|word| word == "none" || !word.chars().all(char::is_alphabetic));
        }
        typed
    }

    fn is_of_its_kind(&self, gist: &[String]) -> bool {
        let wanted = words(&self.answer);
        let has_right_count = match self.item_length {
            Some(length) => gist.len().is_multiple_of(length),
            None => gist.len() == wanted.len(),
        };
        let fits =
            !are_numbers(&wanted) || gist == ["none"] || (are_numbers(gist) && has_right_count);
        self.choices.is_empty() && fits
    }

    fn wants_a_number(&self) -> bool {
        self.item_length.is_none() && matches!(&words(&self.answer)[..], [only] if is_number(only))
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
