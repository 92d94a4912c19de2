//! What the sources tell of a submission: which of the classes and methods that were asked for are
//! missing, and which data is public.

use super::arguments::is_player;
use super::binding::{Binding, ROLES};
use super::outline::{Class, stem};
use super::piece::{PieceClass, possible_links};
use crate::base::diagnostic::listed;
use crate::grade::subject::Structure;

pub fn of_player_board(classes: &[Class], binding: &Binding, built_from: String) -> Structure {
    Structure {
        notes: [built_from].into_iter().chain(binding.notes()).collect(),
        faults: faults_of_player_board(classes, binding),
        has_unsigned_ids: binding.calls[0].as_ref().is_some_and(|insert| insert.has_unsigned_id()),
        methods: binding
            .found()
            .map(|(role, call)| (role.command, call.method().name.clone()))
            .collect(),
        ..Structure::default()
    }
}

pub fn of_same(classes: &[Class], built_from: String) -> Structure {
    let [piece, _] = SAME_CLASSES.map(|wanted| best_class(classes, wanted));
    let touches =
        piece.map(|piece| PieceClass::of(piece, classes).touch_methods).unwrap_or_default();
    Structure {
        notes: vec![built_from],
        faults: faults_of_same(classes),
        public_data: public_data(classes),
        possible_links: possible_links(piece, classes),
        methods: touches.into_iter().map(|name| ("touch", name)).collect(),
        ..Structure::default()
    }
}

/// If no class has the name of a piece, it is one that has a method `touch`.
pub fn piece_class(classes: &[Class]) -> Option<PieceClass> {
    let is_touched =
        |class: &&Class| class.methods.iter().any(|method| stem(&method.name) == "touch");
    let class = best_class(classes, SAME_CLASSES[0]).or_else(|| classes.iter().find(is_touched))?;
    Some(PieceClass::of(class, classes))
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

fn holds_any(name: &str, words: &[&str]) -> bool {
    words.iter().any(|word| stem(name).contains(word))
}

/// Of the classes with such a name, the one that lacks the fewest methods.
fn best_class(classes: &[Class], wanted: Wanted) -> Option<&Class> {
    let candidates = classes.iter().filter(|class| holds_any(&class.name, wanted.1));
    candidates.min_by_key(|class| missing_methods(class, wanted).len())
}

fn missing_methods(class: &Class, (_, _, methods): Wanted) -> Vec<&'static str> {
    let has = |words| {
        class.methods.iter().any(|method| !method.is_private && holds_any(&method.name, words))
    };
    methods.iter().filter(|(_, words)| !has(words)).map(|(method, _)| *method).collect()
}

fn faults_of_same(classes: &[Class]) -> Vec<String> {
    let mut faults = Vec::new();
    for wanted in SAME_CLASSES {
        let Some(class) = best_class(classes, wanted) else {
            faults.push(format!("There is no class `{}`.", wanted.0));
            continue;
        };
        for method in missing_methods(class, wanted) {
            faults.push(format!("`{}` has no public method `{method}`.", class.name));
        }
    }
    faults
}

fn public_data(classes: &[Class]) -> Vec<String> {
    let mut faults = Vec::new();
    for class in SAME_CLASSES.into_iter().filter_map(|wanted| best_class(classes, wanted)) {
        let public = class.all_fields(classes).into_iter().filter(|field| field.is_public);
        let names: Vec<String> = public.map(|field| format!("`{}`", field.name)).collect();
        if !names.is_empty() {
            faults.push(format!("`{}` has public data: {}.", class.name, listed(&names)));
        }
    }
    faults
}
