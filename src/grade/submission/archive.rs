//! Reads .zip and .tar.gz files. Nothing is unpacked by the names in an archive: each member is
//! handed to the caller, which is also told of links and of paths that lead upward.

use std::io::{self, Read, Seek};

use flate2::read::MultiGzDecoder;
use unicode_normalization::UnicodeNormalization;

use crate::base::limits::spelled;
use crate::language::syntax::decode_whole;

/// Folders that tools make, in which nothing is the student's.
const TOOLS_FOLDERS: [&str; 6] =
    ["__MACOSX", "CMakeFiles", "__pycache__", "node_modules", "site-packages", "venv"];

pub const NO_PLAIN_FILE: &str = "it is a link or a device, and those are not followed";

/// How much more may be looked through. Archives inside one another share one.
pub struct Budget {
    own: Allowance,
    /// An IDE's caches are often larger than all the rest, and are never kept.
    debris: Allowance,
}

struct Allowance {
    files_left: usize,
    bytes_left: u64,
    most_files: usize,
    most_mib: u64,
}

pub enum Member<'a> {
    File(Contents<'a>),
    Folder,
    /// Why it cannot be read.
    Refused(String),
}

pub struct Contents<'a> {
    /// As the archive declares it.
    pub size: u64,
    stream: &'a mut dyn Read,
}

/// Takes a member with its path, which has `/` between its parts.
pub type Visitor<'a> = &'a mut dyn FnMut(&str, Member) -> io::Result<()>;

impl Contents<'_> {
    pub fn read(self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        // Reading past the end has the checksum verified, and shows a member that lies about its size.
        let count = self.stream.take(self.size + 1).read_to_end(&mut bytes)?;
        if count as u64 == self.size { Ok(bytes) } else { Err(io::Error::other("it is damaged")) }
    }
}

impl Budget {
    pub fn new(most_files: usize, most_mib: u64) -> Budget {
        Budget {
            own: Allowance::new(most_files, most_mib),
            debris: Allowance::new(10 * most_files, 4 * most_mib),
        }
    }

    /// Counts a file by the size that it declares, before any of it is read.
    pub fn spend(&mut self, path: &str, bytes: u64) -> io::Result<()> {
        let is_debris = plain_path(path).is_some_and(|path| is_debris(&path));
        let allowance = if is_debris { &mut self.debris } else { &mut self.own };
        if allowance.files_left == 0 {
            let files = spelled(allowance.most_files);
            return Err(past_limit(format!("it holds more than {files} files")));
        }
        if allowance.bytes_left < bytes {
            return Err(past_limit(format!("it holds more than {} MiB", allowance.most_mib)));
        }
        allowance.files_left -= 1;
        allowance.bytes_left -= bytes;
        Ok(())
    }
}

impl Allowance {
    fn new(most_files: usize, most_mib: u64) -> Allowance {
        Allowance { files_left: most_files, bytes_left: most_mib << 20, most_files, most_mib }
    }

    fn as_tar_bytes(&self) -> u64 {
        const HEADER_BYTES: u64 = 4096;
        self.bytes_left + HEADER_BYTES * self.files_left as u64
    }
}

/// Unlike damage, which spoils one archive, this refuses the whole submission.
pub fn past_limit(reason: String) -> io::Error {
    io::Error::new(io::ErrorKind::QuotaExceeded, reason)
}

pub fn is_debris(path: &str) -> bool {
    path.split('/').any(|name| name.starts_with('.') || TOOLS_FOLDERS.contains(&name))
}

pub fn is_archive(name: &str) -> bool {
    without_ending(name).len() < name.len()
}

/// Whether it is an archive of a kind that boardsh does not open.
pub fn is_foreign_archive(name: &str) -> bool {
    let ending = name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
    ["rar", "7z", "xz", "txz", "bz2", "tbz2", "zst", "zipx", "sitx"].contains(&ending.as_str())
}

/// `Program3` for `Program3.tar.gz`. Any other name stays as it is.
pub fn without_ending(name: &str) -> &str {
    let stem = |ending: &str| {
        let (stem, found) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        found.eq_ignore_ascii_case(ending).then_some(stem)
    };
    [".zip", ".tar.gz", ".tgz", ".tar", ".gz"].into_iter().find_map(stem).unwrap_or(name)
}

