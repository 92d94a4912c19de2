//! Prints outcomes as a terminal would, and notes a hint so that the picture can mark it.

use std::cell::Cell;
use std::rc::Rc;

use crate::base::stop::Run;
use crate::games::same;
use crate::run::host::Host;
use crate::run::view::{Message, TextView, Usage, View};
use crate::show::outcome::Outcome;

pub struct PageView {
    text: TextView,
    hinted: Rc<Cell<Option<same::Cell>>>,
}

impl PageView {
    pub fn new(host: Rc<dyn Host>, hinted: Rc<Cell<Option<same::Cell>>>) -> PageView {
        PageView { text: TextView::new(host), hinted }
    }
}

impl View for PageView {
    fn show(&mut self, outcome: &Outcome, usage: Usage, is_quiet: bool) -> Run<()> {
        if let (Outcome::Hint(_, cell), Usage::Typed) = (outcome, usage) {
            self.hinted.set(Some(*cell));
        }
        self.text.show(outcome, usage, is_quiet)
    }

    fn say(&mut self, message: Message) -> Run<()> {
        self.text.say(message)
    }

    fn flush(&mut self) -> Run<()> {
        self.text.flush()
    }
}
