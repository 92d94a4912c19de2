//! Keeps a user's text from acting on the terminal.

use super::Text;

/// Whether a terminal would act on this character, other than by starting a line or a column.
pub fn is_control_code(letter: char) -> bool {
    letter.is_control() && letter != '\n' && letter != '\t'
}

/// Appends `text` to `safe` with its styles, and with its control codes spelled out.
pub fn escape_control_codes(text: &Text, safe: &mut Text) {
    let mut start = 0;
    for (place, code) in text.as_str().match_indices(is_control_code) {
        safe.append(text, start..place).push(&escaped(code));
        start = place + code.len();
    }
    safe.append(text, start..text.as_bytes().len());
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
