//! The C++ files of a submission as a whole: which programs they hold, and what each is compiled from.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::declarations::Declarations;
use super::includes::Includes;
use crate::grade::game::Game;
use crate::grade::submission::binding;
use crate::grade::submission::dependencies::{Dependencies, without_namesakes};
use crate::grade::submission::language::is_header;
use crate::grade::submission::outline::{Class, Method};
use crate::grade::submission::sources::Source;
use crate::grade::submission::versions::{Version, merit_of_program};

/// Windows takes a file's name in any letter case.
static FILE_NAME: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?i)"sg(in|out)\.txt""#).unwrap());

/// The files, under one reading of their includes. Each is known by its place in `sources`.
pub struct Project<'a> {
    pub sources: &'a [Source],
    declarations: &'a [Declarations],
    includes: Includes<'a>,
    dependencies: Dependencies<'a>,
}

/// Where the build of one version starts.
pub struct Start<'a> {
    pub project: &'a Project<'a>,
    /// Same's `main`, or the file that defines the board's methods.
    host: usize,
    /// The files with a `main` that use the board. One may be broken, or hold what the board needs.
    mains: Vec<usize>,
}

/// The files to compile. The calls to the board are added to the first.
pub type Units = Vec<usize>;

/// Every version that the projects hold. Two that have the same files count as one.
pub fn versions<'a>(projects: &'a [Project<'a>], game: Game) -> Vec<Version<Start<'a>>> {
    let (mut versions, mut seen) = (Vec::new(), HashSet::new());
    for project in projects {
        let starts = if game == Game::Same { project.programs() } else { project.boards() };
        for (file, class, start) in starts {
            let ways = start.ways(&[]);
            let files = project.reach(&ways[0]);
            let merit = if game == Game::Same {
                Some(merit_of_program(project.sources, &files))
            } else {
                let classes = project.classes(&start.files(file));
                let own = classes.iter().filter(|own| own.name == class);
                own.filter_map(|own| binding::merit(own, &classes)).max()
            };
            let is_sideline =
                [file, start.host].iter().any(|&own| project.sources[own].is_sideline());
            if let Some(merit) = merit
                && seen.insert((class, BTreeSet::from_iter(files)))
            {
                versions.push(Version {
                    file,
                    class: class.to_owned(),
                    merit,
                    is_sideline,
                    parts: start,
                });
            }
        }
    }
    versions
}

impl Start<'_> {
    /// The ways to build it without the `broken` files, the leanest first.
    pub fn ways(&self, broken: &[usize]) -> Vec<Units> {
        let project = self.project;
        let mut seeds = vec![vec![self.host]];
        for &main in &self.mains {
            let includes_host = project.reach(&[main]).contains(&self.host);
            let is_apart = !includes_host && project.is_unit(self.host);
            seeds.push(if is_apart { vec![main, self.host] } else { vec![main] });
        }
        let mut ways = Vec::new();
        for is_generous in [false, true] {
            for seed in &seeds {
                let units = project.completed(seed.clone(), broken, is_generous);
                if !ways.contains(&units) {
                    ways.push(units);
                }
            }
        }
        ways
    }

    /// `first`, and then every file that one of the ways reads.
    pub fn files(&self, first: usize) -> Vec<usize> {
        self.project.reach(&[vec![first], self.ways(&[]).concat()].concat())
    }
}

