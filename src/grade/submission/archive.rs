//! Reads .zip and .tar.gz files. Nothing is unpacked by the names in an archive: each member is
//! handed to the caller as a stream, and links and paths that lead upward are passed over.

use std::io::{self, Read, Seek};

use flate2::read::MultiGzDecoder;

use crate::limits::spelled;

/// Folders that tools make, in which nothing is the student's.
const TOOLS_FOLDERS: [&str; 6] =
    ["__MACOSX", "CMakeFiles", "__pycache__", "node_modules", "site-packages", "venv"];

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

/// Takes a member's path, with `/` between its parts, its size and its contents.
pub type Visitor<'a> = &'a mut dyn FnMut(&str, u64, &mut dyn Read) -> io::Result<()>;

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

/// `Program3` for `Program3.tar.gz`. Any other name stays as it is.
pub fn without_ending(name: &str) -> &str {
    let stem = |ending: &str| {
        let (stem, found) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        found.eq_ignore_ascii_case(ending).then_some(stem)
    };
    [".zip", ".tar.gz", ".tgz", ".tar", ".gz"].into_iter().find_map(stem).unwrap_or(name)
}

/// Visits each file. The kind of archive is told from its first bytes, since names often lie.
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
        let member = archive.by_index(number)?;
        let size = member.size();
        if let Some(path) = plain_path(&member.name()?).filter(|_| member.is_file()) {
            // A member may lie about its size.
            visitor(&path, size, &mut member.take(size))?;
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
        let written = String::from_utf8_lossy(&member.path_bytes()).into_owned();
        budget.spend(written.trim_end_matches('/'), size)?;
        if let Some(path) = plain_path(&written).filter(|_| member.header().entry_type().is_file())
        {
            visitor(&path, size, &mut member)?;
        }
    }
    Ok(())
}

/// A path that stays inside any folder that it is joined to, on any system.
pub fn plain_path(written: &str) -> Option<String> {
    let parts: Vec<&str> =
        written.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let is_awkward = |letter: char| letter.is_control() || ":\"".contains(letter);
    let is_plain = !parts.is_empty() && !parts.contains(&"..") && !written.ends_with(['/', '\\']);
    is_plain.then(|| parts.join("/").replace(is_awkward, "_"))
}
