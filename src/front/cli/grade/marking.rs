//! Gets a grade for each student: the one that is remembered if it still holds, or else a new one.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs};

use rayon::prelude::*;

use super::args::{Format, GradeArgs};
use super::folder::checksum;
use super::gradebook::Member;
use super::records;
use super::refusal::{Refusal, wrong_call};
use crate::base::diagnostic::counted;
use crate::base::interrupt;
use crate::front::cli::meter;
use crate::front::cli::status::say;
use crate::grade::class::{fingerprint, fingerprint_of_code};
use crate::grade::{Assignment, Builder, Confinement, Errand, Grade, Grader, Student, Subject};
use crate::show::escaped;
use crate::system::files;

/// Under Gradescope, where boardsh is root, a submission runs as `nobody`. The reference runs as
/// another user without a name, so that neither can read the other's files.
const STUDENT_USER: u32 = 65534;
const REFERENCE_USER: u32 = 65533;

/// A student who is not in this call has no grade, unless one is remembered that still holds.
pub fn grade_all<'a>(
    args: &GradeArgs,
    assignment: &'a Assignment,
    members: &mut [Member],
    program: Option<&Subject>,
) -> Result<Vec<Option<Grade<'a>>>, Refusal> {
    let folder = args.feedback_folder();
    let settings = folder.and_then(|_| fingerprint_of_settings(args, assignment));
    let mut grades = Vec::new();
    for member in members.iter() {
        // Nothing tells whether a PROGRAM has changed.
        let may_have_changed = program.is_some() && member.is_in_call();
        let settings = settings.filter(|_| !may_have_changed);
        grades
            .push(settings.and_then(|settings| member.record.grade(settings, &assignment.checks)));
    }
    let mut pending: Vec<(&mut Member, &mut Option<Grade>)> =
        members.iter_mut().zip(&mut grades).filter(|(member, _)| member.is_in_call()).collect();
    let count = pending.len();
    pending.retain(|(_, grade)| grade.is_none());
    if pending.len() < count {
        let (unchanged, others) = (counted(count - pending.len(), "result"), pending.len());
        say(&format!("{unchanged} remembered, and {others} to grade."));
    }
    if pending.is_empty() {
        return Ok(grades);
    }

    let reference = assignment.reference.as_deref();
    let reference = reference.map(|path| build_reference(args, path)).transpose()?;
    let shows_inputs = matches!(args.format(), Format::Text | Format::Gradescope);
    let shrinks = shows_inputs || args.out.is_some() || !args.feedback.is_empty();
    let grader = Grader { assignment, reference: reference.as_ref(), shrinks };
    grader.fault_of_reference().map_or(Ok(()), |fault| Err(wrong_call(fault)))?;

    let errand = Errand::of(pending.len(), !args.only.is_empty());
    let builder = builder(args, STUDENT_USER, args.run.trust).for_errand(errand);
    let (meter, done) = (meter::steps(pending.len()), AtomicUsize::new(0));
    let grade_one = |(member, place): (&mut Member, &mut Option<Grade<'a>>)| {
        let mut remarks = Vec::new();
        let mut grade = match program {
            Some(program) => grader.grade(program),
            None => match builder.build(&member.entries, &mut remarks) {
                Ok(subject) => grader.grade(&subject),
                Err(obstacle) => Grade::of_obstacle(obstacle, &assignment.checks),
            },
        };
        grade.remarks = remarks;
        // Ctrl-C ends the student's program too, which then seems to have failed.
        let is_sound = grade.machine_fault().is_none() && !interrupt::is_requested();
        if is_sound && let Some((folder, settings)) = folder.zip(settings) {
            member.record.store(&grade, settings);
            if let Err(refusal) = records::save(folder, &member.record) {
                say(&format!("warning: a result is not remembered: {}", refusal.message));
            }
        }
        *place = Some(grade);
        meter(done.fetch_add(1, Ordering::Relaxed) + 1, &escaped(&member.record.student.name));
    };
    pending.into_par_iter().with_max_len(1).for_each(grade_one);
    Ok(grades)
}

/// It stands for all that decides a grade, apart from the student's code. Without boardsh's own
/// file there is none, and so nothing is remembered.
fn fingerprint_of_settings(args: &GradeArgs, assignment: &Assignment) -> Option<u64> {
    let boardsh = checksum(&env::current_exe().and_then(fs::read).ok()?);
    let reference = assignment.reference.as_deref().map(Student::at);
    let reference = reference.map(|reference| fingerprint_of_code(&reference.entries));
    let limits = args.run.limits();
    let machine = (limits.time, limits.memory_mib, args.run.trust, env::var_os("CXX"));
    Some(fingerprint((boardsh, assignment.what_is_tried(), reference, machine)))
}

fn builder(args: &GradeArgs, user: u32, is_trusted: bool) -> Builder {
    let user = (args.format() == Format::Gradescope).then_some(user);
    Builder::new(args.game, args.run.limits(), Confinement::new(user, is_trusted))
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
