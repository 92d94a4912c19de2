//! What `boardsh grade` prints and writes.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::{Format, GradeArgs};
use super::folder::OutputFolder;
use super::refusal::{Refusal, failure};
use crate::front::cli::args::ColorChoice;
use crate::front::cli::status;
use crate::grade::{Assignment, Grade, Obstacle, Student, report};
use crate::show::{Style, Text, escaped};
use crate::system::paint;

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
            .chain(&args.assignment)
            .chain(&assignment.reference)
            .chain(&args.submissions)
            .chain(&args.class);
        let inputs =
            named.map(PathBuf::as_path).chain(args.program.iter().map(Path::new)).collect();
        Writer { args, assignment, inputs }
    }

    pub fn print_report(
        &self,
        class: &[(Student, Grade)],
        color: ColorChoice,
    ) -> Result<u8, Refusal> {
        let (args, checks) = (self.args, &self.assignment.checks);
        let report = match args.format() {
            Format::Csv => report::csv(checks, class),
            // Without results Gradescope says that the autograder failed, and gives no mark.
            Format::Gradescope if class[0].1.machine_fault().is_some() => Ok(Vec::new()),
            Format::Gradescope => Ok(report::gradescope(&class[0].1).into_bytes()),
            Format::Text => Ok(self.text(class, color).into_bytes()),
        };
        report.map(|report| status::print(&report)).map_err(|error| failure(error.to_string()))
    }

    fn text(&self, class: &[(Student, Grade)], color: ColorChoice) -> String {
        let mut text = Text::new(color.applies(io::stdout().is_terminal()));
        for (student, grade) in class {
            if self.args.is_for_several() {
                text.styled(Style::Strong, &format!("== {} ==", escaped(&student.name))).end_line();
                report::text(grade, &mut text);
                text.end_line();
            } else if !matches!(grade.obstacle, Some(Obstacle::Machine(_))) {
                report::text(grade, &mut text);
            }
        }
        paint::painted(&text)
    }

    /// Fails if a page of `--feedback` could not be written, which is better known before grading.
    pub fn check_pages(&self, students: &[Student]) -> Result<(), Refusal> {
        let Some(path) = &self.args.feedback else { return Ok(()) };
        let folder = self.folder(path);
        report::page_names(students).iter().try_for_each(|name| folder.check(name)).map_err(failure)
    }

    /// The pages of `--feedback`, and the inputs of `--out`.
    pub fn write_files(&self, class: &[(Student, Grade)]) -> Result<(), Refusal> {
        if let Some(folder) = &self.args.feedback {
            self.write_all(folder, report::feedback_pages(&self.assignment.checks, class))?;
        }
        let Some(out) = &self.args.out else { return Ok(()) };
        let mut inputs = Vec::new();
        let stems = report::file_stems(class.iter().map(|(student, _)| student));
        for ((_, grade), stem) in class.iter().zip(stems) {
            let folder = if self.args.is_for_several() { stem + "/" } else { String::new() };
            for mark in grade.failed().filter(|mark| !mark.failures[0].input.is_empty()) {
                let name = format!("{folder}{}.txt", mark.check.name);
                inputs.push((name, mark.failures[0].input.clone()));
            }
        }
        self.write_all(out, inputs)
    }

    /// Writes files by name and contents.
    pub fn write_all(&self, folder: &Path, files: Vec<(String, String)>) -> Result<(), Refusal> {
        self.folder(folder).write_all(files).map_err(failure)
    }

    fn folder<'w>(&'w self, path: &'w Path) -> OutputFolder<'w> {
        OutputFolder::at(path, &self.inputs, self.args.force)
    }
}
