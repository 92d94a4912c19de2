//! Checks that a save holds nothing but what `save` writes, so that replacing it loses no def,
//! comment or other line that someone has added. `show/save.rs` writes what is read here.

use crate::games::same::Symbol;
use crate::language::syntax::{LineReader, as_argument};
use crate::show::save::ALL_SESSIONS_MARK;

/// The part of a save that the latest line belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// The comments that start a save.
    Header,
    /// `new NAME`.
    Session,
    /// `size` or one of its rows, with this many rows still to come.
    Board { rows_left: usize },
    /// The last row of a board, or a `touch`.
    Same,
    /// `board`, or one of its steps.
    Players,
    /// `workbench`, or one of its steps.
    Workbench,
    /// `use NAME`, which ends a save of all sessions.
    End,
}

/// The number of the first line that `save` would not have written, in a file with a save's header.
pub fn first_edited_line(mut reader: LineReader) -> Option<usize> {
    let mut part = Part::Header;
    let mut has_sessions = false;
    let mut number = 0;
    loop {
        number += 1;
        let text = match reader.next_line() {
            Ok(Some(line)) => line.text,
            Ok(None) => return None,
            Err(_) => return Some(number),
        };
        if number == 2 && text == ALL_SESSIONS_MARK {
            has_sessions = true;
        } else if number > 1 {
            let Some(next) = part_of(text, part, has_sessions) else { return Some(number) };
            part = next;
        }
    }
}

/// The part that a line belongs to, if `save` writes such a line after the part `previous`.
fn part_of(line: &str, previous: Part, has_sessions: bool) -> Option<Part> {
    let words: Vec<&str> = line.split('\t').collect();
    let game_may_start = previous == if has_sessions { Part::Session } else { Part::Header };
    match (previous, &words[..]) {
        (Part::End, _) => None,
        (Part::Board { rows_left }, cells) => {
            let next =
                if rows_left > 1 { Part::Board { rows_left: rows_left - 1 } } else { Part::Same };
            cells.iter().all(|cell| is_symbol(cell)).then_some(next)
        }
        (_, ["new", name]) if has_sessions && is_name(name) => Some(Part::Session),
        (_, ["use", name]) if has_sessions && is_name(name) => Some(Part::End),
        (_, ["size", rows, cols, settings @ ..]) if game_may_start => {
            let rows_left = rows.parse().ok()?;
            (is_number(cols) && are_settings(settings)).then_some(Part::Board { rows_left })
        }
        (_, ["board", size] | ["board", size, "--origin", "0"]) if game_may_start => {
            is_number(size).then_some(Part::Players)
        }
        (Part::Same, ["touch", numbers @ ..])
        | (Part::Players, ["quiet", "insert" | "remove" | "moveto", numbers @ ..]) => {
            numbers.iter().all(|number| is_number(number)).then_some(previous)
        }
        (
            Part::Same | Part::Players,
            ["workbench", "--here"] | ["workbench", "--here", "--kind", _],
        ) => Some(Part::Workbench),
        (Part::Workbench, [command]) => is_edit(command).then_some(Part::Workbench),
        _ => None,
    }
}

/// Whether this has only the words and signs of a change to a workbench.
fn is_edit(command: &str) -> bool {
    const COMMANDS: [&str; 4] = ["relink", "blank", "root", "node"];
    const WORDS: [&str; 7] = ["row", "col", "up", "down", "left", "right", "nothing"];
    let mut words = command.split([' ', '{', '}', ':', ',']).filter(|word| !word.is_empty());
    words.next().is_some_and(|first| COMMANDS.contains(&first))
        && words.all(|word| is_number(word) || WORDS.contains(&word))
}

fn is_number(word: &str) -> bool {
    word.parse::<u64>().is_ok()
}

fn is_symbol(word: &str) -> bool {
    matches!(word.as_bytes(), &[byte] if Symbol::from_byte(byte).is_some())
}

fn are_settings(words: &[&str]) -> bool {
    words.chunks(2).all(|pair| match pair {
        ["--colors" | "--rules" | "--scoring", value] => value.chars().all(char::is_alphanumeric),
        _ => false,
    })
}

/// Whether this is one session's name, bare or quoted, and nothing more.
fn is_name(word: &str) -> bool {
    let Some(inside) = word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return as_argument(word) == word;
    };
    let mut letters = inside.chars();
    while let Some(letter) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if letter == '"' || letter == '$' {
            return false;
        }
    }
    true
}
