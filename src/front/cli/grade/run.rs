//! From the arguments of `boardsh grade` to its exit status.

use std::path::Path;

use super::args::{Format, GradeArgs};
use super::gradebook::{Gradebook, Member};
use super::output::Writer;
use super::refusal::{Refusal, wrong_call};
use super::{marking, records};
use crate::base::diagnostic::{counted, listed};
use crate::base::interrupt;
use crate::front::cli::args::ColorChoice;
use crate::front::cli::status::{self, say};
use crate::grade::report::{self, Row};
use crate::grade::rubric::{AdjustmentFile, Adjustments, Score};
use crate::grade::{
    Assignment, AssignmentFile, Class, Game, Grade, Layout, Obstacle, Origin, Student, Subject,
    Supervisor, class, private_folder,
};
use crate::system::{files, signals};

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
        args.run.assignment.as_deref().map(AssignmentFile::read).transpose().map_err(wrong_call)?;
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

    if args.has_submissions() {
        args.run.check_confinement().map_err(wrong_call)?;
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
    let program = (!args.program.is_empty())
        .then(|| Subject::named(args.game, &args.program, args.run.limits()));
    if let Some(program) = &program {
        assignment.restrict_to(program).map_err(wrong_call)?;
    }
    let unpacked = private_folder(&std::env::temp_dir());
    let unpacked = unpacked.map_err(|error| wrong_call(Obstacle::from(error).summary()))?;
    let mut book = Gradebook::new(args.feedback_folder().map_or_else(Vec::new, records::read_all));
    let mut has_unread_code = false;
    if let Some(download) = &args.class {
        let class = read_class(args, download, unpacked.path())?;
        if assignment.rubric.late_penalty > 0.0 && class.layout != Layout::Canvas {
            say(
                "note: only Canvas's download says who was late; give the item `late-penalty` in --adjust",
            );
        }
        has_unread_code = class.unread.iter().any(|unread| unread.may_hold_code);
        book.add_download(download, class, args.student.as_deref(), unpacked.path())?;
    }
    for student in named_students(args)? {
        book.add_named(student, args.student.as_deref())?;
    }
    book.members.sort_by_cached_key(|member| member.place_in_class(&args.submissions));
    let adjustments = read_adjustments(args, &assignment, &book)?;
    let writer = Writer::new(args, &assignment);
    writer.check(&book)?;
    writer.write_copies(&mut book)?;

    let grades = marking::grade_all(args, &assignment, &mut book.members, program.as_ref())?;
    let mut class = Vec::new();
    for ((member, grade), adjustments) in book.members.into_iter().zip(grades).zip(&adjustments) {
        let mut row = row(member, grade, &assignment, adjustments);
        row.grade.debug_call = debug_call(args, &assignment, row.student());
        class.push(row);
    }
    if let [only] = &mut class[..] {
        only.grade.has_left_a_process |= supervisor.end_strays();
    }
    if interrupt::is_requested() {
        return Ok(status::INTERRUPTED);
    }
    say_notes(args, &class);
    let in_call: Vec<&Row> = class.iter().filter(|row| row.is_in_call).collect();
    let printed = writer.print_report(&in_call, color)?;
    writer.write_files(&class)?;

    if let Some(Obstacle::NotStarted(why)) = &in_call[0].grade.obstacle {
        return Err(wrong_call(why));
    }
    if let Some(fault) = in_call.iter().find_map(|row| row.grade.machine_fault()) {
        return Err(wrong_call(fault));
    }
    let is_all_well = !has_unread_code && in_call.iter().all(|row| row.grade.is_perfect());
    Ok(if printed == status::SUCCESS && !is_all_well { status::FAILURE } else { printed })
}

