//! What a person's entries mean, at any prompt: commands, keys for a lecture or frames, answers.
//!
//! It never waits. A front end shows `prompt`, and calls `enter`, `cancel` or `end`.

use std::rc::Rc;

use super::console::Console;
use super::debugger::{Debugger, Decision};
use super::input::Input;
use super::lecture::Lecture;
use super::lesson::{Lesson, Standing};
use super::pause::{Pause, Ran, Reason};
use super::typed;
use super::viewer::{Key, Viewer};
use crate::base::diagnostic::{Line, SourceFile, excerpt};
use crate::base::stop::{Run, Stop};
use crate::language::syntax::command::Look;
use crate::language::syntax::{Expecting, LineReader, Recovery};
use crate::show::{Style, escaped};

pub struct Dialogue {
    input: Input,
    file: Rc<SourceFile>,
    /// The lines entered for the statement in hand.
    lines_entered: usize,
    /// Those of them that were accepted, and the finished statements of several lines.
    statement: Vec<String>,
    blocks: Vec<String>,
    lesson: Option<Lesson>,
    viewer: Option<Viewer>,
    /// A paste may start a lecture, during which more is entered. The last goes on first.
    unfinished: Vec<Unfinished>,
    /// How the statement of a script on the command line has ended under the debugger, unless it went well.
    script_stop: Option<Stop>,
}

enum Unfinished {
    Entry {
        lines: LineReader,
        last_number: usize,
    },
    Lecture(Box<Lecture>),
    Debugger(Box<Debugger>),
    /// A script on the command line, whose statement the debugger has. It ends as that statement does.
    Script,
}

impl Default for Dialogue {
    fn default() -> Self {
        Dialogue {
            input: Input::typed(true),
            file: SourceFile::prompt(),
            lines_entered: 0,
            statement: Vec::new(),
            blocks: Vec::new(),
            lesson: None,
            viewer: None,
            unfinished: Vec::new(),
            script_stop: None,
        }
    }
}

impl Dialogue {
    /// What the entries so far have left open.
    pub fn input(&self) -> &Input {
        &self.input
    }

    /// Forgets a block or a board that is half entered.
    pub fn drop_open_statement(&mut self) {
        self.input.cancel();
    }

    /// Reports a block, a bracket or a board that an entry has left open, and forgets it.
    #[cfg(feature = "native")]
    pub fn close_entry(&mut self, console: &mut Console) -> Run<()> {
        console.finish(&mut self.input)
    }

    pub fn prompt(&self, console: &Console) -> String {
        match self.input.expecting() {
            Expecting::Statement if self.viewer.is_some() => "frame> ".to_owned(),
            Expecting::Statement if !self.unfinished.is_empty() => "step> ".to_owned(),
            Expecting::Statement if self.has_question() => "answer> ".to_owned(),
            _ => self.command_prompt(console),
        }
    }

    pub fn has_question(&self) -> bool {
        self.lesson.as_ref().is_some_and(Lesson::asks_question)
    }

    /// The session that the user is in, or will be back in after the lesson.
    #[cfg(feature = "web")]
    pub fn own_session<'a>(&'a self, console: &'a Console) -> &'a str {
        let outside = self.lesson.as_ref().map(Lesson::outside);
        match outside.filter(|outside| !outside.is_current(console.context())) {
            Some(outside) => &outside.previous_session,
            None => console.world().sessions.name(),
        }
    }

    fn command_prompt(&self, console: &Console) -> String {
        match self.input.expecting() {
            Expecting::Statement => {
                format!("{}> ", escaped(&excerpt(console.world().sessions.name())))
            }
            Expecting::Block { depth } => format!("{}> ", ".".repeat(1 + 2 * depth.min(8))),
            Expecting::Row { number, of } => format!("row {number}/{of}> "),
        }
    }

    /// Whether a lesson or a lecture is under way.
    pub fn is_pacing(&self) -> bool {
        self.lesson.is_some() || self.viewer.is_some() || !self.unfinished.is_empty()
    }

    /// The frames that are being stepped through, and the one that is shown.
    #[cfg(feature = "web")]
    pub fn frame(&self) -> Option<(&[crate::teach::frames::Frame], usize)> {
        self.viewer.as_ref().map(Viewer::position)
    }

    #[cfg(feature = "web")]
    pub fn is_in_lecture(&self) -> bool {
        matches!(self.unfinished.last(), Some(Unfinished::Lecture(_)))
    }

    pub fn is_in_debugger(&self) -> bool {
        matches!(self.unfinished.last(), Some(Unfinished::Debugger(_)))
    }

    pub fn take_script_stop(&mut self) -> Option<Stop> {
        self.script_stop.take()
    }

    pub fn lesson_session(&self) -> Option<&str> {
        self.lesson.as_ref().map(Lesson::session)
    }

