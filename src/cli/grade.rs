//! `boardsh grade`.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::args::ColorChoice;
use super::grade_args::{Format, GameName, GradeArgs};
use super::{meter, status};
use crate::files::{self, Destination};
use crate::grade::{Assignment, Check, DRIVER, Grade, Grader, Origin, Program, Supervisor, report};
use crate::interrupt;
use crate::render::{Style, Text, escaped};
use crate::signals;
use crate::syntax::closest;

pub fn run(args: &GradeArgs, color: ColorChoice) -> u8 {
    let (assignment, checks) = match plan(args) {
        Ok(plan) => plan,
        Err(message) => return status::complain(status::WRONG_CALL, &message),
    };
    if args.driver {
        return status::print(DRIVER.as_bytes());
    }
    if args.list {
        let lines: String =
            checks.iter().map(|check| format!("{:20} {}\n", check.name, check.rule)).collect();
        return status::print(lines.as_bytes());
    }
    if let Some(folder) = &args.emit {
        return emit(args, &checks, folder).map_or_else(
            |message| status::complain(status::FAILURE, &message),
            |()| status::SUCCESS,
        );
    }

    let class = grade_class(args, assignment, &checks);
    if interrupt::is_requested() {
        return status::INTERRUPTED;
    }
    let printed = match written_report(args, &checks, &class, color) {
        Ok(report) => status::print(&report),
        Err(error) => status::complain(status::FAILURE, &error.to_string()),
    };
    if let Err(message) = keep_failures(args, &class) {
        return status::complain(status::FAILURE, &message);
    }
    let start_errors: Vec<&str> =
        class.iter().filter_map(|(_, grade)| grade.start_error()).collect();
    if start_errors.len() == class.len() {
        return status::complain(status::WRONG_CALL, start_errors[0]);
    }
    let all_passed = class.iter().all(|(_, grade)| grade.score() == checks.len());
    if printed == status::SUCCESS && !all_passed { status::FAILURE } else { printed }
}

/// The checks to run, or what is wrong with the call.
fn plan(args: &GradeArgs) -> Result<(Assignment, Vec<Check>), String> {
    let assignment = match args.game {
        GameName::Same if args.driver || args.origin.is_some() => {
            return Err("--driver and --origin are for `grade players`".into());
        }
        GameName::Same => Assignment::Same,
        GameName::Players => Assignment::Players(args.origin.unwrap_or(Origin::One)),
    };
    if args.format == Format::Gradescope && !args.each.is_empty() {
        return Err(
            "Gradescope takes one submission at a time; with --each, use --format csv or text"
                .into(),
        );
    }
    let mut checks = Check::all(assignment, args.seed, args.cases as usize);
    let random_games = checks.pop_if(|last| last.name == "random");
    for path in &args.case_files {
        let check = Check::from_file(assignment, path)?;
        if checks.iter().any(|earlier| earlier.name == check.name) {
            return Err(format!("two case files would both be named `{}`", check.name));
        }
        checks.push(check);
    }
    checks.extend(random_games);

    let names = || checks.iter().map(|check| check.name.as_str());
    if let Some(unknown) =
        args.only.iter().chain(&args.skip).find(|name| !names().any(|known| known == *name))
    {
        let help = closest(unknown, names())
            .map_or("--list shows them".to_owned(), |meant| format!("did you mean `{meant}`?"));
        return Err(format!("no check is named `{unknown}`; {help}"));
    }
    checks.retain(|check| {
        (args.only.is_empty() || args.only.contains(&check.name))
            && !args.skip.contains(&check.name)
    });
    if checks.is_empty() {
        return Err("--only and --skip leave no check to run".into());
    }
    Ok((assignment, checks))
}

/// Each folder's name and grade. Without `--each` the one folder is the caller's.
fn grade_class<'c>(
    args: &GradeArgs,
    assignment: Assignment,
    checks: &'c [Check],
) -> Vec<(String, Grade<'c>)> {
    signals::leave_time_to_tidy_up();
    let supervisor = Supervisor::new();
    let folders = if args.each.is_empty() { &[PathBuf::from(".")][..] } else { &args.each };
    let (meter, checks_done) = (meter::progress_bar(), AtomicUsize::new(0));
    // A CSV shows no inputs, so it need not wait for them to be shrunk.
    let shrinks = args.format != Format::Csv || args.out.is_some();
    let grade_folder = |folder: &PathBuf| {
        let name = folder.display().to_string();
        let on_check = || {
            let done = checks_done.fetch_add(1, Ordering::Relaxed) + 1;
            meter(done as f64 / (folders.len() * checks.len()) as f64, &escaped(&name));
        };
        let program = Program::new(&args.program, folder, args.timeout);
        let mut grade = Grader::new(assignment, &program, shrinks).grade(checks, &on_check);
        grade.has_left_a_process |= supervisor.end_strays();
        (name, grade)
    };
    folders.iter().map(grade_folder).collect()
}

fn written_report(
    args: &GradeArgs,
    checks: &[Check],
    class: &[(String, Grade)],
    color: ColorChoice,
) -> csv::Result<Vec<u8>> {
    if args.format == Format::Csv {
        return report::csv(checks, class);
    }
    let mut text = Text::new(color.applies(io::stdout().is_terminal()));
    for (folder, grade) in class {
        match args.format {
            Format::Gradescope => _ = text.push(&report::gradescope(grade)),
            _ if args.each.is_empty() => report::text(grade, &mut text),
            _ => {
                text.styled(Style::Strong, &format!("== {} ==", escaped(folder))).end_line();
                report::text(grade, &mut text);
                text.end_line();
            }
        }
    }
    Ok(text.into_string().into_bytes())
}

fn keep_failures(args: &GradeArgs, class: &[(String, Grade)]) -> Result<(), String> {
    let Some(out) = &args.out else { return Ok(()) };
    for (folder, grade) in class.iter().filter(|(_, grade)| grade.start_error().is_none()) {
        // Only plain names are kept of a folder's path, so that nothing lands outside `out`.
        let names = Path::new(folder)
            .components()
            .filter(|part| matches!(part, std::path::Component::Normal(_)));
        let folder = out.join(names.collect::<PathBuf>());
        for (check, failure) in grade.failures() {
            write_into(args, &folder, &format!("{}.txt", check.name), &failure.case.input())?;
        }
    }
    Ok(())
}

fn emit(args: &GradeArgs, checks: &[Check], folder: &Path) -> Result<(), String> {
    for check in checks {
        for (case, number) in check.cases.iter().zip(1..) {
            write_into(args, folder, &format!("{}-{number}.txt", check.name), &case.input())?;
            write_into(
                args,
                folder,
                &format!("{}-{number}.expected", check.name),
                case.model_output(),
            )?;
        }
    }
    Ok(())
}

fn write_into(args: &GradeArgs, folder: &Path, name: &str, contents: &str) -> Result<(), String> {
    let path = folder.join(name);
    let write = || {
        fs::create_dir_all(folder)?;
        let destination = Destination::resolve(&path)?;
        let program = args.program.iter().map(Path::new);
        if args
            .case_files
            .iter()
            .map(PathBuf::as_path)
            .chain(program)
            .any(|input| destination.is(input))
        {
            return Err(io::Error::other("it is an input of this run"));
        }
        destination.write(contents.as_bytes())
    };
    write().map_err(|error| files::cannot_write(&path, &error))
}
