//! Reads what AddressSanitizer, UBSan and the standard library's checked containers print, and says
//! it in a student's words.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::process::Capture;

pub const LEAK: &str = "a leak";
pub const MISSING_RETURN: &str = "ends a function without the `return` that it needs";

const USE_AFTER_FREE: &str = "uses memory after it was deleted or erased";
const END: &str = "the iterator `end()`, which points at no element";
const GONE: &str = "an iterator whose element is gone";
const NULL_POINTER: &str = "follows a pointer that is null or leads nowhere";
const OUT_OF_RANGE: &str = "uses an index or a pointer outside its array or object";

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns of this file are valid")
}

static BAD_ACCESS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"ERROR: AddressSanitizer: (?:attempting )?([\w-]+)"));
/// UBSan starts with a file and a line, which tells its message from a student's own "runtime error: no such ID".
static UNDEFINED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\.[\w+]+:\d+(?::\d+)?: runtime error: (.+)"));
/// The library names one of its own headers first, which tells its message from a student's "Error: taken".
static MISUSE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"/c\+\+/\S+:\d+:(?:(?s:\nIn function:.*?)?\nError: ((?s:.+?))\.?\n\n| .*Assertion '(.+)' failed)",
    )
});
static NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern(r"0x[0-9a-f]+|-?\d+"));
/// One call in a stack that has not been looked up in the sources.
static CALL: LazyLock<Regex> = LazyLock::new(|| pattern(r"^ *#\d+ 0x.*\+(0x[0-9a-f]+)\)"));

/// The words that start a part of a report, and what the calls listed under them did.
const SECTIONS: [(&str, &str); 3] =
    [("freed by", "freed at"), ("allocated by", "allocated at"), (" leak of", "allocated at")];

/// The first thing that a sanitizer has objected to.
pub struct Finding {
    /// What the program does, as the rest of a sentence that starts with "The program".
    pub deed: String,
    /// Whether it ruins the program's data or ends the program, as a mere read may not.
    pub is_destructive: bool,
    /// The addresses of the calls that led to it. Two findings at one site are one fault.
    pub site: String,
}

impl Finding {
    pub fn of(output: &Capture) -> Option<Finding> {
        let text = output.everything();
        let (deed, is_destructive) = undefined_behavior(&text)
            .or_else(|| misused_container(&text))
            .or_else(|| bad_access(&text))
            .or_else(|| text.contains("LeakSanitizer: detected").then(|| (LEAK.into(), false)))?;
        Some(Finding { deed, is_destructive, site: first_stack(&text) })
    }

    pub fn is_leak(&self) -> bool {
        self.deed == LEAK
    }

    /// Whether junk in a local variable could be all that is behind it.
    pub fn may_come_from_junk(&self) -> bool {
        let is_independent = [LEAK, MISSING_RETURN, USE_AFTER_FREE].contains(&self.deed.as_str())
            || [END, GONE].iter().any(|iterator| self.deed.ends_with(iterator));
        !is_independent
    }

    /// The deed without its numbers, which change as an input shrinks.
    pub fn topic(&self) -> String {
        NUMBER.replace_all(&self.deed, "").into_owned()
    }
}

/// A plain search is much quicker than a pattern, and the output may be long.
fn first_match<'t>(text: &'t str, sign: &str, pattern: &Regex) -> Option<&'t str> {
    let found =
        text.lines().filter(|line| line.contains(sign)).find_map(|line| pattern.captures(line));
    Some(found?.get(1)?.as_str())
}

fn undefined_behavior(text: &str) -> Option<(String, bool)> {
    let message = first_match(text, "runtime error", &UNDEFINED)?;
    Some(if message.contains("without returning a value") {
        (MISSING_RETURN.into(), false)
    } else if message.contains("null pointer") || message.contains("misaligned address") {
        (NULL_POINTER.into(), true)
    } else if message.contains("not a valid value for type") {
        ("reads a `bool` or an `enum` that was never set".into(), false)
    } else if message.contains("division by zero") {
        ("divides by zero".into(), true)
    } else {
        (format!("does something that C++ leaves undefined ({message})"), false)
    })
}

