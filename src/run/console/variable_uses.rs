//! Where scripts set and read their variables. `--check` warns of what does not add up.

use std::collections::HashSet;

use crate::base::diagnostic::{Cause, Diagnostic, KeptLine, Span};
use crate::language::syntax::ast::{Def, Located, Statement};
use crate::language::syntax::{Name, Names};
use crate::run::interp::MOST_SUGGESTED;
use crate::run::interp::compile::free_uses;

/// A place at which a variable is named.
struct Use {
    name: Name,
    span: Span,
    line: KeptLine,
}

/// The top level, or one def.
#[derive(Default)]
struct Scope {
    set: HashSet<Name>,
    read: Vec<Use>,
    /// Each `let x = ... $x ...` that is the first thing to set `x`.
    set_from_itself: Vec<Use>,
}

#[derive(Default)]
pub struct VariableUses {
    top_level: Scope,
    defs: Vec<Scope>,
}

impl VariableUses {
    pub fn add(&mut self, located: &Located) {
        self.top_level.add(located, &mut self.defs);
    }

    pub fn warnings(&self, names: &Names) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        let is_global =
            |name: Name| self.top_level.set.contains(&name) || &*names.spelling(name) == "args";
        for scope in self.defs.iter().chain([&self.top_level]) {
            let mut told = HashSet::new();
            for Use { name, span, line } in &scope.read {
                if !scope.set.contains(name) && !is_global(*name) && told.insert(name) {
                    let spelling = names.spelling(*name);
                    let known = names.select_early(MOST_SUGGESTED, |other| {
                        scope.set.contains(&other) || is_global(other)
                    });
                    let warning = Cause::UnsetVariable
                        .error(format!("nothing sets the variable `{spelling}`"));
                    warnings.push(
                        warning
                            .suggest(&spelling, known.iter().map(String::as_str))
                            .at(*span)
                            .locate(line.as_line()),
                    );
                }
            }
        }
        for Use { name, span, line } in self.defs.iter().flat_map(|scope| &scope.set_from_itself) {
            let spelling = names.spelling(*name);
            let warning = if is_global(*name) {
                Cause::BadValue
                    .error(format!("this makes a local `{spelling}`, and leaves the top-level one as it is"))
                    .help(format!("`let {spelling} += ...` changes the top-level one; for a local, choose another name"))
            } else {
                Cause::UnsetVariable
                    .error(format!("nothing sets the variable `{spelling}` before this reads it"))
            };
            warnings.push(warning.at(*span).locate(line.as_line()));
        }
        warnings
    }
}

impl Scope {
    fn of_def(def: &Def, defs: &mut Vec<Scope>) -> Scope {
        let mut scope = Scope { set: def.params.iter().copied().collect(), ..Scope::default() };
        def.body.iter().for_each(|located| scope.add(located, defs));
        scope
    }

    fn add(&mut self, Located { statement, line }: &Located, defs: &mut Vec<Scope>) {
        let at = |line: &KeptLine, (name, span)| Use { name, span, line: line.clone() };
        let first_read = self.read.len();
        match statement.unwrapped() {
            // Each `elif` stands on a line of its own.
            Statement::If(branches) => {
                for branch in branches {
                    self.read.extend(
                        branch
                            .condition
                            .iter()
                            .flat_map(free_uses)
                            .map(|found| at(&branch.line, found)),
                    );
                }
            }
            other => other.for_each_expr(&mut |expr| {
                self.read.extend(free_uses(expr).into_iter().map(|found| at(line, found)))
            }),
        }
        match statement.unwrapped() {
            Statement::Let(setting)
                if setting.operator.is_none() && setting.place.indices.is_empty() =>
            {
                let name = setting.place.variable;
                let reads_itself = self.read[first_read..].iter().any(|read| read.name == name);
                if self.set.insert(name) && reads_itself {
                    self.set_from_itself.push(at(line, (name, setting.place.span)));
                }
            }
            Statement::Let(setting) => {
                self.read.push(at(line, (setting.place.variable, setting.place.span)))
            }
            Statement::Unset(place) => self.read.push(at(line, (place.variable, place.span))),
            Statement::Unpack(names, _) => self.set.extend(names),
            Statement::For { key, variable, .. } => self.set.extend(key.iter().chain([variable])),
            Statement::Try(attempt) => {
                self.set.extend(attempt.catch.iter().map(|catch| catch.variable))
            }
            Statement::Def(def) => {
                let scope = Scope::of_def(def, defs);
                defs.push(scope);
            }
            _ => {}
        }
        statement.blocks().into_iter().flatten().for_each(|inner| self.add(inner, defs));
    }
}
