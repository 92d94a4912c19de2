//! The marks as CSV: boardsh's own table, and those that Canvas and Moodle import.

use super::row::Row;
use super::summary::note;
use crate::grade::assignment::Assignment;
use crate::show::escaped;

/// A row for each student, and a column for each check and each by-hand item.
pub fn csv(assignment: &Assignment, class: &[&Row]) -> csv::Result<Vec<u8>> {
    let mut headings = vec!["student", "id", "late", "score", "max_score"];
    headings.extend(assignment.checks.iter().map(|check| check.name.as_str()));
    headings.extend(assignment.rubric.by_hand.iter().map(|(name, _)| name.as_str()));
    headings.push("note");
    table(&headings, class, |row| {
        let (student, score) = (row.student(), &row.score);
        let mut cells = vec![
            as_text(&student.name),
            as_text(&student.id),
            u8::from(student.is_late).to_string(),
            as_points(score.total()),
            score.most().to_string(),
        ];
        cells.extend(score.checks.iter().chain(&score.by_hand).map(|item| as_points(item.points)));
        let mut notes = vec![note(&row.grade)];
        notes.extend(row.note_on_substitute().into_iter().chain(score.explanation()));
        cells.push(as_text(notes.join(" ").trim_start()));
        cells
    })
}

/// Canvas finds a student by the ID, and the assignment by its exact `title`.
pub fn canvas(title: &str, class: &[&Row]) -> csv::Result<Vec<u8>> {
    table(&["Student", "ID", "Section", title], class, |row| {
        let student = row.student();
        vec![
            as_text(&student.name),
            student.id.clone(),
            String::new(),
            as_points(row.score.total()),
        ]
    })
}

pub fn moodle(class: &[&Row]) -> csv::Result<Vec<u8>> {
    table(&["Identifier", "Grade", "Last modified (grade)", "Feedback comments"], class, |row| {
        let shown = row.score.without_hidden();
        let mut sentences = shown.explanation();
        for comment in &shown.comments {
            let item = if comment.item.is_empty() { "Comment" } else { &comment.item };
            let text = comment.text.split_whitespace().collect::<Vec<&str>>().join(" ");
            sentences.push(format!("{item}: {text}"));
        }
        // Moodle shows the comments as HTML, in which `vector<int>` would lose its second half.
        let comments = as_text(&sentences.join(" ").replace('<', "&lt;"));
        let identifier = format!("Participant {}", row.student().id);
        vec![identifier, as_points(row.score.total()), "-".to_owned(), comments]
    })
}

fn table(
    headings: &[&str],
    class: &[&Row],
    cells: impl Fn(&Row) -> Vec<String>,
) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(headings)?;
    for row in class {
        writer.write_record(cells(row))?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// An empty cell is a mark that is still to be given, which 0 is not.
fn as_points(points: Option<f64>) -> String {
    points.map(|points| points.to_string()).unwrap_or_default()
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula.
fn as_text(cell: &str) -> String {
    let cell = escaped(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
