//! The lines typed in earlier runs: a plain file, one line each.
//!
//! History is a convenience, so no failure here ever reaches the user.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::files;

pub const ENTRIES: usize = 5_000;
const LONGEST_ENTRY: usize = 2_000;
/// Only the end of the file is read, so that start-up stays quick.
const BYTES_READ: u64 = 256 * 1024;

pub struct HistoryFile {
    path: Option<PathBuf>,
}

pub fn is_worth_keeping(line: &str) -> bool {
    let is_damaged = line.contains(|letter: char| {
        (letter.is_control() && letter != '\t') || letter == char::REPLACEMENT_CHARACTER
    });
    !line.trim().is_empty() && line.len() <= LONGEST_ENTRY && !is_damaged
}

impl HistoryFile {
    pub fn locate() -> Self {
        let path = files::state_folder().map(|state| state.join("history"));
        // Opening anything but a file, such as a pipe, could wait forever.
        HistoryFile { path: path.filter(|path| path.is_file() || !path.exists()) }
    }

    /// The latest lines. Damaged ones are left out.
    pub fn load(&self) -> Vec<String> {
        let tail = self.path.as_deref().and_then(|path| read_tail(path).ok()).unwrap_or_default();
        String::from_utf8_lossy(&tail)
            .lines()
            .filter(|line| is_worth_keeping(line))
            .map(str::to_owned)
            .collect()
    }

    pub fn append(&self, line: &str) {
        if let Some(path) = &self.path {
            let _ = append_to(path, format!("{line}\n").as_bytes());
        }
    }
}

fn read_tail(path: &Path) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let skipped = file.metadata()?.len().saturating_sub(BYTES_READ);
    file.seek(SeekFrom::Start(skipped))?;
    let mut tail = Vec::new();
    file.read_to_end(&mut tail)?;
    if tail.last().is_some_and(|&last| last != b'\n') {
        // Otherwise the next entry would be glued to this unfinished one.
        let _ = append_to(path, b"\n");
    }
    if skipped > 0 {
        let cut_line = tail.iter().position(|&byte| byte == b'\n').unwrap_or(tail.len());
        tail.drain(..cut_line);
    }
    if skipped > 8 * BYTES_READ {
        let _ = files::write_whole(path, &tail);
    }
    Ok(tail)
}

/// One write in append mode cannot be torn or overwritten by another shell's.
fn append_to(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path)?.write_all(bytes)
}
