//! A program's links before its first touch and after each, and what is wrong with them.

use crate::games::same::{Cell, Side};
use crate::games::workbench::{self, Flaw, Node, Pieces, Pointer};
use crate::grade::fault::{Fault, FaultKind};
use crate::grade::link_picture::LinkPicture;

pub struct History {
    /// The student's name for each of `Side::ALL`.
    pub names: [String; 4],
    /// What a link at the edge holds, in words.
    pub edge: &'static str,
    pub start: Pieces,
    pub touches: Vec<Touched>,
}

pub struct Touched {
    /// Its line in the input.
    pub line: usize,
    pub cell: Cell,
    /// The pieces that the rules remove, or else the touched one.
    pub group: Vec<Cell>,
    /// The program's links, among the pieces that the rules leave. `None` if it has stopped by then.
    pub after: Option<Pieces>,
    /// Whether the program has removed the right pieces, by its score or by its board.
    pub is_right: bool,
}

impl History {
    pub fn first_wrong_link(&self) -> Option<Fault> {
        if let Some(wrong) = self.start.faults().next() {
            return self.describe(wrong, &self.start, None);
        }
        for touch in &self.touches {
            let pieces = touch.after.as_ref()?;
            // A program that removes the wrong pieces has other links than the rules', however well it
            // relinks. But even then, none of them may leave its row or its column.
            if let Some(wrong) =
                pieces.faults().find(|wrong| touch.is_right || leaves_its_line(wrong))
            {
                return self.describe(wrong, pieces, Some(touch));
            }
            if !touch.is_right {
                break;
            }
        }
        None
    }

    /// Whether the program has ever left a link that could change an answer.
    pub fn has_harmful_link(&self) -> bool {
        let right_touches = self.touches.iter().take_while(|touch| touch.is_right);
        let mut states =
            right_touches.filter_map(|touch| touch.after.as_ref()).chain([&self.start]);
        states.any(|pieces| pieces.faults().any(|wrong| is_harmful(&wrong)))
    }

    /// Whether a wrong link is why the program has `fault`, because a touch up to then has had to use one.
    /// A program that `relinks_harmfully` can also lose its way in the middle of a touch.
    pub fn explains(&self, fault: &Fault, relinks_harmfully: bool) -> bool {
        let mut before = &self.start;
        for touch in
            self.touches.iter().filter(|touch| fault.line.is_none_or(|line| touch.line <= line))
        {
            let links =
                touch.group.iter().flat_map(|&cell| Side::ALL.map(|side| before.fault(cell, side)));
            if links
                .flatten()
                .any(|wrong| is_harmful(&wrong) || fault.kind != FaultKind::WrongAnswer)
            {
                return true;
            }
            match &touch.after {
                Some(after) if touch.is_right => before = after,
                Some(after) if after.faults().any(|wrong| leaves_its_line(&wrong)) => return true,
                _ => return relinks_harmfully && touch.group.len() > 1,
            }
        }
        false
    }

    fn describe(
        &self,
        wrong: workbench::Fault,
        pieces: &Pieces,
        touch: Option<&Touched>,
    ) -> Option<Fault> {
        let workbench::Fault::Pointer { pointer: Pointer::Of(node, side), target, flaw } = wrong
        else {
            return None;
        };
        let name = &self.names[side as usize];
        let when = touch.map_or("before any touch".to_owned(), |touch| {
            format!("after `{}`", touch.cell.as_touch())
        });
        let mut summary = format!(
            "A link is wrong: {when}, the `{name}` of {node} {}.",
            flaw.in_words(target, self.edge)
        );
        if !name.to_lowercase().contains(side.name()) {
            summary += &format!(" `{name}` is the {} link.", side.name());
        }
        let fault = Fault {
            links: Some(LinkPicture::of(pieces)),
            ..Fault::new(FaultKind::WrongLink, summary)
        };
        Some(fault.at(touch.map_or(0, |touch| touch.line), "link"))
    }
}

/// A link to a blank at the edge finds no neighbor, as it should. It does harm only if the blank is deleted.
fn is_harmful(wrong: &workbench::Fault) -> bool {
    !matches!(wrong, workbench::Fault::Pointer { flaw: Flaw::ToBlank(None), .. })
}

fn leaves_its_line(wrong: &workbench::Fault) -> bool {
    match *wrong {
        workbench::Fault::Pointer {
            pointer: Pointer::Of(Node::Cell(cell), side),
            target: Some(Node::Cell(target)),
            ..
        } => cell.side_toward(target) != Some(side),
        _ => false,
    }
}
