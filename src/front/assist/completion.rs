//! What TAB can complete.

use std::collections::BTreeMap;

use super::words::Words;
use crate::games::session::Game;
use crate::language::syntax::as_argument;
use crate::language::syntax::catalog::{self, Kind, Spec, TOPICS};
use crate::language::syntax::grammar::is_name_letter;
use crate::language::syntax::{Expecting, Name};
use crate::run::console::Input;
use crate::run::host::Files;
use crate::run::interp::Context;
use crate::show::is_control_code;
use crate::teach::LESSONS;

/// Player IDs, or sessions, that are offered. A list of a million would help nobody.
const MOST_OFFERED: usize = 5_000;

/// The parameters of each `def`.
pub type Defs = BTreeMap<String, Vec<String>>;

/// The names that exist at the moment.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    pub defs: Defs,
    sessions: Vec<String>,
    restorable: Vec<String>,
    variables: Vec<String>,
    player_ids: Vec<i64>,
    has_all_ids: bool,
    is_in_row: bool,
}

impl Vocabulary {
    pub fn of(Context { globals, world, .. }: &Context, input: &Input) -> Self {
        let player_ids: Vec<i64> = match world.sessions.game() {
            Game::Players(session) => {
                session.game().by_id().take(MOST_OFFERED).map(|player| player.id).collect()
            }
            _ => Vec::new(),
        };
        let spelled = |name: &Name| globals.names.spelling(*name).to_string();
        let defined = globals.defs().map(|def| (&def.name, &def.params));
        let defs = defined.chain(input.open_def().map(|def| (&def.name, &def.params)));
        let sessions = world.sessions.all().take(MOST_OFFERED);
        // A name may have come from a file, and the editor would print its control codes.
        let offered = |name: &str| (!name.contains(is_control_code)).then(|| as_argument(name));
        Vocabulary {
            defs: defs
                .map(|(name, params)| (spelled(name), params.iter().map(spelled).collect()))
                .collect(),
            sessions: sessions.filter_map(|(name, _)| offered(name)).collect(),
            restorable: world
                .sessions
                .restorable(MOST_OFFERED)
                .iter()
                .filter_map(|name| offered(name))
                .collect(),
            variables: globals.variable_names(),
            has_all_ids: player_ids.len() < MOST_OFFERED,
            player_ids,
            is_in_row: matches!(input.expecting(), Expecting::Row { .. }),
        }
    }

    /// Where the last word of `line` starts, and what it may become.
    /// No candidates means that a TAB here is a separator.
    pub fn complete(&self, line: &str, files: &dyn Files) -> (usize, Vec<String>) {
        let Some(words) = Words::of(line).filter(|_| !self.is_in_row) else {
            return (0, Vec::new());
        };
        // Someone who separates with TABs may mean a new name that only looks unfinished.
        let uses_tabs = line.trim_start().contains('\t');
        let variable = words.last.rfind('$').map(|dollar| &words.last[dollar..]);
        let (word, known) = match variable.filter(|word| word[1..].chars().all(is_name_letter)) {
            Some(_) if uses_tabs => return (0, Vec::new()),
            Some(word) => (word, self.variables.iter().map(|name| format!("${name}")).collect()),
            None if words.last.is_empty() && (uses_tabs || words.finished.is_empty()) => {
                return (0, Vec::new());
            }
            None if !uses_tabs && let Some(name) = words.name_in_expression() => {
                return self.complete_call(line, name);
            }
            None => (words.last, self.known_words(&words, uses_tabs, files)),
        };
        let mut candidates: Vec<String> =
            known.into_iter().filter(|known| known.starts_with(word)).collect();
        if candidates.iter().any(|candidate| candidate == word) {
            candidates.clear();
        }
        candidates.sort();
        candidates.dedup();
        // A variable may go on with a field, and a folder with a file.
        for candidate in candidates
            .iter_mut()
            .filter(|candidate| !candidate.starts_with('$') && !candidate.ends_with(['/', '[']))
        {
            candidate.push(' ');
        }
        (line.len() - word.len(), candidates)
    }

