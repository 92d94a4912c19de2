//! An AVL tree as SVG, with its heights and the last search path.

use svg::node::element::Line;

use super::slide::{BLUE, GREY, INK, ORANGE, Slide, text, tile};
use crate::render::explanation::{deed, rotation_name};
use crate::render::tree::{Placed, caveat, heading, layout};
use crate::teach::{Key, Node, Operation, TreeView};

const MOST_LEVELS: usize = 6;
const LEVEL_HEIGHT: usize = 76;
const NODE_HEIGHT: usize = 38;
/// Room beside a node, and at the picture's sides, for the heights.
const SPACING: usize = 14;

pub fn tree(name: &str, view: &TreeView) -> String {
    let stretch = |node: &Node<Key>| node_width(node) + SPACING;
    let (placed, width) =
        view.root.as_ref().map(|root| layout(root, MOST_LEVELS, &stretch)).unwrap_or_default();
    let levels = view.height().min(MOST_LEVELS);
    let mut slide = Slide::new(name, &heading(view), width + 2 * SPACING, levels * LEVEL_HEIGHT);
    let is_on_path = |key: Key| {
        view.latest.as_ref().is_some_and(|latest| latest.key == key || latest.path.contains(&key))
    };

    for parent in &placed {
        for (child, middle) in parent.node.children().zip(parent.children.into_iter().flatten()) {
            let ((x1, y1), (x2, y2)) =
                (center(parent.middle, parent.depth), center(middle, parent.depth + 1));
            let (color, thickness) = if is_on_path(parent.node.key) && is_on_path(child.key) {
                (ORANGE, 5)
            } else {
                (GREY, 2)
            };
            let edge = Line::new().set("x1", x1).set("y1", y1).set("x2", x2).set("y2", y2);
            slide.draw(edge.set("stroke", color).set("stroke-width", thickness));
        }
    }
    placed.iter().for_each(|node| draw_node(node, is_on_path(node.node.key), &mut slide));

    slide.caption("Under each key is its height: 1 for a leaf.");
    if let Some(latest) = &view.latest {
        caption_path(latest, &mut slide);
    }
    caveat(view).into_iter().for_each(|caveat| slide.caption(caveat));
    slide.finish()
}

fn node_width(node: &Node<Key>) -> usize {
    (18 + 10 * node.key.to_string().len()).max(NODE_HEIGHT)
}

fn center(middle: usize, depth: usize) -> (usize, usize) {
    (SPACING + middle, NODE_HEIGHT / 2 + 4 + depth * LEVEL_HEIGHT)
}

fn draw_node(placed: &Placed, is_on_path: bool, slide: &mut Slide) {
    let (node, (x, y)) = (placed.node, center(placed.middle, placed.depth));
    let (fill, outline, thickness) =
        if is_on_path { ("#ffe8d6", ORANGE, 4) } else { ("#e6f2fa", BLUE, 2) };
    let shape = tile((x, y), (node_width(node), NODE_HEIGHT), NODE_HEIGHT / 2);
    slide.draw(shape.set("fill", fill).set("stroke", outline).set("stroke-width", thickness));
    slide.draw(text(&node.key.to_string(), (x, y), 16, INK).set("font-weight", "bold"));
    slide.draw(text(&format!("h{}", node.height), (x, y + NODE_HEIGHT / 2 + 12), 13, GREY));
    if placed.depth + 1 == MOST_LEVELS && node.height > 1 {
        slide.draw(text(
            &format!("+{} below", node.count() - 1),
            (x, y + NODE_HEIGHT / 2 + 28),
            12,
            GREY,
        ));
    }
}

fn caption_path(latest: &Operation, slide: &mut Slide) {
    let passed: Vec<String> = latest.path.iter().map(Key::to_string).collect();
    let route =
        if passed.is_empty() { "the tree was empty".to_owned() } else { passed.join(" \u{2192} ") };
    slide.caption(format!("Thick: the last search path, to {}: {route}.", deed(latest)));
    if !latest.rotations.is_empty() {
        let rotations: Vec<String> = latest.rotations.iter().map(rotation_name).collect();
        slide.caption(format!("Then: {}.", rotations.join(", ")));
    }
}
