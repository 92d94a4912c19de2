//! Brings back the defs and variables that were kept with a visit.
//!
//! They stand in the visit's save as comments, so that loading its games defines nothing:
//!
//! ```text
//! ; kept $size
//! ; | let size = 8
//! ```

use std::path::Path;

use super::console::Console;
use super::input::Input;
use super::literal::expression_for;
use super::script::Script;
use crate::base::diagnostic::{Cause, SourceFile};
use crate::base::limits;
use crate::base::stop::{Run, Stop};
use crate::language::syntax::LineReader;
use crate::run::commands::paths;
use crate::run::host::Files;
use crate::run::interp::Globals;
use crate::show::outcome::Recalled;

/// What comes before the name of a def or a variable, and what before each line of its script.
pub const NAME_MARK: &str = "; kept ";
pub const SCRIPT_MARK: &str = "; | ";

struct Definition {
    /// The name of a def, or that of a variable with its `$`.
    label: String,
    script: String,
}

pub fn defs_and_variables(console: &mut Console, visit: &Path) -> Run<Recalled> {
    let mut recalled = Recalled::default();
    for Definition { label, script } in read(console.world().host.files(), visit)? {
        let is_taken = current_script(&label, &console.context().globals)
            .is_some_and(|current| current.trim_end() != script.trim_end());
        if is_taken {
            recalled.passed_over.push(label);
            continue;
        }
        // It is run as if it were typed, so that it is kept again with this visit.
        let lines = LineReader::of_text(SourceFile::prompt(), &script);
        match console.run_script(&mut Script::new(lines, Input::nested())) {
            Ok(_) => recalled.brought_back.push(label),
            Err(Stop::Error(error)) => {
                let message = format!("`{label}` cannot be brought back: {}", error.message);
                let help = format!("it was kept as\n{script}");
                console.output().warn(&Cause::BadData.error(message).help(help))?;
            }
            Err(stop) => return Err(stop),
        }
    }
    Ok(recalled)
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

fn read(files: &dyn Files, visit: &Path) -> Run<Vec<Definition>> {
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
