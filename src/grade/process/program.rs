//! A program, and how it gets its input.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{env, io, thread};

use super::capture::{Capture, Ending, MOST_OUTPUT};
use super::confinement::{Confinement, private_folder};
use super::watch::{self, Limits};
use super::{platform, sandbox};
use crate::base::interrupt;
use crate::grade::line::{Line, text_of};
use crate::grade::protocol;
use crate::system::files;

pub const COMMAND_FILE: &str = "sgIn.txt";
pub const REPORT_FILE: &str = "sgOut.txt";
const TRACE_FILE: &str = "boardsh-trace";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feed {
    StandardInput,
    /// In sgIn.txt.
    CommandFile,
    /// In a file that the last argument names, which leaves standard input to the student's code.
    Harness,
}

#[derive(Clone, Debug)]
pub struct Program {
    /// The program, and then its arguments.
    pub words: Vec<OsString>,
    pub variables: Vec<(&'static str, OsString)>,
    pub feed: Feed,
    pub limits: Limits,
    /// `None` for a program that the caller has named, which runs with the caller's rights.
    pub confinement: Option<Confinement>,
    /// Why the machine failed to run it, if that has ever happened. Every build of a submission
    /// shares this, so that no run that did not take place can count for or against a student.
    pub machine_fault: Arc<OnceLock<String>>,
}

#[derive(Clone, Copy)]
enum Input<'a> {
    One(&'a [Line]),
    Each(&'a [Vec<Line>]),
}

impl Program {
    /// A program that the caller has named. It will run in another folder, so the paths among its
    /// words are made absolute.
    pub fn named(words: &[OsString], feed: Feed, limits: Limits) -> Program {
        let folder = env::current_dir().unwrap_or_default();
        let before = [OsStr::new("")].into_iter().chain(words.iter().map(OsString::as_os_str));
        let resolved = |(word, before): (&OsString, &OsStr)| {
            let (written, path) = (Path::new(word), folder.join(word));
            let is_assignment_file =
                [COMMAND_FILE, REPORT_FILE].iter().any(|name| path == folder.join(name));
            if ["-cp", "-classpath", "--class-path"].iter().any(|option| before == *option) {
                return class_path(word, &folder);
            }
            // A bare word is taken for a folder only where nothing else could be meant.
            let is_written_as_path = word == "." || written.components().count() > 1;
            let is_local =
                path.is_file() || (is_written_as_path && (path.is_dir() || before.is_empty()));
            if is_local && !is_assignment_file { path.into_os_string() } else { word.clone() }
        };
        // Java looks for classes in the working folder, unless it is told otherwise.
        let classes = class_path(&env::var_os("CLASSPATH").unwrap_or(".".into()), &folder);
        Program {
            words: words.iter().zip(before).map(resolved).collect(),
            variables: vec![("CLASSPATH", classes)],
            feed,
            limits,
            confinement: None,
            machine_fault: Arc::default(),
        }
    }

    pub fn with_variable(mut self, name: &'static str, value: impl Into<OsString>) -> Program {
        self.variables.push((name, value.into()));
        self
    }

    pub fn with_time(&self, time: Duration) -> Program {
        Program { limits: Limits { time, ..self.limits }, ..self.clone() }
    }

    /// Runs it on `input`, in a folder of its own.
    pub fn run(&self, input: &[Line]) -> Capture {
        self.capture(Input::One(input), None)
    }

    /// Runs it on many inputs at once, which only some harnesses can do. An input on which it has
    /// not simply succeeded is left out, since only a run of its own tells how that ends.
    pub fn run_on_each(&self, inputs: &[Vec<Line>]) -> Vec<(Vec<Line>, Capture)> {
        let all = self.capture(Input::Each(inputs), None);
        if all.has_left_a_process {
            return Vec::new();
        }
        let capture = |(input, printed): (&Vec<Line>, Option<&str>)| {
            Some((input.clone(), Capture { stdout: printed?.to_owned(), ..Capture::default() }))
        };
        inputs.iter().zip(protocol::split_output(&all.stdout)).filter_map(capture).collect()
    }

    /// A busy machine can stall a correct program. So if it times out without having used the
    /// processor for half of its time, it gets a second try.
    pub fn run_despite_a_stall(&self, input: &[Line], second_time: Duration) -> Capture {
        let first = self.run(input);
        let has_stalled = first.ending.is_timeout() && first.cpu_time < self.limits.time / 2;
        if has_stalled { self.with_time(second_time).run(input) } else { first }
    }

    /// Runs a compiler or the like, which works in `folder`.
    pub fn run_in(&self, folder: &Path) -> Capture {
        self.capture(Input::One(&[]), Some(folder))
    }

    fn capture(&self, input: Input, folder: Option<&Path>) -> Capture {
        const MOST_STARTS: usize = 12;
        let mut capture = self.capture_once(input, folder);
        for _ in 1..MOST_STARTS {
            if !self.has_died_at_start(&capture) {
                break;
            }
            capture = self.capture_once(input, folder);
        }
        capture
    }

    /// Where Linux chooses addresses from a very wide range, an older AddressSanitizer dies before
    /// `main` in a share of its runs. A crash in the student's code looks different: it gets a report.
    fn has_died_at_start(&self, capture: &Capture) -> bool {
        let printed = if capture.stderr.is_empty() { &capture.stdout } else { &capture.stderr };
        let first_line = printed.lines().next().unwrap_or("");
        let is_watched = self.variables.iter().any(|(name, _)| *name == "ASAN_OPTIONS");
        let has_crashed = matches!(capture.ending, Ending::Crashed(_));
        (first_line == "AddressSanitizer:DEADLYSIGNAL" && !printed.contains("==ERROR: "))
            || first_line.contains("==Shadow memory range interleaves")
            || (is_watched && has_crashed && printed.is_empty() && capture.report.is_none())
    }

    fn capture_once(&self, input: Input, folder: Option<&Path>) -> Capture {
        persistently(|| self.run_with(input, folder)).unwrap_or_else(|error| {
            let why = format!("cannot start `{}`: {}", self.name(), files::reason(&error));
            self.machine_fault.get_or_init(|| why.clone());
            Capture { ending: Ending::NotStarted(why), ..Capture::default() }
        })
    }

    /// A submission's programs lie in temporary folders, whose names would tell nobody anything.
    fn name(&self) -> String {
        let path = Path::new(&self.words[0]);
        let file_name = path.file_name().filter(|_| self.confinement.is_some());
        file_name.unwrap_or(path.as_os_str()).display().to_string()
    }

    fn run_with(&self, input: Input, folder: Option<&Path>) -> io::Result<Capture> {
        if interrupt::is_requested() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let scratch = match &self.confinement {
            Some(confinement) => confinement.scratch_folder()?,
            None => private_folder(&env::temp_dir())?,
        };
        // A program that cannot write would seem to give no answers, and a compiler to find errors.
        platform::check_room(scratch.path(), 2 * MOST_OUTPUT)?;
        let place = |name: &str| scratch.path().join(name);
        let work = folder.map_or(place("work"), Path::to_owned);
        fs::create_dir_all(&work)?;
        self.hand_over(&work)?;

        let mut command = self.command(scratch.path(), &work);
        let keys = match (self.feed, input) {
            (_, Input::Each(inputs)) => {
                for (index, input) in inputs.iter().enumerate() {
                    self.write_for_it(
                        &place(&format!("commands-{index}")),
                        &protocol::command_file(input),
                    )?;
                    self.write_for_it(
                        &place(&format!("commands-{index}-keys")),
                        &protocol::keys(input),
                    )?;
                }
                self.write_for_it(&place("commands"), &format!("each {} 1 1\n", inputs.len()))?;
                command.arg(place("commands"));
                String::new()
            }
            (Feed::StandardInput, Input::One(input)) => text_of(input),
            (Feed::CommandFile, Input::One(input)) => {
                self.write_for_it(&work.join(COMMAND_FILE), &text_of(input))?;
                // A program may end by asking for Enter.
                "\n".repeat(1000)
            }
            (Feed::Harness, Input::One(input)) => {
                self.write_for_it(&place("commands"), &protocol::command_file(input))?;
                command.arg(place("commands"));
                protocol::keys(input)
            }
        };
        self.write_for_it(&place("stdin"), &keys)?;
        let stdout = File::create(place("stdout"))?;
        // Under a harness both streams share a file, which keeps a message beside its command.
        let is_merged = self.feed == Feed::Harness;
        let stderr = if is_merged { stdout.try_clone()? } else { File::create(place("stderr"))? };
        command.stdin(File::open(place("stdin"))?).stdout(stdout).stderr(stderr);

        let child = platform::spawn_in_own_group(&mut command)?;
        let outputs =
            [place("stdout"), place("stderr"), work.join(REPORT_FILE), work.join(TRACE_FILE)];
        let capture = watch::to_its_end(child, outputs, self.limits)?;
        match fs::read_to_string(place("not-started")) {
            Ok(why) if !why.is_empty() => Err(io::Error::other(why)),
            // Something else may have filled the disk in the meantime.
            _ => platform::check_room(scratch.path(), 1 << 20).map(|()| capture),
        }
    }

    /// `scratch` holds the files of its streams, and `work` is the folder in which it may write.
    fn command(&self, scratch: &Path, work: &Path) -> Command {
        let mut command = match self.confinement.clone() {
            None => Command::new(&self.words[0]),
            Some(mut confinement) => {
                confinement.allow_reading(scratch);
                // A program may open its streams once more, as /dev/stdout and /dev/stderr.
                let writable = [work.to_owned(), scratch.join("stdout"), scratch.join("stderr")];
                let errors = scratch.join("not-started");
                let mut command =
                    sandbox::command(&confinement, &self.words[0], &writable, &errors);
                command.env_clear().envs(Confinement::environment(self.words[0].as_ref(), work));
                command
            }
        };
        command.args(&self.words[1..]).envs(self.variables.iter().cloned()).current_dir(work);
        command
    }

    fn write_for_it(&self, path: &Path, text: &str) -> io::Result<()> {
        fs::write(path, text)?;
        self.hand_over(path)
    }

    fn hand_over(&self, path: &Path) -> io::Result<()> {
        self.confinement.as_ref().map_or(Ok(()), |confinement| confinement.hand_over(path))
    }
}

/// A busy machine may fail to start a process, and manage it a moment later.
fn persistently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    use io::ErrorKind::{Interrupted, NotFound, PermissionDenied};
    let will_last =
        |error: &io::Error| matches!(error.kind(), NotFound | PermissionDenied | Interrupted);
    for pause_ms in [10, 100] {
        match attempt() {
            Err(error) if !will_last(&error) => thread::sleep(Duration::from_millis(pause_ms)),
            settled => return settled,
        }
    }
    attempt()
}

/// Java's list of folders and jars, each taken from `folder`.
fn class_path(list: &OsStr, folder: &Path) -> OsString {
    let entries = env::split_paths(list).map(|entry| folder.join(entry));
    env::join_paths(entries).unwrap_or_else(|_| list.to_owned())
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::{NotFound, WouldBlock};

    use super::*;

    /// Whether a start succeeds if these errors come first, and how many of them it met.
    fn start_despite(errors: &[io::ErrorKind]) -> (bool, usize) {
        let mut coming = errors.iter();
        let started = persistently(|| match coming.next() {
            Some(&kind) => Err(kind.into()),
            None => Ok(()),
        });
        (started.is_ok(), errors.len() - coming.len())
    }

    #[test]
    fn a_start_gets_three_tries_unless_the_program_is_missing() {
        assert_eq!(start_despite(&[WouldBlock; 2]), (true, 2));
        assert_eq!(start_despite(&[WouldBlock; 9]), (false, 3));
        assert_eq!(start_despite(&[NotFound; 9]), (false, 1));
    }
}
