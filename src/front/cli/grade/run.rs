//! From the arguments of `boardsh grade` to its exit status.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::args::{Format, GradeArgs};
use super::output::Writer;
use super::refusal::{Refusal, wrong_call};
use crate::base::diagnostic::counted;
use crate::base::interrupt;
use crate::front::cli::args::ColorChoice;
use crate::front::cli::{meter, status};
use crate::grade::{
    Assignment, AssignmentFile, Builder, Class, Confinement, Grade, Grader, Obstacle, Student,
    Subject, Supervisor, class, private_folder, sandbox,
};
use crate::show::escaped;
use crate::system::{files, signals};

/// Under Gradescope, where boardsh is root, a submission runs as `nobody`. The reference runs as
/// another user without a name, so that neither can read the other's files.
const STUDENT_USER: u32 = 65534;
const REFERENCE_USER: u32 = 65533;

pub fn run(args: &GradeArgs, color: ColorChoice) -> u8 {
    match try_run(args, color) {
        _ if interrupt::is_requested() => status::INTERRUPTED,
        Ok(status) => status,
        Err(refusal) => status::complain(refusal.status, &refusal.message),
    }
}

fn try_run(args: &GradeArgs, color: ColorChoice) -> Result<u8, Refusal> {
    args.check().map_err(wrong_call)?;
    let file =
        args.assignment.as_deref().map(AssignmentFile::read).transpose().map_err(wrong_call)?;
    let assignment =
        Assignment::new(&args.choices(), file.unwrap_or_default()).map_err(wrong_call)?;
    if args.list {
        let lines =
            assignment.checks.iter().map(|check| format!("{:20} {}\n", check.name, check.rule));
        return Ok(status::print(lines.collect::<String>().as_bytes()));
    }
    if let Some(folder) = &args.emit {
        if assignment.reference.is_some() {
            return Err(wrong_call(
                "--emit writes boardsh's own answers, so it does not go with a `reference`",
            ));
        }
        Writer::new(args, &assignment).write_all(folder, assignment.examples())?;
        return Ok(status::SUCCESS);
    }

    if args.has_submissions() && !args.trust {
        refuse_to_run_unconfined()?;
    }
    signals::leave_time_to_tidy_up();
    let supervisor = Supervisor::new();
    let status = grade_and_report(args, assignment, &supervisor, color);
    supervisor.end_strays();
    status
}

fn grade_and_report(
    args: &GradeArgs,
    mut assignment: Assignment,
    supervisor: &Supervisor,
    color: ColorChoice,
) -> Result<u8, Refusal> {
    let program =
        (!args.program.is_empty()).then(|| Subject::named(args.game, &args.program, args.limits()));
    if let Some(program) = &program {
        assignment.restrict_to(program).map_err(wrong_call)?;
    }
    let unpacked = private_folder(&std::env::temp_dir());
    let unpacked = unpacked.map_err(|error| wrong_call(Obstacle::from(error).summary()))?;
    let (students, has_unread_code) = match &args.class {
        Some(download) => {
            let class = read_class(args, download, unpacked.path())?;
            (class.students, class.unread.iter().any(|unread| unread.may_hold_code))
        }
        None => (named_students(args)?, false),
    };
    let writer = Writer::new(args, &assignment);
    writer.check_pages(&students)?;

    let mut class = grade_all(args, &assignment, &students, program.as_ref())?;
    if let [(_, only)] = &mut class[..] {
        only.has_left_a_process |= supervisor.end_strays();
    }
    if interrupt::is_requested() {
        return Ok(status::INTERRUPTED);
    }
    if args.class.is_some() {
        for (student, grade) in class.iter().filter(|(_, grade)| !grade.remarks.is_empty()) {
            say(&format!("note: {}: {}", student.name, grade.remarks.join(" ")));
        }
    }
    let printed = writer.print_report(&class, color)?;
    writer.write_files(&class)?;

    if let Some(Obstacle::NotStarted(why)) = &class[0].1.obstacle {
        return Err(wrong_call(why));
    }
    if let Some(fault) = class.iter().find_map(|(_, grade)| grade.machine_fault()) {
        return Err(wrong_call(fault));
    }
    let is_all_well = !has_unread_code && class.iter().all(|(_, grade)| grade.is_perfect());
    Ok(if printed == status::SUCCESS && !is_all_well { status::FAILURE } else { printed })
}

