//! g++ or clang++, what it can do, and what it has made of boardsh's own files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{env, fs, thread};

use crate::grade::marks::Obstacle;
use crate::grade::process::{Ending, Feed, check_room, set_mode};
use crate::grade::submission::cache::Cache;
use crate::grade::submission::setup::{Errand, Setup};
use crate::grade::submission::workshop::{TOOL_LIMITS, Workshop, compile_error, find_tool, words};

macro_rules! harness_file {
    ($name:literal) => {
        include_str!(concat!("../harness/", $name))
    };
}

const FILES: [(&str, &str); 16] = [
    ("harness.h", harness_file!("harness.h")),
    ("boardsh_harness.h", harness_file!("harness.h")),
    ("boardsh_windows.h", harness_file!("windows.h")),
    ("microsoft.h", harness_file!("microsoft.h")),
    ("common.h", harness_file!("common.h")),
    // A precompiled header lies beside its source, so each set of flags has a copy of that.
    (USUAL, harness_file!("usual.h")),
    (USUAL_FOR_STEADY, harness_file!("usual.h")),
    (USUAL_FOR_JUNK, harness_file!("usual.h")),
    ("harness.cpp", harness_file!("harness.cpp")),
    ("pauses.cpp", harness_file!("pauses.cpp")),
    ("stack.cpp", harness_file!("stack.cpp")),
    ("steady.cpp", harness_file!("steady.cpp")),
    (TRACE_HEADER, harness_file!("trace.h")),
    ("trace.cpp", harness_file!("trace.cpp")),
    ("zeros.cpp", harness_file!("zeros.cpp")),
    ("empty.cpp", "int main() { delete new int; }\n"),
];
const TRACE_HEADER: &str = "trace.h";
const USUAL: &str = "usual.h";
const USUAL_FOR_STEADY: &str = "usual-steady.h";
const USUAL_FOR_JUNK: &str = "usual-junk.h";

/// Each object file that is linked into programs, and what it is compiled from.
const HARNESS: (&str, &str) = ("harness.o", "harness.cpp");
const SMALL_OBJECTS: [(&str, &str); 6] = [
    ("trace.o", "trace.cpp"),
    ("pauses.o", "pauses.cpp"),
    ("steady.o", "steady.cpp"),
    ("zeros.o", "zeros.cpp"),
    ("stack-zeros.o", "stack.cpp"),
    ("stack-junk.o", "stack.cpp -DBOARDSH_JUNK"),
];

/// A version of C++, and a header that is included before the student's code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Dialect {
    standard: &'static str,
    header: Option<&'static str>,
}

/// These are tried in turn. The first is the quickest once its header is precompiled. It comes
/// first even when that is not so, since a program has to be the same however it is graded. But a
/// student's names can clash with those of a header, or with names that C++17 added.
pub const DIALECTS: [Dialect; 5] = [
    Dialect { standard: "-std=gnu++17", header: Some(USUAL) },
    Dialect { standard: "-std=gnu++17", header: None },
    Dialect { standard: "-std=gnu++17", header: Some("common.h") },
    Dialect { standard: "-std=gnu++14", header: Some("common.h") },
    Dialect { standard: "-std=gnu++2a", header: Some("common.h") },
];

const EVERY_BUILD: &str = "-O0 -g1 -w -pipe -fno-access-control";
/// Each is used if the compiler knows it. The first makes AddressSanitizer's checks calls, which are
/// quicker to compile. The others let through what Visual Studio lets through, and keep a missing
/// `return` from being a crash.
const LENIENT: [&str; 10] = [
    "--param=asan-instrumentation-with-call-threshold=0",
    "-fpermissive",
    "-fno-lifetime-dse",
    "-fno-unreachable-traps",
    "-fno-strict-return",
    "-fdelayed-template-parsing",
    "-Wno-address-of-temporary",
    "-Wno-narrowing",
    "-Wno-return-type",
    "-Wno-register",
];
const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all -fno-sanitize=vptr -fno-omit-frame-pointer";
/// libstdc++ then stops at the first misuse of a container or an iterator.
const CHECKED_CONTAINERS: &str = "-D_GLIBCXX_DEBUG";
/// The ways to link a program with the sanitizers, of which the first that works is used. With its
/// libraries inside it, a program starts sooner. With `-no-pie` it is loaded at a fixed address, and
/// never by chance where an older AddressSanitizer keeps its own memory.
const LINKINGS: [&str; 3] = [
    "-no-pie -fuse-ld=gold -static-libasan -static-libubsan -static-libstdc++ -static-libgcc",
    "-no-pie",
    "",
];

