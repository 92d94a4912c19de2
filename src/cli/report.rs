//! `boardsh report`: the Same assignment's program.

use std::path::Path;

use super::args::{ColorChoice, ReportArgs};
use super::streams::Streams;
use super::{scripts, signal, status};
use crate::files::{self, Replacement};
use crate::interp::{Input, Machine, Script, is_report};
use crate::render::diagnostic;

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
        && !is_report(&Script::first_lines(output))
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
    let result = machine.write_report(&mut script, &args.programmer);
    if let (Ok(()), Some(replacement)) = (&result, replacement)
        && let Err(error) = replacement.commit()
    {
        return cannot_write(error);
    }
    status::conclude(&mut machine, result)
}
