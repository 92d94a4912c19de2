//! Paces a lesson: runs it up to each goal or question, and helps until the learner is through.

use std::mem;

use super::checkpoint::Checkpoint;
use super::console::Console;
use super::goal::OpenGoal;
use super::judging::{Entry, Progress, is_met, judge};
use super::outside::Outside;
use super::pause::{Pause, Ran, Reason};
use super::question::{self, Question, Verdict};
use super::script::Script;
use crate::base::stop::{Run, Stop};
use crate::language::syntax::{Name, as_argument};
use crate::language::value::Value;
use crate::run::host::reason;
use crate::run::interp::HeldTask;
use crate::show::Style;
use crate::teach::frames::Frame;
use crate::teach::{self, LESSONS, Tally};

/// A lesson that waits for the learner.
pub struct Lesson {
    course: Course,
    /// The statement that it has stopped in.
    held: HeldTask,
    exercise: Exercise,
    /// The built-ins that the learner has run since the goal was last judged.
    calls: Vec<Name>,
    /// Whether a def has been written since then.
    has_new_def: bool,
    /// Whether the goal was met by a statement whose frames are still on the screen.
    is_met: bool,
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

/// What the learner has to do. Its checkpoint is the state in which it was set.
enum Exercise {
    Goal(Box<OpenGoal>, Checkpoint),
    Question(Box<Question>, Checkpoint),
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
        let outside = Outside::leave_for_lesson(console.context_mut());
        Course { script, outside, tally: Tally::default() }.run_to_task(None, console)
    }

    /// Goes on after a task that is done.
    pub fn go_on(mut self, value: Value, console: &mut Console) -> Run<Option<Lesson>> {
        if !matches!(self.exercise, Exercise::Frames(_)) {
            let tally = &mut self.course.tally;
            tally.tasks += 1;
            tally.shown += usize::from(self.is_answer_shown);
            tally.unaided +=
                usize::from(!self.is_answer_shown && self.hints_given + self.mistakes == 0);
        }
        self.course.run_to_task(Some((self.held, value)), console)
    }

    pub fn session(&self) -> &str {
        self.course.outside.lesson_session()
    }

    #[cfg(feature = "web")]
    pub fn outside(&self) -> &Outside {
        &self.course.outside
    }

    pub fn asks_question(&self) -> bool {
        matches!(self.exercise, Exercise::Question(..))
    }

    /// Whether the lesson only waits for the learner to look through some frames.
    pub fn only_waits_for_frames(&self) -> bool {
        self.is_met || matches!(self.exercise, Exercise::Frames(_))
    }

    /// Notes whether `statement`, which is about to show frames, meets the goal. It has to be judged
    /// now, because the frames may be ended by any other statement.
    pub fn before_frames(&mut self, statement: &str, console: &mut Console) -> Run<()> {
        if let Exercise::Goal(goal, _) = &self.exercise
            && goal.written().def.is_none()
            && goal.missing_from(statement).is_none()
            && !self.course.outside.is_current(console.context())
        {
            self.is_met |= is_met(goal, &self.calls, console)?;
        }
        Ok(())
    }

    /// Hands over the lesson's own frames, for a viewer to show.
    pub fn take_frames(&mut self) -> Option<Vec<Frame>> {
        let Exercise::Frames(frames) = &mut self.exercise else { return None };
        Some(mem::take(frames))
    }

    /// Runs something of the learner's, and remembers which built-ins it has called.
    pub fn watch<T>(&mut self, console: &mut Console, action: impl FnOnce(&mut Console) -> T) -> T {
        let definitions = console.context().globals.definitions;
        let (result, calls) = console.for_lesson(action);
        self.calls.extend(calls);
        self.has_new_def |= console.context().globals.definitions != definitions;
        result
    }

    pub fn leave(self, console: &mut Console) {
        self.course.outside.return_to(console.context_mut());
    }

    pub fn show_task(&self, console: &mut Console) -> Run<()> {
        let number = self.course.tally.tasks + 1;
        match &self.exercise {
            Exercise::Goal(goal, _) => {
                say(Style::Strong, &format!("Goal {number}: {}", goal.text()), console)
            }
            Exercise::Question(question, _) => {
                say(Style::Strong, &format!("Question {number}: {}", question.text()), console)
            }
            Exercise::Frames(_) => Ok(()),
        }
    }

