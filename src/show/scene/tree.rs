//! The nodes of a scene as text, from the top down.

use crate::base::diagnostic::counted;
use crate::games::trees::Color;
use crate::show::{Screen, Style, Text};
use crate::teach::scene::{Mark, Subtree, TreeScene};

/// A node with its place in a top-down picture. No two nodes share a column.
pub struct Placed<'a> {
    pub subtree: &'a Subtree,
    pub depth: usize,
    pub start: usize,
    pub middle: usize,
    /// The middles of its left and right child.
    pub children: [Option<usize>; 2],
}

/// Draws as much as fits, around what is marked.
pub fn draw(scene: &TreeScene, room: Screen, text: &mut Text) {
    let Some(top) = &scene.top else { return writeln!(text, "{}: empty", scene.name) };
    let levels = (room.height / 2).max(1);
    let fits = |part: &Subtree| {
        let (placed, width) = layout(part, &label_width);
        width <= room.width && placed.iter().all(|placed| placed.depth < levels)
    };
    let shown = layout(top, &|_| 1).1;
    let parts = (1..=shown).rev().filter_map(|limit| top.within(limit));
    let part = parts.clone().find(fits).or(top.within(1)).unwrap_or_else(|| top.clone());
    let heading = match part.shown() {
        all if all == scene.size => scene.name.clone(),
        some => format!("{}: {some} of {}", scene.name, counted(scene.size, "node")),
    };
    text.styled(Style::Faint, &heading).end_line();
    top_down(&part, usize::MAX, text);
}

/// Places a tree from left to right, and gives the total width.
pub fn layout<'a>(
    top: &'a Subtree,
    width_of: &dyn Fn(&Subtree) -> usize,
) -> (Vec<Placed<'a>>, usize) {
    let mut layout = Layout { width_of, placed: Vec::new(), width: 0 };
    layout.place(Some(top), 0);
    layout.placed.sort_by_key(|placed| placed.start);
    (layout.placed, layout.width)
}

struct Layout<'a, 'w> {
    width_of: &'w dyn Fn(&Subtree) -> usize,
    placed: Vec<Placed<'a>>,
    width: usize,
}

impl<'a> Layout<'a, '_> {
    /// Returns the node's middle.
    fn place(&mut self, subtree: Option<&'a Subtree>, depth: usize) -> Option<usize> {
        let subtree = subtree?;
        let left = self.place(subtree.children[0].as_deref(), depth + 1);
        let start = self.width;
        self.width += (self.width_of)(subtree);
        let middle = (start + self.width - 1) / 2;
        let right = self.place(subtree.children[1].as_deref(), depth + 1);
        self.placed.push(Placed { subtree, depth, start, middle, children: [left, right] });
        Some(middle)
    }
}

/// Draws a tree if it fits in `room` columns, and returns whether it did.
pub fn top_down(top: &Subtree, room: usize, text: &mut Text) -> bool {
    let (placed, width) = layout(top, &label_width);
    if width > room {
        return false;
    }
    let levels = placed.iter().map(|placed| placed.depth + 1).max().unwrap_or(0);
    for depth in 0..levels {
        let mut column = 0;
        let mut branches: Vec<char> = Vec::new();
        for placed in placed.iter().filter(|placed| placed.depth == depth) {
            label(placed.subtree, text.repeat(b' ', placed.start - column));
            text.push(if placed.subtree.hidden() > 0 { "…" } else { "" });
            column = placed.start + label_width(placed.subtree) - 1;
            draw_branches(placed, &mut branches);
        }
        text.end_line();
        if depth + 1 < levels {
            text.styled(Style::Faint, String::from_iter(branches).trim_end()).end_line();
        }
    }
    true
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

/// Writes a node's key, with its mark and its note.
pub fn label(subtree: &Subtree, text: &mut Text) {
    let ([open, close], mark_style) = match subtree.mark {
        _ if subtree.is_reference => (["→", ""], Style::Bad),
        Mark::Focus => (["[", "]"], Style::Warning),
        Mark::Faulty => (["[", "]!"], Style::Error),
        Mark::None | Mark::Seen | Mark::Gone => (["", ""], Style::Faint),
    };
    let is_red = subtree.color == Some(Color::Red);
    let key_style = match subtree.mark {
        _ if is_red => Style::Bad,
        Mark::Seen => Style::Accent,
        _ => Style::Strong,
    };
    text.styled(mark_style, open).styled(key_style, &subtree.key.to_string());
    text.styled(mark_style, close);
    if !subtree.note.is_empty() {
        text.styled(if is_red { Style::Bad } else { Style::Faint }, &format!(" {}", subtree.note));
    }
}

/// The width includes the sign for hidden nodes, and a space.
fn label_width(subtree: &Subtree) -> usize {
    Text::plain(|text| label(subtree, text)).chars().count() + usize::from(subtree.hidden() > 0) + 1
}
