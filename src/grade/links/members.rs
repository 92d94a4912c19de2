//! Which data member of a student's piece is which side, and which piece is in which cell.
//!
//! Names are no guide, since the members may be `n1` to `n4`. So two known cells are touched, and the
//! members are taken in the way that leads from one of those pieces to the other.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::games::same::Side::{self, Down, Left, Right, Up};
use crate::games::same::{Cell, Shape};
use crate::grade::trace::Links;

/// The name of the member for each of `Side::ALL`.
pub struct Members([String; 4]);

impl Members {
    /// The piece `second` lies one row below `first`, and two columns to its right. Half of the paths
    /// have to be right, so that a side which was never linked can still be told.
    pub fn find(pieces: &[Links], first: usize, second: usize) -> Option<Members> {
        const MOST_CANDIDATES: usize = 8;
        let paths: [(usize, &[Side], usize); 6] = [
            (first, &[Down, Right, Right], second),
            (first, &[Right, Right, Down], second),
            (second, &[Up, Left, Left], first),
            (second, &[Left, Left, Up], first),
            (first, &[Up, Down], first),
            (first, &[Left, Right], first),
        ];
        // A member that leads to the same object from both pieces is the board's, or the counter's.
        let (one, other) = (pieces.get(first)?, pieces.get(second)?);
        let is_own = |name: &&String| one[*name].is_none() || other.get(*name) != one.get(*name);
        let names: Vec<&String> = one.keys().filter(is_own).collect();
        if names.len() > MOST_CANDIDATES {
            return None;
        }
        let right_paths = |members: &Members| {
            let end = |start, sides: &[Side]| {
                sides.iter().try_fold(start, |piece, &side| members.target(pieces, piece, side))
            };
            paths
                .iter()
                .filter(|(start, sides, wanted)| end(*start, sides) == Some(*wanted))
                .count()
        };
        let mut ways = arrangements(&names);
        ways.sort_by_cached_key(right_paths);
        let best = ways.pop()?;
        let is_clear = ways.last().is_none_or(|second| right_paths(second) < right_paths(&best));
        (is_clear && 2 * right_paths(&best) >= paths.len()).then_some(best)
    }

    pub fn name(&self, side: Side) -> &str {
        &self.0[side as usize]
    }

    pub fn target(&self, pieces: &[Links], piece: usize, side: Side) -> Option<usize> {
        *pieces.get(piece)?.get(self.name(side))?
    }

    /// A map may leave out a side that has no neighbor. In a list that does so, the others move up,
    /// and then nothing says which is which.
    pub fn are_all_in(&self, piece: &Links) -> bool {
        let is_in_list = |name: &str| {
            name.strip_suffix(']')
                .is_some_and(|rest| rest.ends_with(|last: char| last.is_ascii_digit()))
        };
        self.0.iter().all(|name| piece.contains_key(name) || !is_in_list(name))
    }

    /// The cell of each piece, by a breadth-first search from piece 0, which is at `first`. A piece that
    /// gets no cell is a sentinel. Links that are returned are followed first, since others may be wrong.
    pub fn cells(&self, pieces: &[Links], first: Cell, shape: Shape) -> HashMap<usize, Cell> {
        let (mut cells, mut taken) = (HashMap::from([(0, first)]), HashSet::from([first]));
        for needs_link_back in [true, false] {
            let mut queue: VecDeque<usize> =
                (0..pieces.len()).filter(|piece| cells.contains_key(piece)).collect();
            while let Some(piece) = queue.pop_front() {
                for side in Side::ALL {
                    let (Some(next), Some(cell)) =
                        (self.target(pieces, piece, side), shape.beside(cells[&piece], side))
                    else {
                        continue;
                    };
                    let is_returned = self.target(pieces, next, side.opposite()) == Some(piece);
                    if (is_returned || !needs_link_back)
                        && !cells.contains_key(&next)
                        && taken.insert(cell)
                    {
                        cells.insert(next, cell);
                        queue.push_back(next);
                    }
                }
            }
        }
        cells
    }
}

/// Each way to give four of these names to the four sides.
fn arrangements(names: &[&String]) -> Vec<Members> {
    let mut ways: Vec<Vec<String>> = vec![Vec::new()];
    for _ in Side::ALL {
        let mut longer = Vec::new();
        for way in &ways {
            for &name in names.iter().filter(|&name| !way.contains(name)) {
                longer.push([&way[..], std::slice::from_ref(name)].concat());
            }
        }
        ways = longer;
    }
    ways.into_iter().filter_map(|way| way.try_into().ok().map(Members)).collect()
}
