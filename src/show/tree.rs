//! `tree` and `nodes`: a tree from the top down if it is narrow, and otherwise on its side.

use super::scene::tree::{label, top_down};
use super::{Screen, Style, Text};
use crate::teach::TreeView;
use crate::teach::scene::Subtree;

/// A top-down picture may be this wide when the output is not a terminal.
const USUAL_WIDTH: usize = 120;
/// Only an unbalanced tree gets deeper than this, and its indents would grow without limit.
const MOST_LEVELS: usize = 100;

pub fn picture(view: TreeView, screen: Option<Screen>, text: &mut Text) {
    text.line(view.heading());
    view.caveat().into_iter().for_each(|caveat| text.line(caveat));
    let tree = &view.model.tree;
    let width = screen.map_or(USUAL_WIDTH, |screen| screen.width);
    if tree.size(tree.root) as usize <= width && view.height() <= MOST_LEVELS {
        let Some(root) = view.scene(MOST_LEVELS, &[]).top else { return };
        if top_down(&root, width, text) {
            return;
        }
    }
    let levels = screen.map_or(MOST_LEVELS, |screen| levels_in(view, screen.picture_height()));
    let Some(root) = view.scene(levels, &[]).top else { return };
    text.line("On its side: the root is at the left, and greater keys are higher up.");
    sideways(&root, ["", "", ""].map(str::to_owned), text);
    if levels < view.height() {
        let way = if screen.is_some() { "tree --all" } else { "nodes" };
        let note = format!("The lower levels are left out; `{way}` shows them.");
        text.styled(Style::Faint, &note).end_line();
    }
}

pub fn nodes(view: TreeView, text: &mut Text) {
    for (player, depth, color) in view.players() {
        write!(text, "{} {} depth {depth}", player.id, player.position);
        color.into_iter().for_each(|color| write!(text, " {}", color.name()));
        text.end_line();
    }
}

/// Counts the levels from the top that fit within the given number of nodes.
fn levels_in(view: TreeView, most_nodes: usize) -> usize {
    let tree = &view.model.tree;
    let (mut level, mut levels, mut nodes) = (Vec::from_iter(tree.root), 0, 0);
    while !level.is_empty() && nodes + level.len() <= most_nodes && levels < MOST_LEVELS {
        (levels, nodes) = (levels + 1, nodes + level.len());
        level = level.iter().flat_map(|&id| tree[id].children).flatten().collect();
    }
    levels
}

/// `indents` start the lines above this node, its own line, and the lines below it.
fn sideways(subtree: &Subtree, [above, own, below]: [String; 3], text: &mut Text) {
    let extended = |indent: &str, parts: [&str; 3]| parts.map(|part| format!("{indent}{part}"));
    let [left, right] = &subtree.children;
    if let Some(right) = right {
        sideways(right, extended(&above, ["    ", " ┌─ ", " │  "]), text);
    }
    label(subtree, text.styled(Style::Faint, &own));
    if subtree.hidden() > 0 {
        write!(text, ", with {} below", subtree.hidden());
    }
    text.end_line();
    if let Some(left) = left {
        sideways(left, extended(&below, [" │  ", " └─ ", "    "]), text);
    }
}
