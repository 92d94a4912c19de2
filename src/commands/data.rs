//! Reading, writing and showing data.

use std::io::Read;
use std::path::Path;

use super::writing::{self, Replacing};
use super::{World, paths};
use crate::data::{Chart, Format, Table};
use crate::diagnostic::{Cause, Diagnostic, Role};
use crate::host::{self, Files};
use crate::outcome::Outcome;
use crate::render::svg;
use crate::stop::Run;
use crate::syntax::command::DataCommand;
use crate::syntax::decode_text;
use crate::value::{Arguments, Value};
use crate::{limits, memory};

pub fn run(world: &World, command: &DataCommand, args: Arguments) -> Run<Outcome<'static>> {
    let files = world.host.files();
    Ok(match command {
        DataCommand::Read { file } => {
            let value = read(files, &paths::resolve(files, file, args)?);
            Outcome::Value(value.map_err(|error| error.inside(Role::Read, args.span(file.path)))?)
        }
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

fn read(files: &dyn Files, path: &Path) -> Result<Value, Diagnostic> {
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
            memory::claim(3 * bytes.len())?;
            return Format::of(path).read(path, &decode_text(&bytes)?);
        }
    }
}
