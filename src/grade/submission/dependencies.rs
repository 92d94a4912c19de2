//! Which source files of a submission need which others.

use super::outline::Class;
use super::sources::Source;

/// A graph in which each file points to the files that it includes, imports or names. A file is
/// known by its place among the sources.
pub struct Dependencies<'a> {
    sources: &'a [Source],
    uses: Vec<Vec<usize>>,
}

impl<'a> Dependencies<'a> {
    pub fn new(sources: &'a [Source], used_by: impl Fn(usize) -> Vec<usize>) -> Dependencies<'a> {
        Dependencies { sources, uses: (0..sources.len()).map(used_by).collect() }
    }

    /// These files and all that they need, in breadth-first order.
    pub fn reach(&self, starts: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut reached = Vec::new();
        add_new(&mut reached, starts);
        let mut next = 0;
        while let Some(&file) = reached.get(next) {
            add_new(&mut reached, self.uses[file].iter().copied());
            next += 1;
        }
        reached
    }

    /// The files that need `file`, which is one of them.
    pub fn users(&self, file: usize) -> Vec<usize> {
        (0..self.sources.len()).filter(|&user| self.reach([user]).contains(&file)).collect()
    }

    /// The files that seem to be of one program with `needed`, the surest first: those files
    /// themselves, what the users of the first one need, and what lies beside any of them.
    pub fn around(&self, needed: &[usize]) -> Vec<usize> {
        let mut files = needed.to_vec();
        add_new(&mut files, self.reach(self.users(needed[0])));
        let is_beside = |&file: &usize| {
            needed.iter().any(|&own| self.sources[own].folder() == self.sources[file].folder())
        };
        add_new(&mut files, (0..self.sources.len()).filter(is_beside));
        files
    }
}

fn add_new(list: &mut Vec<usize>, more: impl IntoIterator<Item = usize>) {
    for file in more {
        if !list.contains(&file) {
            list.push(file);
        }
    }
}

/// The classes of several files. If two files have a class of one name, the earlier file's counts.
pub fn without_namesakes(files: impl IntoIterator<Item = Vec<Class>>) -> Vec<Class> {
    let mut classes: Vec<Class> = Vec::new();
    for mut more in files {
        more.retain(|new| classes.iter().all(|known| known.name != new.name));
        classes.extend(more);
    }
    classes
}
