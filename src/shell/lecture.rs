//! `source FILE --step`: shows each statement, and runs it on Enter.

use super::Shell;
use super::editor::Entry;
use crate::interp::{Expecting, Run, Script, Stop};
use crate::render::Style;
use crate::syntax::grammar::is_blank;

impl Shell<'_> {
    pub(super) fn give_lecture(&mut self, mut script: Script) -> Run<()> {
        let keys =
            "Enter runs the statement shown, `q` stops, and anything else runs as a command.";
        self.machine.output.tell(|text| text.styled(Style::Faint, keys).end_line())?;
        while let Some(line) = script.reader.next_line()? {
            let shown = line.text.replace('\t', " ") + "\n";
            let is_comment = line.text.trim_start_matches(is_blank).starts_with(';');
            let style = if is_comment { Style::Accent } else { Style::Strong };
            self.machine.output.tell(|text| text.prose(style, &shown))?;
            if script.input.is_completed_by(line.text) && !self.wait_for_enter()? {
                return self.machine.output.tell(|text| text.line("Stopped the lecture."));
            }
            // A lecture may show an error on purpose, and goes on after it.
            match self.machine.feed(&mut script.input, line) {
                Err(Stop::Exit) => break,
                result => self.attend_to(result)?,
            }
        }
        self.machine.finish(&mut script.input)?;
        self.machine.output.tell(|text| text.line("End of the lecture."))
    }

    /// Runs what the lecturer types in between. Returns whether to go on.
    /// A lesson that starts here has a session of its own, so it ends the lecture.
    fn wait_for_enter(&mut self) -> Run<bool> {
        let was_in_lesson = self.lesson.is_some();
        while was_in_lesson || self.lesson.is_none() {
            let is_between = self.input.expecting() == Expecting::Statement;
            let prompt = if is_between { "step> ".to_owned() } else { self.prompt() };
            match self.read(&prompt)? {
                Entry::Text(text) if is_between && matches!(text.trim(), "" | "q") => {
                    return Ok(text.trim().is_empty());
                }
                Entry::Text(text) => self.enter(&text)?,
                Entry::Cancelled if !is_between => self.cancel()?,
                Entry::Cancelled | Entry::Ended => return Ok(false),
            }
        }
        Ok(false)
    }
}
