//! Reads .zip and .tar.gz files. Nothing is unpacked by the names in an archive: each member is
//! handed to the caller as a stream, and links and paths that lead upward are passed over.

use std::io::{self, Read, Seek};

use flate2::read::MultiGzDecoder;

use crate::limits::spelled;

/// How much more may be looked through. Archives inside one another share one.
pub struct Budget {
    files_left: usize,
    bytes_left: u64,
    most_files: usize,
    most_mib: u64,
}

/// Takes a member's path, with `/` between its parts, its size and its contents.
pub type Visitor<'a> = &'a mut dyn FnMut(&str, u64, &mut dyn Read) -> io::Result<()>;

impl Budget {
    pub fn new(most_files: usize, most_mib: u64) -> Budget {
        Budget { files_left: most_files, bytes_left: most_mib << 20, most_files, most_mib }
    }

    /// Counts a file by the size that it declares, before any of it is read.
    pub fn spend(&mut self, bytes: u64) -> io::Result<()> {
        let past = |limit: String| io::Error::other(format!("it holds more than {limit}"));
        let (files, mib) = (self.most_files, self.most_mib);
        self.files_left = self
            .files_left
            .checked_sub(1)
            .ok_or_else(|| past(format!("{} files", spelled(files))))?;
        self.bytes_left =
            self.bytes_left.checked_sub(bytes).ok_or_else(|| past(format!("{mib} MiB")))?;
        Ok(())
    }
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
        budget.spend(archive.by_index_raw(number)?.size())?;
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
    const HEADER_BYTES: u64 = 4096;
    // Long names are read before any size is known, so the stream itself is bounded too.
    let bounded = archive.take(budget.bytes_left + HEADER_BYTES * budget.files_left as u64);
    let damaged = |_| io::Error::other("it is damaged, or is no .zip or .tar.gz");
    for member in tar::Archive::new(bounded).entries()? {
        let mut member = member.map_err(damaged)?;
        let size = member.size();
        budget.spend(size)?;
        let path = plain_path(&String::from_utf8_lossy(&member.path_bytes()));
        if let Some(path) = path.filter(|_| member.header().entry_type().is_file()) {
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
