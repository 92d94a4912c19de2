//! What the sources tell of a submission. For the check `classes`, that is which of the classes and
//! methods that were asked for are missing.

use super::arguments::is_player;
use super::binding::{Binding, ROLES};
use super::outline::{Class, stem};
use crate::grade::subject::Structure;

pub fn of_player_board(classes: &[Class], binding: &Binding, built_from: String) -> Structure {
    Structure {
        notes: [built_from].into_iter().chain(binding.notes()).collect(),
        faults: faults_of_player_board(classes, binding),
        has_unsigned_ids: binding.calls[0].as_ref().is_some_and(|insert| insert.has_unsigned_id()),
    }
}

pub fn of_same(classes: &[Class], built_from: String) -> Structure {
    Structure { notes: vec![built_from], faults: faults_of_same(classes), has_unsigned_ids: false }
}

fn faults_of_player_board(classes: &[Class], binding: &Binding) -> Vec<String> {
    let mut faults = Vec::new();
    if !classes.iter().any(|class| is_player(class) && class.name != binding.class.name) {
        faults.push("There is no class `Player`.".to_owned());
    }
    let board = &binding.class.name;
    for (role, call) in ROLES.iter().zip(&binding.calls) {
        match call {
            None if !role.is_listing() => {
                faults.push(format!("`{board}` has no method `{}`.", role.name))
            }
            Some(call) if call.method().is_private => {
                faults.push(format!("`{board}`'s method `{}` is not public.", call.method().name));
            }
            _ => {}
        }
    }
    faults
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

fn faults_of_same(classes: &[Class]) -> Vec<String> {
    let holds_any = |name: &str, words: &[&str]| words.iter().any(|word| stem(name).contains(word));
    let mut faults = Vec::new();
    for (name, spellings, methods) in SAME_CLASSES {
        let faults_of = |class: &Class| -> Vec<String> {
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
        let fewest = candidates.map(faults_of).min_by_key(Vec::len);
        faults.extend(fewest.unwrap_or_else(|| vec![format!("There is no class `{name}`.")]));
    }
    faults
}
