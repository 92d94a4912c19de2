//! A row for each student, and a column for each check.

use super::summary::{note, totals};
use crate::grade::check::Check;
use crate::grade::class::Student;
use crate::grade::marks::Grade;
use crate::show::escaped;

pub fn csv(checks: &[Check], class: &[(Student, Grade)]) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let mut headings = vec!["student", "id", "late", "score", "max_score"];
    headings.extend(checks.iter().map(|check| check.name.as_str()));
    headings.push("note");
    writer.write_record(headings)?;
    for (student, grade) in class {
        // An empty cell is a mark that is still to be given, which 0 is not.
        let cell =
            |is_given: bool, points: f64| if is_given { points.to_string() } else { String::new() };
        let (score, most) = totals(grade, &grade.marks);
        let mut row = vec![
            as_text(&student.name),
            as_text(&student.id),
            u8::from(student.is_late).to_string(),
        ];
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
