//! The files of a submission that are meant for the teacher to read, such as its report.

use crate::language::syntax::decode_with_lf;

pub const LARGEST_DOCUMENT: u64 = 128 << 20;

/// The endings of what word processors save, each with the bytes that such a file starts with.
const FORMATTED: [(&str, &[u8]); 6] = [
    ("pdf", b""),
    ("docx", b"PK"),
    ("odt", b"PK"),
    ("pages", b"PK"),
    ("doc", b"\xD0\xCF"),
    ("rtf", b"{\\rtf"),
];
const PLAIN: [&str; 6] = ["txt", "md", "tex", "html", "htm", ""];
/// Plain text may as well be test data, so it counts only with one of these words in its name.
const WORDS_FOR_A_REPORT: [&str; 5] = ["report", "writeup", "write-up", "write_up", "analysis"];

pub struct Document {
    /// Where it lies in the submission.
    pub path: String,
    pub bytes: Vec<u8>,
}

pub fn is_document(path: &str) -> bool {
    let (stem, ending) = stem_and_ending(path);
    // Word leaves such a file beside a document that is open.
    let is_lock_file = stem.starts_with("~$");
    let is_formatted = FORMATTED.iter().any(|(known, _)| *known == ending);
    let is_prose = is_named_as_a_report(&stem) || stem.contains("readme");
    !is_lock_file && (is_formatted || (is_prose && PLAIN.contains(&ending.as_str())))
}

/// The course asks for a cover sheet as well, and many a README is made by a tool.
pub fn is_report(path: &str) -> bool {
    let (stem, _) = stem_and_ending(path);
    let is_something_else = stem.contains("cover") || stem.contains("readme");
    is_document(path) && (is_named_as_a_report(&stem) || !is_something_else)
}

fn is_named_as_a_report(stem: &str) -> bool {
    WORDS_FOR_A_REPORT.iter().any(|word| stem.contains(word))
}

impl Document {
    /// An ending and contents that no browser runs as a page: HTML, for one, becomes plain text.
    pub fn into_harmless(self) -> (&'static str, Vec<u8>) {
        let (_, ending) = stem_and_ending(&self.path);
        let is_genuine =
            |(known, start): &(&str, &[u8])| *known == ending && self.bytes.starts_with(start);
        match FORMATTED.into_iter().find(is_genuine) {
            Some((ending, _)) => (ending, self.bytes),
            // The byte order mark tells a browser that the text is UTF-8.
            None => ("txt", format!("\u{FEFF}{}", decode_with_lf(&self.bytes)).into_bytes()),
        }
    }
}

/// The two parts of a file's own name, in lowercase.
fn stem_and_ending(path: &str) -> (String, String) {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let (stem, ending) = name.rsplit_once('.').unwrap_or((&name, ""));
    (stem.to_owned(), ending.to_owned())
}
