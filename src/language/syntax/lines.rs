//! Reads a stream as lines of text, in memory that does not grow with its length.

use std::io::{self, Read};
use std::mem;
use std::rc::Rc;

use memchr::{memchr2, memchr3, memrchr2};

use super::encoding::{self, StreamDecoder};
use crate::base::diagnostic::{Cause, Diagnostic, Line, SourceFile};
use crate::base::limits;

/// Reads start small, and grow while they come back full, since most scripts are short.
const FIRST_CHUNK_BYTES: usize = 4096;
const CHUNK_BYTES: usize = 64 * 1024;

pub struct LineReader {
    file: Rc<SourceFile>,
    stream: Box<dyn Read>,
    /// Text that does not yet make a whole line.
    unfinished: String,
    /// Whole lines, of which those from `position` on have not been handed out.
    text: String,
    position: usize,
    /// Whether `text` has no CR and no NUL.
    has_only_lf: bool,
    number: usize,
    chunk_bytes: usize,
    decoder: StreamDecoder,
    /// Why the line after those in `text` cannot be decoded.
    fault: Option<Diagnostic>,
    started: bool,
    ended: bool,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_cr: bool,
    /// The rest of a line that was too long is being passed over.
    skipping: bool,
}

impl LineReader {
    pub fn new(file: Rc<SourceFile>, stream: Box<dyn Read>) -> Self {
        LineReader {
            file,
            stream,
            unfinished: String::new(),
            text: String::new(),
            position: 0,
            has_only_lf: false,
            number: 0,
            chunk_bytes: FIRST_CHUNK_BYTES,
            decoder: StreamDecoder::default(),
            fault: None,
            started: false,
            ended: false,
            after_cr: false,
            skipping: false,
        }
    }

    pub fn of_text(file: Rc<SourceFile>, text: &str) -> Self {
        LineReader::new(file, Box::new(io::Cursor::new(text.to_owned())))
    }

    pub fn file(&self) -> &Rc<SourceFile> {
        &self.file
    }

    /// Whether `next_line` may have to wait for the stream.
    pub fn must_wait(&mut self) -> bool {
        if self.after_cr && self.position < self.text.len() {
            self.position += usize::from(self.text.as_bytes()[self.position] == b'\n');
            self.after_cr = false;
        }
        self.position == self.text.len()
    }

    /// The next line, without its ending. Only a line that is too long can be read past.
    #[inline(always)]
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, Diagnostic> {
        while self.must_wait() {
            if self.ended {
                return self.fault.take().map_or(Ok(None), |fault| Err(self.on_next_line(fault)));
            }
            self.refill().map_err(|error| self.on_next_line(error))?;
        }
        let start = self.position;
        let rest = &self.text.as_bytes()[start..];
        let short = rest.first_chunk().filter(|_| self.has_only_lf).and_then(first_lf);
        let length = short.or_else(|| memchr3(b'\n', b'\r', 0, rest)).unwrap_or(rest.len());
        let ending = rest.get(length).copied();
        if ending == Some(0) {
            self.give_up();
            return Err(self.on_next_line(encoding::binary_file()));
        }
        self.after_cr = ending == Some(b'\r');
        self.position += length + usize::from(ending.is_some());
        if length > limits::LINE_BYTES {
            return Err(self.on_next_line(line_too_long()));
        }
        self.number += 1;
        let text = &self.text[start..start + length];
        let text = text.strip_prefix("\u{FEFF}").unwrap_or(text);
        let text = text.strip_suffix("\u{1A}").unwrap_or(text);
        Ok(Some(Line { file: &self.file, number: self.number, text }))
    }

    /// Reads once from the stream, and decodes the lines that this completes.
    #[cold]
    fn refill(&mut self) -> Result<(), Diagnostic> {
        let old_length = self.unfinished.len();
        self.read_chunk().inspect_err(|_| self.give_up())?;
        if self.skipping {
            let Some(ending) = self.unfinished.find(['\n', '\r']) else {
                self.unfinished.clear();
                return Ok(());
            };
            self.after_cr = self.unfinished[ending..].starts_with('\r');
            self.skipping = false;
            self.unfinished.drain(..=ending);
        }
        let whole = match memrchr2(b'\n', b'\r', &self.unfinished.as_bytes()[old_length..]) {
            _ if self.ended && self.fault.is_none() => self.unfinished.len(),
            Some(ending) => old_length + ending + 1,
            None => 0,
        };
        let rest = self.unfinished.split_off(whole);
        self.text = mem::replace(&mut self.unfinished, rest);
        self.position = 0;
        self.has_only_lf = memchr2(b'\r', 0, self.text.as_bytes()).is_none();
        if self.unfinished.len() > limits::LINE_BYTES {
            self.unfinished.clear();
            self.skipping = true;
            return Err(line_too_long());
        }
        Ok(())
    }

    /// Adds some more of the stream to `unfinished`. It stops early at a byte that cannot be decoded.
    fn read_chunk(&mut self) -> Result<(), Diagnostic> {
        let mut bytes = self.read_bytes()?;
        if !self.started {
            // A pipe may deliver a signature in pieces, but a short line must not be held up.
            while bytes.len() < encoding::SIGNATURE_BYTES
                && memchr2(b'\n', b'\r', &bytes).is_none()
                && !self.ended
            {
                bytes.extend(self.read_bytes()?);
            }
            encoding::check_is_text(&bytes)?;
            self.started = true;
        }
        self.fault = self.decoder.add(&bytes, self.ended, &mut self.unfinished).err();
        self.ended |= self.fault.is_some();
        Ok(())
    }

    fn read_bytes(&mut self) -> Result<Vec<u8>, Diagnostic> {
        let mut bytes = vec![0; self.chunk_bytes];
        let count = loop {
            match self.stream.read(&mut bytes) {
                Ok(count) => break count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => {
                    return Err(Cause::File.error(format!("cannot read this file: {error}")));
                }
            }
        };
        self.ended = count == 0;
        if count == bytes.len() {
            self.chunk_bytes = CHUNK_BYTES;
        }
        bytes.truncate(count);
        Ok(bytes)
    }

    fn give_up(&mut self) {
        self.ended = true;
        self.fault = None;
        self.position = self.text.len();
    }

    /// Counts a line that cannot be shown, and places `error` on it.
    #[cold]
    fn on_next_line(&mut self, error: Diagnostic) -> Diagnostic {
        self.number += 1;
        error.locate(Line { file: &self.file, number: self.number, text: "" })
    }
}

/// Looks at 16 bytes as one number, which for a short line is quicker than calling `memchr`.
#[inline(always)]
fn first_lf(bytes: &[u8; 16]) -> Option<usize> {
    let every_byte = |byte| u128::from_le_bytes([byte; 16]);
    let with_zero_for_lf = u128::from_le_bytes(*bytes) ^ every_byte(b'\n');
    // Subtracting 1 turns on the top bit of a zero byte, and of no byte before it that had it off.
    let zeros = with_zero_for_lf.wrapping_sub(every_byte(1)) & !with_zero_for_lf & every_byte(0x80);
    (zeros != 0).then(|| zeros.trailing_zeros() as usize / 8)
}

fn line_too_long() -> Diagnostic {
    Cause::Limit.error("this line is too long: a line is limited to 1 MiB")
}
