//! `boardsh report`: the Same assignment's program.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::args::{ColorChoice, ReportArgs};
use super::streams::Streams;
use super::{scripts, status};
use crate::run::commands::paths;
use crate::run::console::{Input, Script, is_report, write_report};
use crate::show::{diagnostic, escaped};
use crate::system::files::{self, Destination, Disk, reports};

pub fn run(args: &ReportArgs, color: ColorChoice) -> u8 {
    let mut script = match scripts::open_file(&args.input, Input::command_file()) {
        Ok(script) => script,
        Err(error) => return status::complain(status::FAILURE, &diagnostic::one_line(&error)),
    };
    let output = args.output.as_deref().unwrap_or(Path::new("sgOut.txt"));
    if output == Path::new("-") {
        let mut console = Streams::new(color, None).into_console(false, &[]);
        let result = write_report(&mut console, &mut script, &args.programmer);
        return status::conclude(console.output(), result);
    }
    write_to(output, &mut script, args, color).unwrap_or_else(|error| {
        status::complain(status::FAILURE, &files::cannot_write(output, &error))
    })
}

fn write_to(
    output: &Path,
    script: &mut Script,
    args: &ReportArgs,
    color: ColorChoice,
) -> io::Result<u8> {
    let destination = Destination::resolve(output)?;
    let reads_stdin = args.input == Path::new("-");
    let is_input =
        if reads_stdin { destination.is_standard_input() } else { destination.is(&args.input) };
    if is_input {
        let message = "OUT is the same file as IN, and the report would destroy it";
        return Ok(status::complain(status::WRONG_CALL, message));
    }
    let may_replace_anything = args.force || args.output.is_none();
    if !may_replace_anything
        && destination.endangered().is_some_and(|old| !is_report(&paths::first_lines(&Disk, old)))
    {
        let message =
            format!("`{}` exists and is not a report; --force replaces it", output.display());
        return Ok(status::complain(status::FAILURE, &message));
    }

    let mut draft = destination.draft()?;
    let mut console = Streams::new(color, Some(draft.try_clone()?)).into_console(false, &[]);
    let result = write_report(&mut console, script, &args.programmer);
    if result.is_ok() {
        deliver(&mut draft, &destination, args.force)?;
    }
    Ok(status::conclude(console.output(), result))
}

/// Puts the finished report in its place. Unless `force` is given, a different file that was there
/// is kept: it is most likely the output of the student's own program, to be compared with this.
fn deliver(draft: &mut File, destination: &Destination, force: bool) -> io::Result<()> {
    let report = reports::fingerprint(draft)?;
    if !force
        && let Some(earlier) = destination.endangered()
        && let Some(copy) = reports::keep_earlier(earlier, report)?
    {
        let [earlier, copy] = [earlier, &copy]
            .map(|path| escaped(&path.file_name().unwrap_or_default().to_string_lossy()));
        let _ = writeln!(
            io::stderr(),
            "The earlier `{earlier}` differs from this report, and is kept beside it as `{copy}`."
        );
    }
    destination.copy_from(draft)?;
    if let Destination::File(path) = destination {
        reports::note_own(path, report);
    }
    Ok(())
}
