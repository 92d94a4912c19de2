//! The class as a whole: the students of this call, and those whom earlier runs have graded.

use std::fs;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::refusal::{Refusal, wrong_call};
use crate::front::cli::status::say;
use crate::grade::class::{Record, Substitute, fingerprint_of_code, roster};
use crate::grade::report::Names;
use crate::grade::{Class, Entry, Layout, Obstacle, Student, gather};

pub struct Member {
    pub record: Record,
    pub presence: Presence,
    /// What is to be graded. It is empty for a student who is only remembered.
    pub entries: Vec<Entry>,
}

/// Where this run has a student's work from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// The student is not in this call.
    Remembered,
    /// The download, or a SUBMISSION that has a row of its own.
    HandedIn,
    /// A SUBMISSION that takes the place of what the student had in the download.
    Substitute,
}

pub struct Gradebook {
    pub members: Vec<Member>,
    /// The records of earlier runs that turn out to be nobody's.
    pub dropped: Vec<Record>,
}

impl Member {
    pub fn is_in_call(&self) -> bool {
        self.presence != Presence::Remembered
    }

    /// The students of a download come in order of name, and then each SUBMISSION in its turn.
    pub fn place_in_class(&self, submissions: &[PathBuf]) -> (Option<usize>, String, String) {
        let Student { name, id, layout, .. } = &self.record.student;
        let turn = submissions.iter().position(|path| path.as_os_str() == name.as_str());
        (turn.filter(|_| layout.is_none()), name.clone(), id.clone())
    }
}

impl Gradebook {
    pub fn new(records: Vec<Record>) -> Gradebook {
        let remembered =
            |record| Member { record, presence: Presence::Remembered, entries: Vec::new() };
        let members = records.into_iter().map(remembered).collect();
        Gradebook { members, dropped: Vec::new() }
    }

    pub fn students(&self) -> Vec<&Student> {
        self.members.iter().map(|member| &member.record.student).collect()
    }

    /// Enters the students of a download. With `chosen`, only that one is graded, and afresh.
    pub fn add_download(
        &mut self,
        path: &Path,
        class: Class,
        chosen: Option<&str>,
        scratch: &Path,
    ) -> Result<(), Refusal> {
        let Class { layout, students, .. } = class;
        let download = path.canonicalize().ok().map(|path| path.display().to_string());
        let listed: Vec<&Student> = students.iter().collect();
        // Nobody may keep a second row, which would also look like a copy of their first. They
        // have one if their files were graded by themselves, or were read by a wrong layout.
        self.drop_where(|old| match Layout::of(&old.student) {
            Some(old_layout) => old_layout != layout && old.download == download,
            None => {
                let submission = Student::at(Path::new(&old.student.name));
                !roster::matching(&listed, &name_in(layout, &submission)).is_empty()
            }
        });
        let chosen = chosen.map(|name| roster::find(&listed, name));
        let chosen = chosen.transpose().map_err(wrong_call)?;

        let rows: Vec<Option<usize>> =
            students.iter().map(|student| self.row_of(student, &students)).collect();
        for (place, (student, row)) in students.into_iter().zip(rows).enumerate() {
            if chosen.is_some_and(|chosen| chosen != place) {
                // The others get a row too, since the adjustments may name them.
                row.unwrap_or_else(|| self.add_row(student));
                continue;
            }
            let row = row.filter(|&row| !self.members[row].is_in_call());
            let row = row.unwrap_or_else(|| self.add_row(student.clone()));
            let member = &mut self.members[row];
            if chosen.is_some() {
                (member.record.substitute, member.record.result) = (None, None);
            }
            member.record.download.clone_from(&download);
            enter(member, student);
            if let Some(substitute) = &member.record.substitute {
                member.entries = written_out(substitute, &scratch.join(format!("later-{row}")))
                    .map_err(|error| wrong_call(Obstacle::from(error).summary()))?;
            }
        }
        Ok(())
    }

    /// Enters a SUBMISSION or a PROGRAM. With `owner`, it is that student's, and is graded afresh.
    pub fn add_named(&mut self, student: Student, owner: Option<&str>) -> Result<(), Refusal> {
        let path = student.name.clone();
        let has_this_path = |old: &Student| old.layout.is_none() && is_same_path(&old.name, &path);
        let row = match owner {
            Some(owner) => {
                // An earlier run without --student may have given it a row of its own.
                self.drop_where(|old| has_this_path(&old.student));
                Some(roster::find(&self.students(), owner).map_err(wrong_call)?)
            }
            None => match self.students().into_iter().position(has_this_path) {
                Some(row) => Some(row).filter(|&row| !self.members[row].is_in_call()),
                None => self.owner_of(&student)?,
            },
        };
        let row = row.unwrap_or_else(|| self.add_row(student.clone()));
        let member = &mut self.members[row];
        if owner.is_some() {
            member.record.result = None;
        }
        let owner = &member.record.student;
        if member.is_in_call() {
            return Err(wrong_call(format!(
                "`{path}` is a second SUBMISSION of {}; put that student's files in one folder",
                owner.label()
            )));
        }
        if has_this_path(owner) {
            enter(member, student);
            return Ok(());
        }
        say(&format!("Took `{path}` for the work of {}.", owner.label()));
        let as_read = Layout::of(owner).and_then(|layout| layout.student_of(&student));
        let entries = as_read.map_or(student.entries, |read| read.entries);
        let sources = gather(&entries).map(|found| found.sources).unwrap_or_default();
        member.record.substitute = Some(Substitute {
            path,
            code: fingerprint_of_code(&entries),
            sources: sources.into_iter().map(|source| (source.path, source.text)).collect(),
            documents: Vec::new(),
        });
        (member.presence, member.entries) = (Presence::Substitute, entries);
        Ok(())
    }

