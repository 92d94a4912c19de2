//! A folder that `--feedback`, `--sources`, `--out` or `--emit` writes into. It may hold the teacher's
//! own files too, so a list in it says which ones boardsh wrote, each with a checksum that shows a
//! later edit.

use std::collections::BTreeMap;
use std::path::{Component, Path};
use std::{fs, io};

use super::refusal::{Refusal, failure};
use crate::grade::class::OUTPUT_LIST;
use crate::system::files::{self, Destination};

pub struct OutputFolder<'a> {
    path: &'a Path,
    /// The checksum of each file that boardsh has written, by its path in this folder.
    written: BTreeMap<String, String>,
    /// The files that the run reads, which not even --force replaces.
    inputs: &'a [&'a Path],
    is_forced: bool,
    first_complaint: Option<String>,
}

impl<'a> OutputFolder<'a> {
    pub fn at(path: &'a Path, inputs: &'a [&'a Path], is_forced: bool) -> OutputFolder<'a> {
        let list = fs::read_to_string(path.join(OUTPUT_LIST)).unwrap_or_default();
        let lines = list.lines().filter_map(|line| line.split_once(' '));
        let written = lines.map(|(sum, name)| (name.to_owned(), sum.to_owned())).collect();
        OutputFolder { path, written, inputs, is_forced, first_complaint: None }
    }

    /// Fails if the file of this name could not be replaced.
    pub fn check(&self, name: &str) -> Result<(), Refusal> {
        if !self.path.join(name).exists() {
            return Ok(());
        }
        self.destination(name).map(drop).map_err(|error| failure(self.complaint(name, &error)))
    }

    /// A file that cannot be written does not stop the others, and `finish` tells of it.
    pub fn write(&mut self, name: &str, contents: &[u8]) {
        match self.try_write(name, contents) {
            Ok(()) => _ = self.written.insert(name.to_owned(), checksum(contents)),
            Err(error) => {
                let complaint = self.complaint(name, &error);
                self.first_complaint.get_or_insert(complaint);
            }
        }
    }

    /// Whether boardsh has written these contents under this name, whatever the file holds by now.
    pub fn has_written(&self, name: &str, contents: &[u8]) -> bool {
        self.is_own(name, contents) && self.path.join(name).exists()
    }

    /// Removes what earlier runs wrote into the folder `place`, except for the files `in_use` there.
    pub fn remove_inside(&mut self, place: &str, in_use: &[&str]) {
        let is_obsolete =
            |name: &&String| name.strip_prefix(place).is_some_and(|rest| !in_use.contains(&rest));
        let obsolete: Vec<String> = self.written.keys().filter(is_obsolete).cloned().collect();
        obsolete.iter().for_each(|name| self.remove(name));
        // This fails unless the folder is empty.
        let _ = fs::remove_dir(self.path.join(place));
    }

    /// Removes a file, but only if it is as boardsh left it.
    pub fn remove(&mut self, name: &str) {
        let path = self.path.join(name);
        let is_inside =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let is_own = fs::read(&path).is_ok_and(|old| self.is_own(name, &old));
        if is_inside && is_own && self.destination(name).is_ok() && fs::remove_file(path).is_ok() {
            self.written.remove(name);
        }
    }

    /// Writes the list.
    pub fn finish(self) -> Result<(), Refusal> {
        let list: String =
            self.written.iter().map(|(name, sum)| format!("{sum} {name}\n")).collect();
        let path = self.path.join(OUTPUT_LIST);
        let is_needed = !list.is_empty() || path.exists();
        let listed = if is_needed { files::write_whole(&path, list.as_bytes()) } else { Ok(()) };
        match self.first_complaint {
            Some(complaint) => Err(failure(complaint)),
            None => listed.map_err(|error| failure(self.complaint(OUTPUT_LIST, &error))),
        }
    }

    fn try_write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        let path = self.path.join(name);
        if path.is_file() && fs::read(&path)? == contents {
            return Ok(());
        }
        fs::create_dir_all(path.parent().unwrap_or(self.path))?;
        self.destination(name)?.write(contents)
    }

    fn destination(&self, name: &str) -> io::Result<Destination> {
        let may_replace = |old: &Path| Ok(self.is_forced || self.is_own(name, &fs::read(old)?));
        free_destination(&self.path.join(name), self.inputs, may_replace)
    }

    fn is_own(&self, name: &str, contents: &[u8]) -> bool {
        self.written.get(name) == Some(&checksum(contents))
    }

    fn complaint(&self, name: &str, error: &io::Error) -> String {
        files::cannot_write(&self.path.join(name), error)
    }
}

/// Where `path` leads, if nothing would be lost by writing there.
pub fn free_destination(
    path: &Path,
    inputs: &[&Path],
    may_replace: impl Fn(&Path) -> io::Result<bool>,
) -> io::Result<Destination> {
    let destination = Destination::resolve(path)?;
    if inputs.iter().any(|input| destination.is(input)) {
        return Err(io::Error::other("it is an input of this run"));
    }
    if let Some(old) = destination.endangered()
        && !may_replace(old)?
    {
        return Err(io::Error::other(
            "it exists, and is not as boardsh left it; --force replaces it",
        ));
    }
    Ok(destination)
}

pub fn checksum(bytes: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    format!("{:08x}", crc.sum())
}
