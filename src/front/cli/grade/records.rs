//! The records that `--feedback` keeps in its folder. Each student's is a file of its own, so that a
//! run which is cut short keeps all that it has finished.

use std::fs;
use std::path::{Path, PathBuf};

use super::refusal::{Refusal, failure};
use crate::front::cli::status::say;
use crate::grade::class::{RECORDS, Record};
use crate::system::files;

pub fn read_all(folder: &Path) -> Vec<Record> {
    let entries = folder.join(RECORDS).read_dir().into_iter().flatten().flatten();
    let mut records = Vec::new();
    for path in entries.map(|entry| entry.path()).filter(|path| path.is_file()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.strip_suffix(".json").filter(|stem| is_stem(stem));
        let Some(stem) = stem.map(str::to_owned) else { continue };
        match fs::read(&path).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
            Some(record) => records.push(Record { stem, ..record }),
            None => say(&format!("warning: `{}` is damaged, and is passed over", path.display())),
        }
    }
    records
}

pub fn save(folder: &Path, record: &Record) -> Result<(), Refusal> {
    let path = path_of(folder, record);
    let write = || {
        let contents = serde_json::to_vec(record)?;
        if fs::read(&path).is_ok_and(|old| old == contents) {
            return Ok(());
        }
        fs::create_dir_all(folder.join(RECORDS))?;
        files::write_whole(&path, &contents)
    };
    write().map_err(|error| failure(files::cannot_write(&path, &error)))
}

pub fn remove(folder: &Path, record: &Record) -> Result<(), Refusal> {
    let path = path_of(folder, record);
    fs::remove_file(&path).map_err(|error| failure(files::cannot_write(&path, &error)))
}

fn path_of(folder: &Path, record: &Record) -> PathBuf {
    folder.join(RECORDS).join(format!("{}.json", record.stem))
}

/// Other files there are not boardsh's, such as the copies that a backup program makes.
fn is_stem(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|letter| letter.is_alphanumeric() || letter == '-')
}
