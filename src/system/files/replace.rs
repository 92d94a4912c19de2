//! Giving a file new contents, whole or not at all.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Held for as long as a file is half written, or a temporary one has a name.
static WRITING: Mutex<()> = Mutex::new(());

/// Waits for the write in hand, and holds back any other. A process takes this before it ends
/// on a signal, since it then runs none of the destructors that remove temporary files.
pub fn stop_writing() -> MutexGuard<'static, ()> {
    WRITING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes a temporary file beside `path`, and then gives it that name in one step.
pub fn replace(path: &Path, contents: &mut (impl Read + Seek)) -> io::Result<()> {
    let _only_writer = stop_writing();
    // Created like any other file, it gets the usual permissions and not private ones.
    let folder = path.parent().unwrap_or(path);
    let mut new = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    if let Ok(old) = fs::metadata(path) {
        if !can_stand_in(&new.as_file().metadata()?, &old) {
            return overwrite(path, contents);
        }
        new.as_file().set_permissions(old.permissions())?;
    }
    io::copy(contents, new.as_file_mut())?;
    new.as_file().sync_all()?;
    new.persist(path)?;
    Ok(())
}

/// A new file has no second name, and belongs to whoever made it.
#[cfg(unix)]
fn can_stand_in(new: &Metadata, old: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    old.nlink() == 1 && (old.uid(), old.gid()) == (new.uid(), new.gid())
}

#[cfg(not(unix))]
fn can_stand_in(_: &Metadata, _: &Metadata) -> bool {
    true
}

/// Writes into the file itself, which keeps its hard links and its owner.
fn overwrite(path: &Path, contents: &mut (impl Read + Seek)) -> io::Result<()> {
    let mut file = File::options().write(true).open(path)?;
    let old_length = file.seek(SeekFrom::End(0))?;
    let new_length = contents.seek(SeekFrom::End(0))?;

    // Only the part that lengthens the file can run out of room, so it goes first.
    contents.seek(SeekFrom::Start(old_length))?;
    if let Err(error) = io::copy(contents, &mut file) {
        file.set_len(old_length)?;
        return Err(error);
    }
    contents.rewind()?;
    file.rewind()?;
    io::copy(&mut contents.take(old_length), &mut file)?;
    file.set_len(new_length)?;
    file.sync_all()
}
