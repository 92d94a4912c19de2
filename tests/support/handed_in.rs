//! Submissions, as files in memory that a test can change and pack.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::process::Command;

use super::{Folder, project_file};

#[derive(Clone, Default)]
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    /// A folder in tests/submissions, such as `players/py-plain`.
    pub fn of(submission: &str) -> Files {
        let root = project_file("tests/submissions").join(submission);
        let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
        let file = |entry: walkdir::DirEntry| {
            let name =
                entry.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            (name, std::fs::read(entry.path()).unwrap())
        };
        Files(entries.filter(|entry| entry.file_type().is_file()).map(file).collect())
    }

    pub fn with(mut self, name: &str, contents: impl AsRef<[u8]>) -> Files {
        self.0.insert(name.to_owned(), contents.as_ref().to_vec());
        self
    }

    #[track_caller]
    pub fn edited(self, name: &str, old: &str, new: &str) -> Files {
        let text = String::from_utf8(self.0[name].clone()).unwrap();
        assert_eq!(text.matches(old).count(), 1, "`{old}` in {name}");
        self.with(name, text.replace(old, new))
    }

    /// Adds all of `other`, with `prefix` in front of each name.
    pub fn and(mut self, prefix: &str, other: Files) -> Files {
        self.0.extend(
            other.0.into_iter().map(|(name, contents)| (format!("{prefix}{name}"), contents)),
        );
        self
    }

    pub fn written(&self) -> Folder {
        self.0.iter().fold(Folder::new(), |folder, (name, contents)| folder.with(name, contents))
    }

    pub fn zipped(&self) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, contents) in &self.0 {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(contents).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    pub fn tarred(&self) -> Vec<u8> {
        let mut tar =
            tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), Default::default()));
        for (name, contents) in &self.0 {
            let mut header = tar::Header::new_gnu();
            header.set_size(contents.len() as u64);
            tar.append_data(&mut header, name, &contents[..]).unwrap();
        }
        tar.into_inner().unwrap().finish().unwrap()
    }
}

/// Whether the tool for `cpp`, `java` or `py` is here. Under CI a missing one is a failure.
pub fn can_build(language: &str) -> bool {
    let tool = match language {
        "cpp" => "g++",
        "java" => "javac",
        "py" => "python3",
        other => other,
    };
    let is_here =
        Command::new(tool).arg("--version").output().is_ok_and(|ran| ran.status.success());
    assert!(is_here || std::env::var_os("CI").is_none(), "{tool} is missing");
    if !is_here {
        // Unlike `eprintln!`, this is shown though the test passes.
        _ = writeln!(std::io::stderr(), "skipped: this test needs {tool}");
    }
    is_here
}

pub type Row = BTreeMap<String, String>;

pub fn rows(csv: &str) -> Vec<Row> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let headings = reader.headers().unwrap().clone();
    let row = |cells: csv::StringRecord| {
        headings.iter().zip(&cells).map(|(key, cell)| (key.into(), cell.into())).collect()
    };
    reader.records().map(|cells| row(cells.unwrap())).collect()
}

/// The checks that got no point, in alphabetical order.
pub fn failed(row: &Row) -> Vec<&str> {
    let is_check = |name: &str| !["late", "score", "id"].contains(&name);
    row.iter()
        .filter(|(name, cell)| is_check(name) && *cell == "0")
        .map(|(name, _)| name.as_str())
        .collect()
}
