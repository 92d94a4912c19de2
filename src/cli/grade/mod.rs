//! `boardsh grade`.

mod args;
mod output;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

pub use args::GradeArgs;
use rayon::prelude::*;

use super::args::ColorChoice;
use super::{meter, status};
use crate::grade::{
    Assignment, AssignmentFile, Builder, Confinement, DRIVER, Grade, Grader, Obstacle, Student,
    Subject, Supervisor, class,
};
use crate::render::escaped;
use crate::{files, interrupt, signals};
use args::Format;
use output::Writer;

/// Ends the run with a status and a message.
struct Refusal(u8, String);

fn wrong_call(message: impl Into<String>) -> Refusal {
    Refusal(status::WRONG_CALL, message.into())
}

pub fn run(args: &GradeArgs, color: ColorChoice) -> u8 {
    match try_run(args, color) {
        _ if interrupt::is_requested() => status::INTERRUPTED,
        Ok(status) => status,
        Err(Refusal(status, message)) => status::complain(status, &message),
    }
}

fn try_run(args: &GradeArgs, color: ColorChoice) -> Result<u8, Refusal> {
    args.check().map_err(wrong_call)?;
    let file =
        args.assignment.as_deref().map(AssignmentFile::read).transpose().map_err(wrong_call)?;
    let assignment =
        Assignment::new(&args.choices(), file.unwrap_or_default()).map_err(wrong_call)?;
    let writer = Writer::new(args, &assignment);
    if args.driver {
        return Ok(status::print(DRIVER.as_bytes()));
    }
    if args.list {
        let lines: String = assignment
            .checks
            .iter()
            .map(|check| format!("{:20} {}\n", check.name, check.rule))
            .collect();
        return Ok(status::print(lines.as_bytes()));
    }
    if let Some(folder) = &args.emit {
        if assignment.reference.is_some() {
            return Err(wrong_call(
                "--emit writes boardsh's own answers, so it does not go with a `reference`",
            ));
        }
        return writer.write_all(folder, assignment.examples()).map(|()| status::SUCCESS);
    }

    signals::leave_time_to_tidy_up();
    let supervisor = Supervisor::new();
    let graded = grade_all(args, &assignment, &supervisor);
    let has_strays = supervisor.end_strays();
    let mut class = graded?;
    if let [(_, only)] = &mut class[..] {
        only.has_left_a_process |= has_strays;
    }
    if interrupt::is_requested() {
        return Ok(status::INTERRUPTED);
    }
    let printed = writer.print_report(&class, color)?;
    writer.write_files(&class)?;
    conclude(&class, printed)
}

fn conclude(class: &[(Student, Grade)], printed: u8) -> Result<u8, Refusal> {
    let obstacles = || class.iter().map(|(_, grade)| grade.obstacle.as_ref());
    let no_tool = obstacles().flatten().find(|obstacle| matches!(obstacle, Obstacle::NoTool(_)));
    let none_started =
        obstacles().all(|obstacle| matches!(obstacle, Some(Obstacle::NotStarted(_))));
    if let Some(obstacle) = no_tool.or(obstacles().flatten().find(|_| none_started)) {
        return Err(wrong_call(obstacle.summary()));
    }
    let all_passed = class.iter().all(|(_, grade)| grade.is_perfect());
    Ok(if printed == status::SUCCESS && !all_passed { status::FAILURE } else { printed })
}

fn grade_all<'a>(
    args: &GradeArgs,
    assignment: &'a Assignment,
    supervisor: &Supervisor,
) -> Result<Vec<(Student, Grade<'a>)>, Refusal> {
    let confinement = Confinement::for_submissions(args.format() == Format::Gradescope);
    let builder = Builder::new(args.game, args.limits(true), confinement);
    let reference =
        assignment.reference.as_deref().map(|path| build_reference(&builder, path)).transpose()?;
    let shrinks = args.format() != Format::Csv || args.out.is_some() || args.feedback.is_some();
    let grader = Grader { assignment, reference: reference.as_ref(), shrinks };
    grader.fault_of_reference().map_or(Ok(()), |fault| Err(wrong_call(fault)))?;

    let unpacked = tempfile::Builder::new().prefix("boardsh-grade-").tempdir();
    let unpacked = unpacked.map_err(|error| wrong_call(Obstacle::from(error).summary()))?;
    let students = students(args, unpacked.path())?;
    let (meter, done) = (meter::steps(students.len()), AtomicUsize::new(0));
    let grade = |student: &Student| {
        let subject = if args.program.is_empty() {
            builder.build(&student.parts)
        } else {
            named_program(args, student)
        };
        let mut grade = subject.map_or_else(
            |obstacle| Grade::of_obstacle(obstacle, &assignment.checks),
            |subject| grader.grade(&subject),
        );
        // Named programs take turns, so a process that is left is known to be this one's.
        grade.has_left_a_process |= !args.program.is_empty() && supervisor.end_strays();
        meter(done.fetch_add(1, Ordering::Relaxed) + 1, &escaped(&student.name));
        (student.clone(), grade)
    };
    if args.program.is_empty() {
        return Ok(students.par_iter().with_max_len(1).map(grade).collect());
    }
    Ok(students.iter().map(grade).collect())
}

fn students(args: &GradeArgs, scratch: &Path) -> Result<Vec<Student>, Refusal> {
    let cannot_read = |path: &Path, error| {
        wrong_call(format!("cannot read `{}`: {}", path.display(), files::reason(&error)))
    };
    if let Some(path) = &args.class {
        let students = class::students(path, scratch).map_err(|error| cannot_read(path, error))?;
        let none = || wrong_call(format!("`{}` holds no submission", path.display()));
        return Some(students).filter(|students| !students.is_empty()).ok_or_else(none);
    }
    for path in &args.submissions {
        path.metadata().map_err(|error| cannot_read(path, error))?;
    }
    let paths = [&args.submissions[..], &args.each].concat();
    let paths = if paths.is_empty() { vec![PathBuf::from(".")] } else { paths };
    Ok(paths.iter().map(|path| Student::at(path, path.display().to_string())).collect())
}

fn named_program(args: &GradeArgs, student: &Student) -> Result<Subject, Obstacle> {
    let folder = &student.parts[0].path;
    if !folder.is_dir() {
        return Err(Obstacle::NotStarted(format!(
            "cannot start in `{}`: there is no such folder",
            folder.display()
        )));
    }
    Ok(Subject::named(args.game, folder, &args.program, args.limits(false)))
}

fn build_reference(builder: &Builder, path: &Path) -> Result<Subject, Refusal> {
    let unusable =
        |why: &str| wrong_call(format!("the reference `{}` cannot be used: {why}", path.display()));
    path.metadata().map_err(|error| unusable(&files::reason(&error)))?;
    builder.build(&Student::at(path, String::new()).parts).map_err(|obstacle| {
        unusable(
            format!(
                "{} {}",
                obstacle.summary(),
                obstacle.details().first().map_or("", String::as_str)
            )
            .trim_end(),
        )
    })
}
