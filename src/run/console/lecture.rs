//! `source FILE --step`: shows each statement, and runs it on Enter. It can go back, and into a block.

use std::collections::VecDeque;
use std::rc::Rc;

use super::checkpoint::Checkpoint;
use super::console::Console;
use super::pause::{Pause, Ran, Reason};
use super::script::Script;
use crate::base::diagnostic::KeptLine;
use crate::base::stop::{Run, Stop};
use crate::language::syntax::grammar::is_blank;
use crate::language::syntax::{Expecting, Name};
use crate::language::value::Value;
use crate::run::interp::{Context, HeldTask, Stepping, Upcoming};
use crate::run::view::Usage;
use crate::show::Style;
use crate::show::outcome::{Outcome, SessionChange};

/// How far back a lecture can go: in statements, and in the memory of their games.
const MOST_MOMENTS: usize = 200;
const MOST_BYTES: usize = 256 << 20;

pub struct Lecture {
    script: Script,
    /// The lines that have been read, which going back shows again.
    lines: Vec<KeptLine>,
    /// The line to show next, and the one on which the statement in hand starts.
    next: usize,
    statement_start: usize,
    /// Whether the line before `next` has been shown, and not yet fed.
    has_unfed_line: bool,
    /// A statement that has begun, and paused.
    inside: Option<Inside>,
    earlier: VecDeque<Moment>,
    is_waiting: bool,
    /// The latest key asks to go on to a statement that is in at most this many blocks.
    deepest: usize,
    /// Whether a statement has been passed without being shown.
    is_hurrying: bool,
    is_over: bool,
    /// A lesson has a session of its own, so its start or its end ends the lecture.
    began_in_lesson: bool,
}

#[derive(Clone)]
struct Inside {
    task: HeldTask,
    /// The block's statement that is about to run.
    upcoming: Option<Rc<Upcoming>>,
}

/// The state before a statement ran.
struct Moment {
    state: Checkpoint,
    next: usize,
    inside: Option<Inside>,
}

impl Lecture {
    pub fn start(script: Script, began_in_lesson: bool, console: &mut Console) -> Run<Lecture> {
        let keys = "Enter runs the statement shown, `b` goes back, and `q` stops. `i` steps into a \
                    block or a def, and `o` out of it. Anything else runs as a command.";
        console.output().tell(|text| text.styled(Style::Faint, keys).end_line())?;
        Ok(Lecture {
            script,
            lines: Vec::new(),
            next: 0,
            statement_start: 0,
            has_unfed_line: false,
            inside: None,
            earlier: VecDeque::new(),
            is_waiting: false,
            deepest: 0,
            is_hurrying: false,
            is_over: false,
            began_in_lesson,
        })
    }

