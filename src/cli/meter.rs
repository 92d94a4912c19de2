//! The progress bar.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::interp::Meter;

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
