//! The frames of a workbench: the changes of the last statement, one pointer at a time.

use std::rc::Rc;

use super::recorder::LINK_VIEW;
use super::{Frame, MOST_OF_A_KIND};
use crate::base::diagnostic::counted;
use crate::base::memory;
use crate::base::stop::{Run, Stop};
use crate::games::session::WorkbenchSession;
use crate::games::workbench::{Edit, Workbench};
use crate::teach::TreeChoice;
use crate::teach::scene::of_workbench;

pub fn frames(session: &WorkbenchSession, choice: TreeChoice) -> Run<Vec<Frame>> {
    memory::claim(2 * session.workbench().bytes() + session.timeline.bytes())?;
    let (changes, mut bench) = (session.latest_changes(), session.workbench().clone());
    changes.iter().rev().for_each(|change| bench.revert(change.edit));
    let mut frames = Vec::new();
    for change in changes.iter().take(MOST_OF_A_KIND) {
        if choice.interruption.is_raised() {
            return Err(Stop::Interrupted);
        }
        bench.apply(change.edit);
        let text = format!("{}: {}", change.line, change.edit.sentence());
        frames.push(frame(text, &bench, Some(change.edit)));
    }
    if changes.len() > frames.len() {
        let text = format!(
            "The statement makes {}.",
            counted(changes.len() - frames.len(), "more change")
        );
        frames.push(frame(text, session.workbench(), session.last_edit()));
    }
    Ok(frames)
}

pub fn frame(text: String, bench: &Workbench, latest: Option<Edit>) -> Frame {
    Frame { text, board: Rc::new(of_workbench(bench, latest, LINK_VIEW)), structure: None }
}
