//! Process groups and signals.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

/// Once one is made, crashes leave no core files, and no descendant gets out of sight.
pub struct Supervisor(());

impl Supervisor {
    pub fn new() -> Supervisor {
        let _ = process::setrlimit(
            Resource::Core,
            Rlimit { current: Some(0), ..process::getrlimit(Resource::Core) },
        );
        // Orphans then become this process's children, even those that left their group.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Supervisor(())
    }

    /// Ends the processes that slipped out of their groups. Returns whether there were any.
    /// No program may be running at the time.
    pub fn end_strays(&self) -> bool {
        // Ending one may bring its own children to light.
        let round = || adopted_children().into_iter().filter(|&stray| end_and_reap(stray)).count();
        std::iter::repeat_with(round).take(100).take_while(|&ended| ended > 0).count() > 0
    }
}

fn end_and_reap(stray: Pid) -> bool {
    process::kill_process(stray, Signal::KILL).is_ok()
        && process::waitpid(Some(stray), WaitOptions::empty()).is_ok()
}

/// Only Linux lists them.
fn adopted_children() -> Vec<Pid> {
    let own_pid = process::getpid().as_raw_nonzero().to_string();
    let child = |entry: std::fs::DirEntry| {
        let pid = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        // The line is "PID (NAME) STATE PARENT ...", and the name may hold anything.
        let stat = std::fs::read_to_string(entry.path().join("stat")).ok()?;
        (stat.rsplit_once(") ")?.1.split(' ').nth(1)? == own_pid).then_some(pid)
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}

pub fn spawn_in_own_group(command: &mut Command) -> io::Result<Child> {
    command.process_group(0).spawn()
}

/// Ends a program with all that it started. Also says whether any of that was still running.
pub fn end_group(child: &mut Child) -> io::Result<(ExitStatus, bool)> {
    let group = Pid::from_child(child);
    let had_members = process::kill_process_group(group, Signal::KILL).is_ok();
    // The program itself may have moved to another group.
    let _ = child.kill();
    let status = child.wait()?;
    while had_members && process::waitpgid(group, WaitOptions::empty()).is_ok() {}
    Ok((status, had_members))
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
