//! `boardsh report`: the Same assignment's program.

use std::path::Path;

use super::args::{ColorChoice, ReportArgs};
use super::streams::Streams;
use super::{scripts, signal, status};
use crate::files::{self, Replacement};
use crate::interp::{Input, Machine, Run, Script, Stop};
use crate::render::{diagnostic, escaped};
use crate::session::Game;
use crate::syntax::Diagnostic;

const COURSE: &str = "CS 2704 Project 1";
const RULE: &str = "-----------------------------------";

pub fn run(args: &ReportArgs, color: ColorChoice) -> u8 {
    let output = args.output.as_deref().unwrap_or(Path::new("sgOut.txt"));
    let to_file = output != Path::new("-");
    let cannot_write = |error| {
        status::complain(
            status::FAILURE,
            &format!("cannot write `{}`: {}", output.display(), files::reason(&error)),
        )
    };

    let mut script = match scripts::open_file(&args.input, Input::assignment()) {
        Ok(script) => script,
        Err(error) => return status::complain(status::FAILURE, &diagnostic::one_line(&error)),
    };
    let input = if args.input == Path::new("-") { Path::new("/dev/stdin") } else { &args.input };
    if to_file && output.is_file() && files::is_same_file(input, output) {
        return status::complain(
            status::WRONG_CALL,
            "OUT is the same file as IN, and the report would destroy it",
        );
    }
    if to_file
        && args.output.is_some()
        && !args.force
        && files::holds_data(output)
        && !is_report(output)
    {
        return status::complain(
            status::FAILURE,
            &format!("`{}` exists and is not a report; --force replaces it", output.display()),
        );
    }
    let staged =
        to_file.then(|| Replacement::begin(output).and_then(|staged| Ok((staged.file()?, staged))));
    let (file, replacement) = match staged.transpose() {
        Ok(staged) => staged.unzip(),
        Err(error) => return cannot_write(error),
    };

    signal::handle_ctrl_c(true);
    let mut machine = Machine::new(Box::new(Streams::new(color, file)), false, &[]);
    let result = write_report(&mut machine, &mut script, &args.programmer);
    if let (Ok(()), Some(replacement)) = (&result, replacement)
        && let Err(error) = replacement.commit()
    {
        return cannot_write(error);
    }
    status::conclude(&mut machine, result)
}

fn is_report(path: &Path) -> bool {
    let [programmer, course] = Script::first_lines(path);
    programmer.starts_with("Programmer:") && course == COURSE
}

fn write_report(machine: &mut Machine, script: &mut Script, programmer: &str) -> Run<()> {
    machine.output.print_line(&format!("Programmer: {}\n{COURSE}\n{RULE}", escaped(programmer)))?;
    loop {
        match machine.run_next_line(script) {
            Ok(true) => {}
            Ok(false) | Err(Stop::Exit) => break,
            Err(Stop::Error(error)) => {
                record(machine, &error)?;
                if script.input.has_faulty_board() {
                    break;
                }
            }
            Err(other) => return Err(other),
        }
    }
    if matches!(machine.sessions.game(), Game::None) && !machine.output.has_reported_error() {
        record(
            machine,
            &Diagnostic::new(
                "line 1: a command file starts with `size ROWS COLS`, and this one has no commands",
            ),
        )?;
    }
    machine.output.print_line(RULE)?;
    machine.output.flush()
}

fn record(machine: &mut Machine, error: &Diagnostic) -> Run<()> {
    machine.output.print_line(&format!("Error: {}", diagnostic::one_line(error)))?;
    machine.output.report(error)
}
