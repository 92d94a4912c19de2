//! The frames of a touch under linked rules, made with the game's own splices.
//! As in the assignment, each piece turns blank, relinks its neighbors, and then touches them.

use super::recorder::Recorder;
use super::{Frame, MOST_OF_A_KIND};
use crate::base::diagnostic::counted;
use crate::games::same::{Cell, Field, Side};
use crate::teach::scene::Mark;

pub fn frames(mut recorder: Recorder) -> Vec<Frame> {
    if recorder.is_undo {
        record_undo(&mut recorder);
    } else if recorder.record_start() {
        record_touch(&mut recorder);
    }
    recorder.frames
}

fn record_touch(recorder: &mut Recorder) {
    let group = recorder.group.clone();
    let (shown, rest) = group.split_at(group.len().min(MOST_OF_A_KIND));
    let mut previous = None;
    for &cell in shown {
        // In the first frame of a piece, its neighbors still point at the blank.
        recorder.marks.insert(cell, Mark::Gone);
        recorder.marked_links = links_toward(recorder, cell);
        recorder.add_frame(blanking(recorder, cell, previous), cell);
        splice_out(recorder, &[cell]);
        recorder.add_frame(format!("{cell} is spliced out: {}.", joins(recorder, cell)), cell);
        recorder.marks.remove(&cell);
        previous = Some(cell);
    }
    splice_out(recorder, rest);
    finish(recorder, "gone");
}

/// Why `cell` turns blank. `previous` is the piece that left before it.
fn blanking(recorder: &Recorder, cell: Cell, previous: Option<Cell>) -> String {
    let Some(&(caller, side)) = recorder.reached_by.get(&cell) else {
        return format!("{cell} has a neighbor that matches, so it turns blank.");
    };
    let who = match previous == Some(caller) {
        true => caller.to_string(),
        false => format!("Back at {caller}: it"),
    };
    format!(
        "{who} touches its old {} neighbor, {cell}, which matches and turns blank.",
        side.name()
    )
}

fn splice_out(recorder: &mut Recorder, cells: &[Cell]) {
    if let Field::Linked(field) = &mut recorder.field {
        cells.iter().for_each(|&cell| field.splice_out(recorder.shape.index(cell)));
    }
}

fn record_undo(recorder: &mut Recorder) {
    let (group, Some(symbol)) = (recorder.group.clone(), recorder.symbol) else { return };
    splice_out(recorder, &group);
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
