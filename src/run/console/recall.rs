//! Reads the defs and variables that were kept with a visit.
//!
//! They stand in the visit's save as comments, so that loading its games defines nothing:
//!
//! ```text
//! ; kept $size
//! ; | let size = 8
//! ```

use std::path::Path;

use super::input::Input;
use super::literal::expression_for;
use super::script::Script;
use crate::base::diagnostic::{Cause, Diagnostic, SourceFile};
use crate::base::limits;
use crate::base::stop::Run;
use crate::language::syntax::LineReader;
use crate::run::commands::paths;
use crate::run::host::Files;
use crate::run::interp::{Context, Globals};

/// What comes before the name of a def or a variable, and what before each line of its script.
pub const NAME_MARK: &str = "; kept ";
pub const SCRIPT_MARK: &str = "; | ";

pub struct Definition {
    /// The name of a def, or that of a variable with its `$`.
    pub label: String,
    script: String,
}

impl Definition {
    /// Whether something else has been typed under this name. What a file has defined does not count,
    /// since the file can give it again.
    pub fn is_taken(&self, Context { globals, world, .. }: &Context) -> bool {
        let is_typed = |name| match self.label.starts_with('$') {
            true => world.typed_variables.contains(&name),
            false => globals.def(name).is_some_and(|def| def.line.file.is_prompt()),
        };
        globals.names.find(self.label.trim_start_matches('$')).is_some_and(is_typed)
            && current_script(&self.label, globals)
                .is_some_and(|current| current.trim_end() != self.script.trim_end())
    }

    /// It runs as if it were typed, so that it is kept again with this visit.
    pub fn script(&self) -> Script {
        Script::new(LineReader::of_text(SourceFile::prompt(), &self.script), Input::nested())
    }

    /// The warning for a script that has failed. It quotes the line at fault.
    pub fn warning(&self, error: &Diagnostic) -> Diagnostic {
        let message = format!("`{}` cannot be brought back: {}", self.label, error.message);
        let warning = Cause::BadData.error(message);
        match error.places.first() {
            Some(place) => warning.at(place.span).locate(place.line.as_line()),
            None => warning,
        }
    }
}

/// The script that would define what has this label now, if anything has.
fn current_script(label: &str, globals: &Globals) -> Option<String> {
    let Some(variable) = label.strip_prefix('$') else {
        return Some(globals.def(globals.names.find(label)?)?.text.clone());
    };
    let value = globals.get(globals.names.find(variable)?, &[])?;
    // A value that cannot be written differs from any that was.
    let expression = expression_for(value, globals, limits::LINE_BYTES).unwrap_or_default();
    Some(format!("let {variable} = {expression}"))
}

/// The defs of a visit, and then its variables.
pub fn definitions(files: &dyn Files, visit: &Path) -> Run<Vec<Definition>> {
    let mut reader = paths::open(files, visit)?;
    let mut definitions: Vec<Definition> = Vec::new();
    while let Some(line) = reader.next_line()? {
        if let Some(label) = line.text.strip_prefix(NAME_MARK) {
            definitions.push(Definition { label: label.to_owned(), script: String::new() });
        } else if let Some(text) = line.text.strip_prefix(SCRIPT_MARK)
            && let Some(latest) = definitions.last_mut()
        {
            latest.script.extend([text, "\n"]);
        }
    }
    Ok(definitions)
}
