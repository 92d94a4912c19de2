//! A row for each student, and a column for each check.

use super::{note, totals};
use crate::grade::{Check, Grade, Student};
use crate::render::escaped;

pub fn class_csv(checks: &[Check], class: &[(Student, Grade)]) -> csv::Result<Vec<u8>> {
    let who = |student: &Student| {
        vec![student.name.clone(), student.id.clone(), u8::from(student.is_late).to_string()]
    };
    table(&["student", "id", "late"], who, checks, class)
}

/// For `--each`, which knows only folders.
pub fn folders_csv(checks: &[Check], class: &[(Student, Grade)]) -> csv::Result<Vec<u8>> {
    table(&["folder"], |student| vec![student.name.clone()], checks, class)
}

fn table(
    headings: &[&str],
    who: impl Fn(&Student) -> Vec<String>,
    checks: &[Check],
    class: &[(Student, Grade)],
) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let names = checks.iter().map(|check| check.name.as_str());
    writer.write_record(
        headings.iter().copied().chain(["score", "max_score"]).chain(names).chain(["note"]),
    )?;
    for (student, grade) in class {
        // An empty cell is a mark that is still to be given, which 0 is not.
        let cell =
            |is_given: bool, points: f64| if is_given { points.to_string() } else { String::new() };
        let (score, most) = totals(grade, &grade.marks);
        let mut row: Vec<String> = who(student).iter().map(|cell| as_text(cell)).collect();
        row.extend([cell(grade.is_complete(), score), most.to_string()]);
        row.extend(grade.marks.iter().map(|mark| cell(grade.is_given(mark), grade.points(mark))));
        row.push(as_text(&note(grade)));
        writer.write_record(row)?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula.
fn as_text(cell: &str) -> String {
    let cell = escaped(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
