//! Makes a failing input as small as it can be.

use super::same;

/// Says whether an input still fails. `None` means that time is up.
pub type Test<'a> = &'a mut dyn FnMut(&[String]) -> Option<bool>;

/// Tries smaller and smaller inputs, until no line can go, nor any row or column of a board.
/// The last one that failed is the smallest. `None` if time ran out first.
pub fn shrink(mut lines: Vec<String>, still_fails: Test) -> Option<()> {
    loop {
        let size_before: usize = lines.iter().map(|line| line.len() + 1).sum();
        drop_lines(&mut lines, still_fails)?;
        while let Some(smaller) = first_failing(same::smaller_boards(&lines), still_fails)? {
            lines = smaller;
        }
        if lines.iter().map(|line| line.len() + 1).sum::<usize>() == size_before {
            return Some(());
        }
    }
}

/// Drops halves, then quarters, and so on down to single lines.
fn drop_lines(lines: &mut Vec<String>, still_fails: Test) -> Option<()> {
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

fn first_failing(
    candidates: impl Iterator<Item = Vec<String>>,
    still_fails: Test,
) -> Option<Option<Vec<String>>> {
    for candidate in candidates {
        if still_fails(&candidate)? {
            return Some(Some(candidate));
        }
    }
    Some(None)
}
