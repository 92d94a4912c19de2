//! `source FILE --step`: shows each statement, and runs it on Enter. It can go back, and into a block.

use std::collections::VecDeque;

use super::checkpoint::Checkpoint;
use super::pause::Pause;
use super::{Console, Script};
use crate::diagnostic::KeptLine;
use crate::interp::HeldTask;
use crate::outcome::{Outcome, SessionChange};
use crate::render::Style;
use crate::stop::{Run, Stop};
use crate::syntax::grammar::is_blank;
use crate::syntax::{Expecting, Name};
use crate::value::Value;
use crate::view::Usage;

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
    /// What the latest key asks for. Without one, the lecture waits.
    pace: Option<Pace>,
    pub is_over: bool,
    /// A lesson that starts later has a session of its own, so it ends the lecture.
    pub began_in_lesson: bool,
}

#[derive(Clone)]
struct Inside {
    task: HeldTask,
    /// The block's statement that is about to run, with the variables that it reads.
    statement: Option<(KeptLine, Vec<Name>)>,
}

/// The state before a statement ran.
struct Moment {
    state: Checkpoint,
    next: usize,
    inside: Option<Inside>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    /// On to the next thing that needs a key.
    On,
    Into,
    Out,
}

impl Lecture {
    pub fn start(script: Script, began_in_lesson: bool, console: &mut Console) -> Run<Lecture> {
        let keys = "Enter runs the statement shown, `b` goes back, and `q` stops. `i` steps into a \
                    block, and `o` out of it. Anything else runs as a command.";
        console.output().tell(|text| text.styled(Style::Faint, keys).end_line())?;
        Ok(Lecture {
            script,
            lines: Vec::new(),
            next: 0,
            statement_start: 0,
            has_unfed_line: false,
            inside: None,
            earlier: VecDeque::new(),
            pace: Some(Pace::On),
            is_over: false,
            began_in_lesson,
        })
    }

    pub fn is_waiting(&self) -> bool {
        self.pace.is_none()
    }

    /// Returns whether the entry was one of the lecture's keys.
    pub fn press(&mut self, entry: &str, console: &mut Console) -> Run<bool> {
        let pace = match entry {
            "" => Pace::On,
            "i" => Pace::Into,
            "o" if self.inside.is_some() => Pace::Out,
            "o" => Pace::On,
            "b" => return self.go_back(console).map(|()| true),
            "q" => return self.stop(console).map(|()| true),
            _ => return Ok(false),
        };
        self.remember(console);
        self.pace = Some(pace);
        Ok(true)
    }

    /// Runs what has been shown, or else shows the next line.
    /// A lecture may show an error on purpose, and goes on after it.
    pub fn advance(&mut self, console: &mut Console) -> Run<()> {
        let pace = self.pace.replace(Pace::On);
        let ran = if let Some(Inside { task, .. }) = self.inside.take() {
            console.output().withholds_feedback = pace == Some(Pace::Out);
            let ran = console.go_on_with(task, Value::Unset);
            console.output().withholds_feedback = false;
            ran
        } else if std::mem::take(&mut self.has_unfed_line) {
            self.script.input.steps_into_blocks = pace == Some(Pace::Into);
            console.feed(&mut self.script.input, self.lines[self.next - 1].as_line())
        } else {
            return self.show_next_line(console);
        };
        match ran {
            Err(Stop::Exit) => self.end(console),
            Err(Stop::Paused) => self.pause_inside(pace, console),
            other => other,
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
        if self.script.input.is_completed_by(line, &console.context.globals.names) {
            self.pace = None;
        }
        let is_comment = line.text.trim_start_matches(is_blank).starts_with(';');
        let style = if is_comment { Style::Accent } else { Style::Strong };
        console.output().tell(|text| text.prose(style, &(line.text.replace('\t', " ") + "\n")))
    }

    /// Keeps the statement that has paused. Any pause but the lecture's own is passed up.
    fn pause_inside(&mut self, pace: Option<Pace>, console: &mut Console) -> Run<()> {
        let statement = match console.pause.take() {
            Some(Pause::Statement(line, variables)) => Some((line, variables)),
            other => {
                console.pause = other;
                None
            }
        };
        let is_own = statement.is_some();
        self.inside = console.held.take().map(|task| Inside { task, statement });
        if pace == Some(Pace::Out) {
            self.pace = pace;
        } else if is_own {
            self.wait_inside(console)?;
        }
        if is_own { Ok(()) } else { Err(Stop::Paused) }
    }

    fn wait_inside(&mut self, console: &mut Console) -> Run<()> {
        let Some(Inside { statement: Some((line, variables)), .. }) = &self.inside else {
            return Ok(());
        };
        self.pace = None;
        let globals = &console.context.globals;
        let value_of = |&name: &Name| {
            Some(format!(
                "${} = {}",
                globals.names.spelling(name),
                globals.get(name, &[])?.excerpt()
            ))
        };
        let values: Vec<String> = variables.iter().filter_map(value_of).collect();
        console.output().tell(|text| {
            text.prose(Style::Strong, &line.text.replace('\t', " "));
            if !values.is_empty() {
                text.prose(Style::Faint, &format!("    with {}", values.join(", ")));
            }
        })
    }

    /// If memory is short, the lecture goes on all the same, and cannot go back past here.
    fn remember(&mut self, console: &Console) {
        let Ok(state) = Checkpoint::of_all_sessions(console) else { return self.earlier.clear() };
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
        moment.state.restore(console)?;
        self.script.input.cancel();
        (self.next, self.inside, self.has_unfed_line) = (moment.next, moment.inside, false);
        self.pace = Some(Pace::On);
        let rewound =
            Outcome::SessionChanged(SessionChange::Rewound, &console.context.world.sessions);
        console.context.output.show(&rewound, Usage::Typed)?;
        self.wait_inside(console)
    }

    fn end(&mut self, console: &mut Console) -> Run<()> {
        self.is_over = true;
        console.finish(&mut self.script.input)?;
        console.output().tell(|text| text.line("End of the lecture."))
    }
}
