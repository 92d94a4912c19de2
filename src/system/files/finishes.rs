//! The lessons that were finished, a line each: date, tasks, unaided, answers shown, and lesson.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use crate::show::escaped;
use crate::teach::{Finish, Tally};

/// A line that is damaged is passed over.
pub fn read() -> Vec<Finish> {
    let bytes = path().filter(|path| path.is_file()).and_then(|path| fs::read(path).ok());
    String::from_utf8_lossy(&bytes.unwrap_or_default()).lines().filter_map(finish_of).collect()
}

/// Appending lets shells that run side by side keep each other's lines.
pub fn add(lesson: &str, Tally { tasks, unaided, shown }: Tally) -> io::Result<()> {
    let path = path().ok_or_else(|| io::Error::other("there is no home folder"))?;
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let now = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
    let date = now.split('T').next().unwrap_or_default();
    let is_cut_off = fs::read(&path).is_ok_and(|old| old.last().is_some_and(|&last| last != b'\n'));
    let start = if is_cut_off { "\n" } else { "" };
    let line = format!("{start}{date}\t{tasks}\t{unaided}\t{shown}\t{}\n", escaped(lesson));
    OpenOptions::new().create(true).append(true).open(path)?.write_all(line.as_bytes())
}

fn finish_of(line: &str) -> Option<Finish> {
    let fields: Vec<&str> = line.trim_start_matches('\u{FEFF}').trim().split('\t').collect();
    let [date, tasks, unaided, shown, lesson] = fields[..] else { return None };
    let [tasks, unaided, shown] = [tasks, unaided, shown].map(|count| count.parse().ok());
    let tally = Tally { tasks: tasks?, unaided: unaided?, shown: shown? };
    Some(Finish { lesson: lesson.to_owned(), date: date.to_owned(), tally })
}

fn path() -> Option<PathBuf> {
    Some(super::state_folder()?.join("lessons.tsv"))
}
