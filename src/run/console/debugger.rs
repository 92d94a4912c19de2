//! The prompt `step>` inside a script: at a breakpoint, or among the calls that have just failed.

use super::console::Console;
use super::input::Pausing;
use super::pause::{Pause, Ran, Reason};
use crate::base::diagnostic::{Cause, excerpt};
use crate::base::stop::Run;
use crate::language::syntax::command::Look;
use crate::run::interp::{OpenCall, Stepping};
use crate::show::{Style, Text, escaped};

pub struct Debugger {
    pause: Pause,
    /// The open calls, the outermost first. Each comes with the index of its task, and its index there.
    calls: Vec<(OpenCall, usize, usize)>,
    /// The one whose variables are seen.
    shown: usize,
    /// Calls that have failed can be looked at, and cannot go on.
    pub has_failed: bool,
    /// What the latest key has asked for.
    pub decision: Option<Decision>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    /// With the greatest depth of calls at which to stop again, if any.
    GoOn(Option<usize>),
    GiveUp,
}

impl Debugger {
    pub fn at(pause: Pause, console: &mut Console) -> Run<Debugger> {
        // A step is shown without the keys, which were shown at the breakpoint before it.
        if console.context_mut().stepping.take().is_none() {
            let keys = "Enter runs the next statement, `i` steps into a def, `o` out of it, `c` continues, and `q` \
                        gives up. `where`, `up` and `down` show the calls. Anything else runs as a command.";
            console.output().tell(|text| text.styled(Style::Faint, keys).end_line())?;
        }
        // The shortcuts would run a line without stopping before it.
        console.context_mut().globals.bars_shortcuts = true;
        let debugger = Debugger::new(pause, false, console);
        console.output().tell(|text| debugger.show_call(text))?;
        debugger.show_locals(console)?;
        Ok(debugger)
    }

    pub fn after_error(console: &mut Console) -> Run<Debugger> {
        let Some((task, message)) = console.failed().cloned() else {
            let error = Cause::BadValue.error("no call is open, and none has failed");
            return Err(error.help("`breakpoint` in a def stops there").into());
        };
        console.output().tell(|text| {
            writeln!(text, "These calls have failed: {}", escaped(&message));
            let keys = "What you type sees the variables of the call at `>`. `up` and `down` move it, and `q` leaves.";
            text.styled(Style::Faint, keys).end_line()
        })?;
        Ok(Debugger::new(Pause { reason: Reason::Breakpoint, task }, true, console))
    }

    fn new(mut pause: Pause, has_failed: bool, console: &mut Console) -> Debugger {
        let globals = &mut console.context_mut().globals;
        let mut calls = Vec::new();
        for (task_index, task) in pause.tasks().into_iter().enumerate() {
            let own = task.open_calls(&globals.names).into_iter().enumerate();
            calls.extend(own.map(|(index, call)| (call, task_index, index)));
        }
        let shown = calls.len() - 1;
        globals.locals = Some(calls[shown].0.locals.clone());
        Debugger { pause, calls, shown, has_failed, decision: None }
    }

    /// Returns whether the entry was one of the debugger's keys.
    pub fn press(&mut self, entry: &str, console: &mut Console) -> Run<bool> {
        let depth =
            self.calls[..=self.shown].iter().filter(|(call, ..)| call.title.is_some()).count();
        let decision = match entry {
            "" => Decision::GoOn(Some(depth)),
            "i" => Decision::GoOn(Some(usize::MAX)),
            "o" => Decision::GoOn(depth.checked_sub(1)),
            "c" | "continue" => Decision::GoOn(None),
            "q" => Decision::GiveUp,
            // These work here even if a script has a def of such a name, as one for a grid may.
            "where" => return self.look_at(Look::All, console).map(|()| true),
            "up" => return self.look_at(Look::Caller, console).map(|()| true),
            "down" => return self.look_at(Look::Callee, console).map(|()| true),
            "b" => {
                return console
                    .output()
                    .tell(|text| text.line("Only a lecture can go back."))
                    .map(|()| true);
            }
            _ => return Ok(false),
        };
        if self.has_failed && decision != Decision::GiveUp {
            let note = "These calls have failed, and cannot go on. `q` leaves them.";
            return console.output().tell(|text| text.line(note)).map(|()| true);
        }
        self.decision = Some(decision);
        Ok(true)
    }

