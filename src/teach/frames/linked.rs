//! The frames of a touch under linked rules, made with the game's own splices.

use super::recorder::Recorder;
use super::{Frame, MOST_OF_A_KIND};
use crate::base::diagnostic::counted;
use crate::games::same::{Cell, Field, Side};
use crate::teach::scene::Mark;

pub fn frames(mut recorder: Recorder) -> Vec<Frame> {
    if recorder.is_undo {
        splice_back(&mut recorder);
    } else if recorder.record_search() {
        splice_out(&mut recorder);
    }
    recorder.frames
}

fn splice_out(recorder: &mut Recorder) {
    let group = recorder.group.clone();
    for (count, &cell) in group.iter().enumerate() {
        if let Field::Linked(field) = &mut recorder.field {
            field.splice_out(recorder.shape.index(cell));
        }
        if count < MOST_OF_A_KIND {
            recorder.marks.insert(cell, Mark::Gone);
            recorder.marked_links = links_toward(recorder, cell);
            let text = format!("{cell} is spliced out: {}.", joins(recorder, cell));
            recorder.add_frame(text, cell);
        }
        recorder.marks.remove(&cell);
    }
    finish(recorder, "gone");
}

fn splice_back(recorder: &mut Recorder) {
    let (group, Some(symbol)) = (recorder.group.clone(), recorder.symbol) else { return };
    let last = group[group.len() - 1];
    recorder.marks.insert(last, Mark::Gone);
    let command = recorder.touched.as_touch();
    let text =
        format!("Undo `{command}`: {last} left last and has kept its links, so it is first.");
    recorder.add_frame(text, last);
    for (count, &cell) in group.iter().rev().enumerate() {
        if let Field::Linked(field) = &mut recorder.field {
            field.splice_in(recorder.shape.index(cell), symbol);
        }
        if count < MOST_OF_A_KIND {
            recorder.marks.insert(cell, Mark::Focus);
            recorder.marked_links = links_toward(recorder, cell);
            let neighbors: Vec<String> =
                recorder.marked_links.iter().map(|(neighbor, _)| neighbor.to_string()).collect();
            let how = match &neighbors[..] {
                [] => "all its links are null, so no other changes".to_owned(),
                [only] => format!("{only} points at it again"),
                [most @ .., last] => format!("{} and {last} point at it again", most.join(", ")),
            };
            recorder.add_frame(format!("{cell} is spliced back: {how}."), cell);
        }
        recorder.marks.insert(cell, Mark::Seen);
    }
    finish(recorder, "back");
}

/// The links that a splice of `cell` changes: those of its neighbors, on their sides toward it.
fn links_toward(recorder: &Recorder, cell: Cell) -> Vec<(Cell, Side)> {
    let toward = |side: Side| Some((recorder.link(cell, side)?, side.opposite()));
    Side::ALL.into_iter().filter_map(toward).collect()
}

/// What has become of the row and the column that `cell` has left.
fn joins(recorder: &Recorder, cell: Cell) -> String {
    let join = |(backward, forward): (Side, Side)| {
        let null = |end: Cell, side: Side| format!("{end}.{} is now null", side.name());
        match (recorder.link(cell, backward), recorder.link(cell, forward)) {
            (Some(before), Some(after)) => {
                Some(format!("{before} and {after} point at each other"))
            }
            (Some(before), None) => Some(null(before, forward)),
            (None, Some(after)) => Some(null(after, backward)),
            (None, None) => None,
        }
    };
    let joins: Vec<String> = Side::LISTS.into_iter().filter_map(join).collect();
    if joins.is_empty() {
        "it was the last in its row and column".into()
    } else {
        joins.join(", and ")
    }
}

fn finish(recorder: &mut Recorder, state: &str) {
    recorder.marks.clear();
    recorder.marked_links.clear();
    let (count, standing) = (recorder.group.len(), &recorder.standing);
    let unseen = match count.saturating_sub(MOST_OF_A_KIND) {
        0 => String::new(),
        rest => format!(", the last {rest} in the same way"),
    };
    let text = format!("{} are {state}{unseen}; {standing}.", counted(count, "piece"));
    let last_shown = match recorder.is_undo {
        true => count.saturating_sub(MOST_OF_A_KIND),
        false => count.min(MOST_OF_A_KIND) - 1,
    };
    recorder.add_frame(text, recorder.group[last_shown]);
}
