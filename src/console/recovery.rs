//! Going on after an error, without running what counted on the line that failed.

use super::{Console, Input};
use crate::diagnostic::{Diagnostic, Line, slips_between};
use crate::stop::{Run, Stop};
use crate::syntax::{Expecting, Recovery, catalog, grammar};

/// Commands after whose failure it is unclear which game the script means.
const GAME_CHOOSERS: [&str; 10] =
    ["load", "size", "deal", "board", "import", "new", "use", "fork", "restore", "resume"];

impl Console {
    /// Settles the failure of a line, and guards the lines that count on it.
    /// `expected` is what the input was in the middle of.
    pub(super) fn fail_line(
        &mut self,
        input: &mut Input,
        line: Line,
        expected: Expecting,
        stop: Stop,
    ) -> Run<()> {
        match (&stop, expected) {
            (Stop::Error(_), Expecting::Statement) => self.guard_against(input, line),
            (Stop::Error(_), Expecting::Row { .. }) => {
                self.context.world.is_adrift |= input.parser.has_faulty_board()
            }
            _ => {}
        }
        self.settle(input, stop)
    }

    /// Settles a line that could not be read. What it was part of must not run without it.
    pub(super) fn lose_line(&mut self, input: &mut Input, error: Diagnostic) -> Run<()> {
        self.context.world.is_adrift |= matches!(input.expecting(), Expecting::Row { .. });
        input.brackets.give_up();
        input.parser.skip_what_is_open();
        self.settle(input, error.into())
    }

    /// Reports an error and carries on, if the input allows that. Otherwise passes it up.
    pub(super) fn settle(&mut self, input: &Input, stop: Stop) -> Run<()> {
        match stop {
            Stop::Error(error) if input.keeps_going => self.output().report(&error),
            other => Err(other),
        }
    }

    /// Goes by what a top-level line was probably meant to be, since it may not even parse.
    fn guard_against(&mut self, input: &mut Input, line: Line) {
        let typed = grammar::main_word(line.text);
        let meant = if self.context.globals.is_def(typed) { None } else { possibly_meant(typed) };
        let world = &mut self.context.world;
        if meant == Some("source") {
            world.loads.note_failure();
        }
        // A report knows no blocks, and only one way to start a game.
        let meant = meant.filter(|&meant| !input.is_command_file || meant == "size");
        world.is_adrift |= meant.is_some_and(|meant| GAME_CHOOSERS.contains(&meant));
        match meant {
            _ if input.parser.recovery == Recovery::Retry => {}
            Some("size") => input.parser.skip_board(),
            Some(keyword @ ("if" | "while" | "for" | "def")) if is_surely(keyword, typed) => {
                input.parser.skip_block()
            }
            _ => {}
        }
    }
}

/// Looser than a suggestion: a guard that is raised in vain costs less than one that is missed.
fn possibly_meant(typed: &str) -> Option<&'static str> {
    let tolerance = typed.len().div_ceil(3).min(2);
    let nearest = catalog::first_words().min_by_key(|name| slips_between(typed, name))?;
    (slips_between(typed, nearest) <= tolerance).then_some(nearest)
}

/// A wrong guess at a block would skip the rest of the file, and `foo` is near `for` too.
fn is_surely(keyword: &str, typed: &str) -> bool {
    let slips_allowed = usize::from(keyword == "while");
    slips_between(typed, keyword) <= slips_allowed
}
