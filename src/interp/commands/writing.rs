//! How `save` and `export` write a file.

use std::path::Path;

use crate::files;
use crate::interp::Script;
use crate::syntax::Diagnostic;
use crate::syntax::catalog::options::FORCE;
use crate::syntax::command::Options;

/// Writes a file whole. Without `--force` it replaces only one whose first lines pass `is_own`.
pub fn write_output(
    path: &Path,
    contents: &str,
    options: &Options,
    kind: &str,
    is_own: impl Fn(&[String; 2]) -> bool,
) -> Result<(), Diagnostic> {
    if !options.has(&FORCE) && files::holds_data(path) && !is_own(&Script::first_lines(path)) {
        let error = Diagnostic::new(format!("`{}` exists and is not {kind}", path.display()));
        return Err(error.help("choose another name, or replace it with --force"));
    }
    files::write_whole(path, contents.as_bytes()).map_err(|error| {
        Diagnostic::new(format!("cannot write `{}`: {}", path.display(), files::reason(&error)))
    })
}
