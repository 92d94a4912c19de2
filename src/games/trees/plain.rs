//! Searching, inserting and removing, as every search tree does it. A balanced one mends itself after.

use std::cmp::Ordering;

use super::event::Watcher;
use super::tree::Place;
use super::{Event, Hand, Key, Kind, NodeId, Tree, avl, red_black};

impl Tree {
    /// The node that has `key`, or else the empty place where it belongs.
    pub fn search(&self, key: Key, watch: &mut impl Watcher) -> Result<NodeId, Place> {
        let mut place = Place { parent: None, hand: Hand::Left };
        let mut next = self.root;
        while let Some(id) = next {
            watch(self, Event::Compared(id));
            let hand = match key.cmp(&self[id].key) {
                Ordering::Less => Hand::Left,
                Ordering::Greater => Hand::Right,
                Ordering::Equal => return Ok(id),
            };
            place = Place { parent: Some(id), hand };
            next = self[id].child(hand);
        }
        Err(place)
    }

    pub(super) fn look_up(&self, key: Key, watch: &mut impl Watcher) {
        if let Err(place) = self.search(key, watch) {
            watch(self, Event::Missing(place.parent));
        }
    }

    pub(super) fn insert(&mut self, key: Key, watch: &mut impl Watcher) {
        let Err(place) = self.search(key, watch) else { return };
        let leaf = self.attach(key, place);
        watch(self, Event::Attached(leaf));
        match self.kind {
            Kind::Plain => return,
            Kind::Avl => avl::rebalance(self, place.parent, watch),
            Kind::RedBlack => red_black::mend_after_insert(self, leaf, watch),
        }
        watch(self, Event::Settled);
    }

    pub(super) fn remove(&mut self, key: Key, watch: &mut impl Watcher) {
        let Ok(mut node) = self.search(key, watch) else { return };
        if let [Some(_), Some(right)] = self[node].children {
            // The next key in order has no left child, so its node is easy to take out.
            let heir = self.leftmost(right);
            watch(self, Event::HeirFound { node, heir });
            self.swap_keys(node, heir);
            watch(self, Event::KeysSwapped { node, heir });
            node = heir;
        }
        let place = self.unlink(node);
        watch(self, Event::Taken(node));
        match self.kind {
            Kind::Plain => return,
            Kind::Avl => avl::rebalance(self, place.parent, watch),
            Kind::RedBlack => red_black::mend_after_removal(self, node, place, watch),
        }
        watch(self, Event::Settled);
    }

    /// Rotates, and reports it. Returns the node that came up.
    pub(super) fn rotate_at(&mut self, id: NodeId, turn: Hand, watch: &mut impl Watcher) -> NodeId {
        let raised = self.rotate(id, turn);
        watch(self, Event::Rotated { lowered: id, raised, turn });
        raised
    }

    fn leftmost(&self, mut id: NodeId) -> NodeId {
        while let Some(left) = self[id].child(Hand::Left) {
            id = left;
        }
        id
    }
}
