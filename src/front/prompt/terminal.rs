//! What the line editor leaves undone about the terminal.

use std::fs::File;
use std::io::Write;

use rustix::termios::{self, InputModes, LocalModes, OptionalActions, Termios};

const MARK_PASTES: &str = "\u{1b}[?2004h";
const DO_NOT_MARK_PASTES: &str = "\u{1b}[?2004l";

/// Nothing can be done about a terminal that has gone, so errors are dropped here.
pub struct Terminal {
    device: File,
    usual_mode: Termios,
}

impl Terminal {
    pub fn open() -> Option<Terminal> {
        let device = File::options().read(true).write(true).open("/dev/tty").ok()?;
        Some(Terminal { usual_mode: termios::tcgetattr(&device).ok()?, device })
    }

    /// Goes to a new line only if this one has text, which the prompt would erase. A line's width
    /// of spaces wraps from any column but the first.
    pub fn start_on_an_empty_line(&self) {
        let width = termios::tcgetwinsize(&self.device).map_or(0, |size| size.ws_col);
        self.write(&format!("{}\r", " ".repeat(width.into())));
    }

    /// Switches back to reading key by key, which a shell has switched off while it had the terminal.
    pub fn resume_editing(&self) {
        let mut mode = self.usual_mode.clone();
        mode.input_modes -= InputModes::ICRNL | InputModes::IXON;
        mode.local_modes -=
            LocalModes::ECHO | LocalModes::ICANON | LocalModes::IEXTEN | LocalModes::ISIG;
        self.switch_to(&mode, MARK_PASTES);
    }

    /// Puts the terminal back as it was found, in the middle of a line.
    pub fn stop_editing(&self) {
        self.switch_to(&self.usual_mode, &format!("{DO_NOT_MARK_PASTES}\n"));
    }

    fn switch_to(&self, mode: &Termios, text: &str) {
        if !crate::system::signals::is_in_background() {
            let _ = termios::tcsetattr(&self.device, OptionalActions::Now, mode);
            self.write(text);
        }
    }

    fn write(&self, text: &str) {
        let _ = (&self.device).write_all(text.as_bytes());
    }
}