    pub fn hints(&self) -> &[String] {
        match &self.exercise {
            Exercise::Goal(goal, _) => goal.hints(),
            Exercise::Question(question, _) => question.hints(),
            Exercise::Frames(_) => &[],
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
        match &self.exercise {
            Exercise::Goal(goal, start) => {
                start.restore(console.context_mut())?;
                Ok((Standing::Open, goal.answer().to_owned()))
            }
            Exercise::Question(question, start) => {
                Ok((close(question, start, false, self.mistakes + 1, console)?, String::new()))
            }
            Exercise::Frames(_) => Ok((Standing::Open, String::new())),
        }
    }

    /// `None` if no question waits, or the entry is a command.
    pub fn take_answer(&mut self, entry: &str, console: &mut Console) -> Run<Option<Standing>> {
        let Exercise::Question(question, start) = &self.exercise else { return Ok(None) };
        let reply = match question.judge(entry, &console.context().globals) {
            Verdict::Command => return Ok(None),
            Verdict::Slip => {
                return say(Style::Faint, &question.reminder(), console)
                    .map(|()| Some(Standing::Open));
            }
            Verdict::Right => {
                return close(question, start, true, self.mistakes + 1, console).map(Some);
            }
            Verdict::Wrong(reply) => reply,
        };
        self.mistakes += 1;
        say(Style::Bad, &format!("Not quite. {}", reply.unwrap_or_default()), console)?;
        if question.allows_one_try() {
            return close(question, start, false, self.mistakes, console).map(Some);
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
        let calls = mem::take(&mut self.calls);
        let is_away = self.course.outside.is_current(console.context());
        let remark = match &self.exercise {
            Exercise::Frames(_) => return Ok(Standing::Done(Value::Unset)),
            _ if self.is_met => return goal_met(console),
            _ if is_away => {
                let name = as_argument(self.course.outside.lesson_session());
                format!("The lesson waits: `use {name}` returns to it, and `learn --stop` ends it.")
            }
            Exercise::Question(question, _) => question.reminder(),
            // A paste may hold several defs that need each other, so they are tried at its end.
            Exercise::Goal(goal, _) if goal.written().def.is_some() && !comments => String::new(),
            Exercise::Goal(goal, start) => {
                let has_new_def = mem::take(&mut self.has_new_def);
                let entry = Entry { statement, calls, has_new_def };
                match judge(goal, start, &entry, console)? {
                    Progress::Met => return goal_met(console),
                    Progress::Mistake(reply) => {
                        self.mistakes += 1;
                        say(Style::Accent, &reply, console).map(|()| String::new())?
                    }
                    Progress::Failed => {
                        self.mistakes += 1;
                        format!("The goal is still open. {}", self.ways_out())
                    }
                    Progress::NotYet => format!("The goal is still open. {}", self.ways_out()),
                    Progress::AwaitsDef(name) => {
                        format!("The goal waits for a def named `{name}`.")
                    }
                    Progress::Looked => String::new(),
                }
            }
        };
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
        if self.outside.is_current(console.context()) {
            let (sessions, name) =
                (&mut console.world_mut().sessions, self.outside.lesson_session());
            if sessions.switch(name).is_err() {
                sessions.open(name);
            }
        }
        let resumed = match waiting {
            Some((held, value)) => console.resume(held, value, &self.script.input),
            None => Ok(Ran::Done),
        };
        let ran = match resumed {
            Ok(Ran::Done) => console.run_script(&mut self.script),
            Err(Stop::Exit) => Ok(Ran::Done),
            paused_or_stopped => paused_or_stopped,
        };
        let reached = ran.and_then(|ran| match ran {
            Ran::Done => Ok(None),
            Ran::Paused(pause) => Exercise::set(*pause, console).map(Some),
        });
        let Ok(Some((exercise, held))) = reached else {
            self.outside.return_to(console.context_mut());
            reached?;
            return complete(self.script.name(), self.tally, console).map(|()| None);
        };
        // The learner may have written this goal's def already, along with an earlier one.
        let is_written = |name| console.context().globals.def(name).is_some();
        let has_new_def = matches!(&exercise, Exercise::Goal(goal, _) if goal.written().def.is_some_and(is_written));
        let lesson = Lesson {
            course: self,
            held,
            exercise,
            calls: Vec::new(),
            has_new_def,
            is_met: false,
            hints_given: 0,
            mistakes: 0,
            is_answer_shown: false,
        };
        lesson.show_task(console).map(|()| Some(lesson))
    }
}

impl Exercise {
    /// The exercise that a lesson's statement has paused for, and that statement's task.
    fn set(pause: Pause, console: &Console) -> Run<(Exercise, HeldTask)> {
        let start = || Checkpoint::of_this_session(console.context());
        let exercise = match pause.reason {
            Reason::Goal(goal) => Exercise::Goal(goal, start()?),
            Reason::Question(question) => Exercise::Question(question, start()?),
            Reason::Frames(frames) => Exercise::Frames(frames),
            _ => unreachable!("a lesson's own statements pause only for the learner"),
        };
        Ok((exercise, pause.task))
    }
}

fn goal_met(console: &mut Console) -> Run<Standing> {
    say(Style::Good, "Goal met.\n\n", console).map(|()| Standing::Done(Value::Unset))
}

/// Ends a question, and gives the value of its `ask`.
fn close(
    question: &Question,
    start: &Checkpoint,
    is_right: bool,
    tries: usize,
    console: &mut Console,
) -> Run<Standing> {
    if is_right {
        say(Style::Good, "Right.\n\n", console)?;
    } else {
        say(Style::Strong, &format!("Answer: {}\n\n", question.answer()), console)?;
    }
    // The learner may have tried it out, and the lesson counts on the game as it was.
    start.restore_games(console.context_mut())?;
    Ok(Standing::Done(question::result(is_right, tries)))
}

fn complete(name: &str, tally: Tally, console: &mut Console) -> Run<()> {
    let host = console.world().host.clone();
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
