//! `learn`.

use crate::interp::coerce::resolve;
use crate::interp::output::Usage;
use crate::interp::{Input, Machine, Pause, Run, Script, Stop};
use crate::outcome::Outcome;
use crate::syntax::catalog::options::{ANSWER, STOP};
use crate::syntax::command::{FileName, Options};
use crate::syntax::{Diagnostic, Role, excerpt};
use crate::teach::LESSONS;
use crate::value::Value;

impl Machine {
    pub(super) fn learn(
        &mut self,
        lesson: Option<&FileName>,
        options: &Options,
        usage: Usage,
    ) -> Run<Value> {
        let pause = match (lesson, options.has(&ANSWER), options.has(&STOP)) {
            (None, false, false) if self.is_in_lesson && usage == Usage::Typed => Pause::RepeatGoal,
            (None, false, false) => return self.output.deliver(Outcome::Lessons, usage),
            (Some(lesson), false, false) => return self.start_lesson(lesson, usage),
            (None, true, false) => Pause::Answer,
            (None, false, true) => Pause::LeaveLesson,
            _ => {
                return Err(Diagnostic::new(
                    "`learn` takes just one of a lesson, `--answer` and `--stop`",
                )
                .into());
            }
        };
        if !self.is_in_lesson || usage != Usage::Typed {
            return Err(Diagnostic::new("no lesson is waiting at the prompt")
                .help("`learn` lists the lessons")
                .into());
        }
        Err(Stop::Pause(Box::new(pause)))
    }

    fn start_lesson(&mut self, lesson: &FileName, usage: Usage) -> Run<Value> {
        let name = self.word(&lesson.path)?;
        let pauses = self.can_pause(usage);
        let input = if pauses { Input::script(false) } else { Input::nested() };
        let mut script =
            open_lesson(&name, lesson, input).map_err(|error| error.at(lesson.path.span))?;
        if pauses {
            return Err(Stop::Pause(Box::new(Pause::Lesson(script))));
        }
        // With nobody at a prompt, the lesson plays its own answers.
        let outside = self.enter_lesson();
        let played = self.run_sourced(&mut script);
        self.leave_lesson(outside);
        played
            .map_err(|stop| stop.map_error(|error| error.inside(Role::Source, lesson.path.span)))?;
        self.output.deliver(Outcome::Nothing, usage)
    }
}

fn open_lesson(name: &str, file: &FileName, input: Input) -> Result<Script, Diagnostic> {
    let mut numbered = LESSONS.iter().zip(1..);
    if let Some((lesson, _)) =
        numbered.find(|(lesson, number)| lesson.name == name || name.parse() == Ok(*number))
    {
        return Ok(Script::of_text(lesson.name, lesson.script, input));
    }
    let path = resolve(name, file)?;
    if !path.exists() {
        let error = Diagnostic::new(format!("no lesson or file is named `{}`", excerpt(name)));
        return Err(error
            .help("`learn` lists the lessons")
            .suggest(name, LESSONS.iter().map(|lesson| lesson.name)));
    }
    Script::open(&path, input)
}
