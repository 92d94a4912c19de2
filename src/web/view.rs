//! Outcomes as text, as at a terminal, and a hint also in the picture.

use std::cell::Cell;
use std::rc::Rc;

use crate::games::same;
use crate::host::Host;
use crate::interrupt;
use crate::outcome::Outcome;
use crate::stop::{Run, Stop};
use crate::view::{Message, TextView, Usage, View};

pub struct PageView {
    text: TextView,
    hinted: Rc<Cell<Option<same::Cell>>>,
    /// How many moves a `solve --apply` has played although it was stopped. The shell takes them back.
    pub unwanted_moves: Rc<Cell<usize>>,
}

impl PageView {
    pub fn new(host: Rc<dyn Host>, hinted: Rc<Cell<Option<same::Cell>>>) -> PageView {
        PageView { text: TextView::new(host), hinted, unwanted_moves: Rc::default() }
    }
}

impl View for PageView {
    fn show(&mut self, outcome: &Outcome, usage: Usage, is_quiet: bool) -> Run<()> {
        if let (Outcome::Hint(_, cell), Usage::Typed) = (outcome, usage) {
            self.hinted.set(Some(*cell));
        }
        if let Outcome::Solved { solution, applied_to: Some(_) } = outcome
            && interrupt::is_requested()
        {
            self.unwanted_moves.set(solution.moves.len());
            return Err(Stop::Interrupted);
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
