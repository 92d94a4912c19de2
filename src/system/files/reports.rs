//! Keeps the file that `boardsh report` is about to replace.
//!
//! A student's own program writes the same file, with the same heading, so nothing in a report
//! shows who wrote it. boardsh therefore notes a fingerprint of each report that it writes.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};

use super::stop_writing;

/// A report that is older than this many others is no longer known as boardsh's own.
const MOST_NOTED: usize = 200;

/// A hash of all that a file holds.
pub fn fingerprint(mut file: &File) -> io::Result<u64> {
    file.rewind()?;
    let mut reader = BufReader::new(file);
    let mut hasher = DefaultHasher::new();
    loop {
        let bytes = reader.fill_buf()?;
        if bytes.is_empty() {
            return Ok(hasher.finish());
        }
        hasher.write(bytes);
        let count = bytes.len();
        reader.consume(count);
    }
}

/// Copies the file at `path` to a name beside it, and returns that. It makes no copy of a file
/// that is the same as the new report, or that boardsh wrote itself.
pub fn keep_earlier(path: &Path, new_report: u64) -> io::Result<Option<PathBuf>> {
    let mut earlier = File::open(path)?;
    let contents = fingerprint(&earlier)?;
    if contents == new_report || noted().contains(&note_for(path, contents)) {
        return Ok(None);
    }
    let mut number = 1;
    while copy_name(path, number).symlink_metadata().is_ok() {
        let taken = copy_name(path, number);
        // Running the student's program again gives the same file, and one copy of it is enough.
        // A link to the file is no copy, because it would change with the file.
        if is_copy_of(&taken, contents) && !same_file::is_same_file(&taken, path)? {
            return Ok(Some(taken));
        }
        number += 1;
    }

    let _only_writer = stop_writing();
    let mut copy = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    earlier.rewind()?;
    io::copy(&mut earlier, &mut copy)?;
    copy.as_file().set_permissions(earlier.metadata()?.permissions())?;
    copy.as_file().sync_all()?;
    let name = copy_name(path, number);
    copy.persist_noclobber(&name)?;
    Ok(Some(name))
}

/// Notes that boardsh wrote the report at `path`. If that fails, the only harm is a needless copy
/// later, so the failure is not reported.
pub fn note_own(path: &Path, report: u64) {
    let Some(list) = list_path() else { return };
    let note = note_for(path, report);
    let mut notes = noted();
    notes.retain(|earlier| *earlier != note);
    notes.insert(0, note);
    notes.truncate(MOST_NOTED);
    let _ = list.parent().map(fs::create_dir_all);
    let _ = fs::write(list, notes.join("\n") + "\n");
}

/// For `sgOut.txt`, first `sgOut.earlier.txt`, and then `sgOut.earlier-2.txt` and so on.
fn copy_name(path: &Path, number: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(".earlier");
    if number > 1 {
        name.push(format!("-{number}"));
    }
    if let Some(ending) = path.extension() {
        name.push(".");
        name.push(ending);
    }
    path.with_file_name(name)
}

fn is_copy_of(path: &Path, contents: u64) -> bool {
    if !path.is_file() {
        return false;
    }
    File::open(path).and_then(|file| fingerprint(&file)).is_ok_and(|found| found == contents)
}

fn note_for(path: &Path, contents: u64) -> String {
    let mut hasher = DefaultHasher::new();
    (path, contents).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// The latest comes first.
fn noted() -> Vec<String> {
    let list = list_path().filter(|list| list.is_file());
    let text = list.and_then(|list| fs::read_to_string(list).ok()).unwrap_or_default();
    text.lines().map(str::to_owned).collect()
}

fn list_path() -> Option<PathBuf> {
    Some(super::state_folder()?.join("reports"))
}
