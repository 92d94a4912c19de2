//! Paces a lesson: runs it up to each goal or question, and helps until the learner is through.

use super::goal::{OpenGoal, Progress};
use super::outside::Outside;
use super::pause::Pause;
use super::question::{self, Question, Verdict};
use super::{Console, LessonStage, Script};
use crate::host::reason;
use crate::interp::HeldTask;
use crate::render::Style;
use crate::stop::{Run, Stop};
use crate::syntax::as_argument;
use crate::teach::frames::Frame;
use crate::teach::{self, LESSONS, Tally};
use crate::value::Value;

/// A lesson that waits for the learner.
pub struct Lesson {
    course: Course,
    /// The statement that it has stopped in.
    held: Option<HeldTask>,
    pub task: Task,
    hints_given: usize,
    mistakes: usize,
    is_answer_shown: bool,
}

/// What lasts from one task to the next.
struct Course {
    script: Script,
    outside: Outside,
    tally: Tally,
}

pub enum Task {
    Goal(Box<OpenGoal>),
    Question(Box<Question>),
    /// There is nothing to do but look.
    Frames(Vec<Frame>),
}

/// Where a task stands after an entry.
pub enum Standing {
    Open,
    /// With the value for the statement that waits.
    Done(Value),
}

impl Lesson {
    /// Gives the lesson back if it has come to a task.
    pub fn start(script: Script, console: &mut Console) -> Run<Option<Lesson>> {
        let outside = Outside::leave_for_lesson(console);
        Course { script, outside, tally: Tally::default() }.run_to_task(None, console)
    }

    /// Goes on after a task that is done.
    pub fn go_on(mut self, value: Value, console: &mut Console) -> Run<Option<Lesson>> {
        if !matches!(self.task, Task::Frames(_)) {
            let tally = &mut self.course.tally;
            tally.tasks += 1;
            tally.shown += usize::from(self.is_answer_shown);
            tally.unaided +=
                usize::from(!self.is_answer_shown && self.hints_given + self.mistakes == 0);
        }
        self.course.run_to_task(self.held.map(|held| (held, value)), console)
    }

    pub fn session(&self) -> &str {
        &self.course.outside.lesson_session
    }

    pub fn leave(self, console: &mut Console) {
        self.course.outside.return_to(console);
    }

    pub fn show_task(&self, console: &mut Console) -> Run<()> {
        let number = self.course.tally.tasks + 1;
        match &self.task {
            Task::Goal(goal) => {
                say(Style::Strong, &format!("Goal {number}: {}", goal.text), console)
            }
            Task::Question(question) => {
                say(Style::Strong, &format!("Question {number}: {}", question.text), console)
            }
            Task::Frames(_) => Ok(()),
        }
    }

    pub fn hints(&self) -> &[String] {
        match &self.task {
            Task::Goal(goal) => &goal.hints,
            Task::Question(question) => &question.hints,
            Task::Frames(_) => &[],
        }
    }

    pub fn give_hint(&mut self, console: &mut Console) -> Run<()> {
        let (number, all) = (self.hints_given + 1, self.hints().len());
        let Some(hint) = self.hints().get(self.hints_given) else {
            let more = if all > 0 { "more " } else { "" };
            return say(
                Style::Faint,
                &format!("There are no {more}hints; `learn --answer` solves it."),
                console,
            );
        };
        say(Style::Accent, &format!("Hint {number} of {all}: {hint}"), console)?;
        self.hints_given += 1;
        Ok(())
    }

    /// Gives a question's answer, or returns to a goal's start and gives the commands to play.
    pub fn give_answer(&mut self, console: &mut Console) -> Run<(Standing, String)> {
        self.is_answer_shown = true;
        match &self.task {
            Task::Goal(goal) => {
                goal.start.restore(console).map(|()| (Standing::Open, goal.answer.clone()))
            }
            Task::Question(question) => {
                Ok((close(question, false, self.mistakes + 1, console)?, String::new()))
            }
            Task::Frames(_) => Ok((Standing::Open, String::new())),
        }
    }

    /// `None` if no question waits, or the entry is a command.
    pub fn take_answer(&mut self, entry: &str, console: &mut Console) -> Run<Option<Standing>> {
        let Task::Question(question) = &self.task else { return Ok(None) };
        let reply = match question.judge(entry, &console.context.globals) {
            Verdict::Command => return Ok(None),
            Verdict::Slip => {
                return say(Style::Faint, &question.reminder(), console)
                    .map(|()| Some(Standing::Open));
            }
            Verdict::Right => return close(question, true, self.mistakes + 1, console).map(Some),
            Verdict::Wrong(reply) => reply,
        };
        self.mistakes += 1;
        say(Style::Bad, &format!("Not quite. {}", reply.unwrap_or_default()), console)?;
        if question.allows_one_try {
            return close(question, false, self.mistakes, console).map(Some);
        }
        if reply.is_none() && self.hints_given < self.hints().len() {
            self.give_hint(console)?;
        } else {
            say(Style::Faint, &format!("Try again. {}", self.ways_out()), console)?;
        }
        Ok(Some(Standing::Open))
    }

