//! Where a path really leads. Every writer resolves its path here, once, and then both checks
//! and writes through the answer, so the file that was checked is the file that is written.

use std::fs::{self, File};
use std::io::{self, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf, is_separator};

use same_file::Handle;

use super::replace;

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

#[derive(Debug)]
pub enum Destination {
    /// A file that may not exist yet. No part of its path is a symbolic link.
    File(PathBuf),
    /// A device or a pipe, which is written to and never replaced.
    Device(PathBuf),
    /// The file that standard output goes to, by whatever name. Replacing it would lose
    /// all that is printed afterwards.
    StandardOutput(PathBuf),
    StandardError(PathBuf),
}

impl Destination {
    pub fn resolve(path: &Path) -> io::Result<Destination> {
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => Err(io::Error::other("it is a folder")),
            Ok(found) if !found.is_file() => Ok(Destination::Device(path.to_owned())),
            Ok(_) if is_behind(Handle::stdout(), path) => {
                Ok(Destination::StandardOutput(path.to_owned()))
            }
            Ok(_) if is_behind(Handle::stderr(), path) => {
                Ok(Destination::StandardError(path.to_owned()))
            }
            Ok(found) if found.permissions().readonly() => Err(io::Error::other("it is read-only")),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => real_path(path).map(Destination::File),
        }
    }

    /// The file whose contents a write would destroy, if there is one.
    pub fn endangered(&self) -> Option<&Path> {
        let Destination::File(path) = self else { return None };
        fs::metadata(path).is_ok_and(|found| found.len() > 0).then_some(path)
    }

    /// Whether `other` is this same file, be it by another spelling or through a link.
    pub fn is(&self, other: &Path) -> bool {
        other.is_file() && self.is_open_as(Handle::from_path(other))
    }

    pub fn is_standard_input(&self) -> bool {
        self.is_open_as(Handle::stdin())
    }

    pub fn write(&self, contents: &[u8]) -> io::Result<()> {
        self.copy_from(&mut Cursor::new(contents))
    }

    /// A file in which to gather long contents. It has no name, so nothing can leave it behind.
    pub fn draft(&self) -> io::Result<File> {
        match self {
            Destination::File(path) => tempfile::tempfile_in(path.parent().unwrap_or(path)),
            _ => tempfile::tempfile(),
        }
    }

    pub fn copy_from(&self, contents: &mut (impl Read + Seek)) -> io::Result<()> {
        contents.rewind()?;
        let mut stream: Box<dyn Write> = match self {
            Destination::File(path) => return replace::replace(path, contents),
            #[cfg(unix)]
            Destination::Device(path) => Box::new(super::pipe::Pipe::to_write(path)?),
            #[cfg(not(unix))]
            Destination::Device(path) => Box::new(File::options().write(true).open(path)?),
            Destination::StandardOutput(_) => Box::new(io::stdout()),
            Destination::StandardError(_) => Box::new(io::stderr()),
        };
        io::copy(contents, &mut stream)?;
        stream.flush()
    }

    fn is_open_as(&self, handle: io::Result<Handle>) -> bool {
        match self {
            Destination::Device(_) => false,
            Destination::File(path)
            | Destination::StandardOutput(path)
            | Destination::StandardError(path) => is_behind(handle, path),
        }
    }
}

fn is_behind(handle: io::Result<Handle>, path: &Path) -> bool {
    matches!((handle, Handle::from_path(path)), (Ok(one), Ok(other)) if one == other)
}

/// Follows symbolic links, also one whose target does not exist yet, so that a link stays a link.
fn real_path(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let name = file_name(&path).ok_or_else(|| io::Error::other("it names a folder"))?;
        let folder = Path::new(".").join(path.parent().unwrap_or(&path)).canonicalize();
        let folder = folder.map_err(|_| io::Error::other("its folder does not exist"))?;
        match fs::read_link(folder.join(name)) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(folder.join(name)),
        }
    }
    Err(io::Error::other("its symbolic links go round in a cycle"))
}

/// `Path::file_name` takes `notes/` and `notes/.` for `notes`, though both can only be a folder.
fn file_name(path: &Path) -> Option<&std::ffi::OsStr> {
    let written = path.to_string_lossy();
    let last_part = written.rsplit(is_separator).next()?;
    path.file_name().filter(|_| !matches!(last_part, "" | "."))
}

pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    Destination::resolve(path)?.write(contents)
}
