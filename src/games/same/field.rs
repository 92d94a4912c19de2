//! The pieces of a game, under either rules. Cells are named by their index in reading order.

use super::classic::ClassicField;
use super::linked::LinkedField;
use super::{Grid, Rules, Side, Symbol};

#[derive(Clone, Debug)]
pub enum Field {
    Linked(LinkedField),
    Classic(ClassicField),
}

impl Field {
    pub fn new(grid: &Grid, rules: Rules) -> Self {
        match rules {
            Rules::Linked => Field::Linked(LinkedField::new(grid)),
            Rules::Classic => Field::Classic(ClassicField::new(grid)),
        }
    }

    #[inline(always)]
    pub fn symbol(&self, index: u32) -> Option<Symbol> {
        match self {
            Field::Linked(field) => field.symbol(index),
            Field::Classic(field) => field.symbol(index),
        }
    }

    #[inline(always)]
    pub fn neighbor(&self, index: u32, side: Side) -> Option<u32> {
        match self {
            Field::Linked(field) => field.neighbor(index, side),
            Field::Classic(field) => field.neighbor(index, side),
        }
    }

    pub fn has_move(&self) -> bool {
        match self {
            Field::Linked(field) => field.has_move(),
            Field::Classic(field) => field.has_move(),
        }
    }

    /// Removes the group of `first`, unless it is alone, and lists its cells at the end of `removed`.
    #[inline(always)]
    pub fn remove_group(&mut self, first: u32, symbol: Symbol, removed: &mut Vec<u32>) {
        match self {
            Field::Linked(field) => field.remove_group(first, symbol, removed),
            Field::Classic(field) => field.remove_group(first, symbol, removed),
        }
    }

    /// Puts back the latest group, given as `remove_group` listed it.
    pub fn restore_group(&mut self, group: &[u32], symbol: Symbol) {
        match self {
            Field::Linked(field) => field.restore_group(group, symbol),
            Field::Classic(field) => field.restore(group, symbol),
        }
    }

    /// Lists the cells in the group of `first`. `mark` notes a cell and says whether it was new.
    pub fn find_group(&self, first: u32, mut mark: impl FnMut(u32) -> bool, group: &mut Vec<u32>) {
        let symbol = self.symbol(first);
        group.clear();
        group.push(first);
        let mut next = 0;
        mark(first);
        while let Some(&index) = group.get(next) {
            next += 1;
            for side in Side::ALL {
                if let Some(neighbor) = self.neighbor(index, side)
                    && self.symbol(neighbor) == symbol
                    && mark(neighbor)
                {
                    group.push(neighbor);
                }
            }
        }
    }
}
