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
}

impl Default for Names {
    fn default() -> Self {
        let mut names = Names {
            numbers: RefCell::default(),
            spellings: RefCell::default(),
            builtins: Vec::new(),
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

    /// The spellings of the names that pass `test`, sorted.
    pub fn select(&self, test: impl Fn(Name) -> bool) -> Vec<String> {
        let numbers = self.numbers.borrow();
        let chosen = numbers.iter().filter(|(_, name)| test(**name));
        let mut spellings: Vec<String> = chosen.map(|(spelling, _)| spelling.to_string()).collect();
        spellings.sort();
        spellings
    }
}
