//! g++ or clang++, and what it can do.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::grade::marks::Obstacle;
use crate::grade::process::set_mode;
use crate::grade::submission::setup::Setup;
use crate::grade::submission::workshop::{Workshop, find_tool, words};

macro_rules! harness_file {
    ($name:literal) => {
        include_str!(concat!("../harness/", $name))
    };
}

const FILES: [(&str, &str); 8] = [
    ("zeros.cpp", harness_file!("zeros.cpp")),
    ("harness.h", harness_file!("harness.h")),
    ("boardsh_harness.h", harness_file!("harness.h")),
    ("boardsh_windows.h", harness_file!("windows.h")),
    ("boardsh_common.h", harness_file!("common.h")),
    ("harness.cpp", harness_file!("harness.cpp")),
    ("pauses.cpp", harness_file!("pauses.cpp")),
    ("steady.cpp", harness_file!("steady.cpp")),
];

/// Each is used if the compiler knows it. They let through what Visual Studio lets through, and
/// keep a missing `return` from being a crash.
const LENIENT: [&str; 7] = [
    "-fpermissive",
    "-fno-lifetime-dse",
    "-fno-unreachable-traps",
    "-fno-strict-return",
    "-Wno-narrowing",
    "-Wno-return-type",
    "-Wno-register",
];
const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all -fno-sanitize=vptr -fno-omit-frame-pointer -g1";
/// libstdc++ then stops at the first misuse of a container or an iterator.
pub const CHECKED_CONTAINERS: &str = "-D_GLIBCXX_DEBUG";
const ZEROED: &str = "-ftrivial-auto-var-init=zero";
/// Before version 16, clang demands this as well.
const ZEROED_ANYWAY: &str = "-ftrivial-auto-var-init=zero -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang";
const SCRAMBLED: &str = "-ftrivial-auto-var-init=pattern";

/// What a build is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Memory starts as zeros.
    Steady,
    /// Memory starts as something else, and the sanitizers watch.
    JunkFilled,
    /// Memory starts as zeros, and the sanitizers watch.
    Sanitized,
}

pub struct Compiler {
    path: PathBuf,
    lenient: Vec<&'static str>,
    zeroed: &'static str,
    scrambled: &'static str,
    /// Why the sanitizers do not work on this machine, if that is so.
    pub why_no_sanitizers: Option<String>,
    /// Holds the harness, compiled once for all submissions.
    pub workshop: Workshop,
}

impl Compiler {
    pub fn find(setup: &Setup) -> Result<Compiler, Obstacle> {
        let workshop = Workshop::new(setup.confinement.clone())?;
        for (name, text) in FILES {
            workshop.write(name, text)?;
        }
        workshop.write("empty.cpp", "int main() { delete new int; }\n")?;
        let names = env::var_os("CXX").map_or(words!["g++", "clang++", "c++"], |name| vec![name]);
        let needed = "a C++ submission needs g++ or clang++, or the compiler that $CXX names";
        let (path, workshop) = find_tool(names, needed, |path| {
            let workshop = workshop.with_tool(path);
            let mut call = words![path, "-std=c++14", "-O1", "-c"];
            call.extend(words!["harness.cpp", "pauses.cpp", "steady.cpp", "zeros.cpp"]);
            workshop.try_tool(call)?;
            Ok((path.to_owned(), workshop))
        })?;

        let with = |flags: &str, rest: Vec<OsString>| {
            [
                words![&path, "-Werror", "empty.cpp"],
                flags.split(' ').map(OsString::from).collect(),
                rest,
            ]
            .concat()
        };
        let knows = |flags: &&str| workshop.try_tool(with(flags, words!["-fsyntax-only"])).is_ok();
        let lenient = LENIENT.into_iter().filter(knows).collect();
        let zeroed = [ZEROED, ZEROED_ANYWAY].into_iter().find(knows).unwrap_or("");
        let scrambled = Some(SCRAMBLED).filter(knows).unwrap_or("");
        // Under a debugger or a limit on address space they link, and then cannot run.
        let try_sanitizers = || {
            let probe = workshop.path(&format!("probe{}", env::consts::EXE_SUFFIX));
            workshop.try_tool(with(SANITIZERS, words!["-o", &probe]))?;
            make_executable(&probe).map_err(|error| error.to_string())?;
            workshop.try_tool(words![probe])
        };
        let why_no_sanitizers = try_sanitizers().err();
        Ok(Compiler { path, lenient, zeroed, scrambled, why_no_sanitizers, workshop })
    }

    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The call that makes `program` from `files`, in the `dialect` of C++ given.
    pub fn call(
        &self,
        purpose: Purpose,
        dialect: &str,
        files: &[PathBuf],
        has_harness: bool,
        program: &Path,
    ) -> Vec<OsString> {
        let memory = if purpose == Purpose::JunkFilled { self.scrambled } else { self.zeroed };
        let is_watched = purpose != Purpose::Steady && self.why_no_sanitizers.is_none();
        let flags = [
            dialect,
            memory,
            if is_watched { SANITIZERS } else { "-g1" },
            "-O0 -w -pipe -fno-access-control",
        ];

        let mut call = words![&self.path, "-I", self.workshop.path(""), "-o", program];
        call.extend(
            flags
                .iter()
                .chain(&self.lenient)
                .flat_map(|flags| flags.split_whitespace())
                .map(OsString::from),
        );
        call.push(self.workshop.path("pauses.o").into());
        call.extend(has_harness.then(|| self.workshop.path("harness.o").into()));
        call.extend((purpose == Purpose::Steady).then(|| self.workshop.path("steady.o").into()));
        call.extend((purpose == Purpose::Sanitized).then(|| self.workshop.path("zeros.o").into()));
        call.extend(words!["-x", "c++"]);
        call.extend(files.iter().map(OsString::from));
        call
    }
}

/// A confined linker may change no permissions, so it leaves that to boardsh.
pub fn make_executable(program: &Path) -> std::io::Result<()> {
    set_mode(program, 0o700)
}
