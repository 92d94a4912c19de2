//! Keeps what a compiler has made of boardsh's own files, so that the next run need not make it again.
//!
//! Files are copied in and out, so no submission ever gets at the cache, and another run may replace
//! or remove a file at any time. Nothing here can fail: what cannot be fetched is made again.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use flate2::{CrcReader, CrcWriter};

use crate::grade::process::set_mode;

/// This is room for the precompiled headers of two compilers.
const MOST_BYTES: u64 = 300 << 20;
const BUFFER_BYTES: usize = 1 << 18;
/// A kept file ends in a checksum of this length, since a damaged one could cost a student's marks.
const CHECKSUM_BYTES: u64 = 4;

pub struct Cache {
    /// `None` if the user has no cache folder that can be used.
    folder: Option<PathBuf>,
    /// Stands for everything that all of the files depend on.
    origin: u64,
}

impl Cache {
    /// The cache for files that are made from `origin`.
    pub fn open(origin: impl Hash) -> Cache {
        let folders = etcetera::choose_base_strategy().ok();
        let folder = folders.map(|folders| folders.cache_dir().join("boardsh").join("cpp"));
        let is_usable = |folder: &PathBuf| {
            fs::create_dir_all(folder).and_then(|()| set_mode(folder, 0o700)).is_ok()
        };
        Cache { folder: folder.filter(is_usable), origin: hash_of(origin) }
    }

    /// Copies the file that was made by `recipe` to `path`. Returns whether that succeeded.
    pub fn fetch(&self, recipe: impl Hash, path: &Path) -> bool {
        let is_fetched = self.place(recipe).is_some_and(|kept| copy_out(&kept, path).is_ok());
        if !is_fetched {
            let _ = fs::remove_file(path);
        }
        is_fetched
    }

    pub fn store(&self, recipe: impl Hash, path: &Path) {
        if let (Some(folder), Some(kept)) = (&self.folder, self.place(recipe)) {
            let _ = copy_in(path, folder, &kept);
            trim(folder, MOST_BYTES);
        }
    }

    fn place(&self, recipe: impl Hash) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{:016x}", hash_of((self.origin, recipe)))))
    }
}

fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// The file gets its name only when it is whole, so another run sees all of it or nothing.
fn copy_in(path: &Path, folder: &Path, kept: &Path) -> io::Result<()> {
    let mut contents = BufReader::with_capacity(BUFFER_BYTES, File::open(path)?);
    let mut copy = CrcWriter::new(tempfile::NamedTempFile::new_in(folder)?);
    io::copy(&mut contents, &mut copy)?;
    let checksum = copy.crc().sum();
    let mut copy = copy.into_inner();
    copy.write_all(&checksum.to_le_bytes())?;
    copy.persist(kept)?;
    Ok(())
}

fn copy_out(kept: &Path, path: &Path) -> io::Result<()> {
    let file = File::options().read(true).write(true).open(kept)?;
    let length = file.metadata()?.len().saturating_sub(CHECKSUM_BYTES);
    let mut contents = BufReader::with_capacity(BUFFER_BYTES, CrcReader::new((&file).take(length)));
    io::copy(&mut contents, &mut File::create(path)?)?;
    let mut checksum = [0; CHECKSUM_BYTES as usize];
    (&file).read_exact(&mut checksum)?;
    if u32::from_le_bytes(checksum) != contents.get_ref().crc().sum() {
        return Err(io::ErrorKind::InvalidData.into());
    }
    file.set_modified(SystemTime::now())
}

/// Removes the files that were used longest ago, until the rest have at most `most_bytes`.
fn trim(folder: &Path, most_bytes: u64) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> =
        entries.filter_map(|entry| Some((entry.path(), entry.metadata().ok()?))).collect();
    files.sort_by_key(|(_, facts)| Reverse(facts.modified().ok()));
    let mut bytes = 0;
    for (path, facts) in files {
        bytes += facts.len();
        if bytes > most_bytes {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn only_a_whole_file_of_the_same_recipe_is_fetched() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache { folder: Some(folder.path().to_owned()), origin: 1 };
        let path = folder.path().join("made");
        fs::write(&path, "an object file").unwrap();
        cache.store("recipe", &path);
        assert!(!cache.fetch("another recipe", &path));
        assert!(cache.fetch("recipe", &path));
        assert_eq!(fs::read_to_string(&path).unwrap(), "an object file");

        let kept = cache.place("recipe").unwrap();
        let whole = fs::read(&kept).unwrap();
        for damaged in [&whole[1..], &whole[..9], &[]] {
            fs::write(&kept, damaged).unwrap();
            assert!(!cache.fetch("recipe", &path) && !path.exists());
        }
    }

    #[test]
    fn the_file_that_was_used_longest_ago_goes_first() {
        let folder = tempfile::tempdir().unwrap();
        for (name, seconds) in [("a", 2), ("b", 1), ("c", 3)] {
            let mut file = File::create(folder.path().join(name)).unwrap();
            file.write_all(b"12345").unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
        }
        trim(folder.path(), 10);
        assert_eq!(
            ["a", "b", "c"].map(|name| folder.path().join(name).exists()),
            [true, false, true]
        );
    }
}