/// The flags that start local variables as zeros, and those that start them as junk.
type Filling = (&'static str, &'static str);
const JUNK: &str = "-ftrivial-auto-var-init=pattern";
/// With these, stack.cpp does the filling.
const BY_ENTRY_CALL: &str = "-fprofile -mfentry";
/// The first that the compiler knows is used. Before version 16, clang demands the long flag.
const FILLINGS: [Filling; 3] = [
    ("-ftrivial-auto-var-init=zero", JUNK),
    (
        "-ftrivial-auto-var-init=zero -enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang",
        JUNK,
    ),
    (BY_ENTRY_CALL, BY_ENTRY_CALL),
];

/// What a build is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Memory starts as zeros.
    Steady,
    /// Memory starts as something else, and the sanitizers watch.
    JunkFilled,
    /// Memory starts as zeros, and the sanitizers watch.
    Sanitized,
    /// It is like the steady build, and notes the lines that run.
    Traced,
}

impl Purpose {
    pub fn is_watched(self) -> bool {
        matches!(self, Purpose::JunkFilled | Purpose::Sanitized)
    }
}

/// How a program is to be compiled.
#[derive(Clone, Copy)]
pub struct Job {
    pub purpose: Purpose,
    pub dialect: Dialect,
    /// Leaves out the checked containers and the static libraries, with which a few right programs
    /// cannot be built.
    pub is_plain: bool,
}

pub struct Compiler {
    path: PathBuf,
    /// Holds the harness, compiled once for all submissions.
    pub workshop: Workshop,
    cache: Cache,
    lenient: String,
    filling: Filling,
    /// The one of `LINKINGS` that works, or why the sanitizers do not work on this machine.
    pub sanitizers: Result<&'static str, String>,
    /// clang's precompiled headers hold the path of the workshop, so they are of no use later.
    is_gcc: bool,
    /// Whether a header is worth precompiling if the cache lacks it.
    precompiles: bool,
    steady_header: OnceLock<()>,
    junk_header: OnceLock<()>,
}

impl Compiler {
    pub fn find(setup: &Setup) -> Result<Compiler, Obstacle> {
        let workshop = Workshop::new(setup.confinement.clone())?;
        for (name, text) in FILES {
            workshop.write(name, text)?;
        }
        let names = env::var_os("CXX").map_or(words!["g++", "clang++", "c++"], |name| vec![name]);
        let needed = "a C++ submission needs g++ or clang++, or the compiler that $CXX names";
        find_tool(names, needed, |path| {
            Compiler::set_up(path, workshop.with_tool(path), setup.errand)
        })
    }

    fn set_up(path: &Path, workshop: Workshop, errand: Errand) -> Result<Compiler, String> {
        let version = workshop.run(words![path, "--version"]);
        if version.ending != Ending::Succeeded {
            return Err(version.complaint());
        }
        let changed = fs::metadata(path).and_then(|file| file.modified()).ok();
        let mut compiler = Compiler {
            path: path.to_owned(),
            workshop,
            cache: Cache::open((path, changed, &version.stdout, FILES)),
            lenient: String::new(),
            filling: ("", ""),
            sanitizers: Ok(""),
            is_gcc: version.stdout.contains("Free Software Foundation"),
            precompiles: false,
            steady_header: OnceLock::new(),
            junk_header: OnceLock::new(),
        };
        // The harness takes about as long as everything else together.
        let (harness, (flags, sanitizers)) = thread::scope(|scope| {
            let harness = || compiler.make_object(HARNESS);
            let beside = thread::Builder::new().spawn_scoped(scope, harness);
            let rest = (compiler.probe(), compiler.try_sanitizers());
            (beside.ok().and_then(|thread| thread.join().ok()).unwrap_or_else(harness), rest)
        });
        harness?;
        (compiler.lenient, compiler.filling) = flags?;
        compiler.sanitizers = sanitizers;
        // Precompiling takes as long as three builds, so it pays only if more are to come. A student
        // who has run all the checks will run single ones next.
        compiler.precompiles = match errand {
            Errand::SomeChecks => false,
            Errand::OneSubmission => compiler.is_gcc,
            Errand::Class => true,
        };
        Ok(compiler)
    }

