//! What the fuzz targets do. It is part of the library only under `cargo fuzz`.

use std::io::{self, Cursor, Read};

use crate::games::same::{Rules, SameGame, Scoring, Settings};
use crate::interp::{Host, Input, Machine, Script, Stream};
use crate::render::diagnostic;
use crate::syntax::grammar::Grammar;
use crate::syntax::{Line, LineReader, Names, SourceFile};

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
struct Vigilant;

impl Host for Vigilant {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        assert!(stream == Stream::Out || !bytes.contains(&0x1B));
        Ok(())
    }
}

/// Highlights the text, checks it, and runs it if it can neither run long nor touch files.
pub fn grammar(text: &str) {
    let (file, names) = (SourceFile::named("fuzz"), Names::default());
    for text in text.lines() {
        for (span, _) in Grammar::tokens(Line { file: &file, number: 1, text }, &names) {
            assert!(text.get(span.start()..span.end()).is_some());
        }
    }
    if text.contains("source") {
        return;
    }
    let mut machine = Machine::new(Box::new(Vigilant), false, &[]);
    let _ = machine.check([Ok(Script::of_text("fuzz", text, Input::script(true)))].into_iter());
    let risky = [
        "while", "..", "def", "deal", "save", "export", "import", "learn", "solve", "hint", "goal",
    ];
    if !risky.iter().any(|word| text.contains(word)) {
        let _ = machine.run_script(&mut Script::of_text("fuzz", text, Input::typed(true)));
        let _ =
            machine.write_report(&mut Script::of_text("fuzz", text, Input::assignment()), "fuzz");
    }
}

/// Whatever is imported is a board that can be played.
pub fn import(bytes: &[u8]) {
    match crate::syntax::import::read_file(&mut reader(bytes, usize::MAX)) {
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
        Err(error) => assert!(!diagnostic::error(&error, false).contains('\u{1B}')),
    }
}
