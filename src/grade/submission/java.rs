//! Java submissions, which BoardshHarness.java calls by reflection.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::LazyLock;

use regex_lite::Regex;
use walkdir::WalkDir;

use super::binding::Binding;
use super::outline::{Class, read_description};
use super::setup::{Setup, no_main};
use super::sources::Source;
use super::workshop::{Workshop, compile_error, find_tool, words};
use super::{calls, structure};
use crate::grade::game::Game;
use crate::grade::marks::Obstacle;
use crate::grade::process::Ending;
use crate::grade::subject::Subject;

const HARNESS: &str = include_str!("harness/BoardshHarness.java");
/// These make Java start quickly, and write nothing outside its folder.
const QUICK_START: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xss16m"];

/// Java takes no notice of HOME and TMPDIR, and a submission may write only in its working folder.
const PROPERTIES: [&str; 3] = ["-Dfile.encoding=UTF-8", "-Duser.home=.", "-Djava.io.tmpdir=."];

/// A string is matched too, so that a `/*` inside one starts no comment.
static COMMENT_OR_STRING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?s)/\*.*?\*/|//[^\n]*|""".*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'"#)
        .unwrap()
});
static PUBLIC_CLASS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"(?m)^public\s+(?:(?:final|abstract)\s+)*(?:class|record|enum|interface)\s+([^\s{<(]+)",
    )
    .unwrap()
});
static PACKAGE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^\s*package\s+([^\s;]+)").unwrap());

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

pub fn build(
    workshop: &Workshop,
    setup: &Setup,
    tools: &Tools,
    sources: &[Source],
) -> Result<Subject, Obstacle> {
    let first_errors = compile(tools, workshop, sources)?;
    let classes = describe(tools, workshop);
    let program = |options: &[&str], rest| {
        workshop.program(tools.call(workshop, options, rest), setup.feed(), setup.limits)
    };

    let built = if setup.game == Game::Same {
        let has_main = |class: &&Class| class.methods.iter().any(|method| method.name == "main");
        let entry = |class: &Class| (class.address.clone(), program(&[], words![&class.address]));
        setup.first_that_reports(classes.iter().filter(has_main).map(entry).collect()).map(
            |(name, _)| {
                (
                    words![&name],
                    structure::of_same(&classes, format!("Java, run from the class {name}.")),
                )
            },
        )
    } else {
        Binding::find(&classes).map(|binding| {
            let call = [words!["BoardshHarness", "play"], calls::for_harness(&binding)].concat();
            (
                call,
                structure::of_player_board(
                    &classes,
                    &binding,
                    format!("Java, the class {}.", binding.class.address),
                ),
            )
        })
    };
    let (call, structure) = built.map_err(|obstacle| first_errors.unwrap_or(obstacle))?;
    let mut subject = workshop.subject(program(&[], call.clone()), structure);
    // Interpreted code is slow, but as slow in its first millisecond as in its last.
    subject.timed = program(&["-Xint"], call);
    Ok(subject)
}

/// Compiles what it can. A file with errors, such as a JUnit test, is left out, and those errors
/// are returned in case the file turns out to be needed.
fn compile(
    tools: &Tools,
    workshop: &Workshop,
    sources: &[Source],
) -> Result<Option<Obstacle>, Obstacle> {
    const MOST_ROUNDS: usize = 3;
    // Of two files for one class, the likelier is taken, and named as Java demands.
    let mut files: BTreeMap<(String, String), PathBuf> = BTreeMap::new();
    for source in sources.iter().filter(|source| source.name() != "module-info.java") {
        let code = COMMENT_OR_STRING.replace_all(&source.text, "");
        let found = |pattern: &Regex| pattern.captures(&code).map(|found| found[1].to_owned());
        let name =
            found(&PUBLIC_CLASS).map_or(source.name().to_owned(), |class| format!("{class}.java"));
        let path = format!("{}{name}", source.path.strip_suffix(source.name()).unwrap_or(""));
        let class = (found(&PACKAGE).unwrap_or_default(), name);
        if !files.contains_key(&class) && !code.contains("import org.junit") {
            files.insert(class, workshop.write_source(&path, &source.text)?);
        }
    }
    let mut first_errors = None;
    for _ in 0..MOST_ROUNDS {
        let ran = workshop.run(compile_call(&tools.javac, files.values()));
        if ran.ending == Ending::Succeeded {
            return Ok(first_errors);
        }
        match compile_error(&ran) {
            errors @ Obstacle::NotBuilt { .. } => first_errors.get_or_insert(errors),
            other => return Err(other),
        };
        let has_errors = |path: &PathBuf| {
            let place = workshop.as_handed_in(&format!("{}:", path.display()));
            ran.stderr.lines().any(|line| line.starts_with(&place) && line.contains(": error"))
        };
        files.retain(|_, path| !has_errors(path));
        if files.is_empty() {
            break;
        }
    }
    Err(first_errors.unwrap_or_else(no_main))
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
