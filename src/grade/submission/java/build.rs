//! Compiles a Java submission, which BoardshHarness.java then calls by reflection.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::PathBuf;

use walkdir::WalkDir;

use super::declarations::{self, Declarations};
use crate::grade::game::Game;
use crate::grade::marks::Obstacle;
use crate::grade::process::{Ending, Program};
use crate::grade::subject::{Structure, Subject};
use crate::grade::submission::binding::Binding;
use crate::grade::submission::dependencies::{Dependencies, without_namesakes};
use crate::grade::submission::outline::{Class, read_description};
use crate::grade::submission::setup::{Setup, no_main};
use crate::grade::submission::sources::{Source, words_of};
use crate::grade::submission::versions::{self, Version};
use crate::grade::submission::workshop::{Workshop, compile_error, find_tool, words};
use crate::grade::submission::{calls, structure};

const HARNESS: &str = include_str!("../harness/BoardshHarness.java");
/// These make Java start quickly, and write nothing outside its folder.
const QUICK_START: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xss16m"];

/// Java takes no notice of HOME and TMPDIR, and a submission may write only in its working folder.
const PROPERTIES: [&str; 3] = ["-Dfile.encoding=UTF-8", "-Duser.home=.", "-Djava.io.tmpdir=."];

pub struct Tools {
    javac: PathBuf,
    java: PathBuf,
    /// Holds the harness, compiled once for all submissions.
    pub workshop: Workshop,
}

impl Tools {
    pub fn find(setup: &Setup) -> Result<Tools, Obstacle> {
        let workshop = Workshop::new(setup.confinement.clone())?;
        let harness = workshop.write("BoardshHarness.java", HARNESS)?;
        let needed = "a Java submission needs javac and java (11 or later)";
        let (javac, workshop) = find_tool(words!["javac"], needed, |javac| {
            let workshop = workshop.with_tool(javac);
            workshop.try_tool(compile_call(javac, [&harness]))?;
            Ok((javac.to_owned(), workshop))
        })?;
        find_tool(words!["java"], needed, |java| {
            let workshop = workshop.with_tool(java);
            let tools = Tools { javac: javac.clone(), java: java.to_owned(), workshop };
            let call = tools.call(&tools.workshop, &[], words!["BoardshHarness", "describe"]);
            tools.workshop.try_tool(call)?;
            Ok(tools)
        })
    }

    fn call(&self, workshop: &Workshop, options: &[&str], rest: Vec<OsString>) -> Vec<OsString> {
        let folders = [workshop.path("classes"), self.workshop.path("classes")];
        let class_path = std::env::join_paths(folders).unwrap_or_default();
        let options = QUICK_START.iter().chain(options).map(OsString::from).collect();
        let start =
            [words![&self.java, "-cp", class_path], PROPERTIES.map(OsString::from).into()].concat();
        [start, options, rest].concat()
    }
}

/// `-proc:none` keeps the compiler from running any of the submission's code.
fn compile_call<'a>(
    javac: &std::path::Path,
    files: impl IntoIterator<Item = &'a PathBuf>,
) -> Vec<OsString> {
    let mut call = words![
        javac,
        "-encoding",
        "UTF-8",
        "-parameters",
        "-proc:none",
        "-nowarn",
        "-d",
        "classes"
    ];
    call.extend(QUICK_START.map(|option| format!("-J{option}").into()));
    call.extend(files.into_iter().map(OsString::from));
    call
}

pub fn build(setup: &Setup, tools: &Tools, sources: &[Source]) -> Result<Subject, Obstacle> {
    let files: Vec<Declarations> = sources.iter().map(declarations::read).collect();
    let outlines: Vec<Vec<Class>> = files.iter().map(|file| file.classes.clone()).collect();
    let [near, far] = [false, true].map(|looks_far| {
        Dependencies::new(sources, |file| files_named_by(file, sources, &files, looks_far))
    });
    let mut versions = if setup.game == Game::Same {
        let mains = (0..sources.len()).filter(|&file| outlines[file].iter().any(has_main));
        let merit = |file| versions::merit_of_program(sources, &far.reach([file]));
        mains.map(|file| Version::new(sources, file, "", merit(file))).collect()
    } else {
        versions::of_boards(sources, &far, &outlines)
    };
    // A syntax error may have hidden the class or `main`, and the compiler explains that better.
    let is_lost = versions.is_empty();
    if is_lost {
        versions.push(Version::new(sources, 0, "", 0));
    }
    versions::build_best(setup, sources, versions, |version| {
        let mut ways = vec![near.reach([version.file]), far.reach([version.file])];
        ways.dedup();
        if is_lost {
            ways = vec![(0..sources.len()).collect()];
        }
        let around = versions::classes_around(version.file, &near, &outlines);
        tools.workshop.build_submission(|own| {
            compile(tools, own, sources, &files, &ways)?;
            let at_start = &outlines[version.file];
            let ([steady, timed], structure) =
                programs(own, setup, tools, &version.class, at_start, around)?;
            let functions =
                ways.concat().into_iter().flat_map(|file| files[file].functions.clone());
            let mut subject = own.subject(steady, structure, sources, functions.collect());
            subject.timed = timed;
            Ok(subject)
        })
    })
}

