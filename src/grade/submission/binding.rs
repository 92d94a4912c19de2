//! Decides which of a student's classes is the board, and which method is meant for each command.

use super::arguments::{Argument, Call, Number};
use super::outline::{Class, Method, stem};
use crate::grade::marks::Obstacle;

/// One of the assignment's methods.
pub struct Role {
    pub command: &'static str,
    /// As the assignment spells it.
    pub name: &'static str,
    /// What students call it, the likeliest first.
    verbs: &'static [&'static str],
    wanted: &'static [Number],
}

const ID: &[Number] = &[Number::Id];
const ID_AND_CELL: &[Number] = &[Number::Id, Number::X, Number::Y];
const PRINT: &[&str] = &["print", "display", "show", "list", "output", "dump"];

pub const ROLES: [Role; 6] = [
    Role {
        command: "insert",
        name: "Insert",
        verbs: &["insert", "add", "place", "put", "create", "new"],
        wanted: ID_AND_CELL,
    },
    Role {
        command: "remove",
        name: "Remove",
        verbs: &["remove", "delete", "erase", "del", "kill"],
        wanted: ID,
    },
    Role {
        command: "find",
        name: "Find",
        verbs: &["find", "search", "contains", "exists", "has", "lookup"],
        wanted: ID,
    },
    Role { command: "moveto", name: "MoveTo", verbs: &["move"], wanted: ID_AND_CELL },
    Role { command: "printbyid", name: "PrintByID", verbs: PRINT, wanted: &[] },
    Role { command: "printbycoordinate", name: "PrintByCoordinate", verbs: PRINT, wanted: &[] },
];

pub struct Binding<'a> {
    pub class: &'a Class,
    /// `None` where C++ supplies the constructor.
    pub constructor: Option<Call<'a>>,
    /// What gives the board its size or asks for it, if the constructor does not.
    pub setter: Option<Call<'a>>,
    /// One for each of `ROLES`.
    pub calls: Vec<Option<Call<'a>>>,
}

impl<'a> Binding<'a> {
    /// Binds the class of this `name` if it can be the board, and otherwise the class that fits best.
    pub fn find(classes: &'a [Class], name: &str) -> Result<Binding<'a>, Obstacle> {
        let rated = |class: &'a Class| Some((class, (class.name == name, merit(class, classes)?)));
        // Of equals the last is taken, and the likeliest file comes first.
        let best = classes.iter().rev().filter_map(rated).max_by_key(|(_, rating)| *rating);
        let (class, _) = best.ok_or_else(|| no_board(classes))?;
        let calls = ROLES.iter().map(|role| role.best_call(class, classes).map(|(_, call)| call));

        let sized = |is_meant: &dyn Fn(&str) -> bool| {
            let indices =
                (0..class.methods.len()).filter(|&index| is_meant(&class.methods[index].name));
            let calls = indices.filter_map(|index| Call::with_size(class, index));
            calls.min_by_key(|call| (call.arguments.is_empty(), call.arguments.len()))
        };
        let constructor = sized(&str::is_empty);
        let has_size = constructor.as_ref().is_some_and(|call| !call.arguments.is_empty());
        let setter = sized(&is_size_setter).filter(|_| !has_size);
        Ok(Binding { class, constructor, setter, calls: calls.collect() })
    }

    /// Each command that has a method, and its call.
    pub fn found(&self) -> impl Iterator<Item = (&'static Role, &Call<'a>)> {
        ROLES.iter().zip(&self.calls).filter_map(|(role, call)| Some((role, call.as_ref()?)))
    }

    /// Which method was taken for which, a line each.
    pub fn notes(&self) -> Vec<String> {
        let start = match (&self.constructor, &self.setter) {
            (_, Some(setter)) => format!("{}(), then {}", self.class.name, setter.spelled()),
            (Some(call), _) if !call.arguments.is_empty() => call.spelled(),
            _ => format!("{}(), with m on standard input", self.class.name),
        };
        let line = |name: &str, call: String| format!("  {name:19}{call}");
        let calls = ROLES.iter().zip(&self.calls).map(|(role, call)| {
            line(role.name, call.as_ref().map_or("not found".to_owned(), Call::spelled))
        });
        ["Methods taken:".to_owned(), line("Board", start)].into_iter().chain(calls).collect()
    }
}

/// How well `class` fits the assignment's board. It has to have an `Insert`.
pub fn merit(class: &Class, all: &[Class]) -> Option<i32> {
    ROLES[0].best_call(class, all)?;
    let fits = ROLES.iter().filter_map(|role| role.best_call(class, all));
    let is_board = stem(&class.name).contains("board");
    Some(fits.map(|(fit, _)| fit).sum::<i32>() + if is_board { 150 } else { 0 })
}

/// Judges by the name alone, which quickly rules out most classes of a large submission.
pub fn is_like_insert(method: &Method) -> bool {
    ROLES[0].fit_of_name(&stem(&method.name)).is_some()
}

pub fn no_board(classes: &[Class]) -> Obstacle {
    Obstacle::NotBuilt {
        summary: "It has no class with a method like `Insert(id, x, y)`.".to_owned(),
        lines: classes.iter().map(Class::spelled).collect(),
    }
}

fn is_size_setter(name: &str) -> bool {
    let name = stem(name);
    let is_verb = ["set", "init", "create", "make", "resize", "build"]
        .iter()
        .any(|verb| name.starts_with(verb));
    let is_noun = ["size", "board", "dim", "init", "setup"].iter().any(|noun| name.contains(noun));
    name == "setm" || (is_verb && is_noun)
}

impl Role {
    pub fn is_listing(&self) -> bool {
        self.wanted.is_empty()
    }

