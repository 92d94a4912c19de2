//! The grey reminder of the arguments still to come.

use super::completion::Defs;
use super::words::Words;

const STATEMENT_HINTS: [(&str, &str); 13] = [
    ("unset", "NAME[INDEX]"),
    ("let", "NAME = EXPR"),
    ("if", "CONDITION"),
    ("elif", "CONDITION"),
    ("while", "CONDITION"),
    ("for", "NAME in LIST|A..B"),
    ("def", "NAME PARAM..."),
    ("undef", "NAME"),
    ("try", "[--limit N]"),
    ("catch", "NAME"),
    ("assert", "CONDITION [, MESSAGE]"),
    ("time", "STATEMENT"),
    ("quiet", "STATEMENT"),
];

pub fn still_to_come(line: &str, defs: &Defs) -> Option<String> {
    let mut words = Words::of(line)?;
    let gap = if words.last.is_empty() { "" } else { " " };
    words.finished.extend((!words.last.is_empty()).then_some(words.last));
    let name = *words.finished.first()?;
    let hint = if let Some(params) = defs.get(name) {
        params.get(words.argument_count()..)?.join(" ").to_uppercase()
    } else if let Some(option) = words.open_option() {
        option.value?.0.to_owned()
    } else if let Some(spec) = words.spec() {
        let params = spec.params_after(words.argument_count());
        let options = spec.options.iter().map(|option| format!("--{}", option.name));
        let unused: Vec<String> =
            options.filter(|option| !words.finished.contains(&option.as_str())).collect();
        if params.is_empty() && !unused.is_empty() {
            format!("[{}]", unused.join(" "))
        } else {
            params
        }
    } else {
        let (_, hint) = STATEMENT_HINTS.iter().find(|(keyword, _)| words.finished == [*keyword])?;
        (*hint).to_owned()
    };
    (!hint.is_empty()).then(|| format!("{gap}{hint}"))
}
