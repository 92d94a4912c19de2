//! Names become numbers as they are parsed, so that running a script compares no strings.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::catalog::{self, Spec};
use super::name::Name;

/// Every name that an interpreter has met.
#[derive(Debug)]
pub struct Names {
    numbers: RefCell<FxHashMap<Rc<str>, Name>>,
    spellings: RefCell<Vec<Rc<str>>>,
    /// The built-in commands have the lowest numbers.
    builtins: Vec<&'static Spec>,
    defs: RefCell<FxHashMap<Name, usize>>,
}

impl Default for Names {
    fn default() -> Self {
        let mut names = Names {
            numbers: RefCell::default(),
            spellings: RefCell::default(),
            builtins: Vec::new(),
            defs: RefCell::default(),
        };
        for spec in catalog::all() {
            for spelling in spec.spellings() {
                names.intern(spelling);
                names.builtins.push(spec);
            }
        }
        names
    }
}

impl Names {
    pub fn intern(&self, spelling: &str) -> Name {
        self.find(spelling).unwrap_or_else(|| {
            let spelling: Rc<str> = spelling.into();
            let mut spellings = self.spellings.borrow_mut();
            let name = Name::with_index(spellings.len());
            spellings.push(Rc::clone(&spelling));
            self.numbers.borrow_mut().insert(spelling, name);
            name
        })
    }

    pub fn find(&self, spelling: &str) -> Option<Name> {
        self.numbers.borrow().get(spelling).copied()
    }

    pub fn spelling(&self, name: Name) -> Rc<str> {
        Rc::clone(&self.spellings.borrow()[name.index()])
    }

    pub fn builtin(&self, name: Name) -> Option<&'static Spec> {
        self.builtins.get(name.index()).copied()
    }

    /// Like `select`, among only the `most` names that were met first, and so in a fixed time.
    pub fn select_early(&self, most: usize, test: impl Fn(Name) -> bool) -> Vec<String> {
        let spellings = self.spellings.borrow();
        let chosen = spellings
            .iter()
            .take(most)
            .enumerate()
            .filter(|(index, _)| test(Name::with_index(*index)));
        chosen.map(|(_, spelling)| spelling.to_string()).collect()
    }

    pub fn note_def(&self, name: Name, params: usize) {
        self.defs.borrow_mut().insert(name, params);
    }

    /// The number of parameters of the last `def` of this name that has been parsed.
    pub fn params_of_def(&self, name: Name) -> Option<usize> {
        self.defs.borrow().get(&name).copied()
    }

    /// The spellings of the names that pass `test`, sorted.
    pub fn select(&self, test: impl Fn(Name) -> bool) -> Vec<String> {
        let numbers = self.numbers.borrow();
        let chosen = numbers.iter().filter(|(_, name)| test(**name));
        let mut spellings: Vec<String> = chosen.map(|(spelling, _)| spelling.to_string()).collect();
        spellings.sort();
        spellings
    }
}