    pub fn look_at(&mut self, look: Look, console: &mut Console) -> Run<()> {
        self.keep_locals(console);
        let wanted = match look {
            Look::All => Some(self.shown),
            Look::Caller => self.shown.checked_sub(1),
            Look::Callee => Some(self.shown + 1).filter(|&next| next < self.calls.len()),
        };
        self.shown = wanted.unwrap_or(self.shown);
        console.context_mut().globals.locals = Some(self.calls[self.shown].0.locals.clone());
        console.output().tell(|text| match (look, wanted) {
            (Look::All, _) => self.show_all(text),
            (Look::Caller, None) => text.line("This is the outermost statement."),
            (Look::Callee, None) => text.line("This is the innermost call."),
            _ => self.show_call(text),
        })?;
        self.show_locals(console)
    }

    /// Carries out the decision. In a lecture, the lecture itself stops at what is in no def.
    pub fn leave(mut self, is_in_lecture: bool, console: &mut Console) -> Run<Ran> {
        self.keep_locals(console);
        let Some(Decision::GoOn(most_depth)) = self.decision else { return Ok(Ran::Done) };
        let stepping = |most_depth| Stepping::between(usize::from(is_in_lecture), most_depth);
        console.context_mut().stepping = most_depth.map(stepping);
        console.go_on(self.pause, Pausing::ForPrompt)
    }

    /// What has been typed may have changed the variables, and the call goes on with their new values.
    fn keep_locals(&mut self, console: &mut Console) {
        let (call, task, index) = &mut self.calls[self.shown];
        if let Some(locals) = console.context_mut().globals.locals.take() {
            call.locals.clone_from(&locals);
            self.pause.tasks()[*task].set_locals(*index, locals);
        }
    }

    fn show_call(&self, text: &mut Text) {
        write_call(&self.calls[self.shown].0, "", text);
    }

    fn show_all(&self, text: &mut Text) {
        const NEAR: usize = 8;
        let is_listed = |index: usize| index < 2 || index.abs_diff(self.shown) <= NEAR;
        for (index, (call, ..)) in self.calls.iter().enumerate() {
            if is_listed(index) {
                write_call(call, if index == self.shown { "> " } else { "  " }, text);
            } else if is_listed(index - 1) {
                let count =
                    (index..self.calls.len()).take_while(|&later| !is_listed(later)).count();
                text.styled(Style::Faint, &format!("  ... and {count} more ...")).end_line();
            }
        }
    }

    fn show_locals(&self, console: &mut Console) -> Run<()> {
        let names = &console.context().globals.names;
        let locals = self.calls[self.shown].0.locals.iter();
        let values: Vec<String> = locals
            .map(|(name, value)| format!("${} = {}", names.spelling(*name), value.excerpt()))
            .collect();
        if values.is_empty() {
            return Ok(());
        }
        console.output().tell(|text| {
            text.prose(Style::Faint, &escaped(&format!("    with {}", values.join(", "))))
        })
    }
}

fn write_call(OpenCall { title, place, .. }: &OpenCall, margin: &str, text: &mut Text) {
    let title = title.as_ref().map(|title| format!("in {title}, ")).unwrap_or_default();
    let heading = format!("{title}at {}:{}", place.line.file.name, place.line.number);
    text.push(margin).styled(Style::Accent, &escaped(&heading)).end_line();
    let code = excerpt(&place.line.text.trim().replace('\t', " "));
    text.push("    ").styled(Style::Strong, &escaped(&code)).end_line();
}
