//! Takes the terminal over, and gives it back whatever happens.

use std::io::{self, BufWriter, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Once};
use std::time::Duration;
use std::{panic, thread};

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

static IS_GIVEN_BACK: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// Raised when the process goes on after a stop. The shell has had the terminal meanwhile.
static CONTINUED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub struct FullScreen(Terminal<CrosstermBackend<BufWriter<Forgiving>>>);

/// Standard output, with its errors ignored. If the terminal has gone, ratatui would print a
/// message about the error, and that would panic. The next read reports the loss instead.
struct Forgiving;

impl Write for Forgiving {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _ = io::stdout().write_all(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let _ = io::stdout().flush();
        Ok(())
    }
}

impl FullScreen {
    pub fn enter(is_colored: bool) -> io::Result<FullScreen> {
        static PREPARED: Once = Once::new();
        PREPARED.call_once(prepare);
        style::force_color_output(is_colored);
        let mut screen = FullScreen(blank_terminal()?);
        screen.start_afresh().map(|()| screen)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.0.draw(draw).map(drop)
    }

    pub fn has_been_continued(&self) -> bool {
        CONTINUED.swap(false, Ordering::Relaxed)
    }

    /// Sets the terminal up, and forgets what is on it.
    pub fn start_afresh(&mut self) -> io::Result<()> {
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        IS_GIVEN_BACK.store(false, Ordering::Relaxed);
        #[cfg(unix)]
        let_keys_signal()?;
        self.0 = blank_terminal()?;
        let mut out = io::stdout();
        execute!(out, EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
        // An old Windows console has no such mode, and does without.
        let _ = execute!(out, EnableBracketedPaste);
        Ok(())
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        if IS_GIVEN_BACK.load(Ordering::Relaxed) {
            return;
        }
        let _ = execute!(io::stdout(), DisableMouseCapture);
        // A mouse report that is still on its way would land in the prompt.
        while !thread::panicking()
            && event::poll(Duration::ZERO).unwrap_or(false)
            && event::read().is_ok()
        {}
        give_back();
    }
}

fn blank_terminal() -> io::Result<Terminal<CrosstermBackend<BufWriter<Forgiving>>>> {
    Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(64 * 1024, Forgiving)))
}

/// Nothing can be done about a terminal that has gone, so errors are dropped here.
fn give_back() {
    if !IS_GIVEN_BACK.swap(true, Ordering::Relaxed) {
        let mut out = io::stdout();
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

fn prepare() {
    // Otherwise a panic's message would vanish with the full screen.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        give_back();
        report(panic);
    }));
    #[cfg(unix)]
    let _ = listen_for_stops();
}

/// Ctrl-Z and `kill -TSTP` stop the process only once the terminal has been given back.
#[cfg(unix)]
fn listen_for_stops() -> io::Result<()> {
    use rustix::process::{getpgrp, getsid};
    use signal_hook::consts::{SIGCONT, SIGSTOP, SIGTSTP};
    use signal_hook::{flag, iterator::Signals, low_level};

    flag::register(SIGCONT, Arc::clone(&CONTINUED))?;
    // The system does not stop a process that no shell could wake again, so neither does this.
    if getsid(None)? == getpgrp() {
        return Ok(());
    }
    // A signal handler cannot be removed, so outside the full screen it does what the system would.
    flag::register_conditional_default(SIGTSTP, Arc::clone(&IS_GIVEN_BACK))?;
    let mut stops = Signals::new([SIGTSTP])?;
    thread::Builder::new().spawn(move || {
        for _ in stops.forever().filter(|_| !IS_GIVEN_BACK.load(Ordering::Relaxed)) {
            let _no_drawing = io::stdout().lock();
            give_back();
            let _ = low_level::raise(SIGSTOP);
        }
    })?;
    Ok(())
}

/// In raw mode Ctrl-C and Ctrl-Z are keys like any other, which nobody would read during a long command.
#[cfg(unix)]
fn let_keys_signal() -> io::Result<()> {
    use rustix::termios::{self, LocalModes, OptionalActions};

    let mut mode = termios::tcgetattr(io::stdin())?;
    mode.local_modes |= LocalModes::ISIG;
    Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, &mode)?)
}
