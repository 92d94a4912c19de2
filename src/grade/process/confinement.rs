//! What a submission, and the compiler that reads it, may do. `sandbox.rs` enforces it on Linux.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

use super::platform;

/// The parts of an installation, such as /usr or a conda environment, that its tools need. The rest
/// of it stays closed, since people keep their own work in places like /usr/src and their home.
const PARTS_OF_AN_INSTALLATION: [&str; 10] = [
    "bin",
    "conf",
    "include",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "share",
    "release",
    "pyvenv.cfg",
];

/// How the names start that the tools read in /etc. The rest of that folder can hold passwords.
const SETTINGS_OF_TOOLS: [&str; 7] =
    ["ld.so", "java", "python", "crypto-policies", "localtime", "os-release", "debian_version"];

#[derive(Clone, Debug)]
pub struct Confinement {
    /// The files and folders that may be read, besides the folder that a program works in.
    pub(super) readable: Vec<PathBuf>,
    /// The user and group to run as, if not this process's.
    pub(super) user: Option<u32>,
    /// Whether a program is run even though the system cannot enforce all of this.
    pub(super) is_trusted: bool,
    /// Where its scratch folders are made.
    pub temporary_folder: PathBuf,
}

impl Confinement {
    /// It may read the system's tools. Only root can have it run as another `user`.
    pub fn new(user: Option<u32>, is_trusted: bool) -> Confinement {
        let mut readable: Vec<PathBuf> = Vec::new();
        for prefix in ["/", "/usr", "/usr/local"] {
            readable.extend(parts_of_installation(Path::new(prefix)));
        }
        readable.extend(entries_of(Path::new("/etc"), |name| {
            SETTINGS_OF_TOOLS.iter().any(|start| name.starts_with(start))
        }));
        readable.extend(["/nix/store", "/dev/urandom", "/dev/random", "/dev/zero"].map(Into::into));
        let user = user.filter(|_| platform::is_root());
        // Root's own temporary folder may be closed to another user.
        let temporary_folder = if user.is_some() { "/tmp".into() } else { env::temp_dir() };
        Confinement { readable, user, is_trusted, temporary_folder }
    }

    pub fn allow_reading(&mut self, path: &Path) {
        if !self.readable.iter().any(|allowed| path.starts_with(allowed)) {
            self.readable.push(path.to_owned());
        }
    }

    /// Allows a compiler or an interpreter, with the installation that it is part of.
    pub fn allow_tool(&mut self, tool: &Path) {
        // The Python of a virtual environment is a link, and needs the folders at both its ends.
        for path in [Ok(tool.to_owned()), tool.canonicalize()].into_iter().flatten() {
            let bin = path.parent().filter(|folder| folder.ends_with("bin"));
            for part in bin.and_then(Path::parent).map(parts_of_installation).unwrap_or_default() {
                self.allow_reading(&part);
            }
            self.allow_reading(&path);
        }
    }

    /// All the variables of a program that works in `folder`. The teacher's own can hold secrets.
    pub(super) fn environment(program: &Path, folder: &Path) -> Vec<(&'static str, OsString)> {
        // A compiler looks for its assembler and its linker on the PATH.
        let mut tool_folders: Vec<PathBuf> = program.parent().into_iter().map(Into::into).collect();
        tool_folders.extend(["/usr/local/bin", "/usr/bin", "/bin"].map(Into::into));
        let mut variables = vec![
            ("PATH", env::join_paths(tool_folders).unwrap_or_default()),
            ("LC_ALL", "C.UTF-8".into()),
            ("USER", "student".into()),
        ];
        variables.extend(["HOME", "TMPDIR", "TMP", "TEMP"].map(|name| (name, folder.into())));
        if cfg!(windows) {
            // Without these, a program does not find the libraries that it was linked with.
            for name in ["PATH", "SystemRoot"] {
                variables.extend(env::var_os(name).map(|value| (name, value)));
            }
        }
        variables
    }

    /// A new folder that goes when it is dropped. The program's user may look into it, and only
    /// boardsh may change it.
    pub fn scratch_folder(&self) -> io::Result<TempDir> {
        let folder = private_folder(&self.temporary_folder)?;
        if let Some(user) = self.user {
            platform::share_with(user, folder.path())?;
        }
        Ok(folder)
    }

    /// Makes a file or a folder the program's own.
    pub fn hand_over(&self, path: &Path) -> io::Result<()> {
        self.user.map_or(Ok(()), |user| platform::give_to(user, path))
    }
}

/// A new folder in `parent` that no other user can read, and that goes when it is dropped.
pub fn private_folder(parent: &Path) -> io::Result<TempDir> {
    let folder = tempfile::Builder::new().prefix("boardsh-grade-").tempdir_in(parent)?;
    platform::set_mode(folder.path(), 0o700)?;
    Ok(folder)
}

fn parts_of_installation(prefix: &Path) -> Vec<PathBuf> {
    // conda keeps a compiler's libraries in a folder such as x86_64-conda-linux-gnu.
    entries_of(prefix, |name| {
        PARTS_OF_AN_INSTALLATION.contains(&name) || name.ends_with("-linux-gnu")
    })
}

fn entries_of(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect()
}
