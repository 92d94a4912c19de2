//! Starts the user's own text editor.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::Command;

use super::files::reason;
use crate::base::diagnostic::{Cause, Diagnostic};

const USUAL_EDITOR: &str = if cfg!(windows) { "notepad" } else { "vi" };
/// The status with which `sh` says that there is no such program.
const NOT_FOUND: i32 = 127;

/// Opens `file` in the editor, which starts in `folder`, and waits until it is closed.
pub fn open(file: &Path, folder: &Path) -> Result<(), Diagnostic> {
    let mut chosen = ["VISUAL", "EDITOR"].into_iter().filter_map(std::env::var_os);
    let editor = chosen.find(|editor| !editor.is_empty()).unwrap_or_else(|| USUAL_EDITOR.into());
    let not_started = |why: &str| {
        let message = format!("cannot start the editor `{}`: {why}", editor.display());
        Cause::File.error(message).help("set VISUAL or EDITOR to yours before you start boardsh")
    };
    // A full path cannot start with a `-`, which the editor would take for an option.
    let file = std::path::absolute(file).map_err(|error| not_started(&reason(&error)))?;
    let mut command = command_for(editor.clone());
    command.arg(file).current_dir(Path::new(".").join(folder));
    if !io::stdout().is_terminal() {
        // The editor's screen must not end up among redirected results.
        command.stdout(io::stderr());
    }
    let status = command.status().map_err(|error| not_started(&reason(&error)))?;
    match status.code() {
        Some(0) => Ok(()),
        Some(NOT_FOUND) => Err(not_started("there is no such program")),
        _ => Err(Cause::File.error(format!("the editor failed ({status}), so nothing is run"))),
    }
}

/// The variable may hold options and quotes, as in `code --wait`, so the shell reads it. The file's
/// name is passed beside that text, and so is never read as a command.
#[cfg(unix)]
fn command_for(mut editor: OsString) -> Command {
    editor.push(" \"$@\"");
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(editor).arg("sh");
    command
}

/// The variable holds a program, in quotes if options follow and its path has a space.
#[cfg(not(unix))]
fn command_for(editor: OsString) -> Command {
    let text = editor.to_string_lossy();
    let (program, options) = match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
        None if Path::new(&editor).is_file() => (&*text, ""),
        None => text.split_once(' ').unwrap_or((&*text, "")),
    };
    // Windows itself finds only an .exe, and an editor such as `code` is a .cmd.
    let mut command = Command::new(which::which(program).unwrap_or_else(|_| program.into()));
    command.args(options.split_whitespace());
    command
}