    /// Makes the small object files, and finds the lenient flags and the filling that it knows.
    fn probe(&self) -> Result<(String, Filling), String> {
        for object in SMALL_OBJECTS {
            self.make_object(object)?;
        }
        let mut lenient = Vec::new();
        for flag in LENIENT {
            lenient.extend(self.knows(flag)?.then_some(flag));
        }
        for filling in FILLINGS {
            let lacks_stack_file = filling.0 == BY_ENTRY_CALL
                && !cfg!(all(target_os = "linux", target_arch = "x86_64"));
            if !lacks_stack_file && self.knows(filling.0)? {
                return Ok((lenient.join(" "), filling));
            }
        }
        Ok((lenient.join(" "), ("", "")))
    }

    /// It fails if the compiler could not answer, so that no wrong answer gets into the cache.
    fn knows(&self, flags: &str) -> Result<bool, String> {
        let call = self.words(&["-Werror -fsyntax-only empty.cpp", flags]);
        let answer = self.workshop.path("answer");
        if self.cache.fetch(&call, &answer) {
            return Ok(fs::read(&answer).map_err(|error| error.to_string())? == b"true");
        }
        let ran = self.workshop.run(call.clone());
        let is_known = ran.ending == Ending::Succeeded;
        if !is_known && let Obstacle::Machine(why) = compile_error(&ran) {
            return Err(why);
        }
        if fs::write(&answer, is_known.to_string()).is_ok() {
            self.cache.store(&call, &answer);
        }
        Ok(is_known)
    }

