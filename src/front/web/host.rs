//! The browser as a `Host`: output and progress go to the page, which may say stop.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use super::files::PageFiles;
use super::messages::{Reply, Span, post};
use crate::base::interrupt::{self, Interruption, polling};
use crate::run::host::{Clock, Files, Host, Meter, Stream};
use crate::show::{Screen, Style, Text};

/// How often a long command shows its output, and asks whether it is to stop.
const PAUSE: Duration = Duration::from_millis(150);
/// If one pause brings more output than this, the page gets only the end. It could not lay out more.
const MOST_BYTES: usize = 100_000;
const MOST_SPANS: usize = 8_000;
const MOST_LINES: usize = 3_000;
/// Reading the clock costs as much as dozens of instructions, so a quick loop may check for Ctrl-C
/// this many times between two readings.
const MOST_LOOKS: u32 = 256;

// src/front/web/page/worker.js has these.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_name = isAskedToStop)]
    fn is_asked_to_stop() -> bool;
}

/// The output that the page has not got yet.
#[derive(Default)]
struct Outbox {
    spans: VecDeque<Span>,
    bytes: usize,
    lines: usize,
    has_dropped: bool,
}

impl Outbox {
    fn drop_what_is_too_much(&mut self) {
        while self.spans.len() > 1
            && (self.bytes > MOST_BYTES || self.lines > MOST_LINES || self.spans.len() > MOST_SPANS)
            && let Some((dropped, _)) = self.spans.pop_front()
        {
            self.bytes -= dropped.len();
            self.lines -= dropped.matches('\n').count();
            self.has_dropped = true;
        }
    }
}

thread_local! {
    static OUTBOX: RefCell<Outbox> = RefCell::default();
    static PROGRESS: RefCell<Option<Reply<'static>>> = RefCell::default();
    static LAST_PAUSE: Cell<Duration> = Cell::default();
    /// When `attend_to_page` last read the clock, and how many checks for Ctrl-C it let pass.
    static LAST_READING: Cell<(Duration, u32)> = Cell::default();
}

pub struct Browser {
    pub files: PageFiles,
    columns: Cell<usize>,
    breaks_lines: Cell<bool>,
}

impl Browser {
    pub fn new() -> Browser {
        polling::ASK.set(attend_to_page);
        let columns = Screen::USUAL.width.into();
        Browser { files: PageFiles::default(), columns, breaks_lines: true.into() }
    }

    pub fn begin(&self, columns: Option<f64>, today: &str) {
        let measured = columns.filter(|&columns| columns >= 0.0).unwrap_or(80.0);
        self.columns.set((measured as usize).clamp(30, 300));
        self.files.set_date(today);
        interrupt::clear();
        LAST_PAUSE.set(clock());
        LAST_READING.set((clock(), 0));
        polling::LOOKS_LEFT.set(0);
    }

    /// While `work` runs, lines are not wrapped, just as when output goes to a file.
    pub fn with_whole_lines<T>(&self, work: impl FnOnce() -> T) -> T {
        self.breaks_lines.set(false);
        let result = work();
        self.breaks_lines.set(true);
        result
    }
}

impl Host for Browser {
    fn write(&self, stream: Stream, text: &Text) -> io::Result<()> {
        print(text, if stream == Stream::Out { "out" } else { "err" });
        Ok(())
    }

    fn files(&self) -> &dyn Files {
        &self.files
    }

    fn clock(&self) -> Clock {
        clock
    }

    fn interruption(&self) -> &Interruption {
        &interrupt::REQUESTED
    }

    fn shows_styles(&self, _: Stream) -> bool {
        true
    }

    fn shows_board(&self) -> bool {
        true
    }

    fn screen(&self, _: Stream) -> Option<Screen> {
        self.breaks_lines.get().then(|| Screen { width: self.columns.get(), height: 40 })
    }

    fn clear_screen(&self) -> io::Result<()> {
        OUTBOX.take();
        post(Reply::Clear);
        Ok(())
    }

    fn meter(&self) -> Option<Meter> {
        Some(Box::new(|done, text| {
            PROGRESS.set(Some(Reply::Progress { done, text: text.to_owned() }))
        }))
    }
}

/// Queues text for the page. `origin` is a CSS class that all of it gets.
pub fn print(text: &Text, origin: &str) {
    OUTBOX.with_borrow_mut(|outbox| {
        for (stretch, style) in spans(text) {
            let end =
                &stretch[stretch.ceil_char_boundary(stretch.len().saturating_sub(MOST_BYTES))..];
            let classes = format!("{origin} {style}");
            match outbox.spans.back_mut() {
                Some((last, same)) if *same == classes && last.len() < 1000 => last.push_str(end),
                _ => outbox.spans.push_back((end.to_owned(), classes)),
            }
            outbox.bytes += end.len();
            outbox.has_dropped |= end.len() < stretch.len();
            outbox.lines += end.matches('\n').count();
            outbox.drop_what_is_too_much();
        }
    });
}

pub fn flush() {
    let Outbox { mut spans, has_dropped, .. } = OUTBOX.take();
    if has_dropped {
        spans.push_front(("(Some output is left out.)\n".to_owned(), "err faint".to_owned()));
    }
    if !spans.is_empty() {
        post(Reply::Output { spans: spans.into() });
    }
    PROGRESS.take().into_iter().for_each(post);
}

/// Each stretch with the class of its style.
pub fn spans(text: &Text) -> impl Iterator<Item = (&str, String)> {
    let class = |style| match style {
        Style::Piece(symbol) => format!("piece-{}", symbol.index() % 5),
        other => format!("{other:?}").to_lowercase(),
    };
    text.stretches().map(move |(stretch, style)| (stretch, style.map(class).unwrap_or_default()))
}

fn clock() -> Duration {
    Duration::from_secs_f64(now() / 1000.0)
}

/// Sends output and asks about Stop, if that is due. Returns how many checks for Ctrl-C are to pass
/// before the next call. That number grows for as long as the checks come quickly.
fn attend_to_page() -> u32 {
    let (time, (last_time, looks)) = (clock(), LAST_READING.get());
    if time - LAST_PAUSE.get() > PAUSE {
        flush();
        if is_asked_to_stop() {
            interrupt::request();
        }
        LAST_PAUSE.set(clock());
    }
    let is_quick = time - last_time < Duration::from_millis(5);
    let looks = if is_quick { (2 * looks + 1).min(MOST_LOOKS) } else { 0 };
    LAST_READING.set((time, looks));
    looks
}
