//! Enforces a `Confinement` on Linux.
//!
//! A process can restrict only itself. So boardsh starts a second boardsh, the launcher, which
//! restricts itself and then turns into the student's program with `exec`. Landlock decides which
//! files that program may open, and `system_calls.rs` refuses what Landlock does not cover.

use std::convert::Infallible;
use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, process, thread};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetStatus, Scope,
    path_beneath_rules,
};
use rustix::io::{FdFlags, fcntl_setfd};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{Confinement, system_calls};

/// The first argument of the launcher. The others are pairs of an option and its value, then `--`,
/// and then the program with its own arguments.
const LAUNCHER: &str = "--launch-confined";

type Failure = Box<dyn Error + Send + Sync>;

/// Why this system cannot confine a program, if that is so.
pub fn why_unavailable() -> Option<String> {
    // A restriction cannot be lifted, so it is tried on a thread that then ends.
    let trial = thread::Builder::new().spawn(|| restrict(&[], &[], false));
    match trial.map(thread::JoinHandle::join) {
        Ok(Ok(result)) => result.err().map(|error| error.to_string()),
        _ => Some("no thread could be started".to_owned()),
    }
}

/// The command that starts `program` confined. If that fails, the launcher writes why to `errors`.
pub fn command(
    confinement: &Confinement,
    program: &OsString,
    writable: &[PathBuf],
    errors: &Path,
) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.arg(LAUNCHER).arg("--errors").arg(errors);
    command.arg("--trusted").arg(confinement.is_trusted.to_string());
    if let Some(user) = confinement.user {
        command.arg("--user").arg(user.to_string());
    }
    for path in &confinement.readable {
        command.arg("--read").arg(path);
    }
    for path in writable {
        command.arg("--write").arg(path);
    }
    command.arg("--").arg(program);
    command
}

/// If this process is the launcher, it turns into the program here, and does not return.
pub fn launch_if_asked() {
    let mut arguments = env::args_os().skip(1);
    if arguments.next().is_some_and(|first| first == LAUNCHER) {
        let mut errors = None;
        let Err(error) = launch(arguments, &mut errors);
        if let Some(mut file) = errors {
            let _ = write!(file, "{error}");
        }
        process::exit(1);
    }
}

fn launch(
    mut arguments: impl Iterator<Item = OsString>,
    errors: &mut Option<File>,
) -> Result<Infallible, Failure> {
    // Of /proc, only its own part is open to the program. The sanitizers and Java read that.
    let (mut readable, mut writable) = (vec!["/proc/self".into()], vec!["/dev/null".into()]);
    let (mut user, mut is_trusted) = (None, false);
    while let Some(option) = arguments.next().filter(|option| option != "--") {
        let value = arguments.next().unwrap_or_default();
        match option.to_str() {
            Some("--errors") => *errors = Some(File::create_new(value)?),
            Some("--trusted") => is_trusted = value == "true",
            Some("--user") => user = Some(value.to_string_lossy().parse()?),
            Some("--read") => readable.push(value.into()),
            Some("--write") => writable.push(value.into()),
            _ => return Err("the launcher was called wrongly".into()),
        }
    }
    let mut command = Command::new(arguments.next().unwrap_or_default());
    command.args(arguments);

    // Files that the teacher's shell has open must not stay open in the program.
    close_fds::set_fds_cloexec(3, &[]);
    // Linux forgets a folder in /proc that nobody has open, and then the rule for it with it.
    let own_folder = File::open("/proc/self")?;
    fcntl_setfd(&own_folder, FdFlags::empty())?;

    if let Some(user) = user {
        command.uid(user).gid(user);
    } else if rustix::process::geteuid().is_root() {
        let none = CapabilitySet::empty();
        set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
    }
    restrict(&readable, &writable, is_trusted)?;
    Err(crate::system::files::reason(&command.exec()).into())
}

/// Restricts this thread and all that it starts. A trusted program gets as much as the system has.
fn restrict(readable: &[PathBuf], writable: &[PathBuf], is_trusted: bool) -> Result<(), Failure> {
    let files = restrict_files(readable, writable);
    let calls = system_calls::refuse_the_dangerous();
    if is_trusted { Ok(()) } else { files.and(calls.map_err(Failure::from)) }
}

fn restrict_files(readable: &[PathBuf], writable: &[PathBuf]) -> Result<(), Failure> {
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V6))?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(ABI::V6)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(ABI::V6)))?
        .restrict_self()?;
    // What the first version of Landlock lacks is refused as a system call, so any version will do.
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("that needs Linux 5.13 or later, with Landlock switched on".into());
    }
    Ok(())
}
