//! Lines as spreadsheets write them, with the first field in quotes.

use csv::ReaderBuilder;

use super::tokens::{first_word, is_blank, skip_blanks, word_end};
use crate::base::diagnostic::Line;
use crate::language::syntax::{catalog, cells};

/// If the line's first field is a quoted command or comment, the line without those quotes.
///
/// Spaces take the place of the quotes, so that columns in errors still match the file.
/// `is_defined` says whether a word is the name of a `def`.
pub fn unquote_first_field(line: &str, is_defined: impl Fn(&str) -> bool) -> Option<String> {
    let start = skip_blanks(line);
    let (field, rest) = quoted_field(start)?;
    word_end(rest).ok()?;
    let word = first_word(&field);
    let is_command = catalog::is_first_word_in_any_case(word) || is_defined(word);
    let rest = without_empty_fields(rest);
    let is_padding = field.is_empty() && rest.is_empty();
    if !is_command && !is_padding && !skip_blanks(&field).starts_with(';') {
        return None;
    }
    let indent = &line[..line.len() - start.len()];
    Some(format!("{indent} {field} {rest}"))
}

/// The separator that Excel's first line `sep=,` names. Saved again, that line gains padding.
pub fn declared_separator(line: Line) -> Option<char> {
    let text = skip_blanks(line.text).trim_start_matches('"');
    let (key, rest) = text.split_at_checked(4).filter(|_| line.number == 1)?;
    let mut letters = rest.chars();
    let separator = letters.next().filter(|letter| !letter.is_alphanumeric())?;
    let is_padding = letters.all(|letter| is_blank(letter) || ",;\"".contains(letter));
    (key.eq_ignore_ascii_case("sep=") && is_padding).then_some(separator)
}

/// Whether this is a first line that is meant for another program: `#!...` or `sep=,`.
pub fn is_preamble(line: Line) -> bool {
    (line.number == 1 && line.text.starts_with("#!")) || declared_separator(line).is_some()
}

/// The field in quotes with which a line starts, and the rest of the line.
fn quoted_field(line: &str) -> Option<(String, &str)> {
    if !line.starts_with('"') {
        return None;
    }
    // A script may mix its separators, so any of them may follow the field.
    [b',', b'\t', b' ', b';'].into_iter().find_map(|separator| {
        let mut reader = ReaderBuilder::new().delimiter(separator).from_reader(line.as_bytes());
        let field = reader.headers().ok()?.get(0)?;
        Some((field.to_owned(), line.strip_prefix(&cells::in_quotes(field))?))
    })
}

/// Drops the `,"",""` with which a spreadsheet pads a short row.
fn without_empty_fields(mut fields: &str) -> &str {
    loop {
        fields = fields.trim_end_matches(|letter| is_blank(letter) || letter == ',');
        match fields.strip_suffix("\"\"") {
            Some(shorter) if shorter.ends_with([',', '\t']) => fields = shorter,
            _ => return fields,
        }
    }
}
