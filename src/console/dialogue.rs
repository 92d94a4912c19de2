//! What a person's entries mean, at any prompt: commands, the steps of a lecture, tries at a goal.
//!
//! It never waits. A front end shows `prompt`, and calls `enter`, `cancel` or `end`.

use std::rc::Rc;
use std::sync::atomic::Ordering;

use super::goal::OpenGoal;
use super::lecture::Lecture;
use super::lesson::Lesson;
use super::{Console, Input, Script};
use crate::diagnostic::{Line, SourceFile, excerpt};
use crate::render::{Style, escaped};
use crate::stop::{Run, Stop};
use crate::syntax::{Expecting, LineReader, Recovery};

pub struct Dialogue {
    pub input: Input,
    file: Rc<SourceFile>,
    /// The lines entered for the statement in hand.
    lines_entered: usize,
    /// Those of them that were accepted, and the finished statements of several lines.
    statement: Vec<String>,
    blocks: Vec<String>,
    lesson: Option<Lesson>,
    /// A paste may start a lecture, during which more is entered. The last goes on first.
    unfinished: Vec<Unfinished>,
}

enum Unfinished {
    Entry { lines: LineReader, last_number: usize },
    Lecture(Lecture),
}

/// What a command needs a person for.
pub enum Pause {
    /// `source FILE --step`.
    Lecture(Script),
    /// `learn NAME`.
    Lesson(Script),
    Goal(Box<OpenGoal>),
    RepeatGoal,
    Answer,
    LeaveLesson,
}

impl Default for Dialogue {
    fn default() -> Self {
        Dialogue {
            input: Input::typed(true),
            file: SourceFile::named("<prompt>"),
            lines_entered: 0,
            statement: Vec::new(),
            blocks: Vec::new(),
            lesson: None,
            unfinished: Vec::new(),
        }
    }
}

impl Dialogue {
    pub fn prompt(&self, console: &Console) -> String {
        let is_stepping =
            !self.unfinished.is_empty() && self.input.expecting() == Expecting::Statement;
        if is_stepping { "step> ".to_owned() } else { self.command_prompt(console) }
    }

    fn command_prompt(&self, console: &Console) -> String {
        match self.input.expecting() {
            Expecting::Statement => {
                format!("{}> ", escaped(&excerpt(console.context.world.sessions.name())))
            }
            Expecting::Block { depth } => format!("{}> ", ".".repeat(1 + 2 * depth.min(8))),
            Expecting::Row { number, of } => format!("row {number}/{of}> "),
        }
    }

    /// Whether a lesson or a lecture is under way.
    pub fn is_pacing(&self) -> bool {
        self.lesson.is_some() || !self.unfinished.is_empty()
    }

    pub fn lesson_session(&self) -> Option<&str> {
        self.lesson.as_ref().map(Lesson::session)
    }

    /// The statements of several lines that were finished since the last call, for the history.
    pub fn take_blocks(&mut self) -> Vec<String> {
        std::mem::take(&mut self.blocks)
    }

    /// Takes over from a script that has stopped with `Stop::Paused`.
    pub fn take_over(&mut self, console: &mut Console) -> Run<()> {
        self.go_on(Err(Stop::Paused), console)
    }

    /// Runs what was typed or pasted. Only `exit`, `quit` and failed output are passed up.
    pub fn enter(&mut self, text: &str, console: &mut Console) -> Run<()> {
        let is_between = self.input.expecting() == Expecting::Statement;
        match (self.unfinished.last_mut(), text.trim()) {
            (Some(Unfinished::Lecture(lecture)), "") if is_between => lecture.is_waiting = false,
            (Some(Unfinished::Lecture(lecture)), "q") if is_between => lecture.stop(console)?,
            _ => {
                // A typed line can be typed again. A paste has gone by, so it is treated as a script.
                let is_paste = text.trim_end().contains(['\n', '\r']);
                self.input.begin_entry(if is_paste { Recovery::Skip } else { Recovery::Retry });
                console.acknowledge_errors();
                if is_between {
                    self.lines_entered = 0;
                }
                let lines = LineReader::of_text(Rc::clone(&self.file), text);
                let last_number = text.trim_end().lines().count();
                self.unfinished.push(Unfinished::Entry { lines, last_number });
            }
        }
        self.go_on(Ok(()), console)
    }

    /// Ctrl-C at the prompt.
    pub fn cancel(&mut self, console: &mut Console) -> Run<()> {
        let note = match self.input.expecting() {
            Expecting::Statement if !self.unfinished.is_empty() => return self.end(console),
            Expecting::Statement => "To leave, type `exit` or press Ctrl-D.",
            Expecting::Block { .. } => "Cancelled the block.",
            Expecting::Row { .. } => "Cancelled the board.",
        };
        self.input.cancel();
        console.output().tell(|text| text.styled(Style::Faint, note).end_line())
    }

    /// Ctrl-D, which ends a lecture or else the dialogue.
    pub fn end(&mut self, console: &mut Console) -> Run<()> {
        let Some(Unfinished::Lecture(lecture)) = self.unfinished.last_mut() else {
            return console.finish(&mut self.input).and(Err(Stop::Exit));
        };
        let stopped = lecture.stop(console);
        self.go_on(stopped, console)
    }

