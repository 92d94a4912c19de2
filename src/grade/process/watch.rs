//! Waits until a program ends, or has to be ended.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use super::capture::{Capture, Ending, MOST_OUTPUT, read_output, without_screen_codes};
use super::platform::{self, Running};
use crate::base::interrupt;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub memory_mib: u64,
}

/// `outputs` are its standard output, its standard error, its report and its trace.
pub fn to_its_end(
    mut child: Running,
    outputs: [PathBuf; 4],
    limits: Limits,
) -> io::Result<Capture> {
    let cut_short = watch(&mut child, &outputs, limits);
    let (used, has_left_a_process) = platform::end_group(child)?;
    let ending = match (cut_short?, platform::cause_of_crash(used.status), used.status.code()) {
        (Some(ending), _, _) => ending,
        (None, Some(cause), _) => Ending::Crashed(cause),
        (None, None, Some(0) | None) => Ending::Succeeded,
        (None, None, Some(status)) => Ending::Exited(status),
    };
    // Of a flood, the start is enough to show.
    let most = if ending == Ending::TooMuchOutput { 1 << 16 } else { MOST_OUTPUT };
    let [stdout, stderr, report, trace] = outputs.map(|path| read_output(&path, most));
    Ok(Capture {
        stdout: stdout.map(without_screen_codes).unwrap_or_default(),
        stderr: stderr.unwrap_or_default(),
        report: report.map(without_screen_codes),
        trace,
        has_left_a_process: has_left_a_process && ending.is_orderly(),
        ending,
        cpu_time: used.rusage.utime + used.rusage.stime,
    })
}

/// Gives the limit that the program has passed, or `None` once it has ended.
fn watch(child: &mut Running, outputs: &[PathBuf], limits: Limits) -> io::Result<Option<Ending>> {
    let start = Instant::now();
    loop {
        let has_ended = platform::has_ended(child)?;
        let sizes = outputs.iter().filter_map(|path| fs::metadata(path).ok());
        if sizes.map(|file| file.len()).sum::<u64>() > MOST_OUTPUT {
            return Ok(Some(Ending::TooMuchOutput));
        }
        if has_ended {
            return Ok(None);
        }
        // A limit on address space would be simpler, but Java and the sanitizers reserve terabytes.
        if platform::memory_in_use(child) >> 20 > limits.memory_mib {
            return Ok(Some(Ending::TooMuchMemory(limits.memory_mib)));
        }
        if is_out_of_time(child, start.elapsed(), limits.time) || interrupt::is_requested() {
            return Ok(Some(Ending::TimedOut(limits.time)));
        }
        // Most programs end within a millisecond or two, so the first looks come quickly.
        let pause = start.elapsed() / 8;
        thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(10)));
    }
}

/// The time that a busy machine has kept a program waiting does not count. There is an end even to
/// that, since a program with very many threads keeps itself waiting.
fn is_out_of_time(child: &Running, elapsed: Duration, limit: Duration) -> bool {
    const MOST_TIMES_LONGER: u32 = 20;
    if elapsed <= limit {
        return false;
    }
    let had = elapsed.saturating_sub(platform::time_kept_waiting(child));
    had > limit || elapsed / MOST_TIMES_LONGER > limit
}
