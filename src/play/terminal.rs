//! Takes the terminal over, and gives it back whatever happens.

use std::io::{self, BufWriter, Stdout};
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

static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// Raised when the process goes on after a stop. The shell has had the terminal meanwhile.
static CONTINUED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub struct FullScreen(Terminal<CrosstermBackend<BufWriter<Stdout>>>);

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
        IS_TAKEN.store(true, Ordering::Relaxed);
        #[cfg(unix)]
        let_ctrl_c_signal()?;
        self.0 = blank_terminal()?;
        let mut out = io::stdout();
        execute!(out, EnterAlternateScreen, Clear(ClearType::All), EnableMouseCapture)?;
        // An old Windows console has no such mode, and does without.
        let _ = execute!(out, EnableBracketedPaste);
        Ok(())
    }

    /// Ctrl-Z.
    pub fn suspend(&mut self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        // A stopped job that is told to end must leave the terminal to the shell.
        if crate::signals::is_ending() { Ok(()) } else { self.start_afresh() }
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        // A mouse report that is still on its way would land in the prompt.
        while !thread::panicking()
            && event::poll(Duration::ZERO).unwrap_or(false)
            && event::read().is_ok()
        {}
        give_back();
    }
}

fn blank_terminal() -> io::Result<Terminal<CrosstermBackend<BufWriter<Stdout>>>> {
    Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(64 * 1024, io::stdout())))
}

/// Nothing can be done about a terminal that has gone, so errors are dropped here.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::Relaxed) {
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
    let _ = signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&CONTINUED));
}

/// In raw mode Ctrl-C is a key like any other, which nobody would read during a long command.
/// Ctrl-Z stays a key, since the terminal has to be given back before the process stops.
#[cfg(unix)]
fn let_ctrl_c_signal() -> io::Result<()> {
    use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex};

    const NO_KEY: u8 = if cfg!(target_os = "linux") { 0 } else { 0xff };
    let mut mode = termios::tcgetattr(io::stdin())?;
    mode.local_modes |= LocalModes::ISIG;
    mode.special_codes[SpecialCodeIndex::VSUSP] = NO_KEY;
    Ok(termios::tcsetattr(io::stdin(), OptionalActions::Now, &mode)?)
}
