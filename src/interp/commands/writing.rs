//! How `save` and `export` write a file.

use std::path::Path;

use crate::files::{self, Destination};
use crate::interp::{Machine, Run, Script};
use crate::syntax::Diagnostic;
use crate::syntax::catalog::options::FORCE;
use crate::syntax::command::Options;

impl Machine {
    /// Writes a file whole. Without `--force` it replaces only one whose first lines pass `is_own`.
    pub(super) fn write_output(
        &mut self,
        path: &Path,
        contents: &str,
        options: &Options,
        kind: &str,
        is_own: impl Fn(&[String; 2]) -> bool,
    ) -> Run<()> {
        let cannot_write = |error| Diagnostic::new(files::cannot_write(path, &error));
        let refusal = |why: String| {
            let error = Diagnostic::new(format!("`{}` {why}", path.display()));
            Err(error.help("choose another name, or replace it with --force").into())
        };
        let destination = Destination::resolve(path).map_err(cannot_write)?;
        if let Some(old) = destination.endangered().filter(|_| !options.has(&FORCE)) {
            if !is_own(&Script::first_lines(old)) {
                return refusal(format!("exists and is not {kind}"));
            }
            if let Some(objection) = self.loads.objection(&destination) {
                return refusal(format!("is not replaced: {objection}"));
            }
        }
        // The destination may be where the results go, and those came first.
        self.output.flush()?;
        Ok(destination.write(contents.as_bytes()).map_err(cannot_write)?)
    }
}
