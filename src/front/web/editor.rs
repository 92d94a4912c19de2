//! Colors the editor's script and finds its mistakes, with the same code as the prompt and `--check`.

use std::cell::RefCell;
use std::fmt::Write;
use std::rc::Rc;

use super::files::SCRIPT;
use super::host::spans;
use super::messages::{Problem, Reply, Span, post};
use crate::base::diagnostic::Diagnostic;
use crate::base::stop::Run;
use crate::front::assist::{self, Vocabulary};
use crate::run::console::{self, Console, Input, Script};
use crate::run::view::{Message, Usage, View};
use crate::show::outcome::Outcome;

/// The script is checked again at each key, which a longer one would make sluggish.
const LONGEST_CHECKED: usize = 100_000;

/// A view that prints nothing, and keeps the problems.
struct Problems(Rc<RefCell<Vec<Problem>>>);

impl View for Problems {
    fn show(&mut self, _: &Outcome, _: Usage, _: bool) -> Run<()> {
        Ok(())
    }

    fn say(&mut self, message: Message) -> Run<()> {
        self.0.borrow_mut().extend(match message {
            Message::Error(error) => problem_of(error, true),
            Message::Warning(warning) => problem_of(warning, false),
            _ => None,
        });
        Ok(())
    }
}

/// Returns `None` if no line of the editor's script has a part in it.
pub fn problem_of(diagnostic: &Diagnostic, is_error: bool) -> Option<Problem> {
    let mut lines = diagnostic.places.iter().map(|place| &place.line);
    let line = lines.find(|line| line.file.name.trim_start_matches("./") == SCRIPT)?.number;
    let help = diagnostic.help.as_ref().map(|help| format!("; {help}")).unwrap_or_default();
    Some(Problem { line, message: format!("{}{help}", diagnostic.message), is_error })
}

/// The script may use the defs and variables of `shell`, which itself stays as it is.
pub fn check(text: &str, shell: &Console) {
    if text.len() > LONGEST_CHECKED {
        return post(Reply::Checked { text, lines: Vec::new(), problems: Vec::new() });
    }
    let mut defs = Vocabulary::of(shell.context(), &Input::script(false)).defs;
    let mut known = String::new();
    for (name, params) in &defs {
        let _ = writeln!(known, "def {name} {}\nend", params.join(" "));
    }
    for name in shell.context().globals.variable_names() {
        let _ = writeln!(known, "let {name} = 0");
    }
    let problems = Rc::default();
    let host = Rc::clone(&shell.world().host);
    let mut checker = Console::new(host, Problems(Rc::clone(&problems)), &[]);
    let scripts = [("<prompt>", &*known), (SCRIPT, text)];
    let scripts = scripts.map(|(name, text)| Ok(Script::of_text(name, text, Input::script(false))));
    // If the check is cut short, what it has found until then still holds.
    let _ = console::check(&mut checker, scripts.into_iter());

    let names = &checker.context().globals.names;
    let own_defs = names.select(|name| names.params_of_def(name).is_some());
    defs.extend(own_defs.into_iter().map(|name| (name, Vec::new())));
    let colored = |line| -> Vec<Span> {
        let text = assist::highlighted(line, names, &defs);
        spans(&text).map(|(stretch, class)| (stretch.to_owned(), class)).collect()
    };
    let mut problems: Vec<Problem> = problems.take();
    problems.sort_by_key(|problem| (!problem.is_error, problem.line));
    post(Reply::Checked { text, lines: text.split('\n').map(colored).collect(), problems });
}
