//! Turns the name of a file in a script into a path, and opens it.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Cause, Diagnostic, SourceFile};
use crate::language::syntax::LineReader;
use crate::language::syntax::command::FileName;
use crate::language::value::Arguments;
use crate::run::host::{self, Files};

/// Takes a path from the folder of the file that names it, or from home after `~/`.
pub fn resolve(files: &dyn Files, file: &FileName, args: Arguments) -> Result<PathBuf, Diagnostic> {
    let written = args.word(file.path)?;
    let at_the_path = |error: Diagnostic| error.at(args.span(file.path));
    if written.is_empty() {
        return Err(at_the_path(Cause::File.error("the path is empty")));
    }
    if written.contains(char::is_control) {
        let error = Cause::File
            .error(format!("the path `{written}` holds a control character"))
            .help(r#"inside "...", \n and \t are escapes; put a Windows path in single quotes"#);
        return Err(at_the_path(error));
    }
    let Some(in_home) = written.strip_prefix("~/").or((written == "~").then_some("")) else {
        return Ok(starting_folder(files, &file.named_in).join(written));
    };
    let home = files
        .home()
        .ok_or_else(|| at_the_path(Cause::File.error("cannot find the home folder")))?;
    Ok(home.join(in_home))
}

/// Where the relative paths in `source` start.
pub fn starting_folder(files: &dyn Files, source: &SourceFile) -> PathBuf {
    source.folder.clone().unwrap_or_else(|| files.working_folder())
}

pub fn open(files: &dyn Files, path: &Path) -> Result<LineReader, Diagnostic> {
    Ok(LineReader::new(SourceFile::at(path), open_stream(files, path)?))
}

pub fn open_stream(files: &dyn Files, path: &Path) -> Result<Box<dyn Read>, Diagnostic> {
    files.open(path).map_err(|error| cannot_open(files, path, &error))
}

/// The error suggests a name from the same folder, if one is near.
pub fn cannot_open(files: &dyn Files, path: &Path, error: &io::Error) -> Diagnostic {
    let message = format!("cannot open `{}`: {}", path.display(), host::reason(error));
    let siblings = files.names_in(path.parent().unwrap_or(Path::new("")), "");
    let typed = path.file_name().unwrap_or_default().to_string_lossy();
    let names = siblings.iter().map(|name| name.trim_end_matches('/'));
    Cause::File.error(message).suggest(&typed, names)
}

/// A file's first two lines, by which boardsh knows its own output.
pub fn first_lines(files: &dyn Files, path: &Path) -> [String; 2] {
    let Ok(mut reader) = open(files, path) else { return Default::default() };
    std::array::from_fn(|_| match reader.next_line() {
        Ok(Some(line)) => line.text.trim_end().to_owned(),
        _ => String::new(),
    })
}
