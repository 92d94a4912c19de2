//! The progress bar.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::run::host::Meter;

const STEPS: u64 = 1000;
/// Work that is done sooner than this would only make the bar flicker.
const DELAY: Duration = Duration::from_millis(200);

/// A bar on standard error, which goes when it is dropped. It shows only on a capable terminal.
pub fn progress_bar() -> Meter {
    let style = ProgressStyle::with_template("[{bar:30}] {percent:>3}%  {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(STEPS)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    Box::new(move |done, message| {
        if bar.elapsed() > DELAY {
            bar.set_message(message.to_owned());
            bar.set_position((done * STEPS as f64) as u64);
        }
    })
}

/// Takes how many of `count` pieces of work are done, and the name of the last. Where no bar can
/// be shown, long work gets a line for each, so that a log still shows that it is alive.
pub fn steps(count: usize) -> impl Fn(usize, &str) + Sync {
    const LONG: Duration = Duration::from_secs(20);
    let (bar, start) = (progress_bar(), std::time::Instant::now());
    move |done, name| {
        bar(done as f64 / count as f64, &format!("{done} of {count}: {name}"));
        if count > 1 && !io::stderr().is_terminal() && start.elapsed() > LONG {
            let _ = writeln!(io::stderr(), "graded {done} of {count}: {name}");
        }
    }
}