fn refuse_to_run_unconfined() -> Result<(), Refusal> {
    let Some(why) = sandbox::why_unavailable() else { return Ok(()) };
    Err(wrong_call(format!(
        "this system cannot keep a submission away from your files: {why}. \
         Add --trust if the code is your own, or if you are grading in a container"
    )))
}

/// Says how the download was read, since a wrong reading would cost students their marks.
fn read_class(args: &GradeArgs, download: &Path, scratch: &Path) -> Result<Class, Refusal> {
    let name = download.display();
    let class = class::list(download, scratch)
        .and_then(|entries| Class::of(entries, args.layout))
        .map_err(|why| wrong_call(format!("cannot read `{name}` as a class: {why}")))?;
    if args.layout.is_none() {
        let (layout, count) = (class.layout, counted(class.students.len(), "student"));
        say(&format!("Read `{name}` as {layout} (--layout {}): {count}.", layout.word()));
    }
    for unread in &class.unread {
        let label = if unread.may_hold_code { "warning: not read" } else { "Not read" };
        say(&format!("{label}, since it belongs to no student: {}", unread.path));
    }
    Ok(class)
}

/// Tells the teacher something, apart from the report.
fn say(line: &str) {
    let _ = writeln!(std::io::stderr(), "{}", escaped(line));
}

/// One for each SUBMISSION, or one for the PROGRAM.
fn named_students(args: &GradeArgs) -> Result<Vec<Student>, Refusal> {
    if !args.program.is_empty() {
        let call = args.program.join(" ".as_ref());
        return Ok(vec![Student::named(&call.to_string_lossy(), "")]);
    }
    for path in &args.submissions {
        path.metadata().map_err(|error| {
            wrong_call(format!("cannot read `{}`: {}", path.display(), files::reason(&error)))
        })?;
    }
    Ok(args.submissions.iter().map(|path| Student::at(path)).collect())
}

fn grade_all<'a>(
    args: &GradeArgs,
    assignment: &'a Assignment,
    students: &[Student],
    program: Option<&Subject>,
) -> Result<Vec<(Student, Grade<'a>)>, Refusal> {
    let reference = assignment.reference.as_deref();
    let reference = reference.map(|path| build_reference(args, path)).transpose()?;
    let shrinks = args.format() != Format::Csv || args.out.is_some() || args.feedback.is_some();
    let grader = Grader { assignment, reference: reference.as_ref(), shrinks };
    grader.fault_of_reference().map_or(Ok(()), |fault| Err(wrong_call(fault)))?;

    let builder = builder(args, STUDENT_USER, args.trust);
    let (meter, done) = (meter::steps(students.len()), AtomicUsize::new(0));
    let grade = |student: &Student| {
        let mut remarks = student.remarks.clone();
        let mut grade = match program {
            Some(program) => grader.grade(program),
            None => match builder.build(&student.entries, &mut remarks) {
                Ok(subject) => grader.grade(&subject),
                Err(obstacle) => Grade::of_obstacle(obstacle, &assignment.checks),
            },
        };
        grade.remarks = remarks;
        meter(done.fetch_add(1, Ordering::Relaxed) + 1, &escaped(&student.name));
        (student.clone(), grade)
    };
    Ok(students.par_iter().with_max_len(1).map(grade).collect())
}

fn builder(args: &GradeArgs, user: u32, is_trusted: bool) -> Builder {
    let user = (args.format() == Format::Gradescope).then_some(user);
    Builder::new(args.game, args.limits(), Confinement::new(user, is_trusted))
}

fn build_reference(args: &GradeArgs, path: &Path) -> Result<Subject, Refusal> {
    let unusable =
        |why: &str| wrong_call(format!("the reference `{}` cannot be used: {why}", path.display()));
    path.metadata().map_err(|error| unusable(&files::reason(&error)))?;
    // It is the teacher's own code, so it is trusted.
    let built =
        builder(args, REFERENCE_USER, true).build(&Student::at(path).entries, &mut Vec::new());
    built.map_err(|obstacle| unusable(&obstacle.in_one_line()))
}