/// The adjustments for each member of `book`. All faulty rows are named at once.
fn read_adjustments(
    args: &GradeArgs,
    assignment: &Assignment,
    book: &Gradebook,
) -> Result<Vec<Adjustments>, Refusal> {
    let file = args.adjust.as_deref().map(AdjustmentFile::read).transpose().map_err(wrong_call)?;
    let file = file.unwrap_or_default();
    if let Some(warning) = &file.warning {
        say(&format!("warning: {warning}"));
    }
    let sorted = file.by_student(&book.students(), &assignment.checks, &assignment.rubric);
    sorted.map_err(|mut complaints| {
        let last = complaints.pop().unwrap_or_default();
        complaints.iter().for_each(|complaint| say(&format!("error: {complaint}")));
        wrong_call(last)
    })
}

fn row<'a>(
    member: Member,
    grade: Option<Grade<'a>>,
    assignment: &'a Assignment,
    adjustments: &Adjustments,
) -> Row<'a> {
    let (is_in_call, is_current) = (member.is_in_call(), grade.is_some());
    let mut grade = grade.unwrap_or_else(|| {
        let why = "It has no result for these checks and this boardsh; grade the class again.";
        Grade::of_obstacle(Obstacle::Machine(why.to_owned()), &assignment.checks)
    });
    let record = member.record;
    if record.substitute.is_none() {
        grade.remarks.splice(..0, record.student.remarks.clone());
    }
    let score = Score::new(&grade, record.student.is_late, &assignment.rubric, adjustments);
    Row { record, grade, score, is_in_call, is_current }
}

/// How a student opens their program in `boardsh debug`. Someone who gets a report from a teacher runs
/// that in their own folder, and has no file that says how the assignment differs.
fn debug_call(args: &GradeArgs, assignment: &Assignment, student: &Student) -> Option<String> {
    let is_for_others =
        args.is_for_several() || args.student.is_some() || args.format() == Format::Gradescope;
    let needs_file = !assignment.dialect.is_boardshs_own();
    if !args.has_submissions() || assignment.reference.is_some() || (is_for_others && needs_file) {
        return None;
    }
    let game = if args.game == Game::Same { "same" } else { "players" };
    let mut call = format!(
        "boardsh debug {game} {}",
        if is_for_others { ".".to_owned() } else { quoted(&student.name) }
    );
    if let Some(file) = args.run.assignment.as_ref().filter(|_| needs_file) {
        call += &format!(" --assignment {}", quoted(&file.to_string_lossy()));
    }
    match assignment.origin {
        Some(Origin::Zero) => call += " --origin 0",
        Some(Origin::One) => call += " --origin 1",
        _ => {}
    }
    if args.run.trust && !is_for_others {
        call += " --trust";
    }
    Some(call)
}

/// A path as one word of a shell's command.
fn quoted(path: &str) -> String {
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    if path.chars().all(|letter| letter.is_alphanumeric() || "./_-+".contains(letter)) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}

/// Says what the teacher should know, even if they read neither the notes nor the index.
fn say_notes(args: &GradeArgs, class: &[Row]) {
    let labels = |rows: Vec<&Row>| {
        listed(&rows.iter().map(|row| row.student().label()).collect::<Vec<String>>())
    };
    let outdated: Vec<&Row> = class.iter().filter(|row| !row.is_current).collect();
    if !outdated.is_empty() && args.feedback_folder().is_some() {
        say(&format!(
            "warning: the index has no marks for {}, who have no result for these checks and \
             this boardsh; grade the class again",
            labels(outdated)
        ));
    }
    if args.class.is_none() {
        return;
    }
    let absent: Vec<&Row> = class.iter().filter(|row| !row.is_in_call).collect();
    if !absent.is_empty() && args.student.is_none() {
        say(&format!("note: not in this download, but kept in the index: {}", labels(absent)));
    }
    for row in class.iter().filter(|row| row.is_in_call) {
        let remarks: Vec<String> =
            row.grade.remarks.iter().cloned().chain(row.note_on_substitute()).collect();
        if !remarks.is_empty() {
            say(&format!("note: {}: {}", row.student().name, remarks.join(" ")));
        }
    }
    for group in report::copies(class) {
        say(&format!("note: equal but for comments and spacing: {}", labels(group)));
    }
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
