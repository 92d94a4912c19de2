//! Telling from its bytes what kind of file this is, and turning them into text.

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::diagnostic::{Cause, Diagnostic};

/// Bytes enough to recognize any of the signatures.
pub const SIGNATURE_BYTES: usize = 5;

const SIGNATURES: [(&[u8], &str); 4] = [
    (b"PK\x03\x04", "a workbook or a document (.xlsx, .docx, .ods), or a zip archive"),
    (b"\xD0\xCF\x11\xE0", "a workbook or a document (.xls, .doc)"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "a rich-text document"),
];

/// Looks at a file's first bytes. UTF-16 gets a decoder, and what is not text an error.
pub fn recognize(start: &[u8]) -> Result<Option<Decoder>, Diagnostic> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(magic, _)| start.starts_with(magic)) {
        let error = Cause::File.error(format!("this file is {kind}, not plain text"));
        return Err(error.help("save it as plain text, CSV or TSV"));
    }
    match start {
        [0xFF, 0xFE, ..] => Ok(Some(UTF_16LE.new_decoder_with_bom_removal())),
        [0xFE, 0xFF, ..] => Ok(Some(UTF_16BE.new_decoder_with_bom_removal())),
        _ if start.contains(&0) => Err(binary_file()),
        _ => Ok(None),
    }
}

pub fn binary_file() -> Diagnostic {
    Cause::File
        .error("this file is binary, not plain text: it holds a NUL byte")
        .help("save it as UTF-8 text; UTF-16 is read only if it starts with a BOM")
}

pub fn utf16_to_utf8(decoder: &mut Decoder, bytes: &[u8], is_last: bool) -> Vec<u8> {
    let mut text = String::with_capacity(2 * bytes.len() + 16);
    // The capacity is enough for any input, so all of it is consumed.
    let _ = decoder.decode_to_string(bytes, &mut text, is_last);
    text.into_bytes()
}

/// A whole file as text, unless it is of another kind.
pub fn decode_text(bytes: &[u8]) -> Result<String, Diagnostic> {
    let mut text = String::new();
    match recognize(bytes)? {
        Some(_) => text = decode_whole(bytes),
        None => decode_lines(bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes), &mut text),
    }
    if text.contains('\0') { Err(binary_file()) } else { Ok(text) }
}

/// A whole file as text, whatever is in it.
pub fn decode_whole(bytes: &[u8]) -> String {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding.decode_with_bom_removal(bytes).0.into_owned();
    }
    let mut text = String::new();
    decode_lines(bytes, &mut text);
    text
}

/// Appends whole lines to `text`, each as UTF-8 if it is valid and as Windows-1252 if not.
pub fn decode_lines(bytes: &[u8], text: &mut String) {
    if let Ok(all) = str::from_utf8(bytes) {
        return text.push_str(all);
    }
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        let line = line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(line);
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
}
