//! Reads what AddressSanitizer and UBSan print.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::process::Capture;

pub const LEAK: &str = "a leak";

static BAD_ACCESS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"ERROR: AddressSanitizer: (?:attempting )?([\w-]+)").unwrap());
/// UBSan starts with a file and a line, which tells its message from a student's own "runtime error: no such ID".
static UNDEFINED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\.[\w+]+:\d+(?::\d+)?: runtime error: (.+)").unwrap());
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"0x[0-9a-f]+|-?\d+").unwrap());

/// The words that start a part of a report, and what the calls listed under them did.
const SECTIONS: [(&str, &str); 3] =
    [("freed by", "freed at"), ("allocated by", "allocated at"), (" leak of", "allocated at")];

/// What a sanitizer has reported: a topic without any numbers, and a sentence.
pub fn finding(output: &Capture) -> Option<(String, String)> {
    let text = output.everything();
    // A plain search is much quicker than a pattern, and the output may be long.
    let lines_with = |words| text.lines().filter(move |line| line.contains(words));
    if let Some(found) = lines_with("runtime error").find_map(|line| UNDEFINED.captures(line)) {
        let what = if found[1].contains("without returning a value") {
            "a missing `return`"
        } else {
            &found[1]
        };
        return Some((
            ADDRESS.replace_all(what, "").into_owned(),
            format!("Undefined behavior: {what}."),
        ));
    }
    if let Some(found) = lines_with("AddressSanitizer").find_map(|line| BAD_ACCESS.captures(line)) {
        let kind = &found[1];
        let meaning = match kind {
            "heap-use-after-free" => " (memory is used after `delete`)",
            "double-free" => " (memory is deleted twice)",
            "alloc-dealloc-mismatch" => " (`new[]` needs `delete[]`)",
            "SEGV" => " (a null or wild pointer)",
            _ if kind.ends_with("buffer-overflow") => " (an index is out of range)",
            _ => "",
        };
        return Some((kind.to_owned(), format!("A bad access: {kind}{meaning}.")));
    }
    text.contains("LeakSanitizer: detected").then(|| (LEAK.to_owned(), String::new()))
}

/// The lines of the sources in `folder` that a report names, each with what happened there.
pub fn places(report: &str, folder: &str) -> Vec<String> {
    const MOST_CALLS: usize = 2;
    const MOST_PLACES: usize = 6;
    let Ok(place) = Regex::new(&format!(r"{}([^:\n]+:\d+)", regex_lite::escape(folder))) else {
        return Vec::new();
    };
    let starts_report = |line: &str| line.contains("==ERROR: ") || UNDEFINED.is_match(line);
    let mut places: Vec<String> = Vec::new();
    let (mut label, mut calls) = ("at", 0);
    for line in report.lines().skip_while(|line| !starts_report(line)) {
        if let Some((_, section)) = SECTIONS.iter().find(|(sign, _)| line.contains(sign)) {
            (label, calls) = (section, 0);
        }
        if line.starts_with("SUMMARY") || line.contains("sanitizer") || calls == MOST_CALLS {
            continue;
        }
        let Some(found) = place.captures(line) else { continue };
        // Without a folder to look for, the pattern also matches the function's name before the file.
        let file_and_line =
            found[1].rsplit(' ').next().filter(|_| folder.is_empty()).unwrap_or(&found[1]);
        if calls == 0 {
            places.push(format!("{label} {file_and_line}"));
        } else if !places.iter().any(|known| known.ends_with(file_and_line)) {
            places.push(format!("  called from {file_and_line}"));
        } else {
            continue;
        }
        calls += 1;
    }
    places.truncate(MOST_PLACES);
    places
}
