//! The top level's variables and defs.

use std::mem;
use std::rc::Rc;

use super::code::{Code, Def};
use crate::language::syntax::ast::Call;
use crate::language::syntax::catalog;
use crate::language::syntax::{Name, Names};
use crate::language::value::Value;

/// The parser has turned every name into an index, so no lookup hashes or compares strings.
#[derive(Clone, Debug, Default)]
pub struct Globals {
    pub names: Rc<Names>,
    variables: Vec<Global>,
    defs: Vec<Option<Rc<Def>>>,
    /// The code of each of `defs` once more, which spares every call a pointer to follow.
    bodies: Vec<Option<Rc<Code>>>,
    /// While the debugger waits, these are the variables of the call that it shows. The top level sees
    /// them in place of its own, and a def does not.
    pub locals: Option<Vec<(Name, Value)>>,
    /// Whether the shortcuts that skip a call are switched off. They are once a `def` has taken the
    /// name of a built-in that has one, or a goal or the debugger has watched for a call.
    pub bars_shortcuts: bool,
    /// How many times a def has been defined, by which a lesson sees that the learner wrote one.
    pub definitions: usize,
}

/// While a top-level statement runs, the variables that it mentions are moved into its registers,
/// where they are as fast as the locals of a def. `Lent` tells a def where to find them.
#[derive(Clone, Debug)]
enum Global {
    Here(Value),
    Lent { register: usize },
}

impl Globals {
    pub fn set(&mut self, name: Name, value: Value) {
        *self.slot(name) = Global::Here(value);
    }

    /// A variable that is set. `stack` starts with the registers of the top-level statement.
    pub fn get<'a>(&'a self, name: Name, stack: &'a [Value]) -> Option<&'a Value> {
        let value = match self.variables.get(name.index())? {
            Global::Here(value) => value,
            Global::Lent { register } => stack.get(*register)?,
        };
        value.is_set().then_some(value)
    }

    pub fn get_mut<'a>(&'a mut self, name: Name, stack: &'a mut [Value]) -> Option<&'a mut Value> {
        let value = match self.variables.get_mut(name.index())? {
            Global::Here(value) => value,
            Global::Lent { register } => stack.get_mut(*register)?,
        };
        value.is_set().then_some(value)
    }

    pub(super) fn lend(&mut self, names: &[Name], stack: &mut [Value]) {
        for (register, &name) in names.iter().enumerate() {
            if let Some(local) = self.local_mut(name) {
                stack[register] = mem::take(local);
            } else if let Global::Here(value) =
                mem::replace(self.slot(name), Global::Lent { register })
            {
                stack[register] = value;
            }
        }
    }

    pub(super) fn take_back(&mut self, names: &[Name], stack: &mut [Value]) {
        for (&name, value) in names.iter().zip(stack) {
            match self.local_mut(name) {
                Some(local) => *local = mem::take(value),
                None => self.set(name, mem::take(value)),
            }
        }
    }

    fn local_mut(&mut self, name: Name) -> Option<&mut Value> {
        self.locals.as_mut()?.iter_mut().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// A variable as the prompt sees it.
    pub fn visible(&self, name: Name) -> Option<&Value> {
        let local = self.locals.iter().flatten().find(|(own, _)| *own == name);
        local.map(|(_, value)| value).or_else(|| self.get(name, &[]))
    }

    pub fn variable_names(&self) -> Vec<String> {
        self.names.select(|name| self.visible(name).is_some())
    }

    #[inline(always)]
    pub fn body(&self, name: Name) -> Option<&Rc<Code>> {
        self.bodies.get(name.index())?.as_ref()
    }

    pub fn def(&self, name: Name) -> Option<&Rc<Def>> {
        self.defs.get(name.index())?.as_ref()
    }

    /// The `def` that answers a call, if one does.
    pub fn def_for(&self, call: &Call) -> Option<&Rc<Def>> {
        self.def(call.name).filter(|_| call.can_be_shadowed)
    }

    pub fn is_def(&self, spelling: &str) -> bool {
        self.names.find(spelling).is_some_and(|name| self.def(name).is_some())
    }

    pub fn defs(&self) -> impl Iterator<Item = &Def> {
        self.defs.iter().flatten().map(Rc::as_ref)
    }

    pub fn def_names(&self) -> Vec<String> {
        self.defs().map(|def| self.names.spelling(def.name).to_string()).collect()
    }

    pub(super) fn define(&mut self, def: Rc<Def>) {
        let index = def.name.index();
        self.bars_shortcuts |= self.names.builtin(def.name).is_some_and(catalog::may_have_shortcut);
        self.defs.resize(self.defs.len().max(index + 1), None);
        self.bodies.resize(self.defs.len(), None);
        self.bodies[index] = Some(Rc::clone(&def.code));
        self.defs[index] = Some(def);
        self.definitions += 1;
    }

    /// Returns whether there was such a def.
    pub(super) fn undefine(&mut self, name: Name) -> bool {
        self.bodies.get_mut(name.index()).map(Option::take);
        self.defs.get_mut(name.index()).and_then(Option::take).is_some()
    }

    pub fn forget_defs(&mut self) {
        self.defs.clear();
        self.bodies.clear();
    }

    /// Puts back the variables and defs of `earlier`. A def with a new name stays too.
    pub fn return_to(&mut self, earlier: &Globals) {
        self.variables.clear();
        self.overlay(earlier.clone());
    }

    /// Puts back whatever is set or defined in `earlier`. The rest stays as it is.
    pub fn overlay(&mut self, earlier: Globals) {
        self.variables.resize(self.variables.len().max(earlier.variables.len()), UNSET);
        for (slot, global) in self.variables.iter_mut().zip(earlier.variables) {
            if matches!(&global, Global::Here(value) if value.is_set()) {
                *slot = global;
            }
        }
        earlier.defs.into_iter().flatten().for_each(|def| self.define(def));
    }

    fn slot(&mut self, name: Name) -> &mut Global {
        self.variables.resize(self.variables.len().max(name.index() + 1), UNSET);
        &mut self.variables[name.index()]
    }
}

const UNSET: Global = Global::Here(Value::Unset);
