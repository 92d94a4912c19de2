//! A tree on a workbench, which may be no tree any more.
//!
//! It is shown as a forest: first what the root reaches, and then each part that is lost. A pointer
//! that would make a cycle, or reach a node a second time, ends in a reference to its target.

use std::collections::HashSet;

use super::mark::Mark;
use super::tree::{Subtree, TreeScene, name as tree_name};
use crate::games::trees::{Key, Kind, Order};
use crate::games::workbench::{Edit, Node, Nodes, Pointer, Survey};

/// As much as can be read in one picture.
const MOST_NODES: usize = 63;
const MOST_LOST_PARTS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct ForestScene {
    /// The tree at the root, and then the lost parts.
    pub trees: Vec<TreeScene>,
    /// Whether the first tree is shown from its root, and not from some node below that.
    pub shows_root: bool,
    /// The pointers that stand out.
    pub marked: Vec<(Pointer, Mark)>,
}

/// Makes the subtrees of one scene.
struct Builder<'a> {
    nodes: &'a Nodes,
    survey: &'a Survey<'a>,
    faulty: HashSet<Node>,
    edited: Option<i64>,
}

impl ForestScene {
    pub fn of(nodes: &Nodes, latest: Option<Edit>) -> ForestScene {
        let survey = Survey::of(nodes);
        let faults = survey.faults();
        let builder = Builder {
            nodes,
            survey: &survey,
            faulty: faults.iter().filter_map(|fault| fault.node()).collect(),
            edited: latest.and_then(Edit::node).and_then(Node::id),
        };
        let root = survey.follow(Pointer::Root);
        let top = root.map(|root| builder.top_near_edit(root));
        let first = match top {
            Some(top) => Some(builder.part(top)),
            None => builder.reference(Pointer::Root, 0),
        };
        // A workbench keeps no colors, so it treats a red-black tree as a plain one.
        let kind = if nodes.kind() == Kind::Avl { Kind::Avl } else { Kind::Plain };
        let mut trees =
            vec![tree(tree_name(kind, Order::ById), first, root.map(|root| survey.size(root)))];
        let lost = survey.lost_tops();
        for (place, &top) in lost.iter().enumerate().take(MOST_LOST_PARTS) {
            let name = match lost.len() {
                1 => "Lost".to_owned(),
                parts => format!("Lost, part {} of {parts}", place + 1),
            };
            trees.push(tree(name, Some(builder.part(top)), Some(survey.size(top))));
        }

        let wrong = faults.iter().filter_map(|fault| Some((fault.pointer()?, Mark::Faulty)));
        let mut marked: Vec<(Pointer, Mark)> = wrong.collect();
        if let Some(Edit::Relink { pointer, .. }) = latest {
            marked.push((pointer, Mark::Focus));
        }
        ForestScene { trees, shows_root: top == root, marked }
    }

    pub fn mark_of(&self, pointer: Pointer) -> Mark {
        self.marked
            .iter()
            .find(|(marked, _)| *marked == pointer)
            .map_or(Mark::None, |&(_, mark)| mark)
    }
}

fn tree(name: String, top: Option<Subtree>, size: Option<usize>) -> TreeScene {
    TreeScene { name, legend: "", top, size: size.unwrap_or(0) }
}

impl Builder<'_> {
    /// The root, unless the tree is so large that the edit would then be out of sight.
    fn top_near_edit(&self, root: i64) -> i64 {
        const LEVELS_ABOVE: usize = 3;
        let ancestors: Vec<i64> =
            std::iter::successors(self.edited, |&id| self.survey.parent(id)).collect();
        if self.survey.size(root) <= MOST_NODES || ancestors.last() != Some(&root) {
            return root;
        }
        ancestors.get(LEVELS_ABOVE).copied().unwrap_or(root)
    }

    /// Of a large part, as many levels as cannot have too many nodes.
    fn part(&self, top: i64) -> Subtree {
        let is_small = self.survey.size(top) <= MOST_NODES;
        self.subtree(top, 0, if is_small { MOST_NODES } else { (MOST_NODES + 1).ilog2() as usize })
    }

    fn subtree(&self, id: i64, depth: usize, levels: usize) -> Subtree {
        let child = |side| {
            let pointer = Pointer::Of(Node::Id(id), side);
            match self.survey.follow(pointer) {
                Some(_) if depth + 1 == levels => None,
                Some(child) => Some(self.subtree(child, depth + 1, levels)),
                None => self.reference(pointer, depth + 1),
            }
        };
        let mark = match self.faulty.contains(&Node::Id(id)) {
            true => Mark::Faulty,
            false if self.edited == Some(id) => Mark::Focus,
            false => Mark::None,
        };
        let is_avl = self.nodes.kind() == Kind::Avl;
        Subtree {
            key: Key::Id(id),
            note: if is_avl { format!("h{}", self.survey.height(Some(id))) } else { String::new() },
            color: None,
            mark,
            is_reference: false,
            size: self.survey.size(id),
            rank: depth,
            children: Nodes::SIDES.map(|side| child(side).map(Box::new)),
        }
    }

    /// Stands at the end of a pointer that the forest does not follow, unless that is null.
    fn reference(&self, pointer: Pointer, depth: usize) -> Option<Subtree> {
        let target = self.nodes.target(pointer)?;
        Some(Subtree {
            key: Key::Id(target),
            note: if self.nodes.is_given_up(target) { "gone".to_owned() } else { String::new() },
            color: None,
            mark: Mark::None,
            is_reference: true,
            size: 0,
            rank: depth,
            children: [None, None],
        })
    }
}
