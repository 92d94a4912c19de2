//! Reads what a learner has typed for an answer, forgiving all that does not matter.

use crate::base::diagnostic::closest;
use crate::language::syntax::catalog;
use crate::language::syntax::grammar::first_word;
use crate::run::interp::Globals;

const NUMBER_WORDS: [&str; 11] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const SCALES: [(&str, &str); 3] =
    [(" thousand", "000"), (" million", "000000"), (" billion", "000000000")];
/// These begin an answer, although each is a command or one letter away from one.
const EVERYDAY_WORDS: [&str; 16] = [
    "a", "all", "an", "and", "any", "down", "in", "is", "it", "its", "line", "lower", "none",
    "the", "up", "upper",
];

/// Splits an answer into words in their usual spelling: `(0, 3).` is `0 3`, and `Three` is `3`.
pub fn words(answer: &str) -> Vec<String> {
    let is_gap = |letter: char| letter.is_whitespace() || "()[]{},\"'`".contains(letter);
    let lower = answer.trim().trim_end_matches(['.', '!']).to_lowercase();
    let spelled = lower.split(is_gap).filter(|word| !word.is_empty()).map(usual_spelling);
    let mut joined = spelled.collect::<Vec<String>>().join(" ");
    for (scale, zeros) in SCALES {
        joined = joined.replace(scale, zeros);
    }
    joined.split_whitespace().map(str::to_owned).collect()
}

/// The words of an answer if its commas separate thousands, since `1,000` may be one number or two.
pub fn words_with_thousands(answer: &str) -> Option<Vec<String>> {
    let has_thousands = answer.split(',').skip(1).all(|group| group.trim_end().len() == 3);
    has_thousands.then(|| words(&answer.replace(',', "")))
}

pub fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok_and(f64::is_finite)
}

pub fn are_numbers(words: &[String]) -> bool {
    !words.is_empty() && words.iter().all(|word| is_number(word))
}

/// Whether an entry is a command, a misspelled one, or a sum to be worked out.
pub fn may_be_command(entry: &str, globals: &Globals) -> bool {
    let (entry, word) = (entry.trim(), first_word(entry));
    let name = word.split('(').next().unwrap_or(word);
    let is_sum = entry.starts_with(|first: char| first.is_ascii_digit())
        && entry.contains(['+', '-', '*', '/', '%']);
    let is_like_a_command = catalog::find(name).is_some()
        || catalog::KEYWORDS.contains(&name)
        || closest(name, catalog::first_words()).is_some();
    entry.is_empty()
        || is_sum
        || entry.starts_with(['$', ';'])
        || globals.is_def(name)
        || (is_like_a_command && !EVERYDAY_WORDS.contains(&word))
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
