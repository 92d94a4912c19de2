//! Opening files, and writing them whole or not at all.

mod destination;
mod disk;
mod finishes;
#[cfg(unix)]
mod pipe;
mod replace;
pub mod reports;
pub mod visits;

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use destination::Destination;
pub use disk::Disk;
pub use replace::stop_writing;

pub use crate::run::host::{cannot_write, reason};

/// Opens a file to read. A folder is refused at once, and Ctrl-C ends the wait for a pipe.
pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::other("it is a folder"));
    }
    #[cfg(unix)]
    if !metadata.is_file() {
        return Ok(Box::new(pipe::Pipe::to_read(path)?));
    }
    Ok(Box::new(fs::File::open(path)?))
}

pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    Destination::resolve(path)?.write(contents)
}

/// Where boardsh keeps what lasts from one visit to the next.
pub fn state_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("boardsh"))
}