    /// Works through what is unfinished, until a person is needed.
    fn go_on(&mut self, mut latest: Run<()>, console: &mut Console) -> Run<()> {
        loop {
            self.attend_to(latest, console)?;
            latest = match self.unfinished.pop() {
                None => return Ok(()),
                Some(Unfinished::Entry { lines, last_number }) => {
                    self.feed_entry(lines, last_number, console)
                }
                Some(Unfinished::Lecture(lecture)) if lecture.is_over => Ok(()),
                Some(Unfinished::Lecture(mut lecture)) => {
                    let gives_way = self.lesson.is_some() && !lecture.began_in_lesson;
                    let step = match lecture.is_waiting {
                        false => Some(lecture.advance(console)),
                        true => gives_way.then(|| lecture.stop(console)),
                    };
                    self.unfinished.push(Unfinished::Lecture(lecture));
                    let Some(step) = step else { return Ok(()) };
                    step
                }
            };
        }
    }

    /// A pause leaves the rest of an entry for later, and an error or a Ctrl-C drops it.
    fn feed_entry(
        &mut self,
        mut lines: LineReader,
        last_number: usize,
        console: &mut Console,
    ) -> Run<()> {
        while let Some(line) = lines.next_line()? {
            self.lines_entered += 1;
            if self.input.expecting() == Expecting::Statement {
                self.statement.clear();
            }
            let errors_before = console.output().error_count;
            let fed = console.feed(&mut self.input, Line { number: self.lines_entered, ..line });
            self.note_line(line.text, console.output().error_count > errors_before);
            match fed {
                Err(Stop::Paused) => {
                    self.unfinished.push(Unfinished::Entry { lines, last_number });
                    return Err(Stop::Paused);
                }
                fed => fed.and_then(|()| self.check_goal(line.number == last_number, console))?,
            }
        }
        Ok(())
    }

    /// A faulty line inside a block is typed again, and so is no part of it.
    fn note_line(&mut self, text: &str, has_failed: bool) {
        let is_finished = self.input.expecting() == Expecting::Statement;
        if is_finished || !has_failed {
            self.statement.push(text.to_owned());
        }
        if is_finished && self.statement.len() > 1 {
            self.blocks.push(self.statement.join("\n"));
        }
    }

    /// Deals with a pause, an error or a Ctrl-C, none of which ends the dialogue.
    fn attend_to(&mut self, result: Run<()>, console: &mut Console) -> Run<()> {
        match result {
            Err(Stop::Paused) => {
                let served =
                    console.pause.take().map_or(Ok(()), |pause| self.serve(pause, console));
                self.attend_to(served, console)
            }
            Err(Stop::Error(error)) => console.output().report(&error),
            Err(Stop::Interrupted) if !console.context.world.host.is_ending() => {
                console.context.world.host.interruption().store(false, Ordering::Relaxed);
                self.input.cancel();
                console
                    .output()
                    .note("\nInterrupted. Every session is as the last command left it.\n")
            }
            other => other,
        }
    }

    fn serve(&mut self, pause: Pause, console: &mut Console) -> Run<()> {
        match pause {
            Pause::Lecture(script) => {
                let lecture = Lecture::start(script, self.lesson.is_some(), console)?;
                self.unfinished.push(Unfinished::Lecture(lecture));
            }
            Pause::Lesson(script) => {
                self.lesson.take().into_iter().for_each(|earlier| earlier.leave(console));
                self.lesson = Lesson::start(script, console)?;
            }
            Pause::Goal(_) | Pause::RepeatGoal => {
                self.lesson.iter().try_for_each(|lesson| lesson.show_goal(console))?
            }
            Pause::Answer => self.play_answer(console)?,
            Pause::LeaveLesson => {
                self.lesson.take().into_iter().for_each(|lesson| lesson.leave(console));
                console.output().tell(|text| text.line("Left the lesson."))?;
            }
        }
        Ok(())
    }

    /// Returns to the goal's start, and plays its answer as if it were typed.
    fn play_answer(&mut self, console: &mut Console) -> Run<()> {
        let Some(Lesson { goal, .. }) = &self.lesson else { return Ok(()) };
        goal.rewind(console)?;
        for line in goal.answer.clone().lines() {
            let prompt = self.command_prompt(console);
            console.output().tell(|text| text.styled(Style::Faint, &prompt).line(escaped(line)))?;
            // An answer that asks for the answer would never end, so a pause is not taken up.
            match console.feed(&mut self.input, Line { file: &self.file, number: 1, text: line }) {
                Err(Stop::Paused) => {}
                result => result?,
            }
        }
        self.check_goal(true, console)
    }

    /// After a statement: goes on if the goal is met, and otherwise `reminds` of it.
    fn check_goal(&mut self, reminds: bool, console: &mut Console) -> Run<()> {
        let Some(lesson) = &self.lesson else { return Ok(()) };
        if self.input.expecting() != Expecting::Statement {
            return Ok(());
        }
        match lesson.reminder(console)? {
            Some(_) if !reminds => {}
            Some(reminder) => {
                console.output().tell(|text| text.styled(Style::Faint, &reminder).end_line())?
            }
            None => {
                self.lesson = self.lesson.take().map_or(Ok(None), |met| met.pass_goal(console))?
            }
        }
        Ok(())
    }
}
