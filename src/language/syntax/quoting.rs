//! Writing an argument so that the grammar reads it back unchanged.

use crate::language::value::quoted;

/// A name or a path as an argument: bare if it can be, otherwise quoted.
pub fn as_argument(text: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-./~".contains(letter);
    if !text.is_empty() && !text.starts_with("--") && text.chars().all(is_plain) {
        text.to_owned()
    } else {
        quoted(text)
    }
}