/// Visits each member. The kind of archive is told from its first bytes, since names often lie.
pub fn visit(
    mut archive: impl Read + Seek,
    budget: &mut Budget,
    visitor: Visitor,
) -> io::Result<()> {
    let mut start = Vec::new();
    archive.by_ref().take(2).read_to_end(&mut start)?;
    archive.rewind()?;
    match &start[..] {
        b"PK" => visit_zip(archive, budget, visitor),
        [0x1F, 0x8B] => visit_tar(MultiGzDecoder::new(archive), budget, visitor),
        _ => visit_tar(archive, budget, visitor),
    }
}

fn visit_zip(archive: impl Read + Seek, budget: &mut Budget, visitor: Visitor) -> io::Result<()> {
    let mut archive = zip::ZipArchive::new(archive)?;
    for number in 0..archive.len() {
        let member = archive.by_index_raw(number)?;
        budget.spend(member.name()?.trim_end_matches('/'), member.size())?;
    }
    for number in 0..archive.len() {
        let member = archive.by_index_raw(number)?;
        let mut written = member.name()?.into_owned();
        // In Shift-JIS the second byte of a letter may be that of `\`, and is no separator.
        if str::from_utf8(member.name_raw()).is_err() {
            written = written.replace('\\', "_");
        }
        let (size, is_link) = (member.size(), member.is_symlink());
        drop(member);
        match archive.by_index(number) {
            _ if written.ends_with(['/', '\\']) => offer(&written, Member::Folder, visitor)?,
            _ if is_link => offer(&written, Member::Refused(NO_PLAIN_FILE.into()), visitor)?,
            Ok(mut stream) => {
                offer(&written, Member::File(Contents { size, stream: &mut stream }), visitor)?;
            }
            Err(error) => offer(&written, Member::Refused(error.to_string()), visitor)?,
        }
    }
    Ok(())
}

fn visit_tar(archive: impl Read, budget: &mut Budget, visitor: Visitor) -> io::Result<()> {
    // Long names are read before any size is known, so the stream itself is bounded too.
    let bounded = archive.take(budget.own.as_tar_bytes() + budget.debris.as_tar_bytes());
    let damaged = |_| io::Error::other("it is damaged, or is no .zip or .tar.gz");
    for member in tar::Archive::new(bounded).entries()? {
        let mut member = member.map_err(damaged)?;
        let size = member.size();
        let written = decode_whole(&member.path_bytes());
        budget.spend(written.trim_end_matches('/'), size)?;
        let kind = member.header().entry_type();
        let member = if kind.is_file() {
            Member::File(Contents { size, stream: &mut member })
        } else if kind.is_dir() {
            Member::Folder
        } else if kind.is_pax_global_extensions() {
            continue;
        } else {
            Member::Refused(NO_PLAIN_FILE.into())
        };
        offer(&written, member, visitor)?;
    }
    Ok(())
}

fn offer(written: &str, member: Member, visitor: Visitor) -> io::Result<()> {
    match (plain_path(written), member) {
        (Some(path), member) => visitor(&path, member),
        // Such as the `./` that stands for the archive's own folder.
        (None, Member::Folder) => Ok(()),
        (None, _) => visitor(written, Member::Refused("its path leads out of the archive".into())),
    }
}

/// A path that stays inside any folder that it is joined to, on any system.
pub fn plain_path(written: &str) -> Option<String> {
    // Old tools on Windows separate with `\`. But in a path that has `/` as well, a `\` after a
    // foreign character is the second half of a letter in Shift-JIS.
    let mut path = String::new();
    for letter in written.chars() {
        let is_half_a_letter =
            || written.contains('/') && path.ends_with(|last: char| !last.is_ascii());
        path.push(match letter {
            '\\' if is_half_a_letter() => '_',
            '\\' => '/',
            _ => letter,
        });
    }
    let parts: Vec<&str> = path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
    if parts.is_empty() || parts.contains(&"..") {
        return None;
    }
    let is_awkward = |letter: char| letter.is_control() || ":\"".contains(letter);
    // macOS writes an accent as a character of its own.
    Some(parts.join("/").replace(is_awkward, "_").nfc().collect())
}
