//! Runs boardsh in a real pseudo-terminal.

use rexpect::process::{Signal, WaitStatus};
use rexpect::session::{PtySession, spawn_command};
use rustix::termios::{Winsize, tcsetwinsize};

use super::{BOARDSH, Folder};

pub struct Terminal(PtySession);

impl Terminal {
    /// At the first prompt, without color, so that text can be matched as it is.
    pub fn plain(folder: &Folder) -> Self {
        Terminal::start(folder, "NO_COLOR=1 boardsh").at("main> ")
    }

    /// Runs a shell command, in which `boardsh` is the binary under test.
    pub fn start(folder: &Folder, command: &str) -> Self {
        let mut shell = folder.program("sh");
        shell
            .arg("-c")
            .arg(format!("exec env {}", command.replace("boardsh", &format!("'{BOARDSH}'"))));
        let mut session = spawn_command(shell, Some(30_000)).unwrap();
        // An interactive shell ignores the polite signal with which a test's terminal is closed.
        session.process_mut().set_kill_timeout(Some(300));
        Terminal(session)
    }

    #[track_caller]
    pub fn at(mut self, text: &str) -> Self {
        self.see(text);
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    /// Waits for `text`, and returns what came before it.
    #[track_caller]
    pub fn see(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap_or_else(|error| panic!("{error}"))
    }

    /// Types a line, and waits for its reply and then for the next prompt.
    #[track_caller]
    pub fn enter(&mut self, line: &str, reply: &str) -> &mut Self {
        self.press(line).press("\r").see("\n");
        self.see(reply);
        if !reply.ends_with("> ") {
            // The arrow before an error's place looks like a prompt, and a key sent then can be lost.
            while self.see("> ").ends_with("--") {}
        }
        self
    }

    /// The first prompt on a screen of this size.
    pub fn sized(folder: &Folder, cols: u16, rows: u16) -> Self {
        let command = format!("NO_COLOR=1 sh -c \"stty cols {cols} rows {rows}; exec boardsh\"");
        Terminal::start(folder, &command).at("main> ")
    }

    /// What has come since the last look.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        std::iter::from_fn(|| self.0.try_read()).map(|byte| byte as u8).collect()
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        let size = Winsize { ws_col: cols, ws_row: rows, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(self.0.process().get_file_handle().unwrap(), size).unwrap();
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        self.0.process_mut().signal(signal).unwrap();
        // A signal takes no place in the stream of keys, so this lets it arrive before the next.
        std::thread::sleep(std::time::Duration::from_millis(100));
        self
    }

    /// Waits for the program to die of a signal, and returns that.
    pub fn death(&mut self) -> Signal {
        self.0.exp_eof().unwrap();
        match self.0.process().wait().unwrap() {
            WaitStatus::Signaled(_, signal, _) => signal,
            other => panic!("{other:?}"),
        }
    }

    /// Waits for the program to end. Returns its status and the last of the screen.
    pub fn end(&mut self) -> (i32, String) {
        let rest = self.0.exp_eof().unwrap();
        match self.0.process().wait().unwrap() {
            WaitStatus::Exited(_, status) => (status, rest),
            other => panic!("{other:?}"),
        }
    }
}
