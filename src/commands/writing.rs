//! How commands write a file.

use std::path::{Path, PathBuf};

use super::{World, paths};
use crate::diagnostic::{Cause, Diagnostic};
use crate::render::svg;
use crate::syntax::command::FileName;
use crate::value::Arguments;

/// The files that a command may replace.
pub enum Replacing<'a> {
    Anything,
    Nothing,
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
        let error = Cause::File.error(format!("`{}` {why}", path.display()));
        Err(error.help("choose another name, or replace it with --force"))
    };
    files.write(path, contents.as_bytes(), &|old| {
        let (kind, is_own) = match &replacing {
            Replacing::Anything => return Ok(()),
            Replacing::Nothing => return refusal("exists".to_owned()),
            Replacing::Own { kind, is_own } => (kind, is_own),
        };
        if !is_own(&paths::first_lines(files, old)) {
            return refusal(format!("exists and is not {kind}"));
        }
        match world.loads.objection(files, old) {
            Some(objection) => refusal(format!("is not replaced: {objection}")),
            None => Ok(()),
        }
    })
}

pub fn picture_path(
    world: &World,
    file: &FileName,
    args: Arguments,
) -> Result<PathBuf, Diagnostic> {
    let path = paths::resolve(world.host.files(), file, args)?;
    if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
        return Err(args
            .error(file.path, "a picture is written as SVG, so the file's name must end in .svg"));
    }
    Ok(path)
}

pub fn write_picture(
    world: &World,
    path: &Path,
    picture: &str,
    force: bool,
) -> Result<(), Diagnostic> {
    let is_own = &|[first, _]: &[String; 2]| first == svg::EXPORT_MARK;
    let own = Replacing::Own { kind: "an export of boardsh", is_own };
    write(world, path, picture, if force { Replacing::Anything } else { own })
}
