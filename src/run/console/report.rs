//! The Same assignment's report.

use super::console::Console;
use super::script::Script;
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::stop::{Run, Stop};
use crate::games::session::Game;
use crate::show::{diagnostic, escaped};

const COURSE: &str = "CS 2704 Project 1";
const RULE: &str = "-----------------------------------";

/// Whether these are the first two lines of a report.
pub fn is_report([programmer, course]: &[String; 2]) -> bool {
    programmer.starts_with("Programmer:") && course == COURSE
}

/// Runs a command file. After a faulty command it goes on, and after a faulty board it ends.
pub fn write_report(console: &mut Console, script: &mut Script, programmer: &str) -> Run<()> {
    console
        .output()
        .print_line(&format!("Programmer: {}\n{COURSE}\n{RULE}", escaped(programmer)))?;
    loop {
        match console.run_next_line(script) {
            Ok(Some(_)) => {}
            Ok(None) | Err(Stop::Exit) => break,
            Err(Stop::Error(error)) => {
                record(console, &error)?;
                if script.input.parser.has_faulty_board() {
                    break;
                }
            }
            Err(other) => return Err(other),
        }
    }
    if matches!(console.world().sessions.game(), Game::None) && console.output().error_count() == 0
    {
        record(
            console,
            &Cause::Syntax.error(
                "line 1: a command file starts with `size ROWS COLS`, and this one has no commands",
            ),
        )?;
    }
    console.output().print_line(RULE)?;
    console.output().flush()
}

fn record(console: &mut Console, error: &Diagnostic) -> Run<()> {
    console.output().print_line(&format!("Error: {}", diagnostic::one_line(error)))?;
    console.output().report(error)
}
