//! Paces a lesson: runs it up to each goal, and waits until the learner has met it.

use super::Shell;
use crate::interp::{Expecting, OpenGoal, Outside, Pause, Run, Script, Stop};
use crate::render::{Style, escaped};
use crate::syntax::{Line, as_argument};
use crate::teach::LESSONS;

pub struct Lesson {
    script: Script,
    outside: Outside,
    goal: OpenGoal,
    goal_number: usize,
}

impl Lesson {
    pub fn session(&self) -> &str {
        &self.outside.lesson_session
    }
}

impl Shell<'_> {
    pub(super) fn start_lesson(&mut self, script: Script) -> Run<()> {
        if let Some(earlier) = self.lesson.take() {
            self.machine.leave_lesson(earlier.outside);
        }
        let outside = self.machine.enter_lesson();
        self.run_to_goal(script, outside, 1)
    }

    pub(super) fn leave_lesson(&mut self) -> Run<()> {
        let Some(lesson) = self.lesson.take() else { return Ok(()) };
        self.machine.leave_lesson(lesson.outside);
        self.machine.output.tell(|text| text.line("Left the lesson."))
    }

    pub(super) fn show_goal(&mut self) -> Run<()> {
        let Some(Lesson { goal, goal_number, .. }) = &self.lesson else { return Ok(()) };
        let shown = format!("Goal {goal_number}: {}", goal.text);
        self.machine.output.tell(|text| text.prose(Style::Strong, &shown))
    }

    /// Returns to the goal's start, and plays its answer as if it were typed.
    pub(super) fn play_answer(&mut self) -> Run<()> {
        let Some(Lesson { goal, .. }) = &self.lesson else { return Ok(()) };
        self.machine.rewind_to(goal);
        for line in goal.answer.clone().lines() {
            let prompt = self.prompt();
            self.machine
                .output
                .tell(|text| text.styled(Style::Faint, &prompt).line(escaped(line)))?;
            // An answer that asks for the answer would never end, so a pause is not taken up.
            match self
                .machine
                .feed(&mut self.input, Line { file: &self.file, number: 1, text: line })
            {
                Err(Stop::Pause(_)) => {}
                result => result?,
            }
        }
        self.check_goal(true)
    }

    /// After a statement: goes on if the goal is met, and otherwise `reminds` of it.
    pub(super) fn check_goal(&mut self, reminds: bool) -> Run<()> {
        let Some(lesson) =
            self.lesson.as_ref().filter(|_| self.input.expecting() == Expecting::Statement)
        else {
            return Ok(());
        };
        let reminder = if lesson.outside.owns(self.machine.sessions.name()) {
            format!(
                "The lesson waits: `use {}` returns to it, and `learn --stop` ends it.",
                as_argument(&lesson.outside.lesson_session)
            )
        } else if self.machine.is_met(&lesson.goal)? {
            return self.pass_goal();
        } else {
            "Not there yet. `learn` repeats the goal, and `learn --answer` solves it.".to_owned()
        };
        if !reminds {
            return Ok(());
        }
        self.machine.output.tell(|text| text.styled(Style::Faint, &reminder).end_line())
    }

    fn pass_goal(&mut self) -> Run<()> {
        self.machine.output.tell(|text| text.styled(Style::Good, "Goal met.").line("\n"))?;
        let Some(lesson) = self.lesson.take() else { return Ok(()) };
        self.run_to_goal(lesson.script, lesson.outside, lesson.goal_number + 1)
    }

    fn run_to_goal(&mut self, mut script: Script, outside: Outside, goal_number: usize) -> Run<()> {
        let ended = match self.machine.resume_lesson(&mut script) {
            Err(Stop::Pause(pause)) => match *pause {
                Pause::Goal(goal) => {
                    self.lesson = Some(Lesson { script, outside, goal, goal_number });
                    return self.show_goal();
                }
                _ => Ok(()),
            },
            other => other,
        };
        self.machine.leave_lesson(outside);
        ended?;
        let mut later =
            LESSONS.iter().skip_while(|lesson| lesson.name != script.reader.file().name);
        let next = later.nth(1).map(|lesson| format!(" Next: `learn {}`.", lesson.name));
        self.machine.output.tell(|text| {
            text.styled(Style::Good, "Lesson complete.").line(next.unwrap_or_default())
        })
    }
}
