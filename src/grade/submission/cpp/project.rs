//! The C++ files of a submission as a whole: what includes what, and what must be compiled.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::declarations::{self, Declarations};
use crate::grade::submission::outline::{Class, Method};
use crate::grade::submission::sources::Source;

static INCLUDE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?m)^[ \t]*#[ \t]*include[ \t]*([<"])([^>"\n]+)[>"]"#).unwrap());
/// Windows takes a file's name in any letter case.
static FILE_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?i)"sg(in|out)\.txt""#).unwrap());

const WINDOWS_HEADERS: [&str; 10] = [
    "stdafx.h",
    "pch.h",
    "targetver.h",
    "framework.h",
    "tchar.h",
    "sdkddkver.h",
    "conio.h",
    "windows.h",
    "crtdbg.h",
    "vld.h",
];
/// `<string.h>` is the library's, also beside a student's `String.h`.
const LIBRARY_HEADERS: [&str; 6] =
    ["string.h", "math.h", "time.h", "stdio.h", "stdlib.h", "assert.h"];

pub struct Project<'a> {
    pub sources: &'a [Source],
    declarations: Vec<Declarations>,
}

/// The files to compile, by their place in `sources`. The calls to the board are added to `host`.
#[derive(Clone, PartialEq, Eq)]
pub struct Units {
    pub host: usize,
    pub others: Vec<usize>,
}

