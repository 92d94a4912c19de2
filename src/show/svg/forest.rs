//! A workbench's tree as SVG. Each pointer is an arrow of its own, so that it can be clicked.

use super::look::{NODE_HEIGHT, node_width};
use super::panel::Point;
use super::{Look, Panel};
use crate::base::diagnostic::counted;
use crate::games::trees::Key;
use crate::games::workbench::{Node, Nodes, Pointer};
use crate::show::scene::tree::{Placed, layout};
use crate::teach::scene::{ForestScene, Mark, Subtree};

const LEVEL_HEIGHT: i32 = 84;
/// Room between nodes, and at the picture's sides.
const SPACING: i32 = 24;
/// The room above the tops, for the root pointer and the names of the lost parts.
const HEADROOM: i32 = 84;
const LEAST_WIDTH: i32 = 120;
const NULL_LENGTH: i32 = 30;

pub fn panel(scene: &ForestScene) -> Panel {
    let mut panel = Panel { width: SPACING, height: HEADROOM + LEVEL_HEIGHT, ..Panel::default() };
    for (place, tree) in scene.trees.iter().enumerate() {
        let stretch = |subtree: &Subtree| (node_width(&subtree.key.to_string()) + SPACING) as usize;
        let (placed, width) =
            tree.top.as_ref().map(|top| layout(top, &stretch)).unwrap_or_default();
        let left = panel.width + (LEAST_WIDTH - width as i32).max(0) / 2;
        let center = |middle: usize, depth: usize| {
            (left + middle as i32, HEADROOM + depth as i32 * LEVEL_HEIGHT)
        };
        let top = placed.iter().find(|placed| placed.depth == 0);
        let (x, y) = center(top.map_or(0, |top| top.middle), 0);
        if place > 0 {
            panel.put(format!("part{place}"), Look::Word(tree.name.clone()), (x, y - NODE_HEIGHT));
        } else if scene.shows_root {
            panel.put("root word".to_owned(), Look::Word("root".to_owned()), (x, SPACING / 2));
            let look = Look::Arrow { mark: scene.mark_of(Pointer::Root), is_null: top.is_none() };
            panel.stroke(
                Pointer::Root.to_string(),
                look,
                (x, SPACING),
                (x, y - NODE_HEIGHT / 2 - 10),
            );
        }
        for placed in &placed {
            add_node(&mut panel, scene, placed, &center);
            panel.height = panel.height.max(center(0, placed.depth + 1).1 - SPACING);
        }
        panel.width += (width as i32).max(LEAST_WIDTH) + SPACING;
        let shown = tree.top.as_ref().map_or(0, Subtree::shown);
        if shown < tree.size {
            panel.notes.push(format!("{}: {shown} of {}.", tree.name, counted(tree.size, "node")));
        }
    }
    let legend = "A bar is null, and the thick dashed arrows are wrong. A hollow node stands for one that is drawn elsewhere, or is gone.";
    panel.notes.push(format!("{}. {legend}", scene.trees[0].name));
    panel
}

fn add_node(
    panel: &mut Panel,
    scene: &ForestScene,
    placed: &Placed,
    center: &dyn Fn(usize, usize) -> Point,
) {
    let (subtree, at) = (placed.subtree, center(placed.middle, placed.depth));
    let Key::Id(id) = subtree.key else { return };
    let (name, mark) = match subtree.is_reference {
        true => (format!("{id} at {at:?}"), Mark::Gone),
        false => (id.to_string(), subtree.mark),
    };
    let (key, note, hidden) = (id.to_string(), subtree.note.clone(), subtree.hidden());
    panel.put(name, Look::Node { key, note, hidden, color: None, mark }, at);
    if subtree.is_reference {
        return;
    }
    for ((side, child), outward) in Nodes::SIDES.into_iter().zip(placed.children).zip([-1, 1]) {
        let to = match child {
            Some(middle) => toward(center(middle, placed.depth + 1), at, NODE_HEIGHT / 2 + 10),
            // A pointer that is not drawn may lead to hidden nodes, and must not look null.
            None if hidden > 0 => continue,
            None => (at.0 + outward * NULL_LENGTH * 4 / 5, at.1 + NULL_LENGTH),
        };
        let pointer = Pointer::Of(Node::Id(id), side);
        let look = Look::Arrow { mark: scene.mark_of(pointer), is_null: child.is_none() };
        panel.stroke(pointer.to_string(), look, toward(at, to, NODE_HEIGHT / 2), to);
    }
}

/// The point at some distance from `start`, on the way to `end`.
fn toward(start: Point, end: Point, distance: i32) -> Point {
    let (across, down) = (f64::from(end.0 - start.0), f64::from(end.1 - start.1));
    let share = f64::from(distance) / across.hypot(down);
    (start.0 + (across * share) as i32, start.1 + (down * share) as i32)
}
