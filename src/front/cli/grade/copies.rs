//! Copies of what a student has handed in: for the teacher's index, and for `--sources`.

use super::folder::OutputFolder;
use super::gradebook::{Member, Presence};
use crate::grade::class::{Link, OUTPUT_LIST, fingerprint_of_tokens};
use crate::grade::report::{self, COPIES, Names, SOURCES_PAGE};
use crate::grade::{Entry, Source, documents, gather, is_report};

/// Writes the student's reports and a page of their sources, and notes those in their record.
pub fn for_index(member: &mut Member, folder: &mut OutputFolder) {
    let sources = sources_of(member);
    let record = &mut member.record;
    let place = format!("{COPIES}/{}/", record.stem);
    record.tokens = fingerprint_of_tokens(&sources);
    let page = report::sources_page(&record.student, &sources);
    folder.write(&format!("{place}{SOURCES_PAGE}"), page.as_bytes());

    // The download and a substitute each have documents, and only those at hand are replaced.
    let (entries, links) = match &mut record.substitute {
        Some(substitute) if member.presence == Presence::Substitute => {
            (&member.entries, &mut substitute.documents)
        }
        _ => (&record.student.entries, &mut record.documents),
    };
    let inner_folder = if member.presence == Presence::Substitute { "later/" } else { "" };
    let mut names = Names::default();
    links.clear();
    for document in documents(&without_own_output(entries)) {
        let path = document.path.clone();
        let (ending, bytes) = document.into_harmless();
        let file = format!("{inner_folder}{}", names.for_file(&path, ending));
        let copy = format!("{place}{file}");
        // The teacher may have written remarks into the copy, and those stay.
        if !folder.has_written(&copy, &bytes) {
            folder.write(&copy, &bytes);
        }
        let name = path.rsplit('/').next().unwrap_or(&path).to_owned();
        links.push(Link { file, name, is_report: is_report(&path) });
    }
    let mut in_use: Vec<&str> = record.links().map(|link| link.file.as_str()).collect();
    in_use.push(SOURCES_PAGE);
    folder.remove_inside(&place, &in_use);
}

/// JPlag takes each folder for one submission. Dolos takes a list of files, which a pattern such
/// as `DIR/*/*.cpp` can make, since the folders have no others inside them.
pub fn for_detectors(member: &Member, folder: &mut OutputFolder) {
    let place = format!("{}/", member.record.stem);
    let (mut names, mut in_use) = (Names::default(), Vec::new());
    for source in sources_of(member) {
        let ending = source.path.rsplit('.').next().unwrap_or_default();
        let file = names.for_file(&source.path, ending);
        folder.write(&format!("{place}{file}"), source.text.as_bytes());
        in_use.push(file);
    }
    folder.remove_inside(&place, &in_use.iter().map(String::as_str).collect::<Vec<&str>>());
}

fn sources_of(member: &Member) -> Vec<Source> {
    gather(&member.entries).map(|found| found.sources).unwrap_or_default()
}

/// A student may have `--feedback` write into their own folder, and the copies there are no reports.
fn without_own_output(entries: &[Entry]) -> Vec<Entry> {
    let folders = entries.iter().filter_map(|entry| entry.path.strip_suffix(OUTPUT_LIST));
    let copies: Vec<String> = folders.map(|folder| format!("{folder}{COPIES}/")).collect();
    let is_copy = |entry: &&Entry| copies.iter().any(|place| entry.path.starts_with(place));
    entries.iter().filter(|entry| !is_copy(entry)).cloned().collect()
}
