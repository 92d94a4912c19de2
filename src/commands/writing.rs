//! How `save` and `export` write a file.

use std::path::Path;

use super::{World, paths};
use crate::diagnostic::Diagnostic;

/// The files that a command may replace.
pub enum Replacing<'a> {
    Anything,
    /// Its own output, which is known by its first two lines.
    Own {
        kind: &'a str,
        is_own: &'a dyn Fn(&[String; 2]) -> bool,
    },
}

pub fn write(
    world: &World,
    path: &Path,
    contents: &str,
    replacing: Replacing,
) -> Result<(), Diagnostic> {
    let files = world.host.files();
    let refusal = |why: String| {
        let error = Diagnostic::new(format!("`{}` {why}", path.display()));
        Err(error.help("choose another name, or replace it with --force"))
    };
    files.write(path, contents.as_bytes(), &|old| {
        let Replacing::Own { kind, is_own } = &replacing else { return Ok(()) };
        if !is_own(&paths::first_lines(files, old)) {
            return refusal(format!("exists and is not {kind}"));
        }
        match world.loads.objection(files, old) {
            Some(objection) => refusal(format!("is not replaced: {objection}")),
            None => Ok(()),
        }
    })
}
