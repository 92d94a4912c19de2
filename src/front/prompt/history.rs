//! What was typed in earlier runs: a plain file, with a line for each entry.
//!
//! History is a convenience, so no failure here ever reaches the user.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::system::files;

pub const ENTRIES: usize = 5_000;
const LONGEST_LINE: usize = 2_000;
const LONGEST_ENTRY: usize = 20_000;
/// What stands between the lines of a block, in the file.
const LINE_BREAK: &str = "\u{1F}";
/// Only the end of the file is read, so that start-up stays quick.
const BYTES_READ: u64 = 256 * 1024;

pub struct HistoryFile {
    path: Option<PathBuf>,
}

pub fn is_worth_keeping(entry: &str) -> bool {
    let is_damaged = entry.contains(|letter: char| {
        (letter.is_control() && letter != '\t' && letter != '\n')
            || letter == char::REPLACEMENT_CHARACTER
    });
    let is_short =
        entry.len() <= LONGEST_ENTRY && entry.lines().all(|line| line.len() <= LONGEST_LINE);
    !entry.trim().is_empty() && is_short && !is_damaged
}

impl HistoryFile {
    pub fn locate() -> Self {
        let path = files::state_folder().map(|state| state.join("history"));
        // Opening anything but a file, such as a pipe, could wait forever.
        HistoryFile { path: path.filter(|path| path.is_file() || !path.exists()) }
    }

    /// The latest entries. Damaged ones are left out.
    pub fn load(&self) -> Vec<String> {
        let tail = self.path.as_deref().and_then(|path| read_tail(path).ok()).unwrap_or_default();
        String::from_utf8_lossy(&tail)
            .lines()
            .map(|line| line.replace(LINE_BREAK, "\n"))
            .filter(|entry| is_worth_keeping(entry))
            .collect()
    }

    pub fn append(&self, entry: &str) {
        if let Some(path) = &self.path {
            let _ = append_to(path, (entry.replace('\n', LINE_BREAK) + "\n").as_bytes());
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