    /// Under a debugger or a limit on address space they link, and then cannot run. So the probe
    /// may come from the cache, but is run every time.
    fn try_sanitizers(&self) -> Result<&'static str, String> {
        let try_linking = |linking: &'static str| {
            let name = format!("probe{}", env::consts::EXE_SUFFIX);
            self.make(&name, &["-Werror empty.cpp", SANITIZERS, linking])?;
            let path = self.workshop.path(&name);
            make_executable(&path).map_err(|error| error.to_string())?;
            let probe = self.workshop.program(words![path], Feed::StandardInput, TOOL_LIMITS);
            let ran = probe.with_variable("ASAN_OPTIONS", "").run(&[]);
            if ran.ending == Ending::Succeeded { Ok(linking) } else { Err(ran.complaint()) }
        };
        let [best, second, last] = LINKINGS;
        try_linking(best).or_else(|_| try_linking(second)).or_else(|_| try_linking(last))
    }

    fn make_object(&self, (name, source): (&str, &str)) -> Result<(), String> {
        self.make(name, &["-std=c++14 -O1 -c", source])
    }

    /// Makes a file in the workshop, or fetches it from the cache.
    fn make(&self, name: &str, flags: &[&str]) -> Result<(), String> {
        if self.fetch(name, flags) {
            return Ok(());
        }
        self.workshop.try_tool([self.words(flags), words!["-o", name]].concat())?;
        self.cache.store((name, flags), &self.workshop.path(name));
        Ok(())
    }

    fn fetch(&self, name: &str, flags: &[&str]) -> bool {
        self.cache.fetch((name, flags), &self.workshop.path(name))
            && self.workshop.hand_over(name).is_ok()
    }

    /// The header to include for a job. If it can be precompiled, that is done first.
    fn header(&self, job: Job) -> Option<&'static str> {
        const ROOM_NEEDED: u64 = 512 << 20;
        let (header, once) = match job.purpose {
            _ if job.dialect != DIALECTS[0] || job.is_plain => return job.dialect.header,
            Purpose::Steady | Purpose::Traced => (USUAL_FOR_STEADY, &self.steady_header),
            Purpose::JunkFilled => (USUAL_FOR_JUNK, &self.junk_header),
            // Only a program with a fault needs this build.
            Purpose::Sanitized => return job.dialect.header,
        };
        once.get_or_init(|| {
            let name = format!("{header}.gch");
            let flags = [self.flags(job), vec!["-x c++-header", header]].concat();
            let is_made = match (self.precompiles, self.is_gcc) {
                _ if check_room(&self.workshop.path(""), ROOM_NEEDED).is_err() => false,
                (true, true) => self.make(&name, &flags).is_ok(),
                (true, false) => self
                    .workshop
                    .try_tool([self.words(&flags), words!["-o", &name]].concat())
                    .is_ok(),
                (false, _) => self.fetch(&name, &flags),
            };
            // The compiler then reads the header itself, which gives the same program.
            if !is_made {
                let _ = fs::remove_file(self.workshop.path(&name));
            }
        });
        Some(header)
    }

    pub fn name(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// The call that makes `program` from `files`.
    pub fn call(&self, job: Job, files: &[PathBuf], feed: Feed, program: &Path) -> Vec<OsString> {
        let mut objects = vec!["pauses.o"];
        objects.extend((feed == Feed::Harness).then_some("harness.o"));
        objects.extend(match job.purpose {
            Purpose::Steady => ["steady.o", "stack-zeros.o"].as_slice(),
            Purpose::Traced => &["steady.o", "stack-zeros.o", "trace.o"],
            Purpose::JunkFilled => &["stack-junk.o"],
            Purpose::Sanitized => &["zeros.o", "stack-zeros.o"],
        });
        objects.retain(|name| !name.starts_with("stack") || self.filling.0 == BY_ENTRY_CALL);

        let mut call = self.call_to_compile(job);
        if let Ok(linking) = &self.sanitizers {
            let is_wanted = |flag: &&str| match job.purpose {
                // The quicker linker serves these builds too.
                Purpose::Steady | Purpose::Traced => flag.starts_with("-fuse-ld"),
                _ => !job.is_plain || !flag.starts_with("-static"),
            };
            call.extend(linking.split_whitespace().filter(is_wanted).map(OsString::from));
        }
        call.extend(objects.into_iter().map(|name| self.workshop.path(name).into()));
        call.extend(words!["-o", program, "-x", "c++"]);
        call.extend(files.iter().map(OsString::from));
        call
    }

    /// The call that only looks for errors in `file`.
    pub fn syntax_check(&self, file: &Path) -> Vec<OsString> {
        let job = Job { purpose: Purpose::Steady, dialect: DIALECTS[2], is_plain: true };
        [self.call_to_compile(job), words!["-fsyntax-only", "-x", "c++", file]].concat()
    }

    fn call_to_compile(&self, job: Job) -> Vec<OsString> {
        let mut call = self.words(&self.flags(job));
        call.extend(words!["-idirafter", self.workshop.path("")]);
        if let Some(header) = self.header(job) {
            call.extend(words!["-include", self.workshop.path(header)]);
        }
        if job.purpose == Purpose::Traced {
            call.extend(words!["-include", self.workshop.path(TRACE_HEADER)]);
        }
        call
    }

    fn flags(&self, job: Job) -> Vec<&str> {
        let (zeros, junk) = self.filling;
        let filling = if job.purpose == Purpose::JunkFilled { junk } else { zeros };
        let mut flags = vec![job.dialect.standard, EVERY_BUILD, &self.lenient, filling];
        if job.purpose.is_watched() {
            flags.extend(self.sanitizers.is_ok().then_some(SANITIZERS));
            flags.extend((!job.is_plain).then_some(CHECKED_CONTAINERS));
        }
        flags
    }

    /// The compiler, and then these flags. Each string may hold several.
    fn words(&self, flags: &[&str]) -> Vec<OsString> {
        let mut words = words![&self.path];
        words.extend(flags.iter().flat_map(|flags| flags.split_whitespace()).map(OsString::from));
        words
    }
}

/// A confined linker may change no permissions, so it leaves that to boardsh.
pub fn make_executable(program: &Path) -> std::io::Result<()> {
    set_mode(program, 0o700)
}
