//! Runs the real binary in a folder of its own.

#[cfg(unix)]
pub mod display;
#[cfg(unix)]
pub mod pty;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, thread};

use proptest::test_runner::{Config, RngSeed};
use tempfile::TempDir;

pub const BOARDSH: &str = env!("CARGO_BIN_EXE_boardsh");

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn project_text(path: &str) -> String {
    fs::read_to_string(project_file(path)).unwrap()
}

/// The files of a project folder that have this extension, sorted.
pub fn project_files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(project_file(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<PathBuf> =
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    paths.sort();
    assert!(!paths.is_empty(), "no .{extension} files in {folder}");
    paths
}

/// The assignment's worked example, before its first touch.
pub fn worked_example() -> String {
    project_text("tests/cases/same-worked-example.board")
        .split("display")
        .next()
        .unwrap()
        .to_owned()
}

/// Property tests try the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2704), failure_persistence: None, ..Config::default() }
}

pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub stdout: String,
    pub stderr: String,
    pub status: Option<i32>,
}

impl Folder {
    pub fn new() -> Self {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder inside this one, sorted.
    pub fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A program that starts here, and has this folder for its home.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.0.path())
            .env("HOME", self.0.path())
            .env("USERPROFILE", self.0.path());
        command.env("TERM", "xterm").env_remove("NO_COLOR").env_remove("XDG_STATE_HOME");
        command.env_remove("XDG_CONFIG_HOME").env_remove("VISUAL").env_remove("EDITOR");
        // The tests share one cache, so that the harness is not compiled again for each.
        command.env("XDG_CACHE_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"));
        command
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        self.pipe(args, "")
    }

    pub fn script(&self, script: &str) -> Ran {
        self.pipe(&[], script)
    }

    pub fn pipe(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        finish(self.program(BOARDSH).args(args), input.as_ref())
    }
}

/// Runs a command to its end, with `input` on its standard input.
pub fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran { stdout: text(&output.stdout), stderr: text(&output.stderr), status: output.status.code() }
}

impl Ran {
    /// Standard output, of a run that succeeded and had nothing to complain of.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (Some(0), ""), "{}", self.stdout);
        self.stdout
    }

    #[track_caller]
    pub fn prints(self, expected: &str) {
        assert_eq!(self.success(), expected);
    }

    #[track_caller]
    pub fn exits(self, status: i32, complaints: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.stdout, self.stderr);
        assert_mentions(&self.stderr, complaints);
        self
    }

    #[track_caller]
    pub fn fails(self, complaints: &[&str]) -> Self {
        self.exits(1, complaints)
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, fragments: &[&str]) {
    for fragment in fragments {
        assert!(text.contains(fragment), "no `{fragment}` in:\n{text}");
    }
}

pub fn script(text: &str) -> Ran {
    Folder::new().script(text)
}

/// Runs a script in this process, which suits property tests.
#[track_caller]
pub fn evaluate(script: &str) -> String {
    boardsh::Interpreter::new().run(script).unwrap_or_else(|error| panic!("{error}\nin:\n{script}"))
}
