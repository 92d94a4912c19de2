//! Finds the faults of a tree, and a forest that holds each of its nodes once.
//!
//! A depth-first search from the root follows the pointers that keep the keys in order. Only then
//! does it look at the others, so of two pointers to one node it is the misplaced one that gets the
//! blame. No node is entered twice, which is why no cycle can hang it. Whatever it has not reached
//! by then is lost, and is searched in the same way.

use std::collections::{HashMap, HashSet, VecDeque};
use std::iter;

use super::fault::{Fault, Flaw};
use super::nodes::Nodes;
use super::pointer::{Node, Pointer};
use crate::games::same::Side;
use crate::games::trees::Kind;

pub struct Survey<'a> {
    nodes: &'a Nodes,
    places: HashMap<i64, Place>,
    /// Each node comes after its parent.
    order: Vec<i64>,
    /// The top of each part that is lost.
    lost: Vec<i64>,
    faults: Vec<Fault>,
}

/// Where a node stands in the forest.
#[derive(Clone, Copy)]
struct Place {
    /// The pointer by which it was reached. The top of a lost part has none.
    reached_by: Option<Pointer>,
    is_lost: bool,
    height: usize,
    size: usize,
}

/// The keys that may stand at some place lie strictly between those of two ancestors.
#[derive(Clone, Copy, Default)]
struct Bounds {
    lower: Option<i64>,
    upper: Option<i64>,
}

impl Bounds {
    fn flaw(self, id: i64) -> Option<Flaw> {
        match self {
            Bounds { lower: Some(lower), .. } if id <= lower => {
                Some(Flaw::OutOfOrder(lower, Side::Right))
            }
            Bounds { upper: Some(upper), .. } if id >= upper => {
                Some(Flaw::OutOfOrder(upper, Side::Left))
            }
            _ => None,
        }
    }
}

impl<'a> Survey<'a> {
    pub fn of(nodes: &'a Nodes) -> Survey<'a> {
        let (places, order, lost, faults) = Default::default();
        let mut survey = Survey { nodes, places, order, lost, faults };
        survey.faults = survey.search(vec![(Pointer::Root, Bounds::default())]);
        survey.search_what_is_lost();
        survey.measure();
        for id in survey.lost.clone() {
            survey.faults.push(Fault::Lost { id, below: survey.size(id) - 1 });
        }
        // While a pointer is wrong, a lack of balance is only a symptom.
        if survey.faults.is_empty() && nodes.kind() == Kind::Avl {
            survey.faults = survey.order.iter().filter_map(|&id| survey.imbalance(id)).collect();
        }
        survey
    }

    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    pub fn lost_tops(&self) -> &[i64] {
        &self.lost
    }

    /// The node that a pointer leads to, if the forest has it there.
    pub fn follow(&self, pointer: Pointer) -> Option<i64> {
        let target = self.nodes.target(pointer)?;
        (self.places.get(&target)?.reached_by == Some(pointer)).then_some(target)
    }

    pub fn child(&self, id: i64, side: Side) -> Option<i64> {
        self.follow(Pointer::Of(Node::Id(id), side))
    }

    pub fn parent(&self, id: i64) -> Option<i64> {
        self.places.get(&id)?.reached_by?.owner()?.id()
    }

    /// The levels from a node down: 1 for a leaf, and 0 for no node.
    pub fn height(&self, id: Option<i64>) -> usize {
        id.and_then(|id| self.places.get(&id)).map_or(0, |place| place.height)
    }

    /// The nodes from a node down, or 0 for one that has been given up.
    pub fn size(&self, id: i64) -> usize {
        self.places.get(&id).map_or(0, |place| place.size)
    }

    /// The nodes that the root reaches, each with its depth.
    pub fn preorder(&self) -> Vec<(i64, usize)> {
        let mut found = Vec::new();
        let mut stack = Vec::from_iter(self.follow(Pointer::Root).map(|root| (root, 0)));
        while let Some((id, depth)) = stack.pop() {
            found.push((id, depth));
            for side in [Side::Right, Side::Left] {
                stack.extend(self.child(id, side).map(|child| (child, depth + 1)));
            }
        }
        found
    }

    /// Follows the pointers on the stack, and those of every node that it reaches. Returns the faults.
    fn search(&mut self, mut stack: Vec<(Pointer, Bounds)>) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut doubtful = VecDeque::new();
        loop {
            let is_last_look = stack.is_empty();
            let Some((pointer, bounds)) = stack.pop().or_else(|| doubtful.pop_front()) else {
                return faults;
            };
            let Some(id) = self.nodes.target(pointer) else { continue };
            let flaw = match self.places.get(&id) {
                _ if self.nodes.is_given_up(id) => Some(Flaw::GivenUp),
                _ if bounds.flaw(id).is_some() && !is_last_look => {
                    doubtful.push_back((pointer, bounds));
                    continue;
                }
                Some(_) if self.is_at_or_above(id, pointer) => Some(Flaw::Cycle),
                Some(place) => place.reached_by.map(Flaw::Twice),
                None => {
                    // Below a key that is out of order, the ancestors' keys would only repeat the fault.
                    let flaw = bounds.flaw(id);
                    let bounds = if flaw.is_some() { Bounds::default() } else { bounds };
                    stack.extend(self.enter(id, Some(pointer), bounds));
                    flaw
                }
            };
            faults.extend(flaw.map(|flaw| self.fault_of(pointer, flaw)));
        }
    }

