//! What `boardsh grade` prints and writes.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Component, Path, PathBuf};

use super::args::Format;
use super::{GradeArgs, Refusal};
use crate::cli::args::ColorChoice;
use crate::cli::status;
use crate::files::{self, Destination};
use crate::grade::{Assignment, Grade, Student, report};
use crate::paint;
use crate::render::{Style, Text, escaped};

pub struct Writer<'a> {
    args: &'a GradeArgs,
    assignment: &'a Assignment,
    /// The files that the run reads, which it must never replace.
    inputs: Vec<&'a Path>,
}

impl<'a> Writer<'a> {
    pub fn new(args: &'a GradeArgs, assignment: &'a Assignment) -> Writer<'a> {
        let named = assignment
            .files
            .iter()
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
            Format::Csv if args.program.is_empty() => report::class_csv(checks, class),
            Format::Csv => report::folders_csv(checks, class),
            // Without results Gradescope says that the autograder failed, and gives no mark.
            Format::Gradescope if !class[0].1.has_marks() => Ok(Vec::new()),
            Format::Gradescope => Ok(report::gradescope(&class[0].1).into_bytes()),
            Format::Text => Ok(self.text(class, color).into_bytes()),
        };
        report
            .map(|report| status::print(&report))
            .map_err(|error| Refusal(status::FAILURE, error.to_string()))
    }

    fn text(&self, class: &[(Student, Grade)], color: ColorChoice) -> String {
        let mut text = Text::new(color.applies(io::stdout().is_terminal()));
        for (student, grade) in class {
            if self.args.is_for_several() {
                text.styled(Style::Strong, &format!("== {} ==", escaped(&student.name))).end_line();
                report::text(grade, &mut text);
                text.end_line();
            } else if grade.has_marks() {
                report::text(grade, &mut text);
            }
        }
        paint::painted(&text)
    }

    /// The pages of `--feedback`, and the inputs of `--out`.
    pub fn write_files(&self, class: &[(Student, Grade)]) -> Result<(), Refusal> {
        if let Some(folder) = &self.args.feedback {
            self.write_all(folder, report::feedback_pages(&self.assignment.checks, class))?;
        }
        let Some(out) = &self.args.out else { return Ok(()) };
        for ((student, grade), stem) in class.iter().zip(report::file_stems(class)) {
            let folder = if !self.args.is_for_several() {
                out.clone()
            } else if self.args.program.is_empty() {
                out.join(stem)
            } else {
                // Only plain names are kept of a path, so that nothing lands outside `out`.
                let parts = Path::new(&student.name).components();
                out.join(
                    parts.filter(|part| matches!(part, Component::Normal(_))).collect::<PathBuf>(),
                )
            };
            let inputs = grade
                .failed()
                .map(|mark| (format!("{}.txt", mark.check.name), mark.failures[0].input.clone()));
            self.write_all(&folder, inputs.filter(|(_, input)| !input.is_empty()).collect())?;
        }
        Ok(())
    }

    /// Writes files by name and contents. One that fails does not stop the others.
    pub fn write_all(&self, folder: &Path, files: Vec<(String, String)>) -> Result<(), Refusal> {
        let write = |path: &Path, contents: &str| {
            fs::create_dir_all(folder)?;
            let destination = Destination::resolve(path)?;
            if self.inputs.iter().any(|input| destination.is(input)) {
                return Err(io::Error::other("it is an input of this run"));
            }
            destination.write(contents.as_bytes())
        };
        let mut result = Ok(());
        for (name, contents) in files {
            let path = folder.join(name);
            let written = write(&path, &contents)
                .map_err(|error| Refusal(status::FAILURE, files::cannot_write(&path, &error)));
            result = result.and(written);
        }
        result
    }
}
