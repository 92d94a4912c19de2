//! The commands that the console serves, above all those that run another script.

use std::mem;

use super::outside::Outside;
use super::pause::Pause;
use super::{Console, Input, LessonStage, Script, listing};
use crate::commands::{self, ResumedVisit, paths, too_many_cells};
use crate::diagnostic::{Cause, Diagnostic, Role, counted, excerpt};
use crate::host::{Files, Visit};
use crate::limits;
use crate::outcome::{Outcome, SessionChange};
use crate::session::Sessions;
use crate::stop::Run;
use crate::syntax::command::{Call, Command, FileName, LearnFlags, ScriptCommand};
use crate::teach::LESSONS;
use crate::value::{Arg, Arguments, Value};
use crate::view::Usage;

impl Console {
    pub(super) fn run_script_command(
        &mut self,
        call: &Call,
        values: &[Value],
        usage: Usage,
    ) -> Run<Value> {
        let Some(Command::Script(command)) = call.command() else { return Ok(Value::Unset) };
        let args = call.operands.with_values(values);
        let value = match command {
            ScriptCommand::Source { file, step } => {
                self.source(file, *step && self.can_start_pacing(usage), args)?;
                self.output().deliver(&Outcome::Nothing, usage)
            }
            ScriptCommand::Learn { lesson, flags } => {
                let outcome = self.learn(lesson.as_ref(), *flags, args, usage)?;
                self.output().deliver(&outcome, usage)
            }
            ScriptCommand::Ask(ask) => self.ask(ask, args, usage),
            ScriptCommand::ShowFrames { which, all } => {
                let frames = commands::frames(&mut self.context.world, *which, args)?;
                if frames.is_empty() {
                    self.output().deliver(&commands::nothing_to_explain(), usage)
                } else if !all && self.can_step_through_frames(usage) {
                    self.context.world.note_call(call.name);
                    Err(self.pause(Pause::Frames(frames)))
                } else {
                    self.output().deliver(&Outcome::Frames(frames), usage)
                }
            }
            ScriptCommand::Help { topic } => {
                let outcome = listing::help(&self.context.globals, *topic, args)?;
                self.output().deliver(&outcome, usage)
            }
            ScriptCommand::Play => {
                self.play()?;
                let played =
                    Outcome::SessionChanged(SessionChange::Played, &self.context.world.sessions);
                self.context.output.deliver(&played, usage)
            }
            ScriptCommand::Vars => {
                let outcome = listing::vars(&self.context.globals);
                self.output().deliver(&outcome, usage)
            }
            ScriptCommand::Resume { list: true, .. } => {
                let visits = self.context.world.waiting_visits().into_iter();
                self.output()
                    .deliver(&Outcome::Visits(visits.map(|visit| visit.summary).collect()), usage)
            }
            ScriptCommand::Resume { number, .. } => {
                let resumed = self.resume(*number, args, usage);
                self.context.world.note_choice(&resumed);
                resumed
            }
        }?;
        self.context.world.note_call(call.name);
        Ok(value)
    }

    /// Runs a script inside the one that is running.
    pub(super) fn run_sourced(&mut self, script: &mut Script) -> Run<()> {
        if let Some(first) =
            self.open_files.iter().position(|(open, _)| Some(open) == script.path.as_ref())
        {
            let chain: Vec<&str> =
                self.open_files[first..].iter().map(|(_, name)| name.as_str()).collect();
            let message =
                format!("`source` goes round in a cycle: {} -> {}", chain.join(" -> "), chain[0]);
            return Err(Cause::File.error(message).into());
        }
        if self.source_depth == limits::SOURCE_DEPTH {
            let message =
                format!("`source` is limited to {} levels of nesting", limits::SOURCE_DEPTH);
            return Err(Cause::Limit.error(message).into());
        }
        self.source_depth += 1;
        let result = self.run_script(script);
        self.source_depth -= 1;
        result
    }

    fn play(&mut self) -> Run<()> {
        let Some(full_screen) = self.full_screen else {
            let error =
                Cause::BadValue.error("`play` needs a terminal, for both its input and its output");
            return Err(error
                .help("without one, use `deal`, `touch ROW COL` and `display`")
                .into());
        };
        self.context.world.check_not_adrift(&Command::Display)?;
        full_screen(self)
    }

    fn source(&mut self, file: &FileName, is_lecture: bool, args: Arguments) -> Run<()> {
        let host = self.context.world.host.clone();
        let path = paths::resolve(host.files(), file, args)
            .inspect_err(|_| self.context.world.loads.note_failure())?;
        let input = if is_lecture { Input::typed(true) } else { Input::nested() };
        let sourced = match Script::open(host.files(), &path, input) {
            Ok(script) if is_lecture => return Err(self.pause(Pause::Lecture(script))),
            Ok(mut script) => self.run_sourced(&mut script),
            Err(error) => Err(error.into()),
        };
        self.context.world.loads.note(host.files(), &path, sourced.is_ok());
        sourced.map_err(|stop| {
            stop.map_error(|error| error.inside(Role::Source, args.span(file.path)))
        })
    }

