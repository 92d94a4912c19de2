//! The start-up file, which holds the defs and variables that a user wants at every prompt.

use crate::base::interrupt;
use crate::base::stop::{Run, Stop};
use crate::run::console::{Console, Input, Pause, Ran, Script};
use crate::system::files::{Disk, startup_file};
use crate::system::signals;

/// Runs the file, if there is one. Neither a mistake in it nor Ctrl-C keeps the prompt from opening.
/// Returns the pause of a lesson or a lecture that it has started.
pub fn run(console: &mut Console) -> Run<Option<Box<Pause>>> {
    let Some(path) = startup_file().filter(|path| path.exists()) else { return Ok(None) };
    // Under `-i` a script has run already, and the user has come to look at what that defined.
    let from_scripts = console.context().globals.clone();
    interrupt::clear();
    let script = Script::open(&Disk, &path, Input::script(true)).map_err(Stop::Error);
    let ran = script.and_then(|mut script| console.run_script(&mut script));
    console.context_mut().globals.overlay(from_scripts);
    match ran {
        Ok(Ran::Done) => {}
        Ok(Ran::Paused(pause)) => return Ok(Some(pause)),
        Err(Stop::Error(error)) => console.output().report(&error)?,
        Err(Stop::Interrupted) if !signals::is_ending() => {
            console.output().note("\nInterrupted the start-up file.\n")?
        }
        Err(stop) => return Err(stop),
    }
    Ok(None)
}