    /// The row that an earlier run gave to this student of a download.
    fn row_of(&self, student: &Student, download: &[Student]) -> Option<usize> {
        let is_same = |one: &Student, other: &Student| {
            (&one.name, &one.id, &one.layout) == (&other.name, &other.id, &other.layout)
        };
        // A student may change their name between two downloads, and keeps the id.
        let is_renamed = |old: &Student| {
            !old.id.is_empty()
                && (&old.id, &old.layout) == (&student.id, &student.layout)
                && !download.iter().any(|new| is_same(old, new))
        };
        let earlier = self.students();
        let same = earlier.iter().position(|old| is_same(old, student));
        same.or_else(|| earlier.iter().position(|old| is_renamed(old)))
    }

    /// The student of the remembered download after whom a SUBMISSION is named.
    fn owner_of(&self, submission: &Student) -> Result<Option<usize>, Refusal> {
        let (students, path) = (self.students(), &submission.name);
        let Some(layout) = students.iter().find_map(|student| Layout::of(student)) else {
            return Ok(None);
        };
        let was_named_before = |member: &Member| {
            let substitute = member.record.substitute.as_ref();
            substitute.is_some_and(|substitute| is_same_path(&substitute.path, path))
        };
        let mut rows = roster::matching(&students, &name_in(layout, submission));
        rows.retain(|&row| students[row].layout.is_some());
        match rows[..] {
            [only] => Ok(Some(only)),
            // One path may be used for one student after another, so this is not guessed.
            [] if !self.members.iter().any(was_named_before) => {
                say(&format!(
                    "warning: `{path}` is named after nobody in the class, and gets a row of its own; \
                     --student NAME says whose it is"
                ));
                Ok(None)
            }
            _ => Err(wrong_call(format!(
                "the name of `{path}` does not tell whose it is; add --student with a name or an id"
            ))),
        }
    }

    fn add_row(&mut self, student: Student) -> usize {
        let mut names = Names::default();
        self.members.iter().for_each(|member| names.reserve(&member.record.stem));
        let stem = names.for_student(&student);
        let record = Record { student, stem, ..Record::default() };
        self.members.push(Member { record, presence: Presence::Remembered, entries: Vec::new() });
        self.members.len() - 1
    }

    fn drop_where(&mut self, is_nobody: impl Fn(&Record) -> bool) {
        let dropped = self.members.extract_if(.., |member| is_nobody(&member.record));
        self.dropped.extend(dropped.map(|member| member.record));
    }
}

/// The id or the name of the student after whom a SUBMISSION is named, in a class of this layout.
fn name_in(layout: Layout, submission: &Student) -> String {
    match layout.student_of(submission) {
        Some(read) if read.id.is_empty() => read.name,
        Some(read) => read.id,
        None => submission.file_stem(),
    }
}

/// Gives a row what its student has handed in this time.
fn enter(member: &mut Member, student: Student) {
    let code = fingerprint_of_code(&student.entries);
    let record = &mut member.record;
    // A substitute stands until the student hands in other code.
    if let Some(substitute) = record.substitute.take_if(|_| code != record.code)
        && substitute.code != code
    {
        let (name, path) = (&student.name, substitute.path);
        say(&format!("note: {name} has handed in again, which counts in place of `{path}`."));
    }
    (member.presence, member.entries) = (Presence::HandedIn, student.entries.clone());
    (record.code, record.student) = (code, student);
}

/// Puts a remembered substitute's sources on disk again, each under a number.
fn written_out(substitute: &Substitute, folder: &Path) -> io::Result<Vec<Entry>> {
    fs::create_dir_all(folder)?;
    let mut entries = Vec::new();
    for (path, text) in &substitute.sources {
        let on_disk = folder.join(entries.len().to_string());
        fs::write(&on_disk, text)?;
        entries.push(Entry::of_file(path.clone(), &on_disk));
    }
    Ok(entries)
}

/// `./ann/` is the same as `ann`.
fn is_same_path(one: &str, other: &str) -> bool {
    let parts = |path| Path::new(path).components().filter(|part| *part != Component::CurDir);
    parts(one).eq(parts(other))
}
