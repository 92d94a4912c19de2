//! The real `Host`: the process's streams, files, clock and signals.

use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::rc::Rc;

use terminal_size::{Height, Width, terminal_size_of};

use super::args::ColorChoice;
use crate::base::interrupt;
use crate::base::interrupt::Interruption;
use crate::run::console::Console;
use crate::run::host::{Clock, Files, Host, Meter, Stream};
use crate::run::view::{JsonView, TextView};
use crate::show::{Screen, Text};
use crate::system::files::Disk;
use crate::system::{clock, paint, signals};

pub struct Streams {
    /// Standard output, and standard error.
    are_colored: [bool; 2],
    /// A file that takes the place of standard output.
    results_file: Option<File>,
}

impl Streams {
    pub fn new(color: ColorChoice, results_file: Option<File>) -> Self {
        let mut streams = Streams { results_file, are_colored: [false; 2] };
        streams.are_colored = [Stream::Out, Stream::Err].map(|stream| {
            let is_file = stream == Stream::Out && streams.results_file.is_some();
            !is_file && color.applies(streams.is_terminal(stream))
        });
        streams
    }

    pub fn into_console(self, is_json: bool, args: &[String]) -> Console {
        #[cfg(target_os = "linux")]
        crate::base::memory::limit_with(super::ceiling::set);
        self.into_unlimited_console(is_json, args)
    }

    /// Without the limit on memory, which the programs that boardsh starts would inherit.
    pub fn into_unlimited_console(self, is_json: bool, args: &[String]) -> Console {
        let host = Rc::new(self);
        let view = TextView::new(host.clone());
        if is_json {
            Console::new(host, JsonView::new(view), args)
        } else {
            Console::new(host, view, args)
        }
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
    fn write(&self, stream: Stream, text: &Text) -> io::Result<()> {
        let mut writer: Box<dyn Write> = match (stream, &self.results_file) {
            (Stream::Out, Some(file)) => Box::new(file),
            (Stream::Out, None) => Box::new(io::stdout()),
            (Stream::Err, _) => Box::new(io::stderr()),
        };
        if self.shows_styles(stream) {
            return paint::write(text, writer);
        }
        writer.write_all(text.as_bytes()).and_then(|()| writer.flush())
    }

    fn files(&self) -> &dyn Files {
        &Disk
    }

    fn clock(&self) -> Clock {
        clock::elapsed
    }

    fn interruption(&self) -> &Interruption {
        &interrupt::REQUESTED
    }

    fn is_ending(&self) -> bool {
        signals::is_ending()
    }

    fn shows_styles(&self, stream: Stream) -> bool {
        self.are_colored[stream as usize]
    }

    fn clear_screen(&self) -> io::Result<()> {
        if !self.is_terminal(Stream::Out) || is_dumb_terminal() {
            return Ok(());
        }
        // The cursor goes home, and the screen is erased.
        self.write(Stream::Out, Text::default().push("\x1b[H\x1b[2J"))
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