    /// Gives a node its place, and returns its pointers. The left one is last, to be followed first.
    fn enter(
        &mut self,
        id: i64,
        reached_by: Option<Pointer>,
        bounds: Bounds,
    ) -> [(Pointer, Bounds); 2] {
        let is_lost = !self.lost.is_empty();
        self.places.insert(id, Place { reached_by, is_lost, height: 1, size: 1 });
        self.order.push(id);
        [
            (Pointer::Of(Node::Id(id), Side::Right), Bounds { lower: Some(id), ..bounds }),
            (Pointer::Of(Node::Id(id), Side::Left), Bounds { upper: Some(id), ..bounds }),
        ]
    }

    fn is_at_or_above(&self, id: i64, pointer: Pointer) -> bool {
        let owner = pointer.owner().and_then(Node::id);
        iter::successors(owner, |&below| self.parent(below)).any(|ancestor| ancestor == id)
    }

    fn fault_of(&self, pointer: Pointer, flaw: Flaw) -> Fault {
        Fault::Pointer { pointer, target: self.nodes.target(pointer).map(Node::Id), flaw }
    }

    fn children_of(&self, id: i64) -> impl Iterator<Item = i64> + use<'a> {
        let nodes = self.nodes;
        Nodes::SIDES.into_iter().filter_map(move |side| nodes.child(id, side))
    }

    fn search_what_is_lost(&mut self) {
        let mut unreached: Vec<i64> =
            self.nodes.ids().filter(|id| !self.places.contains_key(id)).collect();
        let mut above: HashMap<i64, i64> = HashMap::new();
        for &id in &unreached {
            above.extend(self.children_of(id).map(|child| (child, id)));
        }
        // A part starts at a node to which no other points, unless it has a cycle at its top.
        unreached.sort_by_key(|id| above.contains_key(id));
        let mut blamed: HashSet<Pointer> =
            self.faults.iter().filter_map(|fault| fault.pointer()).collect();
        for mut top in unreached {
            if self.places.contains_key(&top) {
                continue;
            }
            let mut passed = HashSet::new();
            while let Some(&parent) = above.get(&top).filter(|_| passed.insert(top)) {
                top = parent;
            }
            let first = self.order.len();
            self.lost.push(top);
            let pointers = self.enter(top, None, Bounds::default());
            // Any other fault of a lost part may be only a sign of how it was lost.
            let inside = self.search(pointers.into()).into_iter();
            let is_cycle =
                |fault: &Fault| matches!(fault, Fault::Pointer { flaw: Flaw::Cycle, .. });
            self.faults.extend(inside.filter(is_cycle));
            let cause = self.bypass_of(top, &self.order[first..]).or_else(|| self.vacancy_for(top));
            if let Some((pointer, flaw)) = cause.filter(|&(pointer, _)| blamed.insert(pointer)) {
                self.faults.push(self.fault_of(pointer, flaw));
            }
        }
    }

    /// If a lost part points into the tree, the tree's own pointer to that node has left the part out.
    fn bypass_of(&self, top: i64, part: &[i64]) -> Option<(Pointer, Flaw)> {
        let targets = part.iter().flat_map(|&id| self.children_of(id));
        let place = targets.filter_map(|id| self.places.get(&id)).find(|place| !place.is_lost)?;
        Some((place.reached_by?, Flaw::Bypasses(top)))
    }

    /// The null pointer at which a search for a lost key ends.
    fn vacancy_for(&self, key: i64) -> Option<(Pointer, Flaw)> {
        let mut pointer = Pointer::Root;
        while let Some(id) = self.follow(pointer) {
            pointer = Pointer::Of(Node::Id(id), if key < id { Side::Left } else { Side::Right });
        }
        self.nodes.target(pointer).is_none().then_some((pointer, Flaw::Lacks(key)))
    }

    /// Goes backwards, so that each node is complete before it is added to its parent.
    fn measure(&mut self) {
        for &id in self.order.iter().rev() {
            let Place { height, size, .. } = self.places[&id];
            if let Some(parent) = self.parent(id).and_then(|parent| self.places.get_mut(&parent)) {
                parent.height = parent.height.max(height + 1);
                parent.size += size;
            }
        }
    }

    fn imbalance(&self, id: i64) -> Option<Fault> {
        let heights = Nodes::SIDES.map(|side| self.height(self.child(id, side)));
        (heights[0].abs_diff(heights[1]) > 1).then_some(Fault::Unbalanced { id, heights })
    }
}