impl<'a> Project<'a> {
    /// One for each reading of the includes.
    pub fn all(sources: &'a [Source], declarations: &'a [Declarations]) -> Vec<Project<'a>> {
        let project = |includes: Includes<'a>| {
            let dependencies = Dependencies::new(sources, |file| includes.of(file));
            Project { sources, declarations, includes, dependencies }
        };
        Includes::readings(sources).into_iter().map(project).collect()
    }

    /// The classes of these files, with the methods that are defined in them. A method that is only
    /// declared would not link.
    pub fn classes(&self, files: &[usize]) -> Vec<Class> {
        let all = || files.iter().map(|&file| &self.declarations[file]);
        let definitions: Vec<_> = all().flat_map(|file| &file.definitions).collect();
        let completed = |file: &Declarations, mut class: Class| {
            let declared = file.declared.iter().filter(|(owner, _)| *owner == class.name);
            let defined =
                declared.filter_map(|(owner, method)| as_defined(owner, method, &definitions));
            class.methods.extend(defined);
            for param in class.methods.iter_mut().flat_map(|method| &mut method.params) {
                let mut aliases = all().flat_map(|file| &file.aliases);
                if let Some((_, meaning)) = aliases.find(|(name, _)| *name == param.type_name) {
                    param.type_name.clone_from(meaning);
                }
            }
            class
        };
        without_namesakes(
            all().map(|file| {
                file.classes.iter().map(|class| completed(file, class.clone())).collect()
            }),
        )
    }

    /// The classes of these files, and those that the same program has and does not use.
    pub fn classes_around(&self, files: &[usize]) -> Vec<Class> {
        self.classes(&self.dependencies.around(files))
    }

    /// Each file with a `main`.
    fn programs(&'a self) -> Vec<(usize, &'a str, Start<'a>)> {
        let start = |host| (host, "", Start { project: self, host, mains: Vec::new() });
        self.files().filter(|&file| self.has_main(file)).map(start).collect()
    }

    /// Each class that might be the board, after its file, and once for each file that implements it.
    fn boards(&'a self) -> Vec<(usize, &'a str, Start<'a>)> {
        const MOST_MAINS: usize = 2;
        let mut boards = Vec::new();
        for (home, file) in self.declarations.iter().enumerate() {
            for class in &file.classes {
                let declared = || file.declared.iter().filter(|(owner, _)| *owner == class.name);
                let mut methods = class.methods.iter().chain(declared().map(|(_, method)| method));
                if !methods.any(binding::is_like_insert) {
                    continue;
                }
                let users = self.dependencies.users(home);
                let implements = |&user: &usize| {
                    let is_declared = |defined| {
                        declared().any(|(owner, method)| signature(owner, method) == defined)
                    };
                    self.is_unit(user) && self.signatures(user).any(is_declared)
                };
                let mut hosts: Vec<usize> = users.iter().copied().filter(implements).collect();
                hosts.sort_by_key(|&host| Reverse(self.kinship(host, &[home])));
                if hosts.is_empty() {
                    hosts.push(home);
                }
                let mains = users.into_iter().filter(|&user| self.has_main(user));
                let mains: Vec<usize> = mains.take(MOST_MAINS).collect();
                for host in hosts {
                    let start = Start { project: self, host, mains: mains.clone() };
                    boards.push((home, class.name.as_str(), start));
                }
            }
        }
        boards
    }

    /// Adds to `units` the files that define what they lack.
    fn completed(&self, mut units: Units, broken: &[usize], is_generous: bool) -> Units {
        loop {
            let reached = self.reach(&units);
            let defined: HashSet<_> =
                reached.iter().flat_map(|&file| self.signatures(file)).collect();
            let is_free = |file: &usize| !reached.contains(file) && !broken.contains(file);
            let is_needed = |&file: &usize| {
                let mut new = self.signatures(file).filter(|defines| !defined.contains(defines));
                // A second copy of a file defines mostly what is there already.
                2 * new.clone().count() > self.signatures(file).count()
                    && new.any(|defines| self.is_wanted(defines, file, &reached, is_generous))
            };
            let others = self.files().filter(|&file| self.is_unit(file) && !self.has_main(file));
            let needed = others.filter(is_free).filter(is_needed);
            match needed.min_by_key(|&file| Reverse(self.kinship(file, &reached))) {
                Some(file) => units.push(file),
                None => return units,
            }
        }
    }

    /// Whether the `reached` files declare something that `file` defines. If `is_generous`, it is
    /// enough that they name it, in case its declaration could not be read.
    fn is_wanted(
        &self,
        defined: Signature,
        file: usize,
        reached: &[usize],
        is_generous: bool,
    ) -> bool {
        let (class, name, _) = defined;
        // Another assignment may have a class of the same name, which it declares in its own header.
        let mut shared = self.reach(&[file]).into_iter().filter(|own| reached.contains(own));
        let declares_class =
            |own: usize| self.declarations[own].classes.iter().any(|known| known.name == class);
        if name.starts_with("operator") && class.is_empty() {
            shared.next().is_some()
        } else if reached.iter().copied().any(declares_class) {
            shared.any(declares_class)
        } else if is_generous {
            let word = if class.is_empty() { name } else { class };
            reached.iter().any(|&own| self.sources[own].names(word))
        } else {
            let mut prototypes = reached.iter().flat_map(|&own| &self.declarations[own].prototypes);
            prototypes.any(|declared| declared == name)
        }
    }

    /// How likely `file` is to belong with `others`, as `Player.cpp` does with `Player.h`.
    fn kinship(&self, file: usize, others: &[usize]) -> impl Ord + use<> {
        let source = &self.sources[file];
        let kinship = |&other: &usize| {
            let other = &self.sources[other];
            (source.stem().eq_ignore_ascii_case(other.stem()), source.nearness(other))
        };
        (!source.is_sideline(), others.iter().map(kinship).max())
    }

    /// Whether the units mean the same if they are compiled as one. They might not if a file has a
    /// name of its own, such as a `static` variable, that another file uses too.
    pub fn can_be_joined(&self, units: &Units) -> bool {
        let files = self.reach(units);
        files.iter().all(|&file| {
            let Declarations { statics, macros, .. } = &self.declarations[file];
            let is_shared = |name: &String| {
                files.iter().any(|&other| other != file && self.sources[other].names(name))
            };
            // Names like _CRT_SECURE_NO_WARNINGS only speak to Visual Studio.
            let leaks =
                |name: &String| name == "NDEBUG" || (!name.starts_with('_') && is_shared(name));
            let leaks_a_macro = self.is_unit(file) && macros.iter().any(leaks);
            !leaks_a_macro && !statics.iter().any(is_shared)
        })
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
        self.includes.mended(file, &text, root) + "\n"
    }

    /// These files, and all that they include.
    pub fn reach(&self, files: &[usize]) -> Vec<usize> {
        self.dependencies.reach(files.iter().copied())
    }

    fn signatures(&self, file: usize) -> impl Iterator<Item = Signature<'a>> + Clone + use<'a> {
        self.declarations[file].definitions.iter().map(|(class, method)| signature(class, method))
    }

    pub fn files(&self) -> std::ops::Range<usize> {
        0..self.sources.len()
    }

    fn has_main(&self, file: usize) -> bool {
        self.declarations[file].main.is_some()
    }

    /// Whether it is a file to compile, and not a header.
    fn is_unit(&self, file: usize) -> bool {
        !is_header(&self.sources[file].path)
    }
}

/// A method as its class declares it, with the parameters' names from its definition.
fn as_defined(class: &str, declared: &Method, definitions: &[&(String, Method)]) -> Option<Method> {
    let types = |method: &Method| -> Vec<String> {
        method.params.iter().map(|param| param.type_name.replace("std::", "")).collect()
    };
    let candidates = || {
        definitions
            .iter()
            .filter(|(owner, method)| signature(owner, method) == signature(class, declared))
    };
    let (_, defined) =
        candidates().find(|(_, method)| types(method) == types(declared)).or(candidates().next())?;
    let mut method = declared.clone();
    for (param, named) in method.params.iter_mut().zip(&defined.params) {
        param.name.clone_from(&named.name);
    }
    Some(method)
}

/// A class, a name and a number of parameters.
type Signature<'a> = (&'a str, &'a str, usize);

fn signature<'a>(class: &'a str, method: &'a Method) -> Signature<'a> {
    (class, &method.name, method.params.len())
}
