//! How boardsh and a harness talk. A harness is a small program in the student's language that
//! calls the methods of the student's board. `submission/harness/` has one for each language.
//!
//! A harness reads a file of commands, each a word and three numbers. After each command it prints
//! `FRAME` and a line with the method's result: `true`, `false`, a number, `none`, `void`,
//! `object` or `missing`. Whatever stands between two results was printed by the student's code.
//!
//! Starting a process costs more than a short input does, so some harnesses also take many inputs at
//! once. The file then has only `each N`, and input I is in a file of the same name with `-I` added.
//! The harness forks for each, and prints `END` and a line that is `0` if that process has succeeded.

use super::line::Line;

/// A control character, so that no text of a student's can pass for a result.
const FRAME: char = '\u{1E}';
const END: char = '\u{1D}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Returned {
    Truth(bool),
    Number(i64),
    /// Python's `None`.
    Nothing,
    Void,
    /// A C++ object that is neither true nor false.
    Object,
    /// The class has no such method.
    Missing,
}

/// One command, as a harness has played it.
pub struct Played<'a> {
    pub printed: &'a str,
    pub returned: Returned,
    /// The result as the harness spelled it.
    pub word: &'a str,
}

pub fn command_file(lines: &[Line]) -> String {
    let mut file = String::new();
    for line in lines {
        let mut numbers = line.numbers();
        numbers.resize(3, 1);
        file += &format!("{} {} {} {}\n", line.word(), numbers[0], numbers[1], numbers[2]);
    }
    file
}

/// What waits on standard input: the size, for a constructor that asks for it, and then Enter for
/// every pause that the student's code may make.
pub fn keys(lines: &[Line]) -> String {
    const PAUSES_PER_LINE: usize = 12;
    let size = if let Some(Line::Board(size)) = lines.first() { *size } else { 0 };
    size.to_string() + &"\n".repeat(100 + PAUSES_PER_LINE * lines.len())
}

/// Each command that a harness has finished, and what was printed after the last.
pub fn read_output(mut output: &str) -> (Vec<Played<'_>>, &str) {
    let mut commands = Vec::new();
    while let Some((printed, after)) = output.split_once(FRAME) {
        let (word, rest) = after.split_once('\n').unwrap_or((after, ""));
        let returned = match word {
            "none" => Returned::Nothing,
            "void" => Returned::Void,
            "object" => Returned::Object,
            "missing" => Returned::Missing,
            _ => word.parse().map_or(Returned::Truth(word == "true"), Returned::Number),
        };
        commands.push(Played { printed, returned, word });
        output = rest;
    }
    (commands, output)
}

/// What a harness has printed for each of many inputs, as far as it has come. It is `None` where the
/// process has failed.
pub fn split_output(mut output: &str) -> Vec<Option<&str>> {
    let mut parts = Vec::new();
    while let Some((printed, after)) = output.split_once(END) {
        let (status, rest) = after.split_once('\n').unwrap_or((after, ""));
        parts.push((status == "0").then_some(printed));
        output = rest;
    }
    parts
}
