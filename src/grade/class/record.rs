//! What `--feedback` remembers of one student from one run to the next.

use serde::{Deserialize, Serialize};

use super::Student;
use super::fingerprint::fingerprint;
use crate::grade::check::Check;
use crate::grade::marks::Grade;
use crate::grade::submission::{Content, Entry, gather};

/// The folder in which `--feedback` remembers its results.
pub const RECORDS: &str = ".boardsh-results";

#[derive(Default, Serialize, Deserialize)]
pub struct Record {
    pub student: Student,
    /// What the student's page, folders and record are called.
    #[serde(skip)]
    pub stem: String,
    /// The full path of the download that last had the student, if any did.
    pub download: Option<String>,
    /// The fingerprint of the code that the student has handed in.
    pub code: u64,
    /// Equal for students whose code differs only in comments and spacing.
    pub tokens: Option<u64>,
    pub documents: Vec<Link>,
    pub substitute: Option<Substitute>,
    pub result: Option<StoredGrade>,
}

/// A submission that the teacher has graded in place of the one in the download.
#[derive(Serialize, Deserialize)]
pub struct Substitute {
    /// As the teacher named it.
    pub path: String,
    /// Its fingerprint.
    pub code: u64,
    /// The path and the text of each source, so that it can be graded again when it is gone.
    pub sources: Vec<(String, String)>,
    pub documents: Vec<Link>,
}

/// The copy of a report or a README.
#[derive(Serialize, Deserialize)]
pub struct Link {
    /// The file's name in the student's own folder of copies.
    pub file: String,
    /// What the student called it.
    pub name: String,
    pub is_report: bool,
}

#[derive(Serialize, Deserialize)]
pub struct StoredGrade {
    /// The fingerprint of the code and of the settings with which it was graded.
    basis: u64,
    /// It stays JSON until it is needed, so that a boardsh with another kind of `Grade` can still
    /// read the rest of the record.
    grade: serde_json::Value,
}

impl Record {
    /// The stored grade, unless the code or the `settings` have changed since it was made.
    pub fn grade<'a>(&self, settings: u64, checks: &'a [Check]) -> Option<Grade<'a>> {
        let stored = self.result.as_ref().filter(|stored| stored.basis == self.basis(settings))?;
        Grade::restored(&stored.grade, checks)
    }

    pub fn store(&mut self, grade: &Grade, settings: u64) {
        let basis = self.basis(settings);
        self.result = serde_json::to_value(grade).ok().map(|grade| StoredGrade { basis, grade });
    }

    pub fn links(&self) -> impl Iterator<Item = &Link> {
        let later = self.substitute.iter().flat_map(|substitute| &substitute.documents);
        later.chain(&self.documents)
    }

    fn basis(&self, settings: u64) -> u64 {
        let code = self.substitute.as_ref().map_or(self.code, |substitute| substitute.code);
        fingerprint((code, settings))
    }
}

/// It changes whenever the grade could. A new report, or the same code zipped again, leaves it as it is.
pub fn fingerprint_of_code(entries: &[Entry]) -> u64 {
    match gather(entries) {
        Ok(found) if !found.sources.is_empty() => {
            let sources = found.sources.iter().map(|source| (&source.path, &source.text));
            fingerprint((sources.collect::<Vec<_>>(), &found.unread))
        }
        // The note on a submission without code names its files, and says what is wrong with them.
        other => {
            let files = entries.iter().filter(|entry| !matches!(entry.content, Content::Debris));
            let paths: Vec<&String> = files.map(|entry| &entry.path).collect();
            fingerprint((paths, other.map(|found| found.unread).map_err(|error| error.to_string())))
        }
    }
}
