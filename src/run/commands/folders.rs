//! `cd`, `pwd` and `ls`.

use std::io;
use std::path::{Path, PathBuf};

use super::paths;
use crate::base::diagnostic::{Cause, Diagnostic, SourceFile};
use crate::language::syntax::command::{FileName, FolderCommand};
use crate::language::value::{Arguments, Value};
use crate::run::host::{self, Files};
use crate::show::outcome::Outcome;

pub fn run(
    files: &dyn Files,
    command: &FolderCommand,
    source: &SourceFile,
    args: Arguments,
) -> Result<Outcome<'static>, Diagnostic> {
    let here = paths::starting_folder(files, source);
    match command {
        FolderCommand::Print => {
            let real = files.real_folder(&here).map_err(|error| {
                Cause::File.error(format!("there is no working folder: {}", host::reason(&error)))
            })?;
            Ok(printed(&real))
        }
        FolderCommand::Change { .. } if !source.is_prompt() => Err(Cause::File
            .error("`cd` works only at the prompt")
            .help("in a script, a relative path always starts from the script's own folder")),
        FolderCommand::Change { folder } => {
            let home = files.home().unwrap_or(here);
            let real = open(files, folder.as_ref(), home, args, |path| files.real_folder(path))?;
            let outcome = printed(&real);
            files.set_working_folder(real);
            Ok(outcome)
        }
        FolderCommand::List { folder } => {
            let mut names = open(files, folder.as_ref(), here, args, |path| files.list(path))?;
            names.retain(|name| !name.starts_with('.'));
            names.sort();
            Ok(Outcome::Names(names))
        }
    }
}

/// Does `action` with the folder that was named, or else with the `usual` one.
fn open<T>(
    files: &dyn Files,
    named: Option<&FileName>,
    usual: PathBuf,
    args: Arguments,
    action: impl FnOnce(&Path) -> io::Result<T>,
) -> Result<T, Diagnostic> {
    let Some(named) = named else {
        return action(&usual).map_err(|error| {
            Cause::File.error(format!("cannot open the folder: {}", host::reason(&error)))
        });
    };
    let path = paths::resolve(files, named, args)?;
    action(&path)
        .map_err(|error| paths::cannot_open(files, &path, &error).at(args.span(named.path)))
}

fn printed(folder: &Path) -> Outcome<'static> {
    Outcome::Value(Value::from(&*folder.to_string_lossy()))
}
