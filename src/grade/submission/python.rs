//! Python submissions, which harness.py imports.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::binding::Binding;
use super::outline::read_description;
use super::setup::Setup;
use super::sources::Source;
use super::workshop::{Workshop, compile_error, find_tool, words};
use super::{calls, structure};
use crate::grade::game::Game;
use crate::grade::marks::Obstacle;
use crate::grade::process::{Ending, Program};
use crate::grade::subject::{Subject, later};
use crate::language::syntax::decode_whole;

const HARNESS: &str = include_str!("harness/harness.py");

/// `# -*- coding: cp1252 -*-`, which is no longer true of the copy.
static CODING_LINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^#.*coding[:=].*$").unwrap());

pub struct Tools {
    python: PathBuf,
    pub workshop: Workshop,
}

impl Tools {
    pub fn find(setup: &Setup) -> Result<Tools, Obstacle> {
        let workshop = Workshop::new(setup.confinement.clone())?;
        let needed = "a Python submission needs python3 (3.9 or later)";
        find_tool(words!["python3", "python"], needed, |on_path| {
            let python = real_python(on_path)?;
            let workshop = workshop.with_tool(&python);
            let check = "import sys; sys.exit('it is too old' if sys.version_info < (3, 9) else 0)";
            workshop.try_tool(words![&python, "-c", check])?;
            Ok(Tools { python, workshop })
        })
    }
}

/// What is on the PATH is often a script that is slow, and that reads the teacher's settings to
/// find the real Python. So it is asked once, unconfined, and it runs no code of a student's.
fn real_python(on_path: &Path) -> Result<PathBuf, String> {
    let ask = ["-I", "-c", "import sys; print(sys.executable)"];
    let answer = Command::new(on_path).args(ask).output().map_err(|error| error.to_string())?;
    if !answer.status.success() {
        return Err(decode_whole(&answer.stderr).trim().to_owned());
    }
    Ok(decode_whole(&answer.stdout).trim().into())
}

pub fn build(
    workshop: &Workshop,
    setup: &Setup,
    tools: &Tools,
    sources: &[Source],
) -> Result<Subject, Obstacle> {
    for source in sources {
        workshop.write_source(&source.path, &CODING_LINE.replace(&source.text, "#"))?;
    }
    let harness = workshop.write("boardsh_harness.py", HARNESS)?;
    let call = |mode: &str, rest: Vec<OsString>| {
        [words![&tools.python, "-B", "-u", "-Xutf8", &harness, mode, workshop.sources()], rest]
            .concat()
    };
    let described = workshop
        .run(call("describe", sources.iter().map(|source| (&source.path).into()).collect()));
    if described.ending != Ending::Succeeded {
        return Err(compile_error(&described));
    }
    let classes = read_description(&described.stdout);
    let errors: Vec<String> = described
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("error\t"))
        .map(str::to_owned)
        .collect();
    let program = |words| {
        workshop.program(words, setup.feed(), setup.limits).with_variable("PYTHONHASHSEED", "0")
    };

    let built = if setup.game == Game::Same {
        let entry =
            |source: &Source| (source.path.clone(), program(call("run", words![&source.path])));
        setup.first_that_reports(sources.iter().map(entry).collect()).map(|(file, program)| {
            (program, structure::of_same(&classes, format!("Python, run from {file}.")))
        })
    } else {
        Binding::find(&classes).map(|binding| {
            let built_from = format!("Python, imported from {}.", binding.class.address);
            (
                program(call("play", calls::for_harness(&binding))),
                structure::of_player_board(&classes, &binding, built_from),
            )
        })
    };
    // A file with a syntax error matters only if the program needs it.
    let starts = |program: &Program| program.run(&setup.easy_input()).ending == Ending::Succeeded;
    if !errors.is_empty() && !built.as_ref().is_ok_and(|(program, _)| starts(program)) {
        return Err(Obstacle::NotBuilt {
            summary: "It does not compile.".to_owned(),
            lines: errors,
        });
    }
    let (program, structure) = built?;
    let mut subject = workshop.subject(program.clone(), structure);
    // Sets of strings then come in another order.
    subject.junk_filled = later(|| Ok(program.with_variable("PYTHONHASHSEED", "2704")));
    Ok(subject)
}