    /// The statements of several lines that were finished since the last call, for the history.
    pub fn take_blocks(&mut self) -> Vec<String> {
        std::mem::take(&mut self.blocks)
    }

    /// Takes over from a script that has paused.
    pub fn take_over(&mut self, pause: Pause, console: &mut Console) -> Run<()> {
        self.unfinished.extend(pause.is_for_debugger().then_some(Unfinished::Script));
        self.go_on(Ok(Some(pause.into_reason())), console)
    }

    /// Runs what was typed or pasted. Only `exit`, `quit` and failed output are passed up.
    pub fn enter(&mut self, text: &str, console: &mut Console) -> Run<()> {
        let is_between = self.input.expecting() == Expecting::Statement;
        let was_key = if is_between { self.press(text.trim(), console) } else { Ok(false) };
        if matches!(was_key, Ok(false)) {
            // A typed line can be typed again. A paste has gone by, so it is treated as a script.
            let is_paste = text.trim_end().contains(['\n', '\r']);
            self.input.begin_entry(if is_paste { Recovery::Skip } else { Recovery::Retry });
            console.acknowledge_errors();
            console.context_mut().stepping = None;
            if is_between {
                self.lines_entered = 0;
            }
            let lines = LineReader::of_text(Rc::clone(&self.file), text);
            let last_number = text.trim_end().lines().count();
            self.unfinished.push(Unfinished::Entry { lines, last_number });
        }
        self.go_on(was_key.map(|_| None), console)
    }

    /// Runs the command of a click or a button as `input` says. A block that is half typed stays as it is.
    #[cfg(feature = "web")]
    pub fn enter_aside(&mut self, text: &str, input: Input, console: &mut Console) -> Run<()> {
        let own_input = std::mem::replace(&mut self.input, input);
        let (statement, lines_entered) = (std::mem::take(&mut self.statement), self.lines_entered);
        let ran = self.enter(text, console);
        (self.input, self.statement, self.lines_entered) = (own_input, statement, lines_entered);
        ran
    }

    /// Returns whether the entry was a key for the frames or the lecture that is on.
    fn press(&mut self, entry: &str, console: &mut Console) -> Run<bool> {
        if let Some(viewer) = &mut self.viewer {
            let key = viewer.press(entry, console.context_mut())?;
            if key == Key::Leave {
                self.viewer = None;
                self.consult_lesson(false, console)?;
            }
            return Ok(key != Key::Other);
        }
        match self.unfinished.last_mut() {
            Some(Unfinished::Lecture(lecture)) => lecture.press(entry, console),
            Some(Unfinished::Debugger(debugger)) => debugger.press(entry, console),
            _ => Ok(false),
        }
    }

    /// Ctrl-C at the prompt.
    pub fn cancel(&mut self, console: &mut Console) -> Run<()> {
        let note = match self.input.expecting() {
            Expecting::Statement if self.viewer.is_none() && self.is_in_debugger() => {
                "To leave these calls, type `q` or press Ctrl-D."
            }
            Expecting::Statement if self.viewer.is_some() || !self.unfinished.is_empty() => {
                return self.end(console);
            }
            Expecting::Statement if self.lesson.is_some() => {
                "To leave the lesson, type `learn --stop`."
            }
            Expecting::Statement => "To leave, type `exit` or press Ctrl-D.",
            Expecting::Block { .. } => "Cancelled the block.",
            Expecting::Row { .. } => "Cancelled the board.",
        };
        self.input.cancel();
        console.output().tell(|text| text.styled(Style::Faint, note).end_line())
    }

    /// Ctrl-D, which ends the frames, the debugger, a lecture, or else the dialogue.
    pub fn end(&mut self, console: &mut Console) -> Run<()> {
        if self.viewer.is_some() || self.is_in_debugger() {
            self.input.cancel();
            return self.enter("q", console);
        }
        let Some(Unfinished::Lecture(lecture)) = self.unfinished.last_mut() else {
            return console.finish(&mut self.input).and(Err(Stop::Exit));
        };
        let stopped = lecture.stop(console);
        self.go_on(stopped.map(|()| None), console)
    }

    /// Works through what is unfinished, until a person is needed.
    fn go_on(&mut self, mut latest: Run<Option<Reason>>, console: &mut Console) -> Run<()> {
        loop {
            self.attend_to(latest, console)?;
            latest = match self.unfinished.pop() {
                None => return Ok(()),
                Some(Unfinished::Entry { lines, last_number }) => {
                    self.feed_entry(lines, last_number, console)
                }
                Some(Unfinished::Debugger(debugger)) if debugger.decision.is_none() => {
                    self.unfinished.push(Unfinished::Debugger(debugger));
                    return Ok(());
                }
                Some(Unfinished::Debugger(debugger)) => self.leave_debugger(*debugger, console),
                Some(Unfinished::Script) => Ok(None),
                Some(Unfinished::Lecture(lecture)) if lecture.is_over() => Ok(None),
                Some(Unfinished::Lecture(mut lecture)) => {
                    let gives_way = self.lesson.is_some() != lecture.began_in_lesson();
                    let step = match lecture.is_waiting() {
                        _ if self.viewer.is_some() => None,
                        false => Some(watched(&mut self.lesson, console, |console| {
                            lecture.advance(console)
                        })),
                        true => gives_way.then(|| lecture.stop(console).map(|()| None)),
                    };
                    self.unfinished.push(Unfinished::Lecture(lecture));
                    let Some(step) = step else { return Ok(()) };
                    step
                }
            };
        }
    }