    /// In an expression a name is a call, so it gets its parenthesis.
    fn complete_call(&self, line: &str, typed: &str) -> (usize, Vec<String>) {
        let functions = catalog::all().filter(|spec| !spec.value.is_empty()).map(|spec| spec.name);
        let names = self.defs.keys().map(String::as_str).chain(functions.map(|name| name as &str));
        let mut calls: Vec<String> =
            names.filter(|name| name.starts_with(typed)).map(|name| format!("{name}(")).collect();
        calls.extend("nothing".starts_with(typed).then(|| "nothing".to_owned()));
        calls.sort();
        calls.dedup();
        (line.len() - typed.len(), calls)
    }

    fn known_words(&self, words: &Words, uses_tabs: bool, files: &dyn Files) -> Vec<String> {
        if words.finished.is_empty() {
            let builtins = catalog::all().flat_map(Spec::spellings).chain(catalog::KEYWORDS);
            return builtins.map(str::to_owned).chain(self.defs.keys().cloned()).collect();
        }
        if words.finished == ["undef"] {
            return self.defs.keys().cloned().collect();
        }
        if words.finished == ["try"] {
            return vec!["--limit".to_owned()];
        }
        if words.finished == ["unset"] {
            return self.variables.iter().map(|name| format!("{name}[")).collect();
        }
        let Some(spec) = words.spec() else { return Vec::new() };
        if words.last.starts_with("--") {
            return spec.options.iter().map(|option| format!("--{}", option.name)).collect();
        }
        let param =
            words.open_option().map_or(spec.param(words.argument_count()), |option| option.value);
        let owned = |words: &mut dyn Iterator<Item = &str>| words.map(str::to_owned).collect();
        match param.map_or(Kind::Any, |param| param.1) {
            Kind::OneOf(choices) => owned(&mut choices.iter().copied()),
            Kind::Topic => {
                let topics = catalog::first_words().chain(TOPICS.iter().map(|topic| topic.name));
                topics.map(str::to_owned).chain(self.defs.keys().cloned()).collect()
            }
            Kind::Session if spec.name == "restore" => self.restorable.clone(),
            Kind::Session if matches!(spec.name, "use" | "drop") => self.sessions.clone(),
            Kind::Path if matches!(spec.name, "cd" | "ls") => {
                paths(words.last, files).into_iter().filter(|path| path.ends_with('/')).collect()
            }
            Kind::Path if spec.name == "edit" => {
                self.defs.keys().cloned().chain(paths(words.last, files)).collect()
            }
            Kind::Path if !uses_tabs || matches!(spec.name, "source" | "import" | "read") => {
                paths(words.last, files)
            }
            Kind::Lesson if words.last.contains(['/', '.']) => paths(words.last, files),
            Kind::Lesson => owned(&mut LESSONS.iter().map(|lesson| lesson.name)),
            // After `moveto 1` a TAB is far more likely a separator than a wish for player 12.
            Kind::PlayerId if !uses_tabs && (words.last.is_empty() || spec.params.len() == 1) => {
                self.ids(words.last)
            }
            _ => Vec::new(),
        }
    }

    fn ids(&self, typed: &str) -> Vec<String> {
        // Past the IDs at hand, the typed one may be somebody's already.
        let is_past_known = typed.parse().is_ok_and(|id: i64| Some(&id) > self.player_ids.last());
        if is_past_known && !self.has_all_ids {
            return Vec::new();
        }
        self.player_ids.iter().map(i64::to_string).collect()
    }
}

/// The entries of the folder that `typed` is in, spelled as `typed` is.
fn paths(typed: &str, files: &dyn Files) -> Vec<String> {
    let quote = typed.chars().next().filter(|first| matches!(first, '"' | '\''));
    let typed = typed.trim_start_matches(['"', '\'']);
    let (folder, name_start) = typed.split_at(typed.rfind('/').map_or(0, |slash| slash + 1));
    let real_folder = match (folder.strip_prefix("~/"), files.home()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => files.working_folder().join(folder),
    };
    let spelled = |name: String| {
        let is_hidden = name.starts_with('.') && !name_start.starts_with('.');
        if is_hidden || name.contains(char::is_control) {
            return None;
        }
        let is_folder = name.ends_with('/');
        let path = format!("{folder}{name}");
        Some(match quote.or((as_argument(&path) != path).then_some('\'')) {
            Some(quote) if is_folder => format!("{quote}{path}"),
            Some(quote) => format!("{quote}{path}{quote}"),
            None => path,
        })
    };
    files.names_in(&real_folder, name_start).into_iter().filter_map(spelled).collect()
}
