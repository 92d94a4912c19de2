//! Where there are no process groups or signals, which in practice is Windows.

use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use wait4::{ResUse, Wait4};

pub struct Supervisor(());

impl Supervisor {
    pub fn new() -> Supervisor {
        Supervisor(())
    }

    pub fn end_strays(&self) -> bool {
        false
    }
}

pub fn memory_in_use(_: u32) -> u64 {
    0
}

pub fn is_root() -> bool {
    false
}

pub fn give_to(_: u32, _: &Path) -> io::Result<()> {
    Ok(())
}

pub fn spawn_in_own_group(command: &mut Command, _: Option<u32>) -> io::Result<Child> {
    command.spawn()
}

pub fn has_ended(child: &mut Child) -> io::Result<bool> {
    Ok(child.try_wait()?.is_some())
}

/// Ends a program that is still running, with its children. Those of one that has ended are not found.
pub fn end_group(mut child: Child) -> io::Result<(ResUse, bool)> {
    if child.try_wait()?.is_none() {
        let mut taskkill = Command::new("taskkill");
        let _ = taskkill
            .args(["/F", "/T", "/PID", &child.id().to_string()])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
        let _ = child.kill();
    }
    Ok((child.wait4()?, false))
}

/// Windows ends a crashed program with the code of its exception, from 0xC0000000 up.
pub fn cause_of_crash(status: ExitStatus) -> Option<String> {
    let code = status.code()? as u32;
    (code >> 16 == 0xC000).then(|| format!("exception {code:#X}"))
}