    /// Lets the statement go on or gives it up, and hands the result to whatever it has come from.
    fn leave_debugger(&mut self, debugger: Debugger, console: &mut Console) -> Run<Option<Reason>> {
        let is_given_up = debugger.decision == Some(Decision::GiveUp) && !debugger.has_failed;
        let is_in_lecture = matches!(self.unfinished.last(), Some(Unfinished::Lecture(_)));
        let ran =
            watched(&mut self.lesson, console, |console| debugger.leave(is_in_lecture, console));
        match (self.unfinished.last_mut(), ran) {
            (Some(Unfinished::Lecture(lecture)), ran) => return lecture.take_up(ran, console),
            (_, Ok(Ran::Paused(pause))) => return Ok(Some(pause.into_reason())),
            (Some(Unfinished::Script), Err(stop)) => self.script_stop = Some(stop),
            (Some(Unfinished::Script), _) if is_given_up => {
                self.script_stop = Some(Stop::Interrupted)
            }
            // As after an error, the rest of the entry is dropped.
            (Some(Unfinished::Entry { .. }), ran) if is_given_up || ran.is_err() => {
                self.unfinished.pop();
                ran?;
            }
            (_, ran) => _ = ran?,
        }
        Ok(None)
    }

    /// Serves `where`, `up` and `down`. With no call open, they reopen the calls that have failed.
    fn look_at(&mut self, look: Look, console: &mut Console) -> Run<()> {
        for unfinished in self.unfinished.iter_mut().rev() {
            if let Unfinished::Debugger(debugger) = unfinished {
                return debugger.look_at(look, console);
            }
        }
        let mut debugger = Debugger::after_error(console)?;
        let shown = debugger.look_at(look, console);
        // It goes below the rest of the entry, so that pasted lines see its variables too.
        self.unfinished.insert(
            self.unfinished.len().saturating_sub(1),
            Unfinished::Debugger(Box::new(debugger)),
        );
        shown
    }

    /// A pause leaves the rest of an entry for later, and an error or a Ctrl-C drops it.
    fn feed_entry(
        &mut self,
        mut lines: LineReader,
        last_number: usize,
        console: &mut Console,
    ) -> Run<Option<Reason>> {
        while let Some(line) = lines.next_line()? {
            self.lines_entered += 1;
            self.viewer = None;
            if self.input.expecting() == Expecting::Statement {
                self.statement.clear();
                if self.is_for_lesson(line.text, console)? {
                    continue;
                }
                if let Some(error) =
                    typed::tool_mistaken_for_command(line, &console.context().globals)
                {
                    console.output().report(&error)?;
                    continue;
                }
            }
            // A lecture may have shown a value meanwhile, which is not this line's.
            console.output().take_shown_value();
            let errors_before = console.output().error_count();
            let fed = self.feed(Line { number: self.lines_entered, ..line }, console);
            self.note_line(line.text, console.output().error_count() > errors_before);
            typed::note_last_value(
                self.statement.first().map_or("", String::as_str),
                console.context_mut(),
            );
            if let Ran::Paused(pause) = fed? {
                self.unfinished.push(Unfinished::Entry { lines, last_number });
                return Ok(Some(pause.into_reason()));
            }
            self.consult_lesson(line.number == last_number, console)?;
        }
        Ok(None)
    }

