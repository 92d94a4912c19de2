//! Process groups, signals, owners and permissions.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{fs, io};

use rustix::fs::{Mode, OFlags};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};
use wait4::{ResUse, Wait4};

pub type Running = Child;

/// Once one is made, crashes leave no core files, and no descendant gets out of sight.
pub struct Supervisor {
    /// Children that grading did not start, such as the `tee` in `boardsh ... > >(tee log)`.
    inherited: Vec<Pid>,
}

impl Supervisor {
    pub fn new() -> Supervisor {
        let _ = process::setrlimit(
            Resource::Core,
            Rlimit { current: Some(0), ..process::getrlimit(Resource::Core) },
        );
        // Orphans then become this process's children, even those that left their group.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Supervisor { inherited: own_children() }
    }

    /// Ends the processes that slipped out of their groups. Returns whether there were any.
    /// No program may be running at the time.
    pub fn end_strays(&self) -> bool {
        // Programs start in groups of their own, so what is in this one's came from an inherited child.
        let is_stray = |child: &Pid| {
            !self.inherited.contains(child)
                && process::getpgid(Some(*child)) != Ok(process::getpgrp())
        };
        // Ending one may bring its own children to light.
        let round =
            || own_children().into_iter().filter(is_stray).filter(|&pid| end_and_reap(pid)).count();
        std::iter::repeat_with(round).take(100).take_while(|&ended| ended > 0).count() > 0
    }
}

fn end_and_reap(stray: Pid) -> bool {
    process::kill_process(stray, Signal::KILL).is_ok()
        && process::waitpid(Some(stray), WaitOptions::empty()).is_ok()
}

/// Only Linux lists them.
fn own_children() -> Vec<Pid> {
    let own_pid = process::getpid().as_raw_nonzero().to_string();
    let child = |entry: fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        // The line is "PID (NAME) STATE PARENT ...", and the name may hold anything.
        let stat = fs::read_to_string(entry.path().join("stat")).ok()?;
        (stat.rsplit_once(") ")?.1.split(' ').nth(1)? == own_pid).then_some(pid)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}

/// The bytes that a process and its descendants hold. Only Linux tells.
pub fn memory_in_use(program: &Running) -> u64 {
    memory_of(program.id())
}

fn memory_of(pid: u32) -> u64 {
    let read = |name: &str| fs::read_to_string(format!("/proc/{pid}/{name}")).unwrap_or_default();
    let pages: u64 =
        read("statm").split(' ').nth(1).and_then(|pages| pages.parse().ok()).unwrap_or(0);
    let children = read(&format!("task/{pid}/children"));
    let below: u64 = children.split_whitespace().flat_map(str::parse).map(memory_of).sum();
    pages * rustix::param::page_size() as u64 + below
}

pub fn is_root() -> bool {
    process::geteuid().is_root()
}

pub fn give_to(user: u32, path: &Path) -> io::Result<()> {
    std::os::unix::fs::lchown(path, Some(user), Some(user))
}

/// Lets the group of that number read a folder, which stays this user's own.
pub fn share_with(group: u32, folder: &Path) -> io::Result<()> {
    std::os::unix::fs::lchown(folder, None, Some(group))?;
    set_mode(folder, 0o750)
}

pub fn set_mode(path: &Path, mode: u32) -> io::Result<()> {
    fs::set_permissions(path, fs::Permissions::from_mode(mode))
}

/// Refuses a pipe, which could keep a reader waiting, and a link, which could lead to anybody's file.
pub fn open_plain_file(path: &Path) -> Option<fs::File> {
    let flags = OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let file = fs::File::from(rustix::fs::open(path, flags, Mode::empty()).ok()?);
    file.metadata().ok()?.is_file().then_some(file)
}

/// Fails unless a file of this many bytes could be written in `folder`.
pub fn check_room(folder: &Path, bytes: u64) -> io::Result<()> {
    const FILES_NEEDED: u64 = 100;
    let refusal = |why: String| Err(io::Error::new(io::ErrorKind::StorageFull, why));
    let mib = bytes >> 20;
    if process::getrlimit(Resource::Fsize).current.is_some_and(|limit| limit < bytes) {
        return refusal(format!("`ulimit -f` allows a file less than {mib} MiB"));
    }
    let disk = rustix::fs::statvfs(folder)?;
    // A file system that has no limit of one kind gives 0 as its total.
    let lacks_bytes = disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < bytes;
    let lacks_files = disk.f_files > 0 && disk.f_favail < FILES_NEEDED;
    if lacks_bytes || lacks_files {
        return refusal("the temporary folder has no space left, or too little".to_owned());
    }
    Ok(())
}

/// How long a program has been ready to run while others had the processors. Only Linux tells.
pub fn time_kept_waiting(program: &Running) -> Duration {
    let waited = |thread: fs::DirEntry| {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        figures.split(' ').nth(1)?.parse().ok()
    };
    let threads = fs::read_dir(format!("/proc/{}/task", program.id())).into_iter().flatten();
    Duration::from_nanos(threads.flatten().filter_map(waited).max().unwrap_or(0))
}

pub fn spawn_in_own_group(command: &mut Command) -> io::Result<Child> {
    command.process_group(0).spawn()
}

/// It leaves the process to be waited for, which is when its CPU time is told.
pub fn has_ended(child: &mut Child) -> io::Result<bool> {
    let only_looking = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    Ok(process::waitid(WaitId::Pid(Pid::from_child(child)), only_looking)?.is_some())
}

/// Ends a program with all that it started. Also says whether any of that was still running.
pub fn end_group(mut child: Child) -> io::Result<(ResUse, bool)> {
    let group = Pid::from_child(&child);
    let _ = child.kill();
    let used = child.wait4()?;
    let had_members = process::kill_process_group(group, Signal::KILL).is_ok();
    while had_members && process::waitpgid(group, WaitOptions::empty()).is_ok() {}
    Ok((used, had_members))
}

pub fn cause_of_crash(status: ExitStatus) -> Option<String> {
    let number = status.signal()?;
    let meaning = match Signal::from_named_raw(number) {
        Some(Signal::SEGV) => " (segmentation fault: a bad pointer or index, or endless recursion)",
        Some(Signal::ABORT) => " (abort: an uncaught exception or a failed assertion)",
        Some(Signal::FPE) => " (arithmetic error: a division by zero)",
        Some(Signal::KILL) => " (killed: perhaps it ran out of memory)",
        _ => "",
    };
    Some(format!("signal {number}{meaning}"))
}