    /// Looks at what a statement has done. Only if it `comments` does it say what is still missing.
    pub fn after_statement(
        &mut self,
        statement: &str,
        comments: bool,
        console: &mut Console,
    ) -> Run<Standing> {
        let calls = console.context.world.calls.take().unwrap_or_default();
        let is_away = self.course.outside.is_current(console);
        let remark = match &self.task {
            Task::Frames(_) => return Ok(Standing::Done(Value::Unset)),
            _ if is_away => {
                let name = as_argument(&self.course.outside.lesson_session);
                format!("The lesson waits: `use {name}` returns to it, and `learn --stop` ends it.")
            }
            Task::Question(question) => question.reminder(),
            Task::Goal(goal) => match goal.judge(statement, &calls, console)? {
                Progress::Met => {
                    return say(Style::Good, "Goal met.\n\n", console)
                        .map(|()| Standing::Done(Value::Unset));
                }
                Progress::Mistake(reply) => {
                    self.mistakes += 1;
                    say(Style::Accent, &reply, console).map(|()| String::new())?
                }
                Progress::NotYet => format!("The goal is still open. {}", self.ways_out()),
                Progress::Looked => String::new(),
            },
        };
        console.context.world.calls = Some(Vec::new());
        if comments {
            say(Style::Faint, &remark, console)?;
        }
        Ok(Standing::Open)
    }

    fn ways_out(&self) -> String {
        let hint = if self.hints_given < self.hints().len() { "`hint` helps, " } else { "" };
        format!("{hint}`learn` repeats it, `learn --answer` solves it.")
    }
}

impl Course {
    fn run_to_task(
        mut self,
        waiting: Option<(HeldTask, Value)>,
        console: &mut Console,
    ) -> Run<Option<Lesson>> {
        // The lesson's commands must never land on one of the learner's own games.
        if self.outside.is_current(console) {
            let (sessions, name) =
                (&mut console.context.world.sessions, &self.outside.lesson_session);
            if sessions.switch(name).is_err() {
                sessions.open(name);
            }
        }
        console.lesson_stage = LessonStage::Running;
        console.context.world.calls = None;
        let ended = match waiting.map_or(Ok(()), |(held, value)| console.go_on_with(held, value)) {
            Ok(()) => console.run_script(&mut self.script),
            Err(Stop::Exit) => Ok(()),
            stopped => stopped,
        };
        let task = match console.pause.take() {
            Some(Pause::Goal(goal)) => Task::Goal(goal),
            Some(Pause::Question(question)) => Task::Question(question),
            Some(Pause::Frames(frames)) => Task::Frames(frames),
            _ => {
                self.outside.return_to(console);
                let name = &self.script.reader.file().name;
                return ended.and_then(|()| complete(name, self.tally, console)).map(|()| None);
            }
        };
        console.lesson_stage = LessonStage::Waiting;
        console.context.world.calls = Some(Vec::new());
        let (course, held) = (self, console.held.take());
        let lesson =
            Lesson { course, held, task, hints_given: 0, mistakes: 0, is_answer_shown: false };
        lesson.show_task(console).map(|()| Some(lesson))
    }
}

fn close(
    question: &Question,
    is_right: bool,
    tries: usize,
    console: &mut Console,
) -> Run<Standing> {
    if is_right {
        say(Style::Good, "Right.\n\n", console)?;
    } else {
        say(Style::Strong, &format!("The answer is {}.\n\n", question.answer), console)?;
    }
    // The learner may have tried it out, and the lesson counts on the game as it was.
    question.start.restore_games(console)?;
    Ok(Standing::Done(question::result(is_right, tries)))
}

fn complete(name: &str, tally: Tally, console: &mut Console) -> Run<()> {
    let host = console.context.world.host.clone();
    if let Err(error) = host.files().note_finish(name, tally) {
        say(
            Style::Warning,
            &format!("Could not add it to your record: {}.", reason(&error)),
            console,
        )?;
    }
    console.output().tell(|text| {
        text.styled(Style::Good, "Lesson complete.");
        if LESSONS.iter().any(|lesson| lesson.name == name) {
            let next = teach::BuiltInLesson::next(Some(name), &host.files().finishes());
            write!(text, " Next: `learn {}`.", next.name);
        }
        writeln!(text, "\nYou did {} of its {} tasks unaided.", tally.unaided, tally.tasks);
    })
}

fn say(style: Style, prose: &str, console: &mut Console) -> Run<()> {
    console.output().tell(|text| text.prose(style, prose))
}
