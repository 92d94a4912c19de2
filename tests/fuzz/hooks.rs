//! What the fuzz targets do. It is part of the library only under `cargo fuzz`.

use std::io::{self, Cursor, Read};
use std::rc::Rc;

use crate::base::diagnostic::{Line, SourceFile};
use crate::base::interrupt::Interruption;
use crate::data::Format;
use crate::games::same::{Rules, SameGame, Scoring, Settings};
use crate::language::syntax::grammar::tokens_of;
use crate::language::syntax::{LineReader, Names};
use crate::run::console::{self, Console, Input, Script};
use crate::run::host::{Clock, Files, Host, Stream};
use crate::run::view::TextView;
use crate::show::{Text, diagnostic};

/// A stream that gives a few bytes at a time, as a pipe may.
struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.1.min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

fn reader(bytes: &[u8], chunk: usize) -> LineReader {
    LineReader::new(
        SourceFile::named("fuzz"),
        Box::new(Trickle(Cursor::new(bytes.to_vec()), chunk)),
    )
}

/// The lines are the same however the bytes arrive.
pub fn decoder(bytes: &[u8]) {
    let lines = |chunk| {
        let (mut reader, mut lines) = (reader(bytes, chunk), Vec::new());
        while let Some(line) = reader.next_line().ok()? {
            assert!(!line.text.contains(['\n', '\r', '\0']));
            lines.push(line.text.to_owned());
        }
        Some(lines)
    };
    let whole = lines(usize::MAX);
    assert_eq!(whole, lines(1));
    assert_eq!(whole, lines(7));
}

/// Checks that no escape sequence in the input reaches the terminal through an error.
/// It has no files.
struct Vigilant;

impl Files for Vigilant {}

impl Host for Vigilant {
    fn write(&self, stream: Stream, text: &Text) -> io::Result<()> {
        assert!(stream == Stream::Out || !text.as_bytes().contains(&0x1B));
        Ok(())
    }

    fn files(&self) -> &dyn Files {
        self
    }

    fn clock(&self) -> Clock {
        crate::system::clock::elapsed
    }

    fn interruption(&self) -> &Interruption {
        &crate::base::interrupt::REQUESTED
    }
}

/// Highlights the text, checks it, and runs it if it cannot run long.
pub fn grammar(text: &str) {
    let (file, names) = (SourceFile::named("fuzz"), Names::default());
    for text in text.lines() {
        for (span, _) in tokens_of(Line { file: &file, number: 1, text }, &names) {
            assert!(text.get(span.start()..span.end()).is_some());
        }
    }
    let host = Rc::new(Vigilant);
    let mut console = Console::new(host.clone(), TextView::new(host), &[]);
    let script = |input| Script::of_text("fuzz", text, input);
    let _ = console::check(&mut console, [Ok(script(Input::script(true)))].into_iter());
    let slow = ["while", "range", "for", "deal", "learn", "solve", "hint"];
    if !slow.iter().any(|word| text.contains(word)) {
        let _ = console.run_script(&mut script(Input::typed(true)));
        let _ = console::write_report(&mut console, &mut script(Input::command_file()), "fuzz");
    }
}

/// Whatever is imported is a board that can be played.
pub fn import(bytes: &[u8]) {
    match crate::data::import::read_file(&mut reader(bytes, usize::MAX), Default::default()) {
        Ok(imported) => {
            assert_eq!(imported.grid.symbols.len(), imported.grid.shape.area());
            assert!(imported.grid.symbols.iter().all(|symbol| symbol.index() < imported.colors));
            let settings = Settings {
                colors: imported.colors,
                rules: Rules::Classic,
                scoring: Scoring::Standard,
            };
            SameGame::new(imported.grid, settings).touch(0, 0).unwrap();
        }
        Err(error) => assert!(!diagnostic::error(&error, 80).as_str().contains('\u{1B}')),
    }
}

/// Whatever is read as a table can be written, and reads the same again.
pub fn table(bytes: &[u8]) {
    let (file, format) = (SourceFile::named("fuzz.csv"), Format::Table { separator: ',' });
    let read = |bytes: &[u8]| {
        let (text, _) = crate::language::syntax::decode_text(&file, bytes, None)?;
        format.read(&file, &text, Default::default()).map(|(rows, _)| rows)
    };
    if let Ok(rows) = read(bytes) {
        let written = format.write(&rows).unwrap();
        assert_eq!(read(written.as_bytes()).unwrap().to_string(), rows.to_string(), "{written:?}");
    }
}
