//! What the catalog says about one command.

use super::given::Given;
use super::kind::{OptionSpec, Param};
use crate::language::syntax::command::Command;

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub params: &'static [Param],
    /// How many of the `params` a call has to give.
    pub arity: Arity,
    pub options: &'static [OptionSpec],
    /// Makes the AST node, from arguments that fit.
    pub build: fn(&mut Given) -> Command,
    /// What `help` says of it, with the lines broken at 90 columns.
    pub about: &'static str,
    /// What it gives as a function, if anything.
    pub value: &'static str,
    /// Its running time.
    pub cost: &'static str,
    /// A script that `help` shows, and that the tests run.
    pub example: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    Exact,
    AllOrNone,
    LastOptional,
    /// ROW and COL, or one value that has both.
    ExactOrMove,
    /// The last parameter may be repeated.
    AtLeast(usize),
}

/// What every entry has to say. Its other fields start as those of a command without arguments.
pub const fn command(name: &'static str, build: fn(&mut Given) -> Command) -> Spec {
    Spec {
        name,
        build,
        aliases: &[],
        params: &[],
        arity: Arity::Exact,
        options: &[],
        about: "",
        value: "",
        cost: "O(1)",
        example: "",
    }
}

impl Spec {
    pub fn spellings(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.aliases.iter().copied())
    }

    pub fn option(&self, name: &str) -> Option<&'static OptionSpec> {
        self.options.iter().find(|option| option.name == name)
    }

    /// The parameter that the argument at `position` fills.
    pub fn param(&self, position: usize) -> Option<Param> {
        match self.arity {
            Arity::AtLeast(_) => self.params.get(position).or(self.params.last()).copied(),
            _ => self.params.get(position).copied(),
        }
    }

    pub fn accepts(&self, count: usize) -> bool {
        match self.arity {
            Arity::Exact | Arity::ExactOrMove => count == self.params.len(),
            Arity::LastOptional => count == self.params.len() || count + 1 == self.params.len(),
            Arity::AllOrNone => count == self.params.len() || count == 0,
            Arity::AtLeast(least) => count >= least,
        }
    }

    /// The parameters after the first `given`, as `help` writes them.
    pub fn params_after(&self, given: usize) -> String {
        let names: Vec<&str> = self.params.iter().skip(given).map(|param| param.0).collect();
        match self.arity {
            _ if names.is_empty() => String::new(),
            Arity::AllOrNone if given == 0 => format!("[{}]", names.join(" ")),
            Arity::AtLeast(_) => format!("{}...", names.join(" ")),
            Arity::LastOptional => {
                let (needed, last) = names.split_at(names.len() - 1);
                format!("{} [{}]", needed.join(" "), last[0]).trim_start().to_owned()
            }
            _ => names.join(" "),
        }
    }

    pub fn usage(&self) -> String {
        let mut parts = vec![self.name.to_owned(), self.params_after(0)];
        parts.extend(self.options.iter().map(|option| format!("[{}]", option.usage())));
        parts.retain(|part| !part.is_empty());
        parts.join(" ")
    }
}
