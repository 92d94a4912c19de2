//! An AVL tree as text: from the top down if it is narrow, and otherwise on its side.

use super::{Screen, Style, Text};
use crate::diagnostic::counted;
use crate::teach::{Key, Node, Order, TreeView};

/// The widest top-down picture, where there is no screen to go by.
const USUAL_WIDTH: usize = 120;

/// A node with its place in a top-down picture. Each has a stretch of the width to itself.
pub struct Placed<'a> {
    pub node: &'a Node<Key>,
    pub depth: usize,
    pub start: usize,
    pub middle: usize,
    /// The middles of its left and right child.
    pub children: [Option<usize>; 2],
}

pub fn order_name(order: Order) -> &'static str {
    match order {
        Order::ById => "ID",
        Order::ByCoordinate => "coordinate",
    }
}

pub fn heading(view: &TreeView) -> String {
    let (players, rotations) =
        (counted(view.count(), "player"), counted(view.rotations, "rotation"));
    format!("Tree by {}: {players}, height {}, {rotations}", order_name(view.order), view.height())
}

/// Says so if the tree was not built from the game's first step.
pub fn caveat(view: &TreeView) -> Option<String> {
    let forgotten = counted(view.forgotten_steps, "step");
    (view.forgotten_steps > 0)
        .then(|| format!("Built from the oldest state kept, without the first {forgotten}."))
}

pub fn picture(view: &TreeView, screen: Option<Screen>, text: &mut Text) {
    text.line(heading(view));
    caveat(view).into_iter().for_each(|caveat| text.line(caveat));
    let Some(root) = &view.root else { return };
    let room = screen.map_or(USUAL_WIDTH, |screen| screen.width);
    let label_width = |node: &Node<Key>| format!("{} h{} ", node.key, node.height).len();
    if view.count() <= room
        && let (placed, width) = layout(root, usize::MAX, &label_width)
        && width <= room
    {
        return top_down(&placed, text);
    }
    let levels = screen.map_or(usize::MAX, |screen| (screen.picture_height() + 1).ilog2() as usize);
    text.line("On its side: the root is at the left, and greater keys are higher up.");
    sideways(root, levels, ["", "", ""].map(str::to_owned), text);
    if levels < root.height {
        text.styled(Style::Faint, "The lower levels are left out; `tree --all` shows them.")
            .end_line();
    }
}

/// Places the top `levels` of a tree from left to right, and gives the total width.
pub fn layout<'a>(
    root: &'a Node<Key>,
    levels: usize,
    width_of: &dyn Fn(&Node<Key>) -> usize,
) -> (Vec<Placed<'a>>, usize) {
    let mut layout = Layout { levels, width_of, placed: Vec::new(), width: 0 };
    layout.place(Some(root), 0);
    layout.placed.sort_by_key(|placed| placed.start);
    (layout.placed, layout.width)
}

struct Layout<'a, 'w> {
    levels: usize,
    width_of: &'w dyn Fn(&Node<Key>) -> usize,
    placed: Vec<Placed<'a>>,
    width: usize,
}

impl<'a> Layout<'a, '_> {
    /// Returns the node's middle.
    fn place(&mut self, node: Option<&'a Node<Key>>, depth: usize) -> Option<usize> {
        let node = node.filter(|_| depth < self.levels)?;
        let left = self.place(node.left.as_deref(), depth + 1);
        let start = self.width;
        self.width += (self.width_of)(node);
        let middle = (start + self.width - 1) / 2;
        let right = self.place(node.right.as_deref(), depth + 1);
        self.placed.push(Placed { node, depth, start, middle, children: [left, right] });
        Some(middle)
    }
}

fn top_down(placed: &[Placed], text: &mut Text) {
    let levels = placed.iter().map(|placed| placed.depth + 1).max().unwrap_or(0);
    for depth in 0..levels {
        let mut column = 0;
        let mut branches: Vec<char> = Vec::new();
        for placed in placed.iter().filter(|placed| placed.depth == depth) {
            text.repeat(b' ', placed.start - column);
            column = placed.start + label(placed.node, text);
            draw_branches(placed, &mut branches);
        }
        text.end_line();
        if depth + 1 < levels {
            text.styled(Style::Faint, String::from_iter(branches).trim_end()).end_line();
        }
    }
}

fn draw_branches(placed: &Placed, line: &mut Vec<char>) {
    let [left, right] = placed.children;
    let fork = match (left, right) {
        (None, None) => return,
        (Some(_), Some(_)) => '┴',
        (Some(_), None) => '┘',
        (None, Some(_)) => '└',
    };
    let (first, last) = (left.unwrap_or(placed.middle), right.unwrap_or(placed.middle));
    line.resize(first, ' ');
    line.resize(last + 1, '─');
    (line[first], line[last]) = ('┌', '┐');
    line[placed.middle] = fork;
}

/// `indents` start the lines above this node, its own line, and the lines below it.
fn sideways(node: &Node<Key>, levels: usize, [above, own, below]: [String; 3], text: &mut Text) {
    let extended = |indent: &str, parts: [&str; 3]| parts.map(|part| format!("{indent}{part}"));
    if levels > 1
        && let Some(right) = &node.right
    {
        sideways(right, levels - 1, extended(&above, ["    ", " ┌─ ", " │  "]), text);
    }
    label(node, text.styled(Style::Faint, &own));
    if levels == 1 && node.height > 1 {
        write!(text, ", with {} below", node.count() - 1);
    }
    text.end_line();
    if levels > 1
        && let Some(left) = &node.left
    {
        sideways(left, levels - 1, extended(&below, [" │  ", " └─ ", "    "]), text);
    }
}

/// Writes a node's key and height, and returns their width.
fn label(node: &Node<Key>, text: &mut Text) -> usize {
    let (key, height) = (node.key.to_string(), format!(" h{}", node.height));
    text.styled(Style::Strong, &key).styled(Style::Faint, &height);
    key.len() + height.len()
}
