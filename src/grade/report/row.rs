//! All that the reports say of one student.

use crate::grade::class::{Record, Student};
use crate::grade::marks::Grade;
use crate::grade::rubric::Score;

pub struct Row<'a> {
    pub record: Record,
    pub grade: Grade<'a>,
    pub score: Score,
    /// False for a student who is only remembered from an earlier run.
    pub is_in_call: bool,
    /// False if the student is remembered, but was last graded in another way or not at all.
    pub is_current: bool,
}

impl Row<'_> {
    pub fn student(&self) -> &Student {
        &self.record.student
    }

    /// Says so if the download's submission is not the one that was graded.
    pub fn note_on_substitute(&self) -> Option<String> {
        let substitute = self.record.substitute.as_ref()?;
        (substitute.code != self.record.code)
            .then(|| format!("`{}` was graded in place of the download.", substitute.path))
    }
}
