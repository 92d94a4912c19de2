//! Runs a student's program once, and survives whatever it does.
//!
//! Its streams are files and not pipes, so nothing blocks if it never reads its input, floods
//! its output, or leaves a child that holds them open.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod platform;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub use platform::Supervisor;

use super::case::Assignment;
use super::verdict::{Fault, FaultKind};
use crate::files;
use crate::interrupt;
use crate::syntax::decode_whole;

const MOST_OUTPUT: u64 = 16 << 20;
const COMMAND_FILE: &str = "sgIn.txt";
const REPORT_FILE: &str = "sgOut.txt";

#[derive(Clone, Debug)]
pub struct Program {
    /// The program, and then its arguments.
    words: Vec<OsString>,
    timeout: Duration,
}

/// What a program wrote, in a run that came to its own end.
#[derive(Clone, Debug, Default)]
pub struct Capture {
    pub stdout: String,
    pub stderr: String,
    pub report: Option<String>,
    status: i32,
    pub has_left_a_process: bool,
}

impl Capture {
    /// Adds what may explain why the program stopped early.
    pub fn add_last_words(&self, mut fault: Fault) -> Fault {
        if self.status != 0 {
            fault.summary += &format!(" It exited with status {}.", self.status);
        }
        let lines: Vec<&str> = self.stderr.lines().collect();
        if lines.is_empty() {
            fault
        } else {
            fault.with("standard error", lines[lines.len().saturating_sub(5)..].to_vec())
        }
    }
}

impl Program {
    /// The program as if it were called from `folder`, though it will run elsewhere.
    pub fn new(words: &[OsString], folder: &Path, timeout: Duration) -> Program {
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        let before = [OsStr::new("")].into_iter().chain(words.iter().map(OsString::as_os_str));
        let resolved = |(word, before): (&OsString, &OsStr)| {
            let (written, path) = (Path::new(word), folder.join(word));
            let is_assignment_file =
                [COMMAND_FILE, REPORT_FILE].iter().any(|name| path == folder.join(name));
            // A bare word is taken for a folder only where nothing else could be meant.
            let is_written_as_path = word == "." || written.components().count() > 1;
            let is_class_path = before == "-cp" || before == "-classpath";
            let is_local = path.is_file()
                || (path.is_dir() && (is_written_as_path || is_class_path))
                || (before.is_empty() && is_written_as_path);
            if is_local && !is_assignment_file { path.into_os_string() } else { word.clone() }
        };
        Program { words: words.iter().zip(before).map(resolved).collect(), timeout }
    }

    pub fn run(&self, assignment: Assignment, input: &str) -> Result<Capture, Fault> {
        self.run_in_new_folder(assignment, input).unwrap_or_else(|error| {
            let summary =
                format!("cannot start `{}`: {}", self.words[0].display(), files::reason(&error));
            Err(Fault::new(FaultKind::NotStarted, summary))
        })
    }

    fn run_in_new_folder(
        &self,
        assignment: Assignment,
        input: &str,
    ) -> io::Result<Result<Capture, Fault>> {
        if interrupt::is_requested() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let root = tempfile::Builder::new().prefix("boardsh-grade-").tempdir()?;
        let work = root.path().join("work");
        fs::create_dir(&work)?;
        let stdin = if assignment == Assignment::Same {
            fs::write(work.join(COMMAND_FILE), input)?;
            Stdio::null()
        } else {
            fs::write(root.path().join("stdin"), input)?;
            File::open(root.path().join("stdin"))?.into()
        };
        let outputs =
            [root.path().join("stdout"), root.path().join("stderr"), work.join(REPORT_FILE)];
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(&work).stdin(stdin);
        command.stdout(File::create(&outputs[0])?).stderr(File::create(&outputs[1])?);

        let mut child = platform::spawn_in_own_group(&mut command)?;
        let cut_short = self.watch(&mut child, &outputs);
        let (status, has_left_a_process) = platform::end_group(&mut child)?;
        if let Some(fault) = cut_short? {
            return Ok(Err(fault));
        }
        let [stdout, stderr, report] = outputs.map(|path| read_output(&path));
        let (stdout, stderr) = (stdout.unwrap_or_default(), stderr.unwrap_or_default());
        let mut capture = Capture { stdout, stderr, report, status: 0, has_left_a_process };
        if let Some(cause) = platform::cause_of_crash(status) {
            return Ok(Err(capture.add_last_words(Fault::new(
                FaultKind::Crash,
                format!("The program crashed: {cause}."),
            ))));
        }
        capture.status = status.code().unwrap_or(0);
        Ok(Ok(capture))
    }

    /// Waits until the program ends, or has to be ended.
    fn watch(&self, child: &mut Child, outputs: &[PathBuf]) -> io::Result<Option<Fault>> {
        let start = Instant::now();
        loop {
            let has_ended = child.try_wait()?.is_some();
            let written: u64 = outputs
                .iter()
                .filter_map(|path| fs::metadata(path).ok())
                .map(|file| file.len())
                .sum();
            if written > MOST_OUTPUT {
                return Ok(Some(Fault::new(
                    FaultKind::TooMuchOutput,
                    "The program wrote more than 16 MiB of output, and was ended.",
                )));
            }
            if has_ended {
                return Ok(None);
            }
            if start.elapsed() > self.timeout || interrupt::is_requested() {
                let summary = format!(
                    "The program timed out: it was still running after {:?}, and was ended.",
                    self.timeout
                );
                return Ok(Some(Fault::new(FaultKind::Timeout, summary)));
            }
            // Most programs end within a millisecond or two, so the first looks come quickly.
            std::thread::sleep(
                (start.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(5)),
            );
        }
    }
}

fn read_output(path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    // Opening anything else, such as a pipe, could wait forever.
    path.is_file()
        .then(|| File::open(path))?
        .ok()?
        .take(MOST_OUTPUT)
        .read_to_end(&mut bytes)
        .ok()?;
    Some(decode_whole(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}