fn misused_container(text: &str) -> Option<(String, bool)> {
    let found = MISUSE.captures(&text[text.find("/c++/")?..])?;
    let Some(message) = found.get(1) else {
        let condition = &found[2];
        return Some((format!("misuses a standard container (it requires `{condition}`)"), false));
    };
    // The library wraps its message at the width of a terminal.
    let message = message.as_str().split_whitespace().collect::<Vec<&str>>().join(" ");
    let iterator = if message.contains("past-the-end") {
        END
    } else if message.contains("singular") {
        GONE
    } else {
        return Some((format!("misuses a standard container ({message})"), false));
    };
    Some(if message.contains("erase") {
        (format!("erases {iterator}"), true)
    } else if message.contains("dereference") {
        (format!("reads through {iterator}"), false)
    } else {
        (format!("uses {iterator}"), false)
    })
}

fn bad_access(text: &str) -> Option<(String, bool)> {
    let kind = first_match(text, "AddressSanitizer", &BAD_ACCESS)?;
    let is_write = text.contains("\nWRITE of size");
    let (deed, is_destructive) = match kind {
        // The program has called `abort`, or has let an exception escape. That is a plain crash.
        "ABRT" => return None,
        // In the build that the rules are checked on, `delete` does nothing.
        "heap-use-after-free" => (USE_AFTER_FREE, false),
        "requested" | "allocator" => ("asks for more memory than there is", true),
        "double-free" => ("deletes the same memory twice", false),
        "free" => ("deletes something that `new` did not make", false),
        "alloc-dealloc-mismatch" => {
            ("frees memory in the wrong way: `new[]` needs `delete[]`", false)
        }
        "new-delete-type-mismatch" => ("deletes an object as the wrong type", false),
        "stack-use-after-return" | "stack-use-after-scope" => {
            ("uses a local variable that no longer exists", false)
        }
        "SEGV" | "BUS" => (NULL_POINTER, true),
        "stack-overflow" => ("overflows the stack, as a recursion without end does", true),
        _ if kind.ends_with("flow") => (OUT_OF_RANGE, is_write),
        _ => return Some((format!("misuses memory (AddressSanitizer calls it {kind})"), false)),
    };
    Some((deed.to_owned(), is_destructive))
}

fn first_stack(text: &str) -> String {
    let calls = text.lines().map(|line| Some(CALL.captures(line)?.get(1)?.as_str()));
    calls.skip_while(Option::is_none).map_while(|call| call).collect()
}

/// Each stack in a report, after what happened there. It has the file and the line of each call that
/// is in the sources in `folder`, the innermost first.
pub fn stacks(report: &str, folder: &str) -> Vec<(&'static str, Vec<(String, usize)>)> {
    let Ok(place) = Regex::new(&format!(r"{}([^:\n]+):(\d+)", regex_lite::escape(folder))) else {
        return Vec::new();
    };
    let starts_report = |line: &str| line.contains("==ERROR: ") || UNDEFINED.is_match(line);
    let (mut stacks, mut label, mut calls) = (Vec::new(), "at", Vec::new());
    for line in report.lines().skip_while(|line| !starts_report(line)) {
        if let Some((_, section)) = SECTIONS.iter().find(|(sign, _)| line.contains(sign)) {
            stacks.push((std::mem::replace(&mut label, section), std::mem::take(&mut calls)));
        }
        if line.starts_with("SUMMARY") || line.contains("sanitizer") {
            continue;
        }
        let Some(found) = place.captures(line) else { continue };
        // Without a folder to look for, the pattern also matches the function's name before the file.
        let file = found[1].rsplit(' ').next().filter(|_| folder.is_empty()).unwrap_or(&found[1]);
        let call = (file.to_owned(), found[2].parse().unwrap_or(0));
        if !calls.contains(&call) {
            calls.push(call);
        }
    }
    stacks.push((label, calls));
    stacks
}
