//! What a submission, and the compiler that reads it, may do. docs/grading.md has the limits of this.

use std::path::Path;
use std::process::Command;
use std::{fs, io, thread};

use tempfile::TempDir;

use super::platform;

#[derive(Clone, Copy, Debug)]
pub struct Confinement {
    /// Whether it may write only in its own folders, where the system can see to that.
    is_strict: bool,
    /// The user and group to run as, if not this process's.
    user: Option<u32>,
}

/// `nobody`, on every Linux.
const NOBODY: u32 = 65534;

impl Confinement {
    /// For a program that the caller has named, which runs with the caller's rights.
    pub const NONE: Confinement = Confinement { is_strict: false, user: None };

    pub fn for_submissions(leaves_root: bool) -> Confinement {
        Confinement {
            is_strict: true,
            user: (leaves_root && platform::is_root()).then_some(NOBODY),
        }
    }

    pub fn is_strict(self) -> bool {
        self.is_strict
    }

    /// A new folder that the program may write in, and that goes when it is dropped.
    pub fn scratch_folder(self) -> io::Result<TempDir> {
        let mut builder = tempfile::Builder::new();
        builder.prefix("boardsh-grade-");
        // Root's own temporary folder may be closed to another user.
        let folder =
            if self.user.is_some() { builder.tempdir_in("/tmp") } else { builder.tempdir() }?;
        self.hand_over(folder.path())?;
        Ok(folder)
    }

    pub fn create_folder(self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)?;
        self.hand_over(path)
    }

    /// Makes a file or a folder the program's own.
    pub fn hand_over(self, path: &Path) -> io::Result<()> {
        self.user.map_or(Ok(()), |user| platform::give_to(user, path))
    }

    pub(super) fn spawn(
        self,
        mut command: Command,
        scratch: &Path,
        work: &Path,
    ) -> io::Result<platform::Running> {
        if !self.is_strict {
            return platform::spawn_in_own_group(&mut command, None);
        }
        command.env("TMPDIR", scratch);
        // A restriction holds for good, for one thread and all that it starts. So it gets its own.
        let confined = || {
            restrict_this_thread(&[scratch, work])?;
            platform::spawn_in_own_group(&mut command, self.user)
        };
        thread::scope(|scope| {
            let spawner = thread::Builder::new().spawn_scoped(scope, confined)?;
            spawner.join().unwrap_or_else(|_| Err(io::Error::other("it could not be confined")))
        })
    }
}

/// Landlock applies as much of this as the kernel knows, which may be nothing.
#[cfg(target_os = "linux")]
fn restrict_this_thread(writable: &[&Path]) -> io::Result<()> {
    use landlock::{
        ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError,
        Scope, path_beneath_rules,
    };
    let restrict = || -> Result<_, RulesetError> {
        let writing = AccessFs::from_write(ABI::V6);
        Ruleset::default()
            .handle_access(writing)?
            .handle_access(AccessNet::from_all(ABI::V6))?
            .scope(Scope::Signal)?
            .create()?
            .add_rules(path_beneath_rules(writable, writing))?
            .add_rules(path_beneath_rules(["/dev/null"], writing))?
            .restrict_self()
    };
    restrict().map(drop).map_err(io::Error::other)
}

#[cfg(not(target_os = "linux"))]
fn restrict_this_thread(_: &[&Path]) -> io::Result<()> {
    Ok(())
}
