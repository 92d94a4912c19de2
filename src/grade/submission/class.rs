//! Sorts a download from Canvas or Moodle, or a folder of submissions, by student.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use super::archive::{self, Budget, is_archive, is_debris, without_ending};
use super::sources::{Language, MOST_MIB, Part};

/// `name_[LATE_]userid_submissionid_original.ext`. A text entry has no second number.
static CANVAS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+?)_(LATE_|late_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$").unwrap()
});
/// `Full Name_id_assignsubmission_file`, a folder or the start of a file's name.
static MOODLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.+)_(\d+)_assignsubmission_[a-z]+_?(.*)$").unwrap());
/// The `-1` that Canvas adds to a name that was handed in before.
static RESUBMITTED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(.+?)(?:\.tar)?-(\d{1,2})((?:\.tar)?\.[^.]+)$").unwrap());

#[derive(Clone, Debug, Default)]
pub struct Student {
    pub name: String,
    pub id: String,
    pub is_late: bool,
    pub parts: Vec<Part>,
}

impl Student {
    /// Whoever handed in the file or the folder at `path`.
    pub fn at(path: &Path, name: String) -> Student {
        let part = Part { path: path.to_owned(), name: file_name(path) };
        Student { name, parts: vec![part], ..Student::default() }
    }
}

/// The students in `path`, by name. An archive is unpacked into `scratch`.
pub fn students(path: &Path, scratch: &Path) -> io::Result<Vec<Student>> {
    let is_packed = !fs::metadata(path)?.is_dir();
    if is_packed {
        unpack(path, scratch)?;
    }
    let mut entries = list(if is_packed { scratch } else { path })?;
    // A download is often wrapped in one more folder.
    if let [only] = &entries[..]
        && only.is_dir()
        && !is_from_lms(only)
        && let inside = list(only)?
        && (inside.iter().any(|path| is_from_lms(path)) || (is_packed && !has_sources(&inside)))
    {
        entries = inside;
    }

    let mut class: BTreeMap<(String, String), Student> = BTreeMap::new();
    let mut files: Vec<(Student, Version)> =
        entries.iter().filter_map(|path| owner(path)).collect();
    files.sort_by_key(|(_, version)| *version);
    for (owner, _) in files {
        let student = class.entry((owner.name.clone(), owner.id.clone())).or_default();
        let mut parts = std::mem::take(&mut student.parts);
        parts.retain(|earlier| earlier.name != owner.parts[0].name);
        parts.extend(owner.parts);
        *student = Student { parts, is_late: student.is_late || owner.is_late, ..owner };
    }
    Ok(class.into_values().collect())
}

/// Of two files with one name, that with the greater of these came later.
type Version = (u64, u64);

fn owner(path: &Path) -> Option<(Student, Version)> {
    let name = file_name(path);
    let student = |student: &str, id: &str, is_late, name: String| Student {
        name: student.to_owned(),
        id: id.to_owned(),
        is_late,
        parts: vec![Part { path: path.to_owned(), name }],
    };
    if let Some(found) = MOODLE.captures(&name) {
        let own_name = if found[3].is_empty() { &name } else { &found[3] };
        return Some((student(&found[1], &found[2], false, own_name.to_owned()), (0, 0)));
    }
    if let Some(found) = CANVAS.captures(&name) {
        let number = |digits: Option<regex_lite::Match>| {
            digits.and_then(|digits| digits.as_str().parse().ok())
        };
        let written = found.get(5).or(found.get(6))?.as_str();
        let (original, attempt) = match RESUBMITTED.captures(written) {
            Some(parts) => (format!("{}{}", &parts[1], &parts[3]), number(parts.get(2))),
            None => (written.to_owned(), None),
        };
        let version = (attempt.unwrap_or(0), number(found.get(4)).unwrap_or(0));
        return Some((student(&found[1], &found[3], found.get(2).is_some(), original), version));
    }
    let stem = match Language::of(&name) {
        _ if path.is_dir() => &name,
        Some(_) => name.rsplit_once('.')?.0,
        None => Some(without_ending(&name)).filter(|_| is_archive(&name))?,
    };
    Some((Student::at(path, stem.to_owned()), (0, 0)))
}

fn is_from_lms(path: &Path) -> bool {
    MOODLE.is_match(&file_name(path)) || CANVAS.is_match(&file_name(path))
}

fn has_sources(paths: &[PathBuf]) -> bool {
    paths.iter().any(|path| Language::of(&file_name(path)).is_some())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = folder.read_dir()?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| !is_debris(&file_name(path)));
    paths.sort();
    Ok(paths)
}

fn unpack(download: &Path, into: &Path) -> io::Result<()> {
    const MOST_FILES: usize = 200_000;
    const MOST_CLASS_MIB: u64 = 8192;
    let archive = BufReader::new(File::open(download)?);
    archive::visit(
        archive,
        &mut Budget::new(MOST_FILES, MOST_CLASS_MIB),
        &mut |name, size, member| {
            let path = into.join(name);
            let mut unpack_member = || {
                fs::create_dir_all(path.parent().unwrap_or(into))?;
                let mut file = File::create(&path)?;
                let is_wanted = Language::of(name).is_some() || is_archive(name);
                match is_wanted {
                    // Its size is enough to have it refused, for its own student alone.
                    true if size > MOST_MIB << 20 => file.set_len(size),
                    true => io::copy(member, &mut file).map(drop),
                    // An empty stand-in still shows that the student handed something in.
                    false => Ok(()),
                }
            };
            match unpack_member() {
                // A full disk would cost students their files. Anything else is this member's fault.
                Err(error) if error.kind() == io::ErrorKind::StorageFull => Err(error),
                _ => Ok(()),
            }
        },
    )
}
