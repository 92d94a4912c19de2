//! The real `Host`: the process's standard streams.

use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Write};

use terminal_size::{Height, Width, terminal_size_of};

use super::args::ColorChoice;
use crate::interp::{Host, Meter, Stream};
use crate::render::Screen;

pub struct Streams {
    color: ColorChoice,
    /// A file that takes the place of standard output.
    results_file: Option<File>,
}

impl Streams {
    pub fn new(color: ColorChoice, results_file: Option<File>) -> Self {
        Streams { color, results_file }
    }

    fn is_terminal(&self, stream: Stream) -> bool {
        match stream {
            Stream::Out => self.results_file.is_none() && io::stdout().is_terminal(),
            Stream::Err => io::stderr().is_terminal(),
        }
    }
}

impl ColorChoice {
    pub fn applies(self, is_terminal: bool) -> bool {
        let is_refused =
            || env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) || is_dumb_terminal();
        self == ColorChoice::Always || (self == ColorChoice::Auto && is_terminal && !is_refused())
    }
}

fn is_dumb_terminal() -> bool {
    env::var_os("TERM").is_some_and(|name| name == "dumb")
}

impl Host for Streams {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        match (stream, &mut self.results_file) {
            (Stream::Out, Some(file)) => file.write_all(bytes),
            (Stream::Out, None) => {
                io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
            }
            (Stream::Err, _) => io::stderr().write_all(bytes),
        }
    }

    fn is_colored(&self, stream: Stream) -> bool {
        let is_file = stream == Stream::Out && self.results_file.is_some();
        !is_file && self.color.applies(self.is_terminal(stream))
    }

    fn meter(&self) -> Option<Meter> {
        self.is_terminal(Stream::Err).then(super::meter::progress_bar)
    }

    fn screen(&self, stream: Stream) -> Option<Screen> {
        let size = match stream {
            _ if !self.is_terminal(stream) => return None,
            Stream::Out => terminal_size_of(io::stdout()),
            Stream::Err => terminal_size_of(io::stderr()),
        };
        Some(size.map_or(Screen::USUAL, |(Width(width), Height(height))| Screen {
            width: width.into(),
            height: height.into(),
        }))
    }
}
