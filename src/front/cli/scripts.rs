//! Running the scripts on the command line, and then perhaps the prompt.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::args::{Args, ColorChoice, ScriptArgs, Source};
use super::status;
use super::streams::Streams;
use crate::base::diagnostic::{Diagnostic, SourceFile};
use crate::base::stop::{Run, Stop};
use crate::front::prompt::Shell;
use crate::front::screen;
use crate::language::syntax::LineReader;
use crate::run::console::{self, Console, Input, KeptNames, Ran, Script};
use crate::system::files::{Disk, visits};
use crate::system::signals;

/// `boardsh play` runs the command `play`, and opens the prompt when the player leaves the screen.
pub fn play(args: &Args) -> u8 {
    let sources = vec![Source::Text("play".to_owned())];
    run_in(new_console(args), &args.scripts, args.color, sources, screen::is_possible())
}

pub fn run(args: &Args, mut sources: Vec<Source>) -> u8 {
    let mut console = new_console(args);
    if !args.check {
        let is_typed = sources.is_empty() && io::stdin().is_terminal();
        return run_in(
            console,
            &args.scripts,
            args.color,
            sources,
            args.scripts.interactive || is_typed,
        );
    }
    sources.extend(sources.is_empty().then(|| Source::File("-".into())));
    let result = console::check(
        &mut console,
        sources.iter().map(|source| open(source, Input::script(false))),
    );
    status::conclude(console.output(), result)
}

fn new_console(args: &Args) -> Console {
    Streams::new(args.color, None).into_console(args.scripts.json, &args.scripts.script_args)
}

pub fn run_in(
    mut console: Console,
    args: &ScriptArgs,
    color: ColorChoice,
    mut sources: Vec<Source>,
    wants_prompt: bool,
) -> u8 {
    let has_screen = !args.json && screen::is_possible();
    if sources.is_empty() && !wants_prompt {
        sources.push(Source::File("-".into()));
    }
    // Asked now, since a terminal that has been closed no longer says that it is one.
    let keeps_games = wants_prompt && io::stdin().is_terminal();
    if wants_prompt {
        signals::leave_time_to_tidy_up();
    }
    let reads_stdin =
        sources.iter().any(|source| matches!(source, Source::File(path) if path == Path::new("-")));
    if !reads_stdin && (wants_prompt || io::stdin().is_terminal()) {
        console.attach_prompt();
    }
    if has_screen && !reads_stdin {
        console.attach_full_screen(screen::run);
    }
    let mut result =
        sources.iter().try_for_each(|source| run_source(&mut console, source, args, color));

    if wants_prompt && let Err(Stop::Error(error)) = &result {
        result = console.output().report(error);
    }
    if wants_prompt && matches!(result, Ok(()) | Err(Stop::Interrupted)) {
        let shell = Shell::new(&mut console, color.applies(true));
        result = shell.run(sources.is_empty(), keeps_games);
    } else if keeps_games && matches!(result, Err(Stop::OutputFailed(_))) {
        let world = console.world();
        visits::keep(&world.sessions, None, &world.resumed, &KeptNames::of(console.context()));
    }
    let status = status::conclude(console.output(), result);
    // The process is about to end, and freeing a million players one by one would only delay that.
    std::mem::forget(console);
    status
}

fn run_source(
    console: &mut Console,
    source: &Source,
    args: &ScriptArgs,
    color: ColorChoice,
) -> Run<()> {
    let errors_before = console.output().error_count();
    let mut is_save = false;
    let result = open(source, Input::script(args.keep_going)).map_err(Stop::Error);
    let result = result.and_then(|mut script| {
        let result = run_with_pauses(console, &mut script, color);
        is_save = script.is_save();
        result
    });
    if let Source::File(path) = source {
        let has_loaded = result.is_ok() && console.output().error_count() == errors_before;
        // A save that is named here is loaded as by `source`. Any other script has made its
        // own games, whatever errors it went past.
        if is_save || result.is_err() {
            console.world_mut().loads.note(&Disk, path, has_loaded);
        } else {
            console.world_mut().loads.note_file_alone(&Disk, path, has_loaded);
        }
    }
    match result {
        Err(Stop::Error(error)) if args.keep_going => console.output().report(&error),
        other => other,
    }
}

/// Runs a script, and opens the prompt for as long as a lesson or a lecture in it needs one.
fn run_with_pauses(console: &mut Console, script: &mut Script, color: ColorChoice) -> Run<()> {
    while let Ran::Paused(pause) = console.run_script(script)? {
        match Shell::new(console, color.applies(true)).run_for_pause(*pause) {
            Err(Stop::Exit) => break,
            Err(Stop::Error(error)) if script.keeps_going() => console.output().report(&error)?,
            other => other?,
        }
    }
    Ok(())
}

fn open(source: &Source, input: Input) -> Result<Script, Diagnostic> {
    match source {
        Source::Text(text) => Ok(Script::of_text("<-c>", text, input)),
        Source::File(path) => open_file(path, input),
    }
}

/// Opens a file, or standard input for `-`.
pub fn open_file(path: &Path, input: Input) -> Result<Script, Diagnostic> {
    if path == Path::new("-") {
        return Ok(Script::new(
            LineReader::new(SourceFile::named("<stdin>"), Box::new(io::stdin())),
            input,
        ));
    }
    Script::open(&Disk, path, input)
}
