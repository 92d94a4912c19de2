//! Puts what a tree reports into words and scenes.

use super::frames::MOST_OF_A_KIND;
use super::scene::{Mark, TreeScene};
use crate::games::trees::{
    Action, Color, Event, Hand, Key, Kind, Model, NodeId, Sibling, Tree, Uncle,
};

/// What one action did in one tree.
#[derive(Clone, Debug)]
pub struct Operation {
    pub kind: Kind,
    pub action: Action,
    pub key: Key,
    /// The keys that its search met, from the root down.
    pub path: Vec<Key>,
    /// The sentences for the search, followed by those for the insertion or removal.
    pub moments: Vec<(String, TreeScene)>,
    pub search_moments: usize,
    /// Such as `left rotation at 1`.
    pub rotations: Vec<String>,
}

impl Operation {
    /// Performs an action, and notes all that happens.
    pub(super) fn perform(model: &mut Model, action: Action, key: Key) -> Operation {
        let (path, moments, rotations) = Default::default();
        let kind = model.tree.kind;
        let mut operation =
            Operation { kind, action, key, path, moments, rotations, search_moments: 0 };
        let opening = format!("{}.", operation.heading());
        operation.moments.push((opening, TreeScene::near(&model.tree, key.order(), None, &[])));
        operation.search_moments = 1;
        let mut trail = Vec::new();
        model.perform(action, key, &mut |tree, event| operation.note(tree, &event, &mut trail));
        operation
    }

    /// Names the tree and the action, such as `In the AVL tree by ID, insert 3`.
    pub fn heading(&self) -> String {
        let kind = match self.kind {
            Kind::Avl => "AVL",
            Kind::Plain => "plain",
            Kind::RedBlack => "red-black",
        };
        format!("In the {kind} tree by {}, {}", self.key.order().name(), self.description())
    }

    /// Names the action, such as `insert 3` or `search for (1,2)`.
    pub fn description(&self) -> String {
        let verb = match self.action {
            Action::Search => "search for",
            Action::Insert => "insert",
            Action::Remove => "remove",
        };
        format!("{verb} {}", self.key)
    }

    /// `trail` holds the nodes that the search has passed.
    fn note(&mut self, tree: &Tree, event: &Event, trail: &mut Vec<NodeId>) {
        let mut text = sentence(tree, event, self.key);
        let mut marks = marks(tree, event);
        let focus = marks.first().map(|&(id, _)| id);
        match *event {
            Event::Compared(id) => {
                self.path.push(tree[id].key);
                trail.push(id);
                if self.path.len() > MOST_OF_A_KIND && tree[id].key != self.key {
                    return;
                }
            }
            Event::Rotated { lowered, turn, .. } => {
                self.rotations.push(format!("{} rotation at {}", turn.name(), tree[lowered].key))
            }
            _ => {}
        }
        if matches!(event, Event::Compared(_) | Event::Missing(_) | Event::Attached(_)) {
            let passed = trail.iter().rev().take(MOST_OF_A_KIND).map(|&id| (id, Mark::Seen));
            marks.splice(0..0, passed);
            if self.path.len() > MOST_OF_A_KIND {
                text = format!("After {} comparisons in all, {text}", self.path.len());
            }
            self.search_moments += 1;
        }
        self.moments.push((text, TreeScene::near(tree, self.key.order(), focus, &marks)));
    }
}

/// The nodes that an event is about, the most important first.
fn marks(tree: &Tree, event: &Event) -> Vec<(NodeId, Mark)> {
    let (chief, others): (Vec<_>, Vec<_>) = match *event {
        Event::Compared(id) | Event::Attached(id) => (vec![id], vec![]),
        Event::Missing(last) => (Vec::from_iter(last), vec![]),
        // In a large tree the two nodes are far apart, so the picture shows the one being removed.
        Event::HeirFound { node, heir } => (vec![node, heir], vec![]),
        Event::KeysSwapped { node, heir } => (vec![heir, node], vec![]),
        Event::Taken(id) => {
            (Vec::from_iter(tree[id].only_child()), Vec::from_iter(tree[id].parent))
        }
        Event::Unbalanced { node, tall, .. } => {
            (vec![node], Vec::from_iter(tree[node].child(tall)))
        }
        Event::RedUnderRed { node, parent, .. } => (vec![parent, node], vec![]),
        Event::BlackMissing { parent, short, .. } => {
            (vec![parent], Vec::from_iter(tree[parent].child(short.other())))
        }
        Event::Rotated { lowered, raised, .. } => (vec![raised, lowered], vec![]),
        Event::Recolored(ref nodes) => (nodes.clone(), vec![]),
        Event::Settled => (vec![], vec![]),
    };
    let is_fault = matches!(
        event,
        Event::Unbalanced { .. } | Event::RedUnderRed { .. } | Event::BlackMissing { .. }
    );
    let mark = if is_fault { Mark::Faulty } else { Mark::Focus };
    let others = others.into_iter().map(|id| (id, Mark::Seen));
    chief.into_iter().map(|id| (id, mark)).chain(others).collect()
}

