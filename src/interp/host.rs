//! What the interpreter needs of the world around it.

use std::io;

use crate::render::Screen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

/// Shows how far some work has come, from 0 to 1, with a message.
pub type Meter = Box<dyn Fn(f64, &str) + Sync>;

/// The process's own streams, or a buffer when boardsh is used as a library.
pub trait Host {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()>;

    fn is_colored(&self, _stream: Stream) -> bool {
        false
    }

    fn meter(&self) -> Option<Meter> {
        None
    }

    /// The stream's size, if it is a terminal.
    fn screen(&self, _stream: Stream) -> Option<Screen> {
        None
    }
}