    fn learn(
        &mut self,
        lesson: Option<&FileName>,
        LearnFlags { hint, answer, stop, record }: LearnFlags,
        args: Arguments,
        usage: Usage,
    ) -> Run<Outcome<'static>> {
        let is_waiting = self.lesson_stage == LessonStage::Waiting && usage == Usage::Typed;
        let flags = [hint, answer, stop, record].into_iter().filter(|&flag| flag).count();
        if flags + usize::from(lesson.is_some()) > 1 {
            let message = "`learn` takes a lesson or one option, and no more";
            return Err(Cause::Arguments.error(message).into());
        }
        let finishes = || self.context.world.host.files().finishes();
        let pause = match lesson {
            Some(lesson) => return self.start_lesson(lesson, args, usage),
            None if record => return Ok(Outcome::Record(finishes())),
            None if hint => Pause::Hint,
            None if answer => Pause::Answer,
            None if stop => Pause::LeaveLesson,
            None if is_waiting => Pause::Repeat,
            None => return Ok(Outcome::Lessons(finishes())),
        };
        if !is_waiting {
            let error = Cause::BadValue.error("no lesson is waiting at the prompt");
            return Err(error.help("`learn` lists the lessons").into());
        }
        Err(self.pause(pause))
    }

    fn start_lesson(
        &mut self,
        lesson: &FileName,
        args: Arguments,
        usage: Usage,
    ) -> Run<Outcome<'static>> {
        let (pauses, span) = (self.can_start_pacing(usage), args.span(lesson.path));
        let input = if pauses { Input::script(false) } else { Input::nested() };
        let mut script = open_lesson(self.context.world.host.files(), lesson, args, input)
            .map_err(|error| error.at(span))?;
        if pauses {
            return Err(self.pause(Pause::Lesson(script)));
        }
        // With nobody at a prompt, the lesson plays its own answers.
        let outside = Outside::leave_for_lesson(self);
        let played = self.run_sourced(&mut script);
        outside.return_to(self);
        played.map_err(|stop| stop.map_error(|error| error.inside(Role::Source, span)))?;
        Ok(Outcome::Nothing)
    }

    fn resume(&mut self, number: Option<Arg>, args: Arguments, usage: Usage) -> Run<Value> {
        let mut waiting = self.context.world.waiting_visits();
        let number = args.optional_integer(number, 1..=i64::MAX, "a visit's number")?.unwrap_or(1);
        if number > waiting.len() as i64 {
            return Err(no_such_visit(waiting.len()).into());
        }
        let visit = waiting.remove(number as usize - 1);
        let kept = self.load_apart(&visit)?;
        let world = &mut self.context.world;
        let (names, game_ids) = world.sessions.adopt(kept).map_err(|_| too_many_cells())?;
        world.resumed.push(ResumedVisit { path: visit.path, game_ids });
        let outcome = Outcome::Resumed { names, sessions: &world.sessions, waiting: waiting.len() };
        self.context.output.deliver(&outcome, usage)
    }

    /// Runs a visit's save among sessions of its own, so that it replaces no game.
    fn load_apart(&mut self, visit: &Visit) -> Run<Sessions> {
        let world = &mut self.context.world;
        let mut script = Script::open(world.host.files(), &visit.path, Input::nested())?;
        let own = (mem::take(&mut world.sessions), world.loads.clone());
        let loaded = self.quietly(|console| console.run_sourced(&mut script));
        let world = &mut self.context.world;
        let kept = mem::take(&mut world.sessions);
        (world.sessions, world.loads) = own;
        loaded.map(|()| kept)
    }
}

fn open_lesson(
    files: &dyn Files,
    file: &FileName,
    args: Arguments,
    input: Input,
) -> Result<Script, Diagnostic> {
    let name = args.word(file.path)?;
    let mut numbered = LESSONS.iter().zip(1..);
    if let Some((lesson, _)) =
        numbered.find(|(lesson, number)| lesson.name == name || name.parse() == Ok(*number))
    {
        return Ok(Script::of_text(lesson.name, lesson.script, input));
    }
    let path = paths::resolve(files, file, args)?;
    if !files.exists(&path) {
        return Err(Cause::File
            .error(format!("no lesson or file is named `{}`", excerpt(&name)))
            .help("`learn` lists the lessons")
            .suggest(&name, LESSONS.iter().map(|lesson| lesson.name)));
    }
    Script::open(files, &path, input)
}

fn no_such_visit(count: usize) -> Diagnostic {
    if count == 0 {
        return Cause::Session
            .error("there is nothing to resume")
            .help("the prompt keeps its games when it ends");
    }
    Cause::Session
        .error(format!("only {} can be resumed", counted(count, "visit")))
        .help("`resume --list` shows them")
}