    /// Whether a statement has been shown, and waits for a key.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn began_in_lesson(&self) -> bool {
        self.began_in_lesson
    }

    /// Returns whether the entry was one of the lecture's keys.
    pub fn press(&mut self, entry: &str, console: &mut Console) -> Run<bool> {
        let upcoming = self.inside.as_ref().and_then(|inside| inside.upcoming.as_ref());
        let depth = upcoming.map_or(0, |upcoming| upcoming.depth);
        self.deepest = match entry {
            "" => depth,
            "i" => depth + 1,
            "o" => depth.saturating_sub(1),
            "b" => return self.go_back(console).map(|()| true),
            "q" => return self.stop(console).map(|()| true),
            _ => return Ok(false),
        };
        console.context_mut().stepping = (entry == "i").then(|| Stepping::between(1, usize::MAX));
        self.remember(console);
        (self.is_waiting, self.is_hurrying) = (false, false);
        Ok(true)
    }

    /// Runs what has been shown, or else shows the next line.
    /// A lecture may show an error on purpose, and goes on after it.
    /// If the statement needs a person for something else, this returns the reason.
    pub fn advance(&mut self, console: &mut Console) -> Run<Option<Reason>> {
        let ran = if let Some(Inside { task, .. }) = self.inside.take() {
            console.output().withhold_feedback(self.is_hurrying);
            let ran = console.resume(task, Value::Unset, &self.script.input);
            console.output().withhold_feedback(false);
            ran
        } else if std::mem::take(&mut self.has_unfed_line) {
            self.script.input.steps_into_blocks = self.deepest > 0;
            console.feed(&mut self.script.input, self.lines[self.next - 1].as_line())
        } else {
            return self.show_next_line(console).map(|()| None);
        };
        self.take_up(ran, console)
    }

    /// Goes on from how its statement has run, be it by the lecture itself or by the debugger.
    pub fn take_up(&mut self, ran: Run<Ran>, console: &mut Console) -> Run<Option<Reason>> {
        match ran {
            Ok(Ran::Done) => Ok(None),
            Ok(Ran::Paused(pause)) if pause.is_for_debugger() => Ok(Some(pause.into_reason())),
            Ok(Ran::Paused(pause)) => self.pause_inside(*pause, console),
            Err(Stop::Exit) => self.end(console).map(|()| None),
            Err(stop) => Err(stop),
        }
    }

    pub fn stop(&mut self, console: &mut Console) -> Run<()> {
        self.is_over = true;
        console.output().tell(|text| text.line("Stopped the lecture."))
    }

    fn show_next_line(&mut self, console: &mut Console) -> Run<()> {
        if self.next == self.lines.len() {
            let line = self.script.reader.next_line().inspect_err(|_| self.is_over = true)?;
            let Some(line) = line else { return self.end(console) };
            self.lines.push(line.keep());
        }
        if self.script.input.expecting() == Expecting::Statement {
            self.statement_start = self.next;
        }
        let line = self.lines[self.next].as_line();
        (self.next, self.has_unfed_line) = (self.next + 1, true);
        let names = &console.context().globals.names;
        self.is_waiting = self.script.input.parser.is_completed_by(line, names);
        show(line.text, console)
    }

    /// Keeps the statement that has paused. Any pause but the lecture's own is passed up.
    fn pause_inside(&mut self, pause: Pause, console: &mut Console) -> Run<Option<Reason>> {
        let Reason::Statement(upcoming) = pause.reason else {
            self.inside = Some(Inside { task: pause.task, upcoming: None });
            return Ok(Some(pause.reason));
        };
        self.is_hurrying = upcoming.depth > self.deepest;
        self.inside = Some(Inside { task: pause.task, upcoming: Some(upcoming) });
        if !self.is_hurrying {
            self.wait_inside(console)?;
        }
        Ok(None)
    }

    fn wait_inside(&mut self, console: &mut Console) -> Run<()> {
        let Some(Inside { upcoming: Some(upcoming), .. }) = &self.inside else { return Ok(()) };
        self.is_waiting = true;
        let above =
            &self.lines[..self.lines.partition_point(|line| line.number < upcoming.line.number)];
        let narration = above.iter().rev().take_while(|line| is_comment(&line.text)).count();
        for line in above[above.len() - narration..].iter().chain([&upcoming.line]) {
            show(&line.text, console)?;
        }
        let globals = &console.context().globals;
        let value_of = |&name: &Name| {
            let value = globals.get(name, &[])?.excerpt();
            Some(format!("${} = {value}", globals.names.spelling(name)))
        };
        let values: Vec<String> = upcoming.variables.iter().filter_map(value_of).collect();
        if values.is_empty() {
            return Ok(());
        }
        console
            .output()
            .tell(|text| text.prose(Style::Faint, &format!("    with {}", values.join(", "))))
    }

    /// If memory is short, the lecture goes on all the same, and cannot go back past here.
    fn remember(&mut self, console: &Console) {
        let Ok(state) = Checkpoint::of_all_sessions(console.context()) else {
            return self.earlier.clear();
        };
        let next = if self.inside.is_some() { self.next } else { self.statement_start };
        self.earlier.push_back(Moment { state, next, inside: self.inside.clone() });
        let bytes = |moments: &VecDeque<Moment>| -> usize {
            moments.iter().map(|moment| moment.state.bytes()).sum()
        };
        while self.earlier.len() > MOST_MOMENTS
            || (self.earlier.len() > 1 && bytes(&self.earlier) > MOST_BYTES)
        {
            self.earlier.pop_front();
        }
    }

    fn go_back(&mut self, console: &mut Console) -> Run<()> {
        let Some(moment) = self.earlier.pop_back() else {
            return console
                .output()
                .tell(|text| text.line("The lecture cannot go back from here."));
        };
        moment.state.restore(console.context_mut())?;
        self.script.input.cancel();
        (self.next, self.inside, self.has_unfed_line) = (moment.next, moment.inside, false);
        self.is_waiting = false;
        let Context { world, output, .. } = console.context_mut();
        output.show(
            &Outcome::SessionChanged(SessionChange::Rewound, &world.sessions),
            Usage::Typed,
        )?;
        self.wait_inside(console)
    }

    fn end(&mut self, console: &mut Console) -> Run<()> {
        self.is_over = true;
        console.finish(&mut self.script.input)?;
        console.output().tell(|text| text.line("End of the lecture."))
    }
}

fn show(line: &str, console: &mut Console) -> Run<()> {
    let style = if is_comment(line) { Style::Accent } else { Style::Strong };
    console.output().tell(|text| text.prose(style, &(line.replace('\t', " ") + "\n")))
}

fn is_comment(line: &str) -> bool {
    line.trim_start_matches(is_blank).starts_with(';')
}