fn has_main(class: &Class) -> bool {
    class.methods.iter().any(|method| method.name == "main")
}

/// For each class that `file` names, the nearest file that declares it. Unless it `looks_far`, that
/// has to lie beside it or in a package that it names, since another assignment's `Stack` or `Point`
/// would hide the library's.
fn files_named_by(
    file: usize,
    sources: &[Source],
    files: &[Declarations],
    looks_far: bool,
) -> Vec<usize> {
    let (source, own) = (&sources[file], &files[file]);
    let is_in_sight = |&other: &usize| {
        let package = &files[other].package;
        looks_far
            || source.folder() == sources[other].folder()
            || (!package.is_empty() && own.code.contains(package))
    };
    let in_sight: Vec<usize> = (0..sources.len()).filter(is_in_sight).collect();
    let mut seen: HashSet<&str> = own.classes.iter().map(|class| class.name.as_str()).collect();
    let declaring = |name: &str| {
        let declares = |&other: &usize| files[other].outer.iter().any(|class| class == name);
        let likelihood = |&other: &usize| {
            let is_imported = own.code.contains(&format!("{}.{name};", files[other].package));
            (is_imported, source.nearness(&sources[other]), sources[other].stem() == name)
        };
        in_sight.iter().copied().rev().filter(declares).max_by_key(likelihood)
    };
    words_of(&own.code).filter(|word| seen.insert(word)).filter_map(declaring).collect()
}

/// Compiles the first of these lists of files that has no errors.
fn compile(
    tools: &Tools,
    workshop: &Workshop,
    sources: &[Source],
    files: &[Declarations],
    ways: &[Vec<usize>],
) -> Result<(), Obstacle> {
    let write = |&file: &usize| {
        let source = &sources[file];
        let name = files[file].public.as_deref().unwrap_or(source.stem());
        workshop.write_source(&format!("{}{name}.java", source.folder()), &source.text)
    };
    let mut errors = Vec::new();
    for way in ways {
        let paths: Vec<PathBuf> = way.iter().map(write).collect::<Result<_, _>>()?;
        let ran = workshop.run(compile_call(&tools.javac, &paths));
        if ran.ending == Ending::Succeeded {
            return Ok(());
        }
        match compile_error(&ran) {
            error @ Obstacle::NotBuilt { .. } => errors.push(error),
            other => return Err(other),
        }
    }
    Err(errors.into_iter().min_by_key(|error| error.details().len()).unwrap_or_else(no_main))
}

/// The steady and the timed way to run what has been compiled in `workshop`. `at_start` are the classes
/// of the version's own file, and `around` are those of its whole program, with some that were not needed.
fn programs(
    workshop: &Workshop,
    setup: &Setup,
    tools: &Tools,
    board: &str,
    at_start: &[Class],
    around: Vec<Class>,
) -> Result<([Program; 2], Structure), Obstacle> {
    let classes = describe(tools, workshop);
    let all_classes = without_namesakes([classes.clone(), around]);
    let (call, structure) = if setup.game == Game::Same {
        let is_at_start = |class: &&Class| at_start.iter().any(|own| own.name == class.name);
        let mains = classes.iter().filter(|class| has_main(class));
        let name = &mains.rev().max_by_key(is_at_start).ok_or_else(no_main)?.address;
        let built_from = format!("Java, run from the class {name}.");
        (words![name], structure::of_same(&all_classes, built_from))
    } else {
        let binding = Binding::find(&classes, board)?;
        let call = [words!["BoardshHarness", "play"], calls::for_harness(&binding)].concat();
        let built_from = format!("Java, the class {}.", binding.class.address);
        (call, structure::of_player_board(&all_classes, &binding, built_from))
    };
    let program = |options: &[&str], rest| {
        workshop.program(tools.call(workshop, options, rest), setup.feed(), setup.limits)
    };
    // Interpreted code is slow, but as slow in its first millisecond as in its last.
    Ok(([program(&[], call.clone()), program(&["-Xint"], call)], structure))
}

fn describe(tools: &Tools, workshop: &Workshop) -> Vec<Class> {
    let folder = workshop.path("classes");
    let class_name = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&folder).ok()?.to_str()?;
        Some(OsString::from(path.strip_suffix(".class")?.replace(['/', '\\'], ".")))
    };
    let names =
        WalkDir::new(&folder).sort_by_file_name().into_iter().flatten().filter_map(class_name);
    let call = words!["BoardshHarness", "describe"].into_iter().chain(names).collect();
    read_description(&workshop.run(tools.call(workshop, &[], call)).stdout)
}