    fn best_call<'a>(&self, class: &'a Class, all: &'a [Class]) -> Option<(i32, Call<'a>)> {
        let rated = |index: usize| {
            let method = &class.methods[index];
            let call = Call::of(class, index, self.wanted, all)?;
            let takes_object =
                call.arguments.iter().any(|argument| matches!(argument, Argument::Object(_)));
            // A private helper often has the plain name, and the public method a longer one.
            let is_mute = method.is_void && !self.is_listing();
            let extras = call.arguments.len().saturating_sub(self.wanted.len()) as i32;
            let penalty = 25 * i32::from(method.is_private)
                + 10 * i32::from(is_mute)
                + 5 * (i32::from(takes_object) + extras);
            Some((self.fit_of_name(&stem(&method.name))? - penalty, call))
        };
        (0..class.methods.len()).rev().filter_map(rated).max_by_key(|(fit, _)| *fit)
    }

    /// From 100 for the assignment's own name, down to `None` for another method's.
    fn fit_of_name(&self, name: &str) -> Option<i32> {
        const FILLERS: [&str; 7] = ["players", "player", "piece", "by", "to", "id", "from"];
        if name == self.command {
            return Some(100);
        }
        let rank = self.verbs.iter().position(|verb| name.contains(verb))?;
        let (before, after) = name.split_once(self.verbs[rank])?;
        let is_question = ["can", "is", "valid", "legal", "check", "re"]
            .iter()
            .any(|word| before.starts_with(word));
        if is_question || after.contains("valid") || after.contains("legal") {
            return None;
        }
        let fit = if self.is_listing() {
            self.fit_of_listing(after)?
        } else {
            let rest = FILLERS
                .iter()
                .fold(format!("{before}{after}"), |rest, filler| rest.replace(filler, ""));
            if rest.is_empty() { 85 } else { 45 }
        };
        Some(fit - rank as i32)
    }

    /// `order` is what follows the verb: `byid`, `sortedbyx`, or nothing.
    fn fit_of_listing(&self, order: &str) -> Option<i32> {
        let is_by_cell = ["coord", "cord", "pos", "loc", "xy", "byx", "cell"]
            .iter()
            .any(|word| order.contains(word));
        let is_by_id = !is_by_cell
            && (order.ends_with("id") || order.ends_with("ids") || order.contains("byid"));
        match self.command {
            "printbycoordinate" => is_by_cell.then_some(85),
            _ if is_by_id => Some(85),
            _ => matches!(
                order,
                "" | "all" | "players" | "allplayers" | "list" | "board" | "inorder"
            )
            .then_some(40),
        }
    }
}
