//! Stands in for `sandbox.rs` on systems other than Linux, where only trusted programs are run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Confinement;

pub fn why_unavailable() -> Option<String> {
    Some("that needs Linux".to_owned())
}

pub fn command(confinement: &Confinement, program: &OsString, _: &[PathBuf], _: &Path) -> Command {
    assert!(confinement.is_trusted, "`grade` refuses a submission that it cannot confine");
    #[cfg_attr(windows, allow(unused_mut))]
    let mut command = Command::new(program);
    #[cfg(unix)]
    if let Some(user) = confinement.user {
        use std::os::unix::process::CommandExt;
        command.uid(user).gid(user);
    }
    command
}

pub fn launch_if_asked() {}
