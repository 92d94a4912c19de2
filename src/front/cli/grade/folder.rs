//! A folder that `--feedback`, `--out` or `--emit` writes into. It may hold the teacher's own files
//! too, so a list in it says which ones boardsh wrote, each with a checksum that shows a later edit.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::grade::class::OUTPUT_LIST;
use crate::system::files::{self, Destination};

pub struct OutputFolder<'a> {
    path: &'a Path,
    /// The checksum of each file that boardsh has written, by its path in this folder.
    written: BTreeMap<String, String>,
    /// The files that the run reads, which not even --force replaces.
    inputs: &'a [&'a Path],
    is_forced: bool,
}

impl<'a> OutputFolder<'a> {
    pub fn at(path: &'a Path, inputs: &'a [&'a Path], is_forced: bool) -> OutputFolder<'a> {
        let list = fs::read_to_string(path.join(OUTPUT_LIST)).unwrap_or_default();
        let lines = list.lines().filter_map(|line| line.split_once(' '));
        let written = lines.map(|(sum, name)| (name.to_owned(), sum.to_owned())).collect();
        OutputFolder { path, written, inputs, is_forced }
    }

    /// Fails if the file of this name could not be replaced.
    pub fn check(&self, name: &str) -> Result<(), String> {
        if !self.path.join(name).exists() {
            return Ok(());
        }
        self.destination(name, None).map(drop).map_err(|error| self.complaint(name, &error))
    }

    /// Writes files by name and contents. One that fails does not stop the others.
    pub fn write_all(mut self, files: Vec<(String, String)>) -> Result<(), String> {
        if files.is_empty() {
            return Ok(());
        }
        let mut result = Ok(());
        for (name, contents) in files {
            let written = self.write(&name, &contents);
            result = result.and(written.map_err(|error| self.complaint(&name, &error)));
        }
        let list: String =
            self.written.iter().map(|(name, sum)| format!("{sum} {name}\n")).collect();
        let listed = files::write_whole(&self.path.join(OUTPUT_LIST), list.as_bytes());
        result.and(listed.map_err(|error| self.complaint(OUTPUT_LIST, &error)))
    }

    fn write(&mut self, name: &str, contents: &str) -> io::Result<()> {
        let path: PathBuf = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.path))?;
        self.destination(name, Some(contents))?.write(contents.as_bytes())?;
        self.written.insert(name.to_owned(), checksum(contents.as_bytes()));
        Ok(())
    }

    /// Where `name` leads, if nothing would be lost by writing there.
    fn destination(&self, name: &str, new_contents: Option<&str>) -> io::Result<Destination> {
        let destination = Destination::resolve(&self.path.join(name))?;
        if self.inputs.iter().any(|input| destination.is(input)) {
            return Err(io::Error::other("it is an input of this run"));
        }
        if let Some(old) = destination.endangered().filter(|_| !self.is_forced) {
            let old = fs::read(old)?;
            let is_own = self.written.get(name) == Some(&checksum(&old));
            if !is_own && new_contents.map(str::as_bytes) != Some(&old) {
                let why = "it exists, and is not as boardsh left it; --force replaces it";
                return Err(io::Error::other(why));
            }
        }
        Ok(destination)
    }

    fn complaint(&self, name: &str, error: &io::Error) -> String {
        files::cannot_write(&self.path.join(name), error)
    }
}

fn checksum(bytes: &[u8]) -> String {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    format!("{:08x}", crc.sum())
}