impl<'a> Project<'a> {
    pub fn of(sources: &'a [Source]) -> Project<'a> {
        Project {
            sources,
            declarations: sources.iter().map(|source| declarations::read(&source.text)).collect(),
        }
    }

    /// Every class, with the methods that are defined anywhere. One that is only declared would not link.
    pub fn classes(&self) -> Vec<Class> {
        let mut classes = Vec::new();
        for file in &self.declarations {
            for mut class in file.classes.iter().cloned() {
                let declared = file.declared.iter().filter(|(owner, _)| *owner == class.name);
                class
                    .methods
                    .extend(declared.filter_map(|(owner, method)| self.as_defined(owner, method)));
                for param in class.methods.iter_mut().flat_map(|method| &mut method.params) {
                    let mut aliases = self.declarations.iter().flat_map(|file| &file.aliases);
                    if let Some((_, meaning)) = aliases.find(|(name, _)| *name == param.type_name) {
                        param.type_name.clone_from(meaning);
                    }
                }
                classes.push(class);
            }
        }
        classes
    }

    /// A method as its class declares it, with the parameters' names from its definition.
    fn as_defined(&self, class: &str, declared: &Method) -> Option<Method> {
        let definitions = || self.declarations.iter().flat_map(|file| &file.definitions);
        let types = |method: &Method| -> Vec<String> {
            method.params.iter().map(|param| param.type_name.replace("std::", "")).collect()
        };
        let candidates = || {
            definitions()
                .filter(|(owner, method)| signature(owner, method) == signature(class, declared))
        };
        let (_, defined) = candidates()
            .find(|(_, method)| types(method) == types(declared))
            .or(candidates().next())?;
        let mut method = declared.clone();
        for (param, named) in method.params.iter_mut().zip(&defined.params) {
            param.name.clone_from(&named.name);
        }
        Some(method)
    }

    /// The ways to build the board's class, the leanest first. The student's own `main` comes
    /// last: it may be broken, but it may also hold what the class needs.
    pub fn units_for_class(&self, class: &Class) -> Vec<Units> {
        let declares = |file: &usize| {
            self.declarations[*file].classes.iter().any(|own| own.name == class.name)
        };
        let Some(home) = self.files().find(declares) else { return Vec::new() };
        let defines = |file: &usize| {
            self.declarations[*file].definitions.iter().any(|(owner, _)| *owner == class.name)
        };
        let users = || self.files().filter(|&file| self.reach(file).contains(&home));
        let implementation = users().find(|file| defines(file) && self.is_unit(*file));
        let with_main = users().filter(|&file| self.has_main(file)).take(2);

        let mut ways: Vec<Units> = Vec::new();
        for host in [implementation.unwrap_or(home)].into_iter().chain(with_main) {
            let units = self.units_around(host);
            if !ways.contains(&units) {
                ways.push(units);
            }
        }
        ways
    }

    /// The ways to build a whole program: those that write a report come first.
    pub fn units_for_program(&self) -> Vec<Units> {
        let mut ways: Vec<Units> = self
            .files()
            .filter(|&file| self.has_main(file))
            .map(|file| self.units_around(file))
            .collect();
        let mentions = |file: usize| self.sources[file].text.to_lowercase().contains("sgout");
        let reports =
            |units: &Units| units.all().any(|unit| self.reach(unit).into_iter().any(mentions));
        ways.sort_by_key(|units| (!mentions(units.host), !reports(units)));
        ways.truncate(2);
        ways
    }

    /// `host`, and each file that defines something which is mentioned and not yet defined.
    fn units_around(&self, host: usize) -> Units {
        let mut units = Units { host, others: Vec::new() };
        loop {
            let reached: BTreeSet<usize> = units.all().flat_map(|unit| self.reach(unit)).collect();
            let is_name = |letter: char| letter.is_alphanumeric() || letter == '_';
            let words: HashSet<&str> = reached
                .iter()
                .flat_map(|&file| self.sources[file].text.split(|letter| !is_name(letter)))
                .collect();
            let defined: HashSet<_> =
                reached.iter().flat_map(|&file| self.signatures(file)).collect();
            let is_needed = |&file: &usize| {
                let is_mentioned = |(class, name, _): &Signature| {
                    name.starts_with("operator")
                        || words.contains(if class.is_empty() { name } else { class })
                };
                let is_new = |signature: &Signature| !defined.contains(signature);
                // A second copy of a file defines mostly what is there already.
                let new = self.signatures(file).filter(is_new).count();
                self.is_unit(file)
                    && !reached.contains(&file)
                    && !self.has_main(file)
                    && 2 * new > self.signatures(file).count()
                    && self
                        .signatures(file)
                        .filter(is_new)
                        .any(|signature| is_mentioned(&signature))
            };
            let Some(needed) = self.files().find(is_needed) else { return units };
            units.others.push(needed);
        }
    }

    /// The text of a file as it is compiled, with every line where it was. Its includes name files
    /// that exist, below `root`; and its `main` is `int` and has the name given.
    pub fn mended(&self, file: usize, root: &Path, main_name: &str) -> String {
        let mut text = self.sources[file].text.clone();
        if let Some(head) = self.declarations[file].main.clone() {
            let line_ends = "\n".repeat(text[head.clone()].matches('\n').count());
            text.replace_range(head, &format!("int {line_ends}{main_name}"));
        }
        let text = FILE_NAME.replace_all(&text, |found: &Captures| {
            if found[1].eq_ignore_ascii_case("in") { "\"sgIn.txt\"" } else { "\"sgOut.txt\"" }
        });
        let mend_include = |found: &Captures| match self.resolve(file, found) {
            Some(included) => {
                format!("#include \"{}\"", root.join(&self.sources[included].path).display())
            }
            None if WINDOWS_HEADERS.contains(&base_name(&found[2]).as_str()) => {
                "#include \"boardsh_windows.h\"".to_owned()
            }
            None => found[0].to_owned(),
        };
        INCLUDE.replace_all(&text, mend_include).into_owned() + "\n"
    }

    /// The student's file that an `#include` means: of those with its name in any letter case, the nearest.
    fn resolve(&self, from: usize, include: &Captures) -> Option<usize> {
        let name = base_name(&include[2]);
        if &include[1] == "<" && LIBRARY_HEADERS.contains(&name.as_str()) {
            return None;
        }
        let written = include[2].replace('\\', "/").replace("../", "").to_lowercase();
        let nearness = |&file: &usize| {
            let (path, own) = (&self.sources[file].path, &self.sources[from].path);
            let shared_folders =
                path.split('/').zip(own.split('/')).take_while(|(one, other)| one == other).count();
            let is_beside = path.rsplit_once('/').map(|(folder, _)| folder)
                == own.rsplit_once('/').map(|(folder, _)| folder);
            (
                path.to_lowercase().ends_with(&written),
                is_beside,
                shared_folders,
                path.ends_with(&include[2]),
            )
        };
        self.files()
            .rev()
            .filter(|&file| file != from && base_name(&self.sources[file].path) == name)
            .max_by_key(nearness)
    }

    /// A file and all that it includes.
    fn reach(&self, start: usize) -> BTreeSet<usize> {
        let (mut reached, mut waiting) = (BTreeSet::new(), vec![start]);
        while let Some(file) = waiting.pop() {
            if reached.insert(file) {
                let includes = INCLUDE.captures_iter(&self.sources[file].text);
                waiting.extend(includes.filter_map(|include| self.resolve(file, &include)));
            }
        }
        reached
    }

    fn signatures(&self, file: usize) -> impl Iterator<Item = Signature<'_>> {
        self.declarations[file].definitions.iter().map(|(class, method)| signature(class, method))
    }

    fn files(&self) -> std::ops::Range<usize> {
        0..self.sources.len()
    }

    fn has_main(&self, file: usize) -> bool {
        self.declarations[file].main.is_some()
    }

    /// Whether it is a file to compile, and not a header.
    fn is_unit(&self, file: usize) -> bool {
        self.sources[file]
            .path
            .rsplit('.')
            .next()
            .is_some_and(|ending| ending.starts_with(['c', 'C']))
    }
}

impl Units {
    pub fn all(&self) -> impl Iterator<Item = usize> {
        [self.host].into_iter().chain(self.others.iter().copied())
    }
}

/// A class, a name and a number of parameters.
type Signature<'a> = (&'a str, &'a str, usize);

fn signature<'a>(class: &'a str, method: &'a Method) -> Signature<'a> {
    (class, &method.name, method.params.len())
}

fn base_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).trim().to_lowercase()
}
