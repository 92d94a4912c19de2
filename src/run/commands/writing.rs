//! How commands write a file.

use std::path::{Path, PathBuf};

use super::{World, paths, unedited};
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::stop::Run;
use crate::language::syntax::command::FileName;
use crate::language::syntax::{SAVE_HEADER, SAVE_VERSION};
use crate::language::value::Arguments;
use crate::run::host::{self, Append, Files};
use crate::show::{save, svg};

/// The files that a command may replace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Replacing {
    Anything,
    Nothing,
    SaveOfOneGame,
    SaveOfAllSessions,
    Export,
    Plot,
}

pub fn write(
    world: &World,
    path: &Path,
    contents: &str,
    replacing: Replacing,
) -> Result<(), Diagnostic> {
    prepare_folder(world.host.files(), path, replacing)?;
    world.host.files().write(path, contents.as_bytes(), &|old| check(world, path, old, replacing))
}

pub fn write_in_parts(
    world: &World,
    path: &Path,
    make: &dyn Fn(Append) -> Run<()>,
    replacing: Replacing,
) -> Run<()> {
    prepare_folder(world.host.files(), path, replacing)?;
    world.host.files().write_in_parts(path, make, &|old| check(world, path, old, replacing))
}

/// Only `--force` makes a missing folder, since its name may just be mistyped.
fn prepare_folder(files: &dyn Files, path: &Path, replacing: Replacing) -> Result<(), Diagnostic> {
    let Some(folder) = files.missing_folder(path) else { return Ok(()) };
    if replacing != Replacing::Anything {
        let message = format!("cannot write `{}`: its folder does not exist", path.display());
        return Err(Cause::File.error(message).help("add --force to make the folder"));
    }
    files.make_folder(folder).map_err(|error| {
        let reason = host::reason(&error);
        Cause::File.error(format!("cannot make the folder `{}`: {reason}", folder.display()))
    })
}

/// Refuses to replace the file `old`, which the user has named as `path`, unless that is allowed.
fn check(world: &World, path: &Path, old: &Path, replacing: Replacing) -> Result<(), Diagnostic> {
    let files = world.host.files();
    let refusal = |why: String| {
        let error = Cause::File.error(format!("`{}` {why}", path.display()));
        Err(error.help("choose another name, or replace it with --force"))
    };
    let own_kind = match replacing {
        Replacing::Anything => return Ok(()),
        Replacing::Nothing => return refusal("exists".to_owned()),
        Replacing::SaveOfOneGame => "a save of one game",
        Replacing::SaveOfAllSessions => "a save of all sessions",
        Replacing::Export => "an export of boardsh",
        Replacing::Plot => "a plot of boardsh",
    };
    if kind_of(files, old) != Some(replacing) {
        return refusal(format!("exists and is not {own_kind}"));
    }
    if let Some(objection) = world.loads.objection(files, old) {
        return refusal(format!("is not replaced: {objection}"));
    }
    if matches!(replacing, Replacing::SaveOfOneGame | Replacing::SaveOfAllSessions)
        && let Some(line) = unedited::first_edited_line(paths::open(files, old)?)
    {
        return refusal(format!("has been edited: line {line} is not as `save` writes it"));
    }
    Ok(())
}

/// Which kind of boardsh's own output a file is, if any.
fn kind_of(files: &dyn Files, path: &Path) -> Option<Replacing> {
    let [first, second] = paths::first_lines(files, path);
    if first == svg::EXPORT_MARK {
        return Some(if is_plot(files, path) { Replacing::Plot } else { Replacing::Export });
    }
    let version: u32 = first.strip_prefix(SAVE_HEADER)?.parse().ok()?;
    if version > SAVE_VERSION {
        None
    } else if second == save::ALL_SESSIONS_MARK {
        Some(Replacing::SaveOfAllSessions)
    } else {
        Some(Replacing::SaveOfOneGame)
    }
}

fn is_plot(files: &dyn Files, picture: &Path) -> bool {
    let Ok(mut reader) = paths::open(files, picture) else { return false };
    while let Ok(Some(line)) = reader.next_line() {
        if line.text.starts_with(svg::PLOT_MARK) {
            return true;
        }
    }
    false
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
