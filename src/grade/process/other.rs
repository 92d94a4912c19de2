//! Where there are no process groups or signals, which in practice is Windows.

use std::io;
use std::process::{Child, Command, ExitStatus, Stdio};

pub struct Supervisor(());

impl Supervisor {
    pub fn new() -> Supervisor {
        Supervisor(())
    }

    pub fn end_strays(&self) -> bool {
        false
    }
}

pub fn spawn_in_own_group(command: &mut Command) -> io::Result<Child> {
    command.spawn()
}

/// Ends a program that is still running, with its children. Those of one that has ended are not found.
pub fn end_group(child: &mut Child) -> io::Result<(ExitStatus, bool)> {
    if child.try_wait()?.is_none() {
        let mut taskkill = Command::new("taskkill");
        let _ = taskkill
            .args(["/F", "/T", "/PID", &child.id().to_string()])
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status();
        let _ = child.kill();
    }
    Ok((child.wait()?, false))
}

/// Windows ends a crashed program with the code of its exception, from 0xC0000000 up.
pub fn cause_of_crash(status: ExitStatus) -> Option<String> {
    let code = status.code()? as u32;
    (code >> 16 == 0xC000).then(|| format!("exception {code:#X}"))
}
