//! What was handed in, as a list of paths. A folder and an archive give the same kind of list, so
//! that whatever works on it cannot treat them differently.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::archive::{self, Budget, Member, is_archive, is_debris, is_foreign_archive, plain_path};
use super::document::{LARGEST_DOCUMENT, is_document};
use super::language::Language;
use crate::language::syntax::decode_whole;
use crate::system::files;

/// What one submission may hold.
pub const MOST_FILES: usize = 10_000;
pub const MOST_MIB: u64 = 256;

#[derive(Clone, Debug)]
pub struct Entry {
    /// With `/` between its parts.
    pub path: String,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// A source file or an archive, and where it is on disk.
    Code(PathBuf),
    /// A report or a README, and where it is on disk.
    Document(PathBuf),
    /// Any other file.
    Other,
    Folder,
    /// A hidden file, or a folder that a tool has made.
    Debris,
    /// It may hold a student's code, and this is why it cannot be read.
    Unread(String),
}

impl Entry {
    /// A file that lies at `on_disk`.
    pub fn of_file(path: String, on_disk: &Path) -> Entry {
        let content = if is_foreign_archive(&path) {
            Content::Unread("of archives, only .zip, .tar and .tar.gz are opened".to_owned())
        } else if Language::of(&path).is_some() || is_archive(&path) {
            Content::Code(on_disk.to_owned())
        } else if is_document(&path) {
            Content::Document(on_disk.to_owned())
        } else {
            Content::Other
        };
        Entry { path, content }
    }

    pub fn may_hold_code(&self) -> bool {
        matches!(self.content, Content::Code(_) | Content::Unread(_))
    }

    /// The paths inside it, if it is an archive that can be read.
    pub fn members(&self) -> Vec<String> {
        let mut paths = Vec::new();
        if let (true, Content::Code(on_disk)) = (is_archive(&self.path), &self.content)
            && let Ok(file) = File::open(on_disk)
        {
            let mut budget = Budget::new(MOST_FILES, MOST_MIB);
            // Any damage is reported when the archive is graded.
            let _ = archive::visit(BufReader::new(file), &mut budget, &mut |path, _| {
                paths.push(path.to_owned());
                Ok(())
            });
        }
        paths
    }

    pub fn renamed(&self, path: &str) -> Entry {
        Entry { path: path.to_owned(), content: self.content.clone() }
    }
}

/// Everything in a folder, at any depth. Links are not followed, since they could lead to
/// anybody's files.
pub fn list_folder(folder: &Path, most_files: usize) -> io::Result<Vec<Entry>> {
    let folder = folder.canonicalize()?;
    let path_of = |on_disk: &Path| {
        let inside = on_disk.strip_prefix(&folder).unwrap_or(on_disk);
        // Each name is decoded by itself, so that a folder has one spelling in all of its paths.
        let names: Vec<String> =
            inside.iter().map(|name| decode_whole(name.as_encoded_bytes())).collect();
        let written = names.join("/") + if on_disk.is_dir() { "/" } else { "" };
        plain_path(&written).unwrap_or(written)
    };
    let mut budget = Budget::new(most_files, 0);
    let mut entries = Vec::new();
    let mut walk = WalkDir::new(&folder).min_depth(1).sort_by_file_name().into_iter();
    while let Some(found) = walk.next() {
        let found = match found {
            Ok(found) => found,
            Err(error) if error.depth() == 0 => return Err(error.into()),
            Err(error) => {
                let path = path_of(error.path().unwrap_or(&folder));
                let why = error.io_error().map(files::reason).unwrap_or_default();
                entries.push(Entry { path, content: Content::Unread(why) });
                continue;
            }
        };
        let (path, kind) = (path_of(found.path()), found.file_type());
        if kind.is_dir() && is_debris(&path) {
            walk.skip_current_dir();
        }
        budget.spend(&path, 0)?;
        entries.push(if is_debris(&path) {
            Entry { path, content: Content::Debris }
        } else if kind.is_dir() {
            Entry { path, content: Content::Folder }
        } else if kind.is_file() {
            Entry::of_file(path, found.path())
        } else {
            Entry { path, content: Content::Unread(archive::NO_PLAIN_FILE.to_owned()) }
        });
    }
    Ok(entries)
}

/// Everything in an archive. The files that are needed are unpacked into `scratch`, each under a
/// number, so that no name in the archive can lead anywhere or take another's place.
pub fn list_archive(file: &Path, mut budget: Budget, scratch: &Path) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    archive::visit(BufReader::new(File::open(file)?), &mut budget, &mut |path, member| {
        let on_disk = scratch.join(entries.len().to_string());
        let content = match member {
            Member::Folder | Member::File(_) if is_debris(path) => Content::Debris,
            Member::Folder => Content::Folder,
            Member::Refused(why) => Content::Unread(why),
            Member::File(contents) => match Entry::of_file(path.to_owned(), &on_disk).content {
                Content::Code(_) if contents.size > MOST_MIB << 20 => {
                    Content::Unread(format!("it holds more than {MOST_MIB} MiB"))
                }
                // Damage costs this member alone. A full disk ends the run.
                Content::Code(_) => match contents.read() {
                    Ok(bytes) => {
                        std::fs::write(&on_disk, bytes).map(|()| Content::Code(on_disk))?
                    }
                    Err(error) => Content::Unread(files::reason(&error)),
                },
                Content::Document(_) if contents.size > LARGEST_DOCUMENT => Content::Other,
                Content::Document(_) => match contents.read() {
                    Ok(bytes) => {
                        std::fs::write(&on_disk, bytes).map(|()| Content::Document(on_disk))?
                    }
                    Err(_) => Content::Other,
                },
                other => other,
            },
        };
        entries.push(Entry { path: path.to_owned(), content });
        Ok(())
    })?;
    Ok(entries)
}
