//! `source FILE --step`: shows each statement, and runs it on Enter.

use super::{Console, Script};
use crate::diagnostic::KeptLine;
use crate::render::Style;
use crate::stop::{Run, Stop};
use crate::syntax::grammar::is_blank;

pub struct Lecture {
    script: Script,
    /// The line that has been shown, and has not run.
    shown: Option<KeptLine>,
    /// Whether that line waits for Enter.
    pub is_waiting: bool,
    pub is_over: bool,
    /// A lesson that starts later has a session of its own, so it ends the lecture.
    pub began_in_lesson: bool,
}

impl Lecture {
    pub fn start(script: Script, began_in_lesson: bool, console: &mut Console) -> Run<Lecture> {
        let keys =
            "Enter runs the statement shown, `q` stops, and anything else runs as a command.";
        console.output().tell(|text| text.styled(Style::Faint, keys).end_line())?;
        Ok(Lecture { script, shown: None, is_waiting: false, is_over: false, began_in_lesson })
    }

    /// Runs the line that has been shown, or else shows the next.
    /// A lecture may show an error on purpose, and goes on after it.
    pub fn advance(&mut self, console: &mut Console) -> Run<()> {
        if let Some(line) = self.shown.take() {
            return match console.feed(&mut self.script.input, line.as_line()) {
                Err(Stop::Exit) => self.end(console),
                other => other,
            };
        }
        let line = self.script.reader.next_line().inspect_err(|_| self.is_over = true)?;
        let Some(line) = line else { return self.end(console) };
        self.shown = Some(line.keep());
        self.is_waiting = self.script.input.is_completed_by(line, &console.context.globals.names);
        let is_comment = line.text.trim_start_matches(is_blank).starts_with(';');
        let style = if is_comment { Style::Accent } else { Style::Strong };
        console.output().tell(|text| text.prose(style, &(line.text.replace('\t', " ") + "\n")))
    }

    pub fn stop(&mut self, console: &mut Console) -> Run<()> {
        self.is_over = true;
        console.output().tell(|text| text.line("Stopped the lecture."))
    }

    fn end(&mut self, console: &mut Console) -> Run<()> {
        self.is_over = true;
        console.finish(&mut self.script.input)?;
        console.output().tell(|text| text.line("End of the lecture."))
    }
}
