//! Reading, writing and showing data.

use std::io::Read;
use std::path::Path;

use encoding_rs::Encoding;

use super::writing::{self, Replacing};
use super::{World, paths};
use crate::base::diagnostic::{Cause, Diagnostic, Role, SourceFile};
use crate::base::stop::Run;
use crate::base::{limits, memory};
use crate::data::{Chart, Format, Table, TableOptions};
use crate::language::syntax::cells::check_separator;
use crate::language::syntax::command::{DataCommand, ReadArgs};
use crate::language::syntax::decode_text;
use crate::language::value::{Arg, Arguments, Value};
use crate::run::host::{self, Files};
use crate::show::outcome::Outcome;
use crate::show::svg;

pub fn run(world: &World, command: &DataCommand, args: Arguments) -> Run<Outcome<'static>> {
    let files = world.host.files();
    Ok(match command {
        DataCommand::Read(given) => read(files, given, args)?,
        DataCommand::Write { file, value, force } => {
            let path = paths::resolve(files, file, args)?;
            let contents = args.read(*value, |value| Format::of(&path).write(value))?;
            let replacing = if *force { Replacing::Anything } else { Replacing::Nothing };
            writing::write(world, &path, &contents, replacing)
                .map_err(|error| error.at(args.span(file.path)))?;
            Outcome::Wrote(path)
        }
        DataCommand::Table { rows } => Outcome::Table(args.read(*rows, Table::of)?),
        DataCommand::Plot { fields, to: None, .. } => {
            Outcome::Plot(Box::new(Chart::of(fields, args)?))
        }
        DataCommand::Plot { fields, to: Some(file), force } => {
            let path = writing::picture_path(world, file, args)?;
            let picture = svg::plot(&Chart::of(fields, args)?);
            let replacing = if *force { Replacing::Anything } else { Replacing::Plot };
            writing::write(world, &path, &picture, replacing)
                .map_err(|error| error.at(args.span(file.path)))?;
            Outcome::Wrote(path)
        }
    })
}

fn read(files: &dyn Files, given: &ReadArgs, args: Arguments) -> Run<Outcome<'static>> {
    let path = paths::resolve(files, &given.file, args)?;
    let format = Format::of(&path);
    if let Some(option) = given.header.or(given.separator)
        && !matches!(format, Format::Table { .. })
    {
        let message = "--header and --separator are only for a .csv or .tsv file";
        return Err(Cause::BadValue.error(message).at(args.span(option)).into());
    }
    let header = args.optional_integer(given.header, 1..=limits::DATA_BYTES as i64, "--header")?;
    let options = TableOptions {
        header: header.map(|number| number as usize),
        separator: separator(given.separator, args)?,
    };
    let encoding = given.encoding.map(|name| args.read(name, encoding_named)).transpose()?;

    let file = SourceFile::at(&path);
    let in_read = |error: Diagnostic| error.inside(Role::Read, args.span(given.file.path));
    let bytes = read_bytes(files, &path).map_err(in_read)?;
    let (text, doubt) = decode_text(&file, &bytes, encoding).map_err(in_read)?;
    drop(bytes);
    let (value, mut warnings) = format.read(&file, &text, options).map_err(in_read)?;
    warnings.extend(doubt.map(|doubt| doubt.at(args.span(given.file.path))));
    Ok(Outcome::Read { value, warnings })
}

/// The value of `--separator`, if it was given.
pub fn separator(given: Option<Arg>, args: Arguments) -> Result<Option<char>, Diagnostic> {
    let Some(arg) = given else { return Ok(None) };
    let separator = check_separator(&args.word(arg)?).map_err(|error| error.at(args.span(arg)))?;
    Ok(Some(separator))
}

fn encoding_named(name: &Value) -> Result<&'static Encoding, Diagnostic> {
    Encoding::for_label_no_replacement(name.to_string().as_bytes()).ok_or_else(|| {
        let error = Cause::BadValue.error(format!("there is no encoding {}", name.excerpt()));
        error.help("some are utf-8, utf-16le, windows-1250, windows-1252 and macintosh")
    })
}

fn read_bytes(files: &dyn Files, path: &Path) -> Result<Vec<u8>, Diagnostic> {
    const CHUNK: u64 = 1 << 20;
    let mut stream = paths::open_stream(files, path)?;
    let mut bytes = Vec::new();
    loop {
        memory::claim_growth(&bytes, CHUNK as usize)?;
        let count = stream.by_ref().take(CHUNK).read_to_end(&mut bytes).map_err(|error| {
            Cause::File.error(format!("cannot read `{}`: {}", path.display(), host::reason(&error)))
        })?;
        if bytes.len() > limits::DATA_BYTES {
            return Err(Cause::Limit.error(format!(
                "a file for `read` is limited to {} MiB",
                limits::DATA_BYTES >> 20
            )));
        }
        if count == 0 {
            return Ok(bytes);
        }
    }
}
