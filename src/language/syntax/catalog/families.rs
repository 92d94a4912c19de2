//! The list of all commands and keywords, and the ways to search it.

use super::spec::Spec;
use super::{
    data, debugging, helpers, lists, players, prompt, same, scripts, sessions, solving, teaching,
    workbench,
};

/// The words of the statements. No `def` may take them.
pub const KEYWORDS: [&str; 20] = [
    "let", "unset", "if", "elif", "else", "while", "for", "break", "continue", "def", "undef",
    "return", "end", "assert", "time", "quiet", "goal", "try", "catch", "then",
];

/// The commands by family, in the order that `help` lists them.
pub const FAMILIES: &[(&str, &[Spec])] = &[
    ("Same", same::COMMANDS),
    ("Solver", solving::COMMANDS),
    ("Player board", players::COMMANDS),
    ("Sessions and steps", sessions::COMMANDS),
    ("Teaching", teaching::COMMANDS),
    ("Workbench", workbench::COMMANDS),
    ("Scripts", scripts::COMMANDS),
    ("Debugging", debugging::COMMANDS),
    ("The prompt", prompt::COMMANDS),
    ("Helpers", helpers::COMMANDS),
    ("Lists and maps", lists::COMMANDS),
    ("Data", data::COMMANDS),
];

pub fn all() -> impl Iterator<Item = &'static Spec> {
    FAMILIES.iter().flat_map(|(_, commands)| commands.iter())
}

pub fn find(spelling: &str) -> Option<&'static Spec> {
    all().find(|spec| spec.spellings().any(|known| known == spelling))
}

/// Whether the interpreter may run this command without looking for a def of its name.
pub fn may_have_shortcut(spec: &Spec) -> bool {
    let of_games = [same::COMMANDS, players::COMMANDS, sessions::COMMANDS];
    let is_of_a_game = of_games.into_iter().flatten().any(|other| other.name == spec.name);
    is_of_a_game || ["len", "get"].contains(&spec.name)
}

/// Every word that can begin a statement, aliases aside.
pub fn first_words() -> impl Iterator<Item = &'static str> {
    all().map(|spec| spec.name).chain(KEYWORDS)
}

/// `Display` counts too, so that it reaches the error that explains letter case.
pub fn is_first_word_in_any_case(word: &str) -> bool {
    first_words().any(|known| known.eq_ignore_ascii_case(word))
}
