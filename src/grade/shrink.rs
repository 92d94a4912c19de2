//! Makes a failing input as small as it can be.

use std::time::Instant;

use super::examiner::Examiner;
use super::fault::{Failure, Fault};
use super::line::Line;
use crate::base::interrupt;

/// Says whether an input still fails. `None` means that time is up.
type Test<'a> = &'a mut dyn FnMut(&[Line]) -> Option<bool>;

/// Tries smaller and smaller inputs, until no line can go, nor any row or column of a board.
/// `same_fault` gives an input's fault, if that is the one which `failure` shows.
pub fn shrink(
    failure: &mut Failure,
    examiner: &dyn Examiner,
    deadline: Instant,
    same_fault: &dyn Fn(&Failure, &[Line]) -> Option<Fault>,
) {
    let first = failure.clone();
    let mut still_fails = |lines: &[Line]| {
        if Instant::now() > deadline || interrupt::is_requested() {
            return None;
        }
        // A program is promised its closing `exit`.
        let keeps_exit =
            first.lines.last().is_none_or(|last| *last != Line::Exit || lines.last() == Some(last));
        let is_fair = keeps_exit
            && examiner.meanings(lines).is_some()
            && examiner.flaw(&first.lines) == examiner.flaw(lines);
        let Some(fault) = is_fair.then(|| same_fault(&first, lines)).flatten() else {
            return Some(false);
        };
        (failure.lines, failure.fault) = (lines.to_vec(), fault);
        Some(true)
    };
    let is_smallest = to_the_end(first.lines.clone(), examiner, &mut still_fails).is_some();
    failure.is_smallest = is_smallest;
}

fn to_the_end(mut lines: Vec<Line>, examiner: &dyn Examiner, still_fails: Test) -> Option<()> {
    loop {
        let before = lines.clone();
        drop_lines(&mut lines, still_fails)?;
        while let Some(smaller) = first_failing(examiner.smaller(&lines), still_fails)? {
            lines = smaller;
        }
        if lines == before {
            return Some(());
        }
    }
}

/// Drops halves, then quarters, and so on down to single lines.
fn drop_lines(lines: &mut Vec<Line>, still_fails: Test) -> Option<()> {
    let mut length = lines.len();
    while length > 1 {
        length = length.div_ceil(2);
        // From the end, since later lines depend on earlier ones.
        let mut end = lines.len();
        while end > 0 {
            let start = end.saturating_sub(length);
            let shorter = [&lines[..start], &lines[end..]].concat();
            if still_fails(&shorter)? {
                *lines = shorter;
            }
            end = start;
        }
    }
    Some(())
}

fn first_failing(candidates: Vec<Vec<Line>>, still_fails: Test) -> Option<Option<Vec<Line>>> {
    for candidate in candidates {
        if still_fails(&candidate)? {
            return Some(Some(candidate));
        }
    }
    Some(None)
}
