//! Keeps a user's text from acting on the terminal.

/// Whether a terminal would act on this character, other than by starting a line or a column.
pub fn is_control_code(letter: char) -> bool {
    letter.is_control() && letter != '\n' && letter != '\t'
}

/// Spells out control characters, and those that hide text or reorder it.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        let is_invisible = matches!(letter, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}');
        if letter.is_control() || is_invisible {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}
