//! `boardsh debug`: the shell, with a student's program following the game.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use super::args::{ColorChoice, DebugArgs, Source};
use super::streams::Streams;
use super::{scripts, status};
use crate::base::interrupt;
use crate::base::stop::{Run, Stop};
use crate::grade::{
    Assignment, AssignmentFile, Builder, Choices, Confinement, Debugger, Errand, Obstacle,
    Supervisor, private_folder,
};
use crate::run::console::{Console, Input, Script};
use crate::show::{Style, Text};
use crate::system::{files, signals};

pub fn run(args: &DebugArgs, sources: Vec<Source>, color: ColorChoice) -> u8 {
    signals::leave_time_to_tidy_up();
    let supervisor = Supervisor::new();
    let status = match try_run(args, sources, color) {
        Err(_) if interrupt::is_requested() => status::INTERRUPTED,
        Err(message) => status::complain(status::WRONG_CALL, &message),
        Ok(status) => status,
    };
    supervisor.end_strays();
    status
}

fn try_run(args: &DebugArgs, sources: Vec<Source>, color: ColorChoice) -> Result<u8, String> {
    let (path, run) = (&args.submission, &args.run);
    path.metadata()
        .map_err(|error| format!("cannot read `{}`: {}", path.display(), files::reason(&error)))?;
    let assignment = assignment(args)?;
    run.check_confinement()?;
    let mut confinement = Confinement::new(None, run.trust);
    let folder = private_folder(&confinement.temporary_folder)
        .map_err(|error| Obstacle::from(error).in_one_line())?;
    folder.path().clone_into(&mut confinement.temporary_folder);
    let builder =
        Builder::new(args.game, run.limits(), confinement).for_errand(Errand::OneSubmission);
    // The submission is found again after `cd`.
    let whole_path = std::path::absolute(path).map_err(|error| files::reason(&error))?;
    let debugger = Rc::new(Debugger::new(assignment, builder, &whole_path, folder.path()));
    match debugger.build() {
        Ok(()) if !interrupt::is_requested() => {}
        Ok(()) => return Ok(status::INTERRUPTED),
        Err(Obstacle::NotBuilt { summary, lines }) if !interrupt::is_requested() => {
            status::complain(status::FAILURE, &summary);
            lines.iter().for_each(|line| status::say(line));
            return Ok(status::FAILURE);
        }
        Err(other) => return Err(other.in_one_line()),
    }

    // A limit on boardsh's own memory would pass to the sanitizers, which cannot start under one.
    let mut console = Streams::new(color, None)
        .into_unlimited_console(args.scripts.json, &args.scripts.script_args);
    console.attach_program(debugger.clone());
    let is_typed = sources.is_empty() && io::stdin().is_terminal();
    if sources.is_empty()
        && let Err(stop) = open_first_failure(&debugger, &mut console, is_typed)
    {
        return Ok(status::conclude(console.output(), Err(stop)));
    }
    let wants_prompt = is_typed || args.scripts.interactive;
    let status = scripts::run_in(console, &args.scripts, color, sources, wants_prompt);
    Ok(if status == status::SUCCESS && !wants_prompt && debugger.has_differed() {
        status::FAILURE
    } else {
        status
    })
}

fn assignment(args: &DebugArgs) -> Result<Assignment, String> {
    let file =
        args.run.assignment.as_deref().map(AssignmentFile::read).transpose()?.unwrap_or_default();
    if file.reference.is_some() {
        return Err(
            "`debug` compares with boardsh's own games, so it does not go with a `reference`"
                .to_owned(),
        );
    }
    // `growth` takes seconds, and has no input to open.
    let skip = Vec::from_iter(args.only.is_none().then(|| "growth".to_owned()));
    let choices = Choices {
        game: args.game,
        origin: args.run.origin,
        seed: Choices::USUAL_SEED,
        random_games: Choices::USUAL_GAMES as usize,
        case_files: &[],
        only: args.only.as_slice(),
        skip: &skip,
    };
    Assignment::new(&choices, file)
}

/// Tells of the failure, and plays its input without a word, but for the errors that it should give.
fn open_first_failure(debugger: &Debugger, console: &mut Console, is_typed: bool) -> Run<()> {
    let mut report = Text::new(true);
    let script = debugger.open_first_failure(&mut report);
    if interrupt::is_requested() {
        return Err(Stop::Interrupted);
    }
    console.output().tell(|text| *text = report)?;
    if let Some(script) = script {
        let view = console.world().host.clone();
        let mut script = Script::of_text("<input>", &script.join("\n"), Input::script(true));
        console.redirected(view, |console| {
            console.output().quiet_depth = 1;
            console.run_script(&mut script)
        })?;
        debugger.start_following(&console.world().sessions);
        console.show_game()?;
    }
    if !is_typed {
        return Ok(());
    }
    let advice = "Your program now follows this game, and is built again when you have changed it.\n\
                  `compare` shows all the lines that it ran, each with a `*`. `explain` says what should happen.";
    console.output().tell(|text| text.prose(Style::Faint, advice))
}
