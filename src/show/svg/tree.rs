//! Where the nodes and edges of a tree go in a picture.

use super::look::{NODE_HEIGHT, node_width};
use super::{Look, Panel};
use crate::base::diagnostic::counted;
use crate::show::scene::tree::layout;
use crate::teach::scene::{Mark, Subtree, TreeScene};

const LEVEL_HEIGHT: i32 = 80;
/// Room between nodes, and at the picture's sides.
const SPACING: i32 = 12;

pub fn panel(scene: &TreeScene) -> Panel {
    let stretch = |subtree: &Subtree| (node_width(&subtree.key.to_string()) + SPACING) as usize;
    let (placed, width) = scene.top.as_ref().map(|top| layout(top, &stretch)).unwrap_or_default();
    let levels = placed.iter().map(|placed| placed.depth + 1).max().unwrap_or(1);
    let (width, height) = (width as i32 + 2 * SPACING, levels as i32 * LEVEL_HEIGHT + SPACING);
    let mut panel = Panel { width, height, ..Panel::default() };
    let center = |middle: usize, depth: usize| {
        (SPACING + middle as i32, NODE_HEIGHT / 2 + SPACING + depth as i32 * LEVEL_HEIGHT)
    };
    for parent in &placed {
        let (subtree, at) = (parent.subtree, center(parent.middle, parent.depth));
        for (child, middle) in subtree.children().zip(parent.children.into_iter().flatten()) {
            // The name does not say which end is the parent, so an edge keeps it through a rotation.
            let mut ends = [(subtree.key, at), (child.key, center(middle, parent.depth + 1))];
            ends.sort();
            let look =
                Look::Edge { is_marked: subtree.mark != Mark::None && child.mark != Mark::None };
            panel.stroke(format!("{}-{}", ends[0].0, ends[1].0), look, ends[0].1, ends[1].1);
        }
        let (key, note, hidden) = (subtree.key.to_string(), subtree.note.clone(), subtree.hidden());
        let look = Look::Node { key, note, hidden, color: subtree.color, mark: subtree.mark };
        panel.put(subtree.key.to_string(), look, at);
    }
    let extent = match placed.len() {
        0 => ": empty".to_owned(),
        all if all == scene.size => String::new(),
        some => format!(": {some} of {}", counted(scene.size, "node")),
    };
    panel.notes.push(format!("{}{extent}. {}", scene.name, scene.legend).trim_end().to_owned());
    panel
}
