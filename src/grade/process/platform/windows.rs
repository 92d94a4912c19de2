//! Windows, which has jobs in place of process groups, and exit codes in place of signals.

use std::fs::{self, File};
use std::io;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use wait4::{ResUse, Wait4};
use win32job::{ExtendedLimitInfo, Job};

/// A program, and the job that holds it with all that it starts. Closing the job ends them.
pub struct Running {
    child: Child,
    job: Job,
}

pub struct Supervisor(());

impl Supervisor {
    pub fn new() -> Supervisor {
        Supervisor(())
    }

    pub fn end_strays(&self) -> bool {
        false
    }
}

pub fn memory_in_use(_: &Running) -> u64 {
    0
}

pub fn is_root() -> bool {
    false
}

pub fn give_to(_: u32, _: &Path) -> io::Result<()> {
    Ok(())
}

pub fn share_with(_: u32, _: &Path) -> io::Result<()> {
    Ok(())
}

pub fn set_mode(_: &Path, _: u32) -> io::Result<()> {
    Ok(())
}

pub fn open_plain_file(path: &Path) -> Option<File> {
    fs::symlink_metadata(path).ok().filter(|found| found.is_file())?;
    File::open(path).ok()
}

/// Fails unless a file of this many bytes could be written in `folder`.
pub fn check_room(folder: &Path, bytes: u64) -> io::Result<()> {
    // Windows sets the space aside at once, without writing to it.
    tempfile::tempfile_in(folder)?.set_len(bytes)
}

pub fn time_kept_waiting(_: &Running) -> Duration {
    Duration::ZERO
}

pub fn spawn_in_own_group(command: &mut Command) -> io::Result<Running> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let child = command.spawn()?;
    // This fails only for a program that has ended already.
    let _ = job.assign_process(child.as_raw_handle() as isize);
    Ok(Running { child, job })
}

pub fn has_ended(running: &mut Running) -> io::Result<bool> {
    Ok(running.child.try_wait()?.is_some())
}

/// Ends a program with all that it started. Also says whether any of that was still running.
pub fn end_group(Running { mut child, job }: Running) -> io::Result<(ResUse, bool)> {
    let members = job.query_process_id_list().unwrap_or_default();
    let had_others = members.iter().any(|&member| member != child.id() as usize);
    drop(job);
    let _ = child.kill();
    Ok((child.wait4()?, had_others))
}

/// A crashed program ends with the code of its exception, and one that calls `abort` with 3.
pub fn cause_of_crash(status: ExitStatus) -> Option<String> {
    let code = status.code()? as u32;
    let meaning = match code {
        3 => {
            return Some("exit code 3 (abort: an uncaught exception or a failed assertion)".into());
        }
        0x8000_0003 => " (breakpoint: a failed assertion or run-time check)",
        0xC000_0005 => " (access violation: a bad pointer or index)",
        0xC000_0094 => " (a division by zero)",
        0xC000_00FD => " (stack overflow: endless recursion)",
        0xC000_0409 => " (abort: an uncaught exception or a failed assertion)",
        _ if matches!(code >> 16, 0x8000 | 0xC000) => "",
        _ => return None,
    };
    Some(format!("exception {code:#X}{meaning}"))
}
