//! The Same assignment's report.

use super::{Machine, Run, Script, Stop};
use crate::render::{diagnostic, escaped};
use crate::session::Game;
use crate::syntax::Diagnostic;

const COURSE: &str = "CS 2704 Project 1";
const RULE: &str = "-----------------------------------";

/// Whether these are the first two lines of a report.
pub fn is_report([programmer, course]: &[String; 2]) -> bool {
    programmer.starts_with("Programmer:") && course == COURSE
}

impl Machine {
    /// Runs a command file. After a faulty command it goes on, and after a faulty board it ends.
    pub fn write_report(&mut self, script: &mut Script, programmer: &str) -> Run<()> {
        self.output
            .print_line(&format!("Programmer: {}\n{COURSE}\n{RULE}", escaped(programmer)))?;
        loop {
            match self.run_next_line(script) {
                Ok(true) => {}
                Ok(false) | Err(Stop::Exit) => break,
                Err(Stop::Error(error)) => {
                    self.record(&error)?;
                    if script.input.has_faulty_board() {
                        break;
                    }
                }
                Err(other) => return Err(other),
            }
        }
        if matches!(self.sessions.game(), Game::None) && self.output.error_count() == 0 {
            self.record(&Diagnostic::new(
                "line 1: a command file starts with `size ROWS COLS`, and this one has no commands",
            ))?;
        }
        self.output.print_line(RULE)?;
        self.output.flush()
    }

    fn record(&mut self, error: &Diagnostic) -> Run<()> {
        self.output.print_line(&format!("Error: {}", diagnostic::one_line(error)))?;
        self.output.report(error)
    }
}
