//! The frames of a touch under classic rules. The group is removed, pieces fall, and columns
//! close. The frames of an undo show the same in reverse.

use super::recorder::Recorder;
use super::{Frame, MOST_OF_A_KIND};
use crate::base::diagnostic::counted;
use crate::games::same::{Cell, Fall, Side};
use crate::teach::scene::Mark;

pub fn frames(mut recorder: Recorder) -> Vec<Frame> {
    if !recorder.is_undo && !recorder.record_start() {
        return recorder.frames;
    }
    let Some(fall) = recorder.fall.take() else { return recorder.frames };
    if recorder.is_undo {
        record_undo(&mut recorder, &fall)
    } else {
        record_search(&mut recorder);
        record_touch(&mut recorder, &fall)
    }
    recorder.frames
}

/// Records the search for the group, cell by cell.
fn record_search(recorder: &mut Recorder) {
    let mut found = vec![recorder.touched];
    recorder.marks.insert(recorder.touched, Mark::Seen);
    for next in 0..recorder.group.len().min(MOST_OF_A_KIND) {
        for side in Side::ALL {
            if let Some(cell) = recorder.link(found[next], side)
                && recorder.symbol_at(cell) == recorder.symbol
                && !recorder.marks.contains_key(&cell)
                && found.len() < MOST_OF_A_KIND
            {
                found.push(cell);
                let way = format!("One step {} from {} is {cell}", side.name(), found[next]);
                recorder.marks.insert(cell, Mark::Focus);
                recorder.add_frame(format!("{way}, which matches: {} so far.", found.len()), cell);
                recorder.marks.insert(cell, Mark::Seen);
            }
        }
    }
    recorder.mark_group(Mark::Seen);
    let whole = counted(recorder.group.len(), "piece");
    let ending = match recorder.group.len() - found.len() {
        0 => format!("No other neighbor matches, so the group has {whole}."),
        rest => format!("{rest} more are found in the same way, so the group has {whole}."),
    };
    recorder.add_frame(ending, found[found.len() - 1]);
}

fn record_touch(recorder: &mut Recorder, fall: &Fall) {
    let pieces = counted(recorder.group.len(), "piece");
    recorder.mark_group(Mark::Gone);
    recorder.add_frame(format!("The {pieces} are removed."), recorder.touched);
    let fallen = mark_fallen(recorder, fall);
    if fallen > 0 {
        let text = format!("What stood above them falls: {}.", counted(fallen, "piece"));
        recorder.add_frame_of_moved(text, |cell| fall.origin_before_closing(cell));
    }
    recorder.marks.clear();
    if fall.closed_columns() > 0 {
        let columns = counted(fall.closed_columns(), "empty column");
        let text = format!("The pieces on the right move left, and close up {columns}.");
        recorder.add_frame_of_moved(text, |cell| fall.origin(cell));
    }
    recorder.add_frame_of_moved(format!("Now {}.", recorder.standing), |cell| fall.origin(cell));
}

fn record_undo(recorder: &mut Recorder, fall: &Fall) {
    let pieces = counted(recorder.group.len(), "piece");
    let text = format!("Undo `{}`, which removed {pieces}.", recorder.touched.as_touch());
    recorder.add_frame_of_moved(text, |cell| fall.origin(cell));
    if fall.closed_columns() > 0 {
        let text =
            format!("The board opens again for {}.", counted(fall.closed_columns(), "column"));
        recorder.add_frame_of_moved(text, |cell| fall.origin_before_closing(cell));
    }
    let fallen = mark_fallen(recorder, fall);
    if fallen > 0 {
        recorder.marks.extend(recorder.group.iter().map(|&cell| (cell, Mark::Gone)));
        recorder.add_frame_of_moved(
            format!("What fell is lifted: {}.", counted(fallen, "piece")),
            Some,
        );
    }
    recorder.mark_group(Mark::Seen);
    recorder.add_frame_of_moved(format!("The {pieces} are back; {}.", recorder.standing), Some);
}

/// Marks the pieces that fall, and no others. Returns their number.
fn mark_fallen(recorder: &mut Recorder, fall: &Fall) -> usize {
    let origin_if_fallen =
        |cell: Cell| fall.origin_before_closing(cell).filter(|&origin| origin != cell);
    let fallen = recorder.shape.cells().filter_map(origin_if_fallen);
    recorder.marks = fallen.map(|origin| (origin, Mark::Seen)).collect();
    recorder.marks.len()
}
