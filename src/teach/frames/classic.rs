//! The frames of a touch under classic rules. The group is removed, pieces fall, and columns
//! close. The frames of an undo show the same in reverse.

use super::Frame;
use super::recorder::Recorder;
use crate::base::diagnostic::counted;
use crate::games::same::{Cell, Fall};
use crate::teach::scene::Mark;

pub fn frames(mut recorder: Recorder) -> Vec<Frame> {
    if !recorder.is_undo && !recorder.record_search() {
        return recorder.frames;
    }
    let Some(fall) = recorder.fall.take() else { return recorder.frames };
    if recorder.is_undo {
        record_undo(&mut recorder, &fall)
    } else {
        record_touch(&mut recorder, &fall)
    }
    recorder.frames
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
