//! What `boardsh grade` prints and writes.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::{Format, GradeArgs};
use super::folder::OutputFolder;
use super::gradebook::Gradebook;
use super::refusal::{Refusal, failure, wrong_call};
use super::{copies, moodle_zip, records};
use crate::base::diagnostic::listed;
use crate::front::cli::args::ColorChoice;
use crate::front::cli::status::{self, say};
use crate::grade::report::{self, COPIES, INDEX, Row};
use crate::grade::{Assignment, Layout, Obstacle, Student};
use crate::show::{Style, Text, escaped};
use crate::system::{files, paint};

pub struct Writer<'a> {
    args: &'a GradeArgs,
    assignment: &'a Assignment,
    /// The files that the run reads, which it must never replace.
    inputs: Vec<&'a Path>,
}

impl<'a> Writer<'a> {
    pub fn new(args: &'a GradeArgs, assignment: &'a Assignment) -> Writer<'a> {
        let named = assignment
            .case_files
            .iter()
            .chain(&args.run.assignment)
            .chain(&args.adjust)
            .chain(&assignment.reference)
            .chain(&args.submissions)
            .chain(&args.class);
        let inputs =
            named.map(PathBuf::as_path).chain(args.program.iter().map(Path::new)).collect();
        Writer { args, assignment, inputs }
    }

    /// Fails if the results could not be delivered, which is better known before grading.
    pub fn check(&self, book: &Gradebook) -> Result<(), Refusal> {
        for (option, site) in self.args.uploads() {
            let in_call = book.members.iter().filter(|member| member.is_in_call());
            let (known, unknown): (Vec<&Student>, Vec<&Student>) = in_call
                .map(|member| &member.record.student)
                .partition(|student| site.knows(student));
            if known.is_empty() {
                return Err(wrong_call(format!(
                    "{option} needs the students' ids, which only {site} has, and only if it is \
                     not anonymous; give that to --class"
                )));
            }
            for student in unknown {
                say(&format!("warning: {option} leaves out `{}`, who has no id", student.name));
            }
        }
        if let Some(path) = self.args.feedback_zip() {
            self.zip_destination(path)?;
        }
        let Some(path) = self.args.feedback_folder() else { return Ok(()) };
        let folder = self.folder(path);
        let stems = book.members.iter().map(|member| member.record.stem.as_str());
        stems.chain([INDEX]).try_for_each(|stem| folder.check(&page_name(stem)))
    }

    /// Writes all that needs no grade: the copies of the students' files, and their records.
    pub fn write_copies(&self, book: &mut Gradebook) -> Result<(), Refusal> {
        if let Some(path) = &self.args.sources {
            let mut folder = self.folder(path);
            for record in &book.dropped {
                folder.remove_inside(&format!("{}/", record.stem), &[]);
            }
            for member in book.members.iter().filter(|member| member.is_in_call()) {
                copies::for_detectors(member, &mut folder);
            }
            folder.finish()?;
        }
        let Some(path) = self.args.feedback_folder() else { return Ok(()) };
        let mut folder = self.folder(path);
        for record in &book.dropped {
            folder.remove(&page_name(&record.stem));
            folder.remove_inside(&format!("{COPIES}/{}/", record.stem), &[]);
        }
        for member in book.members.iter_mut().filter(|member| member.is_in_call()) {
            copies::for_index(member, &mut folder);
        }
        folder.finish()?;
        book.dropped.iter().try_for_each(|record| records::remove(path, record))?;
        book.members.iter().try_for_each(|member| records::save(path, &member.record))
    }

    pub fn print_report(&self, class: &[&Row], color: ColorChoice) -> Result<u8, Refusal> {
        let title = self.args.title.as_deref().unwrap_or_default();
        let report = match self.args.format() {
            Format::Csv => report::csv(self.assignment, class),
            Format::Canvas => report::canvas(title, &for_upload(class, Layout::Canvas)),
            Format::Moodle => report::moodle(&for_upload(class, Layout::Moodle)),
            // Without results Gradescope says that the autograder failed, and gives no mark.
            Format::Gradescope if class[0].grade.machine_fault().is_some() => Ok(Vec::new()),
            Format::Gradescope => Ok(report::gradescope(class[0]).into_bytes()),
            Format::Text => Ok(self.text(class, color).into_bytes()),
        };
        if matches!(self.args.format(), Format::Canvas | Format::Moodle) {
            warn_of_blanks(class);
        }
        report.map(|report| status::print(&report)).map_err(|error| failure(error.to_string()))
    }

    fn text(&self, class: &[&Row], color: ColorChoice) -> String {
        let mut text = Text::new(color.applies(io::stdout().is_terminal()));
        for row in class {
            if self.args.is_for_several() {
                let heading = format!("== {} ==", escaped(&row.student().name));
                text.styled(Style::Strong, &heading).end_line();
                report::text(&row.grade, &mut text);
                total(row, &mut text);
                text.end_line();
            } else if !matches!(row.grade.obstacle, Some(Obstacle::Machine(_))) {
                report::text(&row.grade, &mut text);
                total(row, &mut text);
            }
        }
        paint::painted(&text)
    }

    /// The pages of `--feedback`, and the inputs of `--out`.
    pub fn write_files(&self, class: &[Row]) -> Result<(), Refusal> {
        if let Some(path) = self.args.feedback_folder() {
            let mut folder = self.folder(path);
            for row in class.iter().filter(|row| row.is_current) {
                folder.write(&page_name(&row.record.stem), report::student_page(row).as_bytes());
            }
            let index = report::index_page(&self.assignment.checks, class);
            folder.write(&page_name(INDEX), index.as_bytes());
            folder.finish()?;
        }
        let in_call: Vec<&Row> = class.iter().filter(|row| row.is_in_call).collect();
        if let Some(path) = self.args.feedback_zip() {
            let destination = self.zip_destination(path)?;
            moodle_zip::packed(&for_upload(&in_call, Layout::Moodle))
                .and_then(|bytes| destination.write(&bytes))
                .map_err(|error| failure(files::cannot_write(path, &error)))?;
        }
        let Some(out) = &self.args.out else { return Ok(()) };
        let mut inputs = Vec::new();
        for Row { record, grade, .. } in in_call {
            let is_for_several = self.args.is_for_several();
            let folder = if is_for_several { format!("{}/", record.stem) } else { String::new() };
            for mark in grade.failed().filter(|mark| !mark.failures[0].input.is_empty()) {
                let name = format!("{folder}{}.txt", mark.check.name);
                inputs.push((name, mark.failures[0].input.clone()));
            }
        }
        self.write_all(out, inputs)
    }

    /// Writes files by name and contents.
    pub fn write_all(&self, path: &Path, files: Vec<(String, String)>) -> Result<(), Refusal> {
        let mut folder = self.folder(path);
        files.iter().for_each(|(name, contents)| folder.write(name, contents.as_bytes()));
        folder.finish()
    }

    fn folder<'w>(&'w self, path: &'w Path) -> OutputFolder<'w> {
        OutputFolder::at(path, &self.inputs, self.args.force)
    }

    fn zip_destination(&self, path: &Path) -> Result<files::Destination, Refusal> {
        moodle_zip::destination(path, &self.inputs, self.args.force)
            .map_err(|error| failure(files::cannot_write(path, &error)))
    }
}

fn page_name(stem: &str) -> String {
    format!("{stem}.html")
}

fn for_upload<'r, 'a>(class: &[&'r Row<'a>], site: Layout) -> Vec<&'r Row<'a>> {
    class.iter().copied().filter(|row| site.knows(row.student())).collect()
}

/// An upload file has no notes, so this is where the teacher learns what is missing from it.
fn warn_of_blanks(class: &[&Row]) {
    let mut blanks = Vec::new();
    for row in class.iter().filter(|row| row.score.total().is_none()) {
        blanks.push(format!("{} ({})", row.student().name, row.score.lacking().join(", ")));
    }
    if !blanks.is_empty() {
        say(&format!("warning: these totals are blank, for want of a mark: {}", listed(&blanks)));
    }
}

/// Adds the total, if there is more to it than the checks that the report has just shown.
fn total(row: &Row, text: &mut Text) {
    let score = &row.score;
    let sentences = score.explanation();
    if sentences.is_empty() && score.by_hand.is_empty() {
        return;
    }
    sentences.iter().for_each(|sentence| text.line(escaped(sentence)));
    if let Some(total) = score.total() {
        text.styled(Style::Strong, &format!("Total: {total} of {}.", score.most())).end_line();
    }
}
