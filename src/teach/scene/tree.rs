//! A part of a search tree: its top, or what is near one node.

use super::Mark;
use crate::games::trees::{Color, Key, Kind, NodeId, Order, Tree};

/// As much of a tree as can be read in a frame.
const NODES_IN_A_FRAME: usize = 31;
const LEVELS_IN_A_FRAME: i32 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct TreeScene {
    /// Such as `Red-black tree by ID`.
    pub name: String,
    /// What the notes beside the keys mean.
    pub legend: &'static str,
    pub top: Option<Subtree>,
    /// The number of nodes in the whole tree, including those that are not shown.
    pub size: usize,
}

/// A node, with those below it that are shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Subtree {
    pub key: Key,
    pub note: String,
    pub color: Option<Color>,
    pub mark: Mark,
    /// Whether it only stands for a node that is drawn elsewhere or is gone, at the end of a stray pointer.
    pub is_reference: bool,
    /// The number of nodes from here down, including those that are not shown.
    pub size: usize,
    /// A picture that is too wide drops the nodes of the greatest ranks, and is still one tree.
    pub rank: usize,
    pub children: [Option<Box<Subtree>>; 2],
}

impl TreeScene {
    /// The top `levels`, each node with its height or its color.
    pub fn top(tree: &Tree, order: Order, levels: usize, marked: &[Key]) -> TreeScene {
        let describe = |id: NodeId, depth| {
            let mark = if marked.contains(&tree[id].key) { Mark::Seen } else { Mark::None };
            let note = color_note(tree, id).unwrap_or_else(|| format!("h{}", tree[id].height));
            (depth < levels).then_some((note, mark, depth))
        };
        let legend = match tree.kind {
            Kind::RedBlack => "R is red, and B is black.",
            Kind::Avl | Kind::Plain => "With each key is its height: 1 for a leaf.",
        };
        TreeScene::new(tree, order, legend, tree.root, &describe)
    }

    /// What is near `focus`, each node with its balance or its color.
    pub fn near(
        tree: &Tree,
        order: Order,
        focus: Option<NodeId>,
        marks: &[(NodeId, Mark)],
    ) -> TreeScene {
        let shown = focus.or(tree.root).map(|focus| nearest(tree, focus)).unwrap_or_default();
        let describe = |id: NodeId, _| {
            let rank = shown.iter().position(|&(near, _)| near == id)?;
            let mark = marks.iter().rfind(|&&(marked, _)| marked == id).map(|&(_, mark)| mark);
            let note = match (tree.kind, tree.balance(id)) {
                (Kind::Avl, balance) if balance != 0 => format!("{balance:+}"),
                _ => color_note(tree, id).unwrap_or_default(),
            };
            Some((note, mark.unwrap_or_default(), rank))
        };
        let legend = match tree.kind {
            Kind::Avl => {
                "A balance factor is the right side's height less the left's; 0 is not shown."
            }
            Kind::Plain => "",
            Kind::RedBlack => "R is red, and B is black.",
        };
        let top = shown.iter().min_by_key(|&&(_, level)| level).map(|&(id, _)| id);
        TreeScene::new(tree, order, legend, top, &describe)
    }

    fn new(
        tree: &Tree,
        order: Order,
        legend: &'static str,
        top: Option<NodeId>,
        describe: Describe,
    ) -> TreeScene {
        let top = top.and_then(|top| Subtree::of(tree, top, 0, describe));
        TreeScene { name: name(tree.kind, order), legend, top, size: tree.size(tree.root) as usize }
    }
}

pub fn name(kind: Kind, order: Order) -> String {
    let tree = match kind {
        Kind::Avl => "AVL tree",
        Kind::Plain => "Plain tree",
        Kind::RedBlack => "Red-black tree",
    };
    format!("{tree} by {}", order.name())
}

/// The note, mark and rank of a node at some depth, if it is to be shown.
type Describe<'a> = &'a dyn Fn(NodeId, usize) -> Option<(String, Mark, usize)>;

impl Subtree {
    fn of(tree: &Tree, id: NodeId, depth: usize, describe: Describe) -> Option<Subtree> {
        let (node, (note, mark, rank)) = (&tree[id], describe(id, depth)?);
        let children =
            node.children.map(|child| Subtree::of(tree, child?, depth + 1, describe).map(Box::new));
        let size = node.size as usize;
        Some(Subtree {
            key: node.key,
            note,
            color: node.color,
            mark,
            is_reference: false,
            size,
            rank,
            children,
        })
    }

    pub fn children(&self) -> impl Iterator<Item = &Subtree> {
        self.children.iter().filter_map(Option::as_deref)
    }

    /// Counts the nodes from here down that are shown.
    pub fn shown(&self) -> usize {
        usize::from(!self.is_reference) + self.children().map(Subtree::shown).sum::<usize>()
    }

    /// Counts the descendants that are hidden directly below this node.
    pub fn hidden(&self) -> usize {
        self.size.saturating_sub(1 + self.children().map(|child| child.size).sum::<usize>())
    }

    /// The part whose ranks are below `limit`.
    pub fn within(&self, limit: usize) -> Option<Subtree> {
        if self.rank >= limit {
            return self.children().find_map(|child| child.within(limit));
        }
        let children = self.children.each_ref().map(|child| {
            let child = child.as_ref()?;
            child.within(limit).map(Box::new)
        });
        Some(Subtree { children, note: self.note.clone(), ..*self })
    }
}

fn color_note(tree: &Tree, id: NodeId) -> Option<String> {
    tree[id].color.map(|color| if color == Color::Red { "R" } else { "B" }.to_owned())
}

/// A breadth-first search, up and down. It gives each node with its level, that of `focus` being 0.
fn nearest(tree: &Tree, focus: NodeId) -> Vec<(NodeId, i32)> {
    let mut found = vec![(focus, 0)];
    let (mut next, mut highest, mut lowest) = (0, 0, 0);
    while let Some(&(id, level)) = found.get(next) {
        next += 1;
        let [left, right] = tree[id].children;
        for (other, level) in [(tree[id].parent, level - 1), (left, level + 1), (right, level + 1)]
        {
            let Some(other) = other.filter(|&other| found.iter().all(|&(id, _)| id != other))
            else {
                continue;
            };
            let levels = level.max(lowest) - level.min(highest) + 1;
            if found.len() < NODES_IN_A_FRAME && levels <= LEVELS_IN_A_FRAME {
                found.push((other, level));
                (highest, lowest) = (level.min(highest), level.max(lowest));
            }
        }
    }
    found
}
