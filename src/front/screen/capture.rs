//! A host that keeps what commands print, for the full screen to show.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, style};

use crate::base::interrupt::Interruption;
use crate::run::host::{Clock, Files, Host, Meter, Stream};
use crate::show::{Screen, Style, Text};

/// Nobody scrolls through more than this.
const MOST_BYTES: usize = 256 * 1024;
/// The border of a popup takes this much of the screen's width.
const FRAME_WIDTH: usize = 4;

pub struct Capture {
    outer: Rc<dyn Host>,
    printed: RefCell<Text>,
    has_drawn_progress: Arc<AtomicBool>,
}

impl Capture {
    pub fn around(outer: Rc<dyn Host>) -> Capture {
        Capture { outer, printed: Text::new(true).into(), has_drawn_progress: Arc::default() }
    }

    /// What has been printed since the last call.
    pub fn take(&self) -> Text {
        let mut printed = self.printed.replace(Text::new(true));
        if printed.as_bytes().len() >= MOST_BYTES {
            printed
                .push("\n")
                .styled(Style::Faint, "The rest is left out; the prompt would show it.");
        }
        printed
    }

    /// Whether a progress bar has been drawn without ratatui, which must then redraw everything.
    pub fn has_drawn_progress(&self) -> bool {
        self.has_drawn_progress.swap(false, Ordering::Relaxed)
    }
}

impl Host for Capture {
    fn write(&self, _: Stream, text: &Text) -> io::Result<()> {
        let mut printed = self.printed.borrow_mut();
        let room = MOST_BYTES.saturating_sub(printed.as_bytes().len());
        printed.append(text, 0..text.as_str().ceil_char_boundary(room));
        Ok(())
    }

    fn files(&self) -> &dyn Files {
        self.outer.files()
    }

    fn clock(&self) -> Clock {
        self.outer.clock()
    }

    fn interruption(&self) -> &Interruption {
        self.outer.interruption()
    }

    fn is_ending(&self) -> bool {
        self.outer.is_ending()
    }

    fn shows_styles(&self, _: Stream) -> bool {
        true
    }

    fn shows_board(&self) -> bool {
        true
    }

    fn screen(&self, _: Stream) -> Option<Screen> {
        let screen = self.outer.screen(Stream::Out)?;
        Some(Screen { width: screen.width.saturating_sub(FRAME_WIDTH).max(1), ..screen })
    }

    /// The search calls this from its own threads while the screen waits, so it draws by itself.
    fn meter(&self) -> Option<Meter> {
        const PAUSE: Duration = Duration::from_millis(100);
        let (has_drawn, last) = (Arc::clone(&self.has_drawn_progress), Mutex::new(Instant::now()));
        Some(Box::new(move |done, message| {
            let mut last = last.lock().unwrap_or_else(PoisonError::into_inner);
            if last.elapsed() > PAUSE {
                *last = Instant::now();
                has_drawn.store(true, Ordering::Relaxed);
                let _ = draw_progress(done, message);
            }
        }))
    }
}

fn draw_progress(done: f64, message: &str) -> io::Result<()> {
    let (width, height) = terminal::size()?;
    let bar = "=".repeat((done.clamp(0.0, 1.0) * 20.0) as usize);
    let mut line = format!("[{bar:20}] {message}. Ctrl-C stops.");
    line.truncate(usize::from(width).saturating_sub(1));
    let last_line = cursor::MoveTo(0, height.saturating_sub(1));
    execute!(io::stdout(), last_line, Clear(ClearType::CurrentLine), style::Print(line))
}
