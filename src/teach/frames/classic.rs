//! The frames of a touch under classic rules: removed, fallen, closed up. An undo runs backward.

use super::Frame;
use super::camera::Camera;
use crate::diagnostic::counted;
use crate::games::same::{Cell, Fall};
use crate::teach::scene::Mark;

pub fn film(mut camera: Camera) -> Vec<Frame> {
    if !camera.is_undo && !camera.film_search() {
        return camera.frames;
    }
    let Some(fall) = camera.fall.take() else { return camera.frames };
    if camera.is_undo {
        film_undo(&mut camera, &fall)
    } else {
        film_touch(&mut camera, &fall)
    }
    camera.frames
}

fn film_touch(camera: &mut Camera, fall: &Fall) {
    let pieces = counted(camera.group.len(), "piece");
    camera.mark_group(Mark::Gone);
    camera.shoot(format!("The {pieces} are removed."), camera.touched);
    let fallen = mark_fallen(camera, fall);
    if fallen > 0 {
        let text = format!("What stood above them falls: {}.", counted(fallen, "piece"));
        camera.shoot_moved(text, |cell| fall.origin_before_closing(cell));
    }
    camera.marks.clear();
    if fall.closed_columns() > 0 {
        let columns = counted(fall.closed_columns(), "empty column");
        let text = format!("The pieces on the right move left, and close up {columns}.");
        camera.shoot_moved(text, |cell| fall.origin(cell));
    }
    camera.shoot_moved(format!("Now {}.", camera.standing), |cell| fall.origin(cell));
}

fn film_undo(camera: &mut Camera, fall: &Fall) {
    let pieces = counted(camera.group.len(), "piece");
    let text = format!("Undo `{}`, which removed {pieces}.", camera.touched.as_touch());
    camera.shoot_moved(text, |cell| fall.origin(cell));
    if fall.closed_columns() > 0 {
        let text =
            format!("The board opens again for {}.", counted(fall.closed_columns(), "column"));
        camera.shoot_moved(text, |cell| fall.origin_before_closing(cell));
    }
    let fallen = mark_fallen(camera, fall);
    if fallen > 0 {
        camera.marks.extend(camera.group.iter().map(|&cell| (cell, Mark::Gone)));
        camera.shoot_moved(format!("What fell is lifted: {}.", counted(fallen, "piece")), Some);
    }
    camera.mark_group(Mark::Seen);
    camera.shoot_moved(format!("The {pieces} are back; {}.", camera.standing), Some);
}

/// Marks the pieces that fall, and no others. Returns their number.
fn mark_fallen(camera: &mut Camera, fall: &Fall) -> usize {
    let origin_if_fallen =
        |cell: Cell| fall.origin_before_closing(cell).filter(|&origin| origin != cell);
    let fallen = camera.shape.cells().filter_map(origin_if_fallen);
    camera.marks = fallen.map(|origin| (origin, Mark::Seen)).collect();
    camera.marks.len()
}
