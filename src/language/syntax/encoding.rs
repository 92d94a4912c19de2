//! Turns bytes into text. `chardetng` names the encoding, and `encoding_rs` decodes it.

use std::mem;
use std::rc::Rc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::{memchr2, memrchr2};

use crate::base::diagnostic::{Cause, Diagnostic, Line, SourceFile};
use crate::base::{limits, memory};

/// Bytes enough to recognize any of the signatures.
pub const SIGNATURE_BYTES: usize = 5;

const SIGNATURES: [(&[u8], &str); 4] = [
    (b"PK\x03\x04", "a workbook or a document (.xlsx, .docx, .ods), or a zip archive"),
    (b"\xD0\xCF\x11\xE0", "a workbook or a document (.xls, .doc)"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "a rich-text document"),
];

/// The detector was made for browsers, and takes a web domain as a hint. This one makes it expect
/// Western text. Without it, a short file with `Søren` in it would be read as Czech.
const WESTERN_DOMAIN: &[u8] = b"edu";
/// The detector is slow, so it gets only this much on either side of the first byte beyond ASCII.
const SAMPLE_BYTES: usize = 64 * 1024;

/// The encoding that a byte order mark (BOM) names, or else the detector's choice.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    let ascii = Encoding::ascii_valid_up_to(bytes);
    let (start, end) = (ascii.saturating_sub(SAMPLE_BYTES), bytes.len().min(ascii + SAMPLE_BYTES));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow)
}

/// A whole file as text, whatever is in it. A byte that cannot be decoded becomes U+FFFD.
pub fn decode_whole(bytes: &[u8]) -> String {
    encoding_of(bytes).decode(bytes).0.into_owned()
}

/// Like `decode_whole`, and every line ends in LF.
pub fn decode_with_lf(bytes: &[u8]) -> String {
    decode_whole(bytes).replace("\r\n", "\n").replace('\r', "\n")
}

/// A warning if a file is taken for a rarer encoding than Unicode and Windows-1252. On a short
/// file the detector can be wrong about that.
fn doubt_about(encoding: &'static Encoding) -> Option<Diagnostic> {
    if [UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252].contains(&encoding) {
        return None;
    }
    let message =
        format!("this file does not name its encoding, and is read as {}", encoding.name());
    Some(Cause::File.error(message).help("`--encoding` decides, as in `--encoding windows-1252`"))
}

/// A whole file as text, and any doubt about its encoding. It is an error if the file is of another
/// kind, or cannot be decoded.
pub fn decode_text(
    file: &Rc<SourceFile>,
    bytes: &[u8],
    named: Option<&'static Encoding>,
) -> Result<(String, Option<Diagnostic>), Diagnostic> {
    let (encoding, doubt) = match named {
        Some(encoding) => (encoding, None),
        None => {
            check_is_text(bytes)?;
            let detected = encoding_of(bytes);
            (detected, doubt_about(detected))
        }
    };
    let mut decoder = encoding.new_decoder();
    let mut text = String::new();
    memory::claim(3 * bytes.len())?;
    if let Err(error) = decode(&mut decoder, bytes, true, &mut text) {
        let number = 1 + count_line_endings(&text);
        return Err(error.locate(Line { file, number, text: "" }));
    }
    text.shrink_to_fit();
    if text.contains('\0') { Err(binary_file()) } else { Ok((text, doubt)) }
}

/// Decodes a stream as it arrives. A pipe cannot be read to its end first, so the first line
/// that goes beyond ASCII settles the encoding of all the rest.
#[derive(Default)]
pub struct StreamDecoder {
    decoder: Option<Decoder>,
    /// Until the encoding is settled, the start of a line waits here for its end.
    waiting: Vec<u8>,
}

impl StreamDecoder {
    /// Appends to `text` what can be decoded by now.
    pub fn add(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        text: &mut String,
    ) -> Result<(), Diagnostic> {
        if let Some(decoder) = &mut self.decoder {
            return decode(decoder, bytes, is_last, text);
        }
        self.waiting.extend_from_slice(bytes);
        let cannot_wait = is_last || self.waiting.len() > limits::LINE_BYTES;
        let ascii = Encoding::ascii_valid_up_to(&self.waiting);
        let ready = match memrchr2(b'\n', b'\r', &self.waiting[..ascii]) {
            _ if cannot_wait && ascii == self.waiting.len() => ascii,
            Some(ending) => ending + 1,
            None => 0,
        };
        text.push_str(str::from_utf8(&self.waiting[..ready]).unwrap_or_default());
        self.waiting.drain(..ready);

        let line = match memchr2(b'\n', b'\r', &self.waiting) {
            Some(ending) => &self.waiting[..=ending],
            None if cannot_wait && !self.waiting.is_ascii() => &self.waiting,
            None => return Ok(()),
        };
        let decoder = self.decoder.insert(encoding_of(line).new_decoder());
        decode(decoder, &mem::take(&mut self.waiting), is_last, text)
    }
}

/// Appends to `text` all that comes before the first fault.
fn decode(
    decoder: &mut Decoder,
    bytes: &[u8],
    is_last: bool,
    text: &mut String,
) -> Result<(), Diagnostic> {
    text.reserve(decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or(0));
    match decoder.decode_to_string_without_replacement(bytes, text, is_last) {
        (DecoderResult::InputEmpty, _) => Ok(()),
        _ => {
            let name = decoder.encoding().name();
            let message = format!("this file is read as {name}, and this line is not valid {name}");
            Err(Cause::File.error(message).help("correct the line, and save the file as UTF-8"))
        }
    }
}

/// Refuses a file whose first bytes show that it is not plain text.
pub fn check_is_text(start: &[u8]) -> Result<(), Diagnostic> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(magic, _)| start.starts_with(magic)) {
        let error = Cause::File.error(format!("this file is {kind}, not plain text"));
        return Err(error.help("save it as plain text, CSV or TSV"));
    }
    // UTF-16 is full of zero bytes.
    if start.contains(&0) && Encoding::for_bom(start).is_none() {
        return Err(binary_file());
    }
    Ok(())
}

pub fn binary_file() -> Diagnostic {
    Cause::File
        .error("this file is binary, not plain text: it holds a NUL byte")
        .help("save it as UTF-8 text; UTF-16 is read only if it starts with a BOM")
}

/// A line ends in LF, CRLF or CR.
pub fn count_line_endings(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}
