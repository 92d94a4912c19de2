//! Finds the reports and READMEs in what was handed in, also inside its archives.

use std::fs::{self, File};
use std::io::{BufReader, Cursor, Read, Seek};

use super::archive::{self, Budget, Member, is_archive, is_debris};
use super::document::{Document, LARGEST_DOCUMENT, is_document};
use super::entry::{Content, Entry, MOST_FILES, MOST_MIB};
use super::sources::MOST_NESTING;

/// Whatever cannot be read is passed over, since grading reports any damage.
pub fn documents(entries: &[Entry]) -> Vec<Document> {
    let mut found = Vec::new();
    let mut budget = Budget::new(MOST_FILES, MOST_MIB);
    for Entry { path, content } in entries {
        match content {
            Content::Document(on_disk) => {
                let size = fs::metadata(on_disk).map_or(0, |file| file.len());
                if size <= LARGEST_DOCUMENT
                    && budget.spend(path, size).is_ok()
                    && let Ok(bytes) = fs::read(on_disk)
                {
                    found.push(Document { path: path.clone(), bytes });
                }
            }
            Content::Code(on_disk) if is_archive(path) => {
                if let Ok(file) = File::open(on_disk) {
                    add_members(BufReader::new(file), 1, &mut budget, &mut found);
                }
            }
            _ => {}
        }
    }
    found.retain(|document| !document.bytes.is_empty());
    found
}

fn add_members(
    packed: impl Read + Seek,
    depth: usize,
    budget: &mut Budget,
    found: &mut Vec<Document>,
) {
    let mut inner_archives = Vec::new();
    let _ = archive::visit(packed, budget, &mut |path, member| {
        match member {
            _ if is_debris(path) => {}
            Member::File(contents) if is_archive(path) => inner_archives.extend(contents.read()),
            Member::File(contents) if is_document(path) => {
                let path = path.to_owned();
                found.extend(contents.read().map(|bytes| Document { path, bytes }));
            }
            _ => {}
        }
        Ok(())
    });
    if depth < MOST_NESTING {
        for bytes in inner_archives {
            add_members(Cursor::new(bytes), depth + 1, budget, found);
        }
    }
}
