//! The real `Files`.

use std::fs;
use std::fs::DirEntry;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::{Destination, cannot_write, finishes, visits};
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::stop::Run;
use crate::run::host::{Append, Files, Guard, Visit};
use crate::teach::{Finish, Tally};

/// `cd` leaves the process's own working folder alone. If it changed that, a def from a script that
/// was named by a relative path would no longer find the files beside that script.
static WORKING_FOLDER: Mutex<PathBuf> = Mutex::new(PathBuf::new());

pub struct Disk;

impl Files for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        open(path)
    }

    fn write(&self, path: &Path, contents: &[u8], guard: Guard) -> Result<(), Diagnostic> {
        let cannot_write = |error| Cause::File.error(cannot_write(path, &error));
        let destination = Destination::resolve(path).map_err(cannot_write)?;
        destination.endangered().map_or(Ok(()), guard)?;
        destination.write(contents).map_err(cannot_write)
    }

    fn write_in_parts(
        &self,
        path: &Path,
        make: &dyn Fn(Append) -> Run<()>,
        guard: Guard,
    ) -> Run<()> {
        let cannot_write = |error| Cause::File.error(cannot_write(path, &error));
        let destination = Destination::resolve(path).map_err(cannot_write)?;
        destination.endangered().map_or(Ok(()), guard)?;
        let mut draft = destination.draft().map_err(cannot_write)?;
        make(&mut |part| draft.write_all(part.as_bytes()).map_err(cannot_write))?;
        Ok(destination.copy_from(&mut draft).map_err(cannot_write)?)
    }

    fn missing_folder<'p>(&self, file: &'p Path) -> Option<&'p Path> {
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty())?;
        matches!(folder.try_exists(), Ok(false)).then_some(folder)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn exists(&self, path: &Path) -> bool {
        path.exists()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        path.canonicalize().ok()
    }

    fn is_same_file(&self, one: &Path, other: &Path) -> bool {
        // Comparing opens both files, and opening a pipe could wait for ever.
        one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
    }

    fn names_in(&self, folder: &Path, start: &str) -> Vec<String> {
        let name = |entry: DirEntry| {
            let name =
                entry.file_name().into_string().ok().filter(|name| name.starts_with(start))?;
            Some(if entry.path().is_dir() { name + "/" } else { name })
        };
        let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
        entries.filter_map(name).take(5000).collect()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in Path::new(".").join(folder).read_dir()? {
            let entry = entry?;
            let ending = if entry.path().is_dir() { "/" } else { "" };
            names.push(format!("{}{ending}", entry.file_name().display()));
        }
        Ok(names)
    }

    fn working_folder(&self) -> PathBuf {
        WORKING_FOLDER.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn set_working_folder(&self, folder: PathBuf) {
        *WORKING_FOLDER.lock().unwrap_or_else(PoisonError::into_inner) = folder;
    }

    fn real_folder(&self, folder: &Path) -> io::Result<PathBuf> {
        let real = Path::new(".").join(folder).canonicalize()?;
        if real.is_dir() { Ok(real) } else { Err(io::Error::other("it is a file")) }
    }

    fn home(&self) -> Option<PathBuf> {
        etcetera::home_dir().ok()
    }

    fn visits(&self) -> Vec<Visit> {
        visits::kept()
    }

    fn finishes(&self) -> Vec<Finish> {
        finishes::read()
    }

    fn note_finish(&self, lesson: &str, tally: Tally) -> io::Result<()> {
        finishes::add(lesson, tally)
    }
}

/// Opens a file to read. A folder is refused at once, and Ctrl-C ends the wait for a pipe.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    #[cfg(unix)]
    if !metadata.is_file() {
        return Ok(Box::new(super::pipe::Pipe::to_read(path)?));
    }
    Ok(Box::new(fs::File::open(path)?))
}