    fn feed(&mut self, line: Line, console: &mut Console) -> Run<Ran> {
        watched(&mut self.lesson, console, |console| console.feed(&mut self.input, line))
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
    fn attend_to(&mut self, result: Run<Option<Reason>>, console: &mut Console) -> Run<()> {
        match result {
            Ok(None) => Ok(()),
            Ok(Some(reason)) => {
                let served = self.serve(reason, console);
                self.attend_to(served.map(|()| None), console)
            }
            Err(Stop::Error(error)) => console.output().report(&error),
            Err(Stop::Interrupted) if !console.world().host.is_ending() => {
                console.world().host.interruption().lower();
                self.input.cancel();
                console
                    .output()
                    .note("\nInterrupted. Every session is as the last command left it.\n")
            }
            Err(stop) => Err(stop),
        }
    }

    fn serve(&mut self, reason: Reason, console: &mut Console) -> Run<()> {
        match (reason, &mut self.lesson) {
            (Reason::StartLecture(script), lesson) => {
                let lecture = Lecture::start(*script, lesson.is_some(), console)?;
                self.unfinished.push(Unfinished::Lecture(Box::new(lecture)));
            }
            (Reason::Debug(pause), _) => {
                let debugger = Debugger::at(*pause, console)?;
                self.unfinished.push(Unfinished::Debugger(Box::new(debugger)));
            }
            (Reason::LookAt(look), _) => self.look_at(look, console)?,
            (Reason::Frames(frames), lesson) => {
                if let Some(lesson) = lesson {
                    lesson.before_frames(&self.statement.join("\n"), console)?;
                }
                self.viewer = Some(Viewer::open(frames, console.context_mut())?)
            }
            (Reason::StartLesson(script), lesson) => {
                lesson.take().into_iter().for_each(|earlier| earlier.leave(console));
                self.take_up(Lesson::start(*script, console)?, console)?;
            }
            (Reason::LeaveLesson, lesson) => {
                lesson.take().into_iter().for_each(|lesson| lesson.leave(console));
                console.output().tell(|text| text.line("Left the lesson."))?;
            }
            (_, Some(lesson)) if lesson.only_waits_for_frames() => {
                self.consult_lesson(false, console)?
            }
            (Reason::Hint, Some(lesson)) => lesson.give_hint(console)?,
            (Reason::Answer, Some(lesson)) => {
                let (standing, commands) = lesson.give_answer(console)?;
                self.play_answer(&commands, console)?;
                self.go_on_with_lesson(standing, console)?;
            }
            (_, lesson) => lesson.iter().try_for_each(|lesson| lesson.show_task(console))?,
        }
        Ok(())
    }

    /// Returns whether a line was an answer or a call for a hint, and so no command.
    fn is_for_lesson(&mut self, line: &str, console: &mut Console) -> Run<bool> {
        let Some(lesson) = &mut self.lesson else { return Ok(false) };
        if let Some(standing) = lesson.take_answer(line, console)? {
            return self.go_on_with_lesson(standing, console).map(|()| true);
        }
        // Where a task has no hints, `hint` stays the solver's.
        let is_question = lesson.asks_question();
        let wants_hint = line.trim() == "hint" && (is_question || !lesson.hints().is_empty());
        if wants_hint {
            lesson.give_hint(console)?;
        }
        Ok(wants_hint)
    }

    /// Plays a goal's answer as if it were typed.
    fn play_answer(&mut self, commands: &str, console: &mut Console) -> Run<()> {
        self.statement = vec![commands.to_owned()];
        for line in commands.lines() {
            let prompt = self.command_prompt(console);
            console.output().tell(|text| text.styled(Style::Faint, &prompt).line(escaped(line)))?;
            // An answer that asks for the answer would never end, so only frames may pause it.
            let file = Rc::clone(&self.file);
            if let Ran::Paused(pause) =
                self.feed(Line { file: &file, number: 1, text: line }, console)?
                && matches!(pause.reason, Reason::Frames(_))
            {
                self.serve(pause.reason, console)?;
            }
        }
        if commands.is_empty() { Ok(()) } else { self.consult_lesson(true, console) }
    }

    /// After a statement: goes on if the task is done, and otherwise maybe `comments` on it.
    fn consult_lesson(&mut self, comments: bool, console: &mut Console) -> Run<()> {
        let is_between = self.input.expecting() == Expecting::Statement && self.viewer.is_none();
        let Some(lesson) = self.lesson.as_mut().filter(|_| is_between) else { return Ok(()) };
        let standing = lesson.after_statement(&self.statement.join("\n"), comments, console)?;
        self.go_on_with_lesson(standing, console)
    }

    fn go_on_with_lesson(&mut self, standing: Standing, console: &mut Console) -> Run<()> {
        let Standing::Done(value) = standing else { return Ok(()) };
        let Some(lesson) = self.lesson.take() else { return Ok(()) };
        self.take_up(lesson.go_on(value, console)?, console)
    }

    fn take_up(&mut self, lesson: Option<Lesson>, console: &mut Console) -> Run<()> {
        self.lesson = lesson;
        if let Some(frames) = self.lesson.as_mut().and_then(Lesson::take_frames) {
            self.viewer = Some(Viewer::open(frames, console.context_mut())?);
        }
        Ok(())
    }
}

/// Runs `action` under the eyes of the lesson that waits, if one does.
fn watched<T>(
    lesson: &mut Option<Lesson>,
    console: &mut Console,
    action: impl FnOnce(&mut Console) -> T,
) -> T {
    match lesson {
        Some(lesson) => lesson.watch(console, action),
        None => action(console),
    }
}
