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
    is_report(path) || (stem.contains("readme") && PLAIN.contains(&ending.as_str()))
}

/// A README is no report, since many are made by a tool.
pub fn is_report(path: &str) -> bool {
    let (stem, ending) = stem_and_ending(path);
    let is_named_so = WORDS_FOR_A_REPORT.iter().any(|word| stem.contains(word));
    // Word leaves such a file beside a document that is open.
    let is_lock_file = stem.starts_with("~$");
    let is_formatted = FORMATTED.iter().any(|(known, _)| *known == ending);
    !is_lock_file && (is_formatted || (is_named_so && PLAIN.contains(&ending.as_str())))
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
