//! The frames of a touch under linked rules, made with the game's own splices.

use super::camera::Camera;
use super::{Frame, MOST_OF_A_KIND};
use crate::diagnostic::counted;
use crate::games::same::{Cell, Field, Side};
use crate::teach::scene::Mark;

pub fn film(mut camera: Camera) -> Vec<Frame> {
    if camera.is_undo {
        splice_back(&mut camera);
    } else if camera.film_search() {
        splice_out(&mut camera);
    }
    camera.frames
}

fn splice_out(camera: &mut Camera) {
    let group = camera.group.clone();
    for (count, &cell) in group.iter().enumerate() {
        if let Field::Linked(field) = &mut camera.field {
            field.splice_out(camera.shape.index(cell));
        }
        if count < MOST_OF_A_KIND {
            camera.marks.insert(cell, Mark::Gone);
            camera.marked_links = links_toward(camera, cell);
            let text = format!("{cell} is spliced out: {}.", joins(camera, cell));
            camera.shoot(text, cell);
        }
        camera.marks.remove(&cell);
    }
    finish(camera, "gone");
}

fn splice_back(camera: &mut Camera) {
    let (group, Some(symbol)) = (camera.group.clone(), camera.symbol) else { return };
    let last = group[group.len() - 1];
    camera.marks.insert(last, Mark::Gone);
    let command = camera.touched.as_touch();
    let text =
        format!("Undo `{command}`: {last} left last and has kept its links, so it is first.");
    camera.shoot(text, last);
    for (count, &cell) in group.iter().rev().enumerate() {
        if let Field::Linked(field) = &mut camera.field {
            field.splice_in(camera.shape.index(cell), symbol);
        }
        if count < MOST_OF_A_KIND {
            camera.marks.insert(cell, Mark::Focus);
            camera.marked_links = links_toward(camera, cell);
            let neighbors: Vec<String> =
                camera.marked_links.iter().map(|(neighbor, _)| neighbor.to_string()).collect();
            let how = match &neighbors[..] {
                [] => "all its links are null, so no other changes".to_owned(),
                [only] => format!("{only} points at it again"),
                [most @ .., last] => format!("{} and {last} point at it again", most.join(", ")),
            };
            camera.shoot(format!("{cell} is spliced back: {how}."), cell);
        }
        camera.marks.insert(cell, Mark::Seen);
    }
    finish(camera, "back");
}

/// The links that a splice of `cell` changes: those of its neighbors, on their sides toward it.
fn links_toward(camera: &Camera, cell: Cell) -> Vec<(Cell, Side)> {
    let toward = |side: Side| Some((camera.link(cell, side)?, side.opposite()));
    Side::ALL.into_iter().filter_map(toward).collect()
}

/// What has become of the row and the column that `cell` has left.
fn joins(camera: &Camera, cell: Cell) -> String {
    let join = |(backward, forward): (Side, Side)| {
        let null = |end: Cell, side: Side| format!("{end}.{} is now null", side.name());
        match (camera.link(cell, backward), camera.link(cell, forward)) {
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

fn finish(camera: &mut Camera, state: &str) {
    camera.marks.clear();
    camera.marked_links.clear();
    let (count, standing) = (camera.group.len(), &camera.standing);
    let unseen = match count.saturating_sub(MOST_OF_A_KIND) {
        0 => String::new(),
        rest => format!(", the last {rest} in the same way"),
    };
    let text = format!("{} are {state}{unseen}; {standing}.", counted(count, "piece"));
    let last_shown = match camera.is_undo {
        true => count.saturating_sub(MOST_OF_A_KIND),
        false => count.min(MOST_OF_A_KIND) - 1,
    };
    camera.shoot(text, camera.group[last_shown]);
}
