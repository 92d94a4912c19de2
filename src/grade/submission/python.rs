//! Python submissions, which harness.py imports.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use regex_lite::Regex;

use super::binding::{Binding, no_board};
use super::dependencies::Dependencies;
use super::outline::{Class, read_description, read_functions};
use super::setup::Setup;
use super::sources::{Source, words_of};
use super::versions::{self, Version};
use super::workshop::{Workshop, compile_error, find_tool, words};
use super::{calls, structure};
use crate::grade::game::Game;
use crate::grade::marks::Obstacle;
use crate::grade::process::Ending;
use crate::grade::subject::{Subject, later};
use crate::language::syntax::decode_whole;

const HARNESS: &str = include_str!("harness/harness.py");
const TRACER: &str = include_str!("harness/boardsh_tracer.py");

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

pub fn build(setup: &Setup, tools: &Tools, sources: &[Source]) -> Result<Subject, Obstacle> {
    // Python compiles nothing, so one copy of the sources serves every version.
    tools.workshop.build_submission(|workshop| {
        for source in sources {
            workshop.write_source(&source.path, &CODING_LINE.replace(&source.text, "#"))?;
        }
        build_in(workshop, setup, tools, sources)
    })
}

fn build_in(
    workshop: &Workshop,
    setup: &Setup,
    tools: &Tools,
    sources: &[Source],
) -> Result<Subject, Obstacle> {
    let harness = workshop.write("boardsh_harness.py", HARNESS)?;
    workshop.write("boardsh_tracer.py", TRACER)?;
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
    let classes_of = |source: &Source| -> Vec<Class> {
        classes.iter().filter(|class| class.address == source.path).cloned().collect()
    };
    let outlines: Vec<Vec<Class>> = sources.iter().map(classes_of).collect();
    let dependencies = Dependencies::new(sources, |file| imported_by(file, sources));
    let files: Vec<usize> = (0..sources.len()).collect();

    let versions = if setup.game == Game::Same {
        let merit = |file| versions::merit_of_program(sources, &dependencies.reach([file]));
        files.iter().map(|&file| Version::new(sources, file, "", merit(file))).collect()
    } else {
        versions::of_boards(sources, &dependencies, &outlines)
    };
    if versions.is_empty() {
        let errors = syntax_errors(&described.stdout, sources, &files);
        return Err(errors.unwrap_or_else(|| no_board(&classes)));
    }
    versions::build_best(setup, sources, versions, |version| {
        let classes = versions::classes_around(version.file, &dependencies, &outlines);
        let path = &sources[version.file].path;
        let (words, structure) = if setup.game == Game::Same {
            let built_from = format!("Python, run from {path}.");
            (call("run", words![path]), structure::of_same(&classes, built_from))
        } else {
            let binding = Binding::find(&classes, &version.class)?;
            let built_from = format!("Python, imported from {path}.");
            let structure = structure::of_player_board(&classes, &binding, built_from);
            (call("play", calls::for_harness(&binding)), structure)
        };
        let program = workshop.program(words, setup.feed(), setup.limits);
        let steady = program.clone().with_variable("PYTHONHASHSEED", "0");
        // A file with a syntax error matters only if the program needs it.
        let imported = dependencies.reach([version.file]);
        if let Some(errors) = syntax_errors(&described.stdout, sources, &imported)
            && steady.run(&setup.easy_input()).ending != Ending::Succeeded
        {
            return Err(errors);
        }
        let piece = structure::piece_class(&classes);
        let (name, methods) =
            piece.map(|piece| (piece.name, piece.touch_methods)).unwrap_or_default();
        let traced = steady.clone().with_variable("BOARDSH_TRACED", "1");
        let traced = traced.with_variable("BOARDSH_PIECE", name);
        let traced = traced.with_variable("BOARDSH_TOUCH", methods.join(" "));
        let mut subject =
            workshop.subject(steady, structure, sources, read_functions(&described.stdout));
        subject.traced = later(|| Ok(traced));
        let can_fork = setup.game != Game::Same && cfg!(unix);
        subject.batch_time = can_fork.then_some(Duration::from_millis(1500));
        // Sets of strings then come in another order.
        subject.junk_filled = later(|| Ok(program.with_variable("PYTHONHASHSEED", "2704")));
        Ok(subject)
    })
}

/// For each name in the imports of `file`, the nearest module or package that has it.
fn imported_by(file: usize, sources: &[Source]) -> Vec<usize> {
    let source = &sources[file];
    let module = |name: &str| {
        let package = format!("/{name}/__init__.py");
        let has_name = |&other: &usize| {
            sources[other].stem() == name || format!("/{}", sources[other].path).ends_with(&package)
        };
        let modules = (0..sources.len()).rev().filter(has_name);
        modules.max_by_key(|&other| source.nearness(&sources[other]))
    };
    let is_import = |line: &&str| matches!(words_of(line).next(), Some("import" | "from"));
    source.text.lines().filter(is_import).flat_map(words_of).filter_map(module).collect()
}

/// The errors that the harness's `description` gives for these files, if there are any.
fn syntax_errors(description: &str, sources: &[Source], files: &[usize]) -> Option<Obstacle> {
    let is_in_files = |error: &&str| {
        files.iter().any(|&file| error.starts_with(&format!("{}:", sources[file].path)))
    };
    let errors = description.lines().filter_map(|line| line.strip_prefix("error\t"));
    let lines: Vec<String> = errors.filter(is_in_files).map(str::to_owned).collect();
    let summary = "It does not compile.".to_owned();
    (!lines.is_empty()).then_some(Obstacle::NotBuilt { summary, lines })
}
