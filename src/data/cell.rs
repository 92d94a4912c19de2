//! What the text of a spreadsheet's cell means.
//!
//! A spreadsheet turns `007` into 7, `1/2` into a date, and `=A1` into a formula, in quotes or not.
//! So such text is written after an apostrophe, the usual mark for text, and read without it.

use crate::language::value::Value;

pub fn value(cell: &str, separator: Option<char>) -> Value {
    if let Some(text) = unmarked(cell) {
        return text.into();
    }
    let cell = cell.trim();
    // `1,234` may be a thousand, except among semicolons, which go with decimal commas.
    let may_be_thousands =
        cell.rsplit_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    let has_decimal_commas =
        separator == Some(';') || (separator != Some(',') && !may_be_thousands);
    let number =
        if has_decimal_commas { number(&cell.replacen(',', ".", 1)) } else { number(cell) };
    number.or_else(|| word(cell)).unwrap_or_else(|| cell.into())
}

pub fn has_decimal_comma(cell: &str, separator: Option<char>) -> bool {
    cell.contains(',') && matches!(value(cell, separator), Value::Decimal(_))
}

/// In a table with decimal commas, `1.300` is more likely 1300 than 1.3.
pub fn may_have_thousands_point(cell: &str) -> bool {
    let parts = cell.trim().trim_start_matches('-').split_once('.');
    let is_grouped =
        parts.is_some_and(|(whole, rest)| whole != "0" && whole.len() <= 3 && rest.len() == 3);
    is_grouped && number(cell.trim()).is_some()
}

pub fn heading(cell: &str) -> &str {
    unmarked(cell).unwrap_or(cell.trim())
}

/// Text as it is written, so that both a spreadsheet and `value` take it for that text.
pub fn marked(text: &str) -> String {
    if needs_mark(text) && !text.is_empty() { format!("'{text}") } else { text.to_owned() }
}

/// Only a number that is spelled the usual way is one: not `007`, `+15550100` or `12E3`.
pub fn number(text: &str) -> Option<Value> {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (digits, exponent) =
        unsigned.split_once(['e', 'E']).map_or((unsigned, None), |(a, b)| (a, Some(b)));
    let (whole, fraction) = digits.split_once('.').map_or((digits, None), |(a, b)| (a, Some(b)));
    let is_usual = is_digits(whole)
        && (whole == "0" || !whole.starts_with('0'))
        && fraction.is_none_or(is_digits)
        && exponent.is_none_or(|exponent| fraction.is_some() || exponent.starts_with(['+', '-']));
    match (is_usual, fraction.or(exponent)) {
        (true, None) if text != "-0" => text.parse().ok().map(Value::Int),
        (true, Some(_)) => {
            text.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Decimal)
        }
        _ => None,
    }
}

fn word(text: &str) -> Option<Value> {
    match text {
        "true" | "TRUE" => Some(Value::Bool(true)),
        "false" | "FALSE" => Some(Value::Bool(false)),
        "nothing" => Some(Value::Nothing),
        _ => None,
    }
}

/// `'t Hart` keeps its apostrophe, since nothing would have put one there.
fn unmarked(cell: &str) -> Option<&str> {
    cell.strip_prefix('\'').filter(|text| needs_mark(text))
}

fn needs_mark(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    let is_numeric = |letter: char| letter.is_ascii_digit() || ".,:/%$()+- eE".contains(letter);
    text.is_empty()
        || text != text.trim()
        || text.starts_with(['=', '+', '-', '@', '\u{FEFF}'])
        || (text.chars().all(is_numeric) && text.contains(|letter: char| letter.is_ascii_digit()))
        || ["true", "false", "nothing"].iter().any(|word| text.eq_ignore_ascii_case(word))
        || text.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep="))
}
