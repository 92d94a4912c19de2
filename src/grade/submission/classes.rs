//! The check `classes`: what a submission lacks of the classes and methods that were asked for.

use super::arguments::is_player;
use super::binding::{Binding, ROLES};
use super::outline::{Class, stem};

pub fn lacks_of_player_board(classes: &[Class], binding: &Binding) -> Vec<String> {
    let mut lacks = Vec::new();
    if !classes.iter().any(|class| is_player(class) && class.name != binding.class.name) {
        lacks.push("There is no class `Player`.".to_owned());
    }
    let board = &binding.class.name;
    for (role, call) in ROLES.iter().zip(&binding.calls) {
        match call {
            None if !role.is_listing() => {
                lacks.push(format!("`{board}` has no method `{}`.", role.name))
            }
            Some(call) if call.method().is_private => {
                lacks.push(format!("`{board}`'s method `{}` is not public.", call.method().name));
            }
            _ => {}
        }
    }
    lacks
}

/// A class of Same: what its name may hold, and then each method with what its name may hold.
type Wanted =
    (&'static str, &'static [&'static str], &'static [(&'static str, &'static [&'static str])]);

const SHOWING: &[&str] =
    &["display", "print", "show", "draw", "write", "output", "render", "<<", "str", "repr"];
const COUNTING: &[&str] =
    &["inc", "add", "+", "bump", "plus", "tally", "tick", "update", "raise", "up"];
const SAME_CLASSES: [Wanted; 2] = [
    ("Gamepiece", &["piece", "tile"], &[("touch", &["touch"]), ("display", SHOWING)]),
    ("Counter", &["count", "score"], &[("increment", COUNTING)]),
];

pub fn lacks_of_same(classes: &[Class]) -> Vec<String> {
    let holds_any = |name: &str, words: &[&str]| words.iter().any(|word| stem(name).contains(word));
    let mut lacks = Vec::new();
    for (name, spellings, methods) in SAME_CLASSES {
        let lacks_of = |class: &Class| -> Vec<String> {
            let has = |words| {
                class
                    .methods
                    .iter()
                    .any(|method| !method.is_private && holds_any(&method.name, words))
            };
            let missing = methods.iter().filter(|(_, words)| !has(words));
            missing
                .map(|(method, _)| format!("`{}` has no public method `{method}`.", class.name))
                .collect()
        };
        let candidates = classes.iter().filter(|class| holds_any(&class.name, spellings));
        let fewest = candidates.map(lacks_of).min_by_key(Vec::len);
        lacks.extend(fewest.unwrap_or_else(|| vec![format!("There is no class `{name}`.")]));
    }
    lacks
}
