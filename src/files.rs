//! Opening files, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Opens a file to read. Unlike `File::open`, it refuses a folder at once.
pub fn open(path: &Path) -> io::Result<File> {
    refuse_folder(path)?;
    File::open(path)
}

/// An error in words, without the system's number for it.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}

/// Whether writing to `path` would destroy something.
pub fn holds_data(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

pub fn write_whole(path: &Path, contents: &[u8]) -> io::Result<()> {
    let replacement = Replacement::begin(path)?;
    replacement.file()?.write_all(contents)?;
    replacement.commit()
}

/// New contents for a file, which take its place only on `commit`.
pub enum Replacement {
    Staged {
        temporary: NamedTempFile,
        target: PathBuf,
    },
    /// A device or a pipe, which has to be written to and not replaced.
    Direct(File),
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        refuse_folder(path)?;
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
            return Ok(Replacement::Direct(File::options().write(true).open(path)?));
        }
        if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
            return Err(io::Error::other("it is read-only"));
        }
        // Following a symbolic link keeps the link, and replaces what it points at.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(io::Error::other("its folder does not exist"));
        }
        // Created like any other file, it gets the usual permissions and not private ones.
        let temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(metadata) = existing {
            temporary.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(Replacement::Staged { temporary, target })
    }

    /// A handle through which to write the contents.
    pub fn file(&self) -> io::Result<File> {
        match self {
            Replacement::Staged { temporary, .. } => temporary.as_file().try_clone(),
            Replacement::Direct(file) => file.try_clone(),
        }
    }

    pub fn commit(self) -> io::Result<()> {
        if let Replacement::Staged { temporary, target } = self {
            temporary.as_file().sync_all()?;
            temporary.persist(target)?;
        }
        Ok(())
    }
}

fn refuse_folder(path: &Path) -> io::Result<()> {
    if path.is_dir() { Err(io::Error::other("it is a folder")) } else { Ok(()) }
}