fn sentence(tree: &Tree, event: &Event, key: Key) -> String {
    let key_of = |id: NodeId| tree[id].key;
    match *event {
        Event::Compared(id) if key == key_of(id) => format!("{key} is found."),
        Event::Compared(id) if key < key_of(id) => {
            format!("{key} is less than {}, so go left.", key_of(id))
        }
        Event::Compared(id) => format!("{key} is greater than {}, so go right.", key_of(id)),
        Event::Missing(_) => format!("{key} would be in an empty place, so it is not in the tree."),
        Event::Attached(id) => attached(tree, id),
        Event::HeirFound { heir, .. } => format!(
            "{key} has two children, so the next key in order, {}, takes its place.",
            key_of(heir)
        ),
        Event::KeysSwapped { node, .. } => {
            format!(
                "{} and {key} trade places, which leaves {key} at most one child.",
                key_of(node)
            )
        }
        Event::Taken(id) => taken(tree, id),
        Event::Unbalanced { node, tall, is_zigzag } => unbalanced(tree, node, tall, is_zigzag),
        Event::RedUnderRed { node, parent, uncle } => {
            let cure = match uncle {
                Uncle::Red => "its uncle is red too, so recoloring will do",
                Uncle::BlackWithLine => "it has no red uncle, which takes a rotation",
                Uncle::BlackWithZigzag => "it has no red uncle, and a zigzag takes two rotations",
            };
            format!("{} is red under the red {}; {cure}.", key_of(node), key_of(parent))
        }
        Event::BlackMissing { parent, short, sibling } => {
            black_missing(tree, parent, short, sibling)
        }
        Event::Rotated { lowered, raised, turn } => format!(
            "A {} rotation at {1}: {2} comes up, and {1} goes below it.",
            turn.name(),
            key_of(lowered),
            key_of(raised)
        ),
        Event::Recolored(ref nodes) => recolored(tree, nodes),
        Event::Settled if tree.kind == Kind::Avl => "Every node is in balance.".to_owned(),
        Event::Settled => {
            "No red node is under a red one, and all paths pass equally many black ones.".to_owned()
        }
    }
}

fn attached(tree: &Tree, id: NodeId) -> String {
    let (key, place) = (tree[id].key, tree.place_of(id));
    let color = if tree[id].color.is_some() { ", in red," } else { "" };
    match place.parent {
        None => format!("The tree was empty, so {key} is attached{color} as the root."),
        Some(parent) => {
            let (hand, parent) = (place.hand.name(), tree[parent].key);
            format!("{key} is attached{color} as the {hand} child of {parent}.")
        }
    }
}

fn taken(tree: &Tree, id: NodeId) -> String {
    let node = &tree[id];
    let color = node.color.map(|color| format!("{} ", color.name())).unwrap_or_default();
    match node.only_child() {
        None => format!("The {color}leaf {} is taken out.", node.key),
        Some(child) => format!(
            "The {color}node {} is taken out, and its only child, {}, moves up.",
            node.key, tree[child].key
        ),
    }
}

fn unbalanced(tree: &Tree, node: NodeId, tall: Hand, is_zigzag: bool) -> String {
    let [left, right] = tree[node].children.map(|child| tree.height(child));
    let cure = match tree[node].child(tall) {
        Some(child) if is_zigzag => {
            format!("{} leans the other way, which takes two rotations", tree[child].key)
        }
        _ => "one rotation will mend it".to_owned(),
    };
    format!(
        "{} is out of balance ({:+}): height {left} on its left, {right} on its right; {cure}.",
        tree[node].key,
        tree.balance(node)
    )
}

fn black_missing(tree: &Tree, parent: NodeId, short: Hand, sibling: Sibling) -> String {
    let cure = match sibling {
        Sibling::Red => "is red, so a rotation first brings a black one there",
        Sibling::NoRedChild => "has no red child, so that side gives up a black node too",
        Sibling::NearChildRed => "has a red child on the inside, which is first turned outward",
        Sibling::FarChildRed => "has a red child on the outside, so a rotation can fill the gap",
    };
    let other = tree[parent].child(short.other()).map(|id| tree[id].key.to_string());
    format!(
        "The {} side of {} is one black node short; {} on the other side {cure}.",
        short.name(),
        tree[parent].key,
        other.unwrap_or_default()
    )
}

fn recolored(tree: &Tree, nodes: &[NodeId]) -> String {
    if let [root] = *nodes
        && tree.root == Some(root)
    {
        return format!("{} is the root, so it is recolored black.", tree[root].key);
    }
    let turned = |color: Color| {
        let painted = nodes.iter().filter(|&&id| tree[id].color == Some(color));
        let keys: Vec<String> = painted.map(|&id| tree[id].key.to_string()).collect();
        (!keys.is_empty()).then(|| format!("{} {}", keys.join(" and "), color.name()))
    };
    let parts: Vec<String> = [Color::Black, Color::Red].into_iter().filter_map(turned).collect();
    format!("Recolor {}.", parts.join(", and "))
}
