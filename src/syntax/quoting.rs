//! Writing a string so that the grammar reads it back unchanged.

pub fn quoted(text: &str) -> String {
    let mut literal = String::from('"');
    for letter in text.chars() {
        match letter {
            '\n' => literal.push_str("\\n"),
            '\t' => literal.push_str("\\t"),
            '"' | '\\' | '$' => literal.extend(['\\', letter]),
            _ => literal.push(letter),
        }
    }
    literal.push('"');
    literal
}

/// A name or a path as an argument: bare if it can be, otherwise quoted.
pub fn as_argument(text: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_-./~".contains(letter);
    if !text.is_empty() && !text.starts_with("--") && text.chars().all(is_plain) {
        text.to_owned()
    } else {
        quoted(text)
    }
}
