//! `--feedback pages.zip`: the students' pages, as Moodle takes them back.

use std::fs::File;
use std::io::{self, Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::folder::{checksum, free_destination};
use crate::grade::report::{self, Row};
use crate::system::files::Destination;

/// Where `path` leads, if nothing would be lost by writing there.
pub fn destination(path: &Path, inputs: &[&Path], is_forced: bool) -> io::Result<Destination> {
    free_destination(path, inputs, |old| Ok(is_forced || is_own(old).unwrap_or(false)))
}

/// The zip has no index, since all that is in it goes to the students.
pub fn packed(class: &[&Row]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut contents = Vec::new();
    for row in class {
        // Moodle cuts the folder's name at each underscore.
        let (name, id) = (row.student().name.replace('_', " "), &row.student().id);
        let path = format!("{name}_{id}_assignsubmission_file/feedback.html");
        let page = report::student_page(row);
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(page.as_bytes())?;
        contents.extend(page.as_bytes());
    }
    zip.set_comment(signature(&contents))?;
    Ok(zip.finish()?.into_inner())
}

/// Whether boardsh wrote the zip, and nobody has changed a page since.
fn is_own(path: &Path) -> io::Result<bool> {
    let mut zip = ZipArchive::new(File::open(path)?)?;
    if zip.comment().len() != signature(&[]).len() {
        return Ok(false);
    }
    let mut contents = Vec::new();
    for number in 0..zip.len() {
        io::copy(&mut zip.by_index(number)?, &mut contents)?;
    }
    Ok(zip.comment() == signature(&contents).as_bytes())
}

fn signature(contents: &[u8]) -> String {
    format!("Written by boardsh, {}", checksum(contents))
}
