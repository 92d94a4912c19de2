//! The checks `memory-safety` and `repeatable`, which run the other checks' inputs on other builds.
//!
//! Both start from the build with junk in its memory. What goes wrong only there comes of reading
//! that junk. What a sanitizer also finds with zeros in its place is a fault of memory safety.

use std::sync::LazyLock;

use rayon::prelude::*;
use regex::Regex;

use super::examiner::Situation;
use super::process::{Capture, Program};
use super::trial::Trial;
use super::verdict::{Failure, Fault, FaultKind};

const LEAK: &str = "a leak";
const MOST_FAULTS_SHOWN: usize = 3;

static BAD_ACCESS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"ERROR: AddressSanitizer: (?:attempting )?([\w-]+)").unwrap());
static UNDEFINED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"runtime error: (.+)").unwrap());
static ADDRESS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"0x[0-9a-f]+|-?\d+").unwrap());

#[derive(Default)]
pub struct Findings {
    pub unsafe_memory: Vec<Failure>,
    pub uninitialized: Vec<Failure>,
    /// The situations in which the program's behavior is undefined.
    pub undefined_in: Vec<Situation>,
}

pub fn search(trial: &Trial, cases: &[Vec<String>]) -> Findings {
    let mut findings = Findings::default();
    let Some(unsettled) = &*trial.subject.unsettled else { return findings };
    let run = |lines: &Vec<String>| {
        // What has hung or flooded once would only do so again.
        let is_hopeless =
            trial.fault(lines, "").is_some_and(|fault| fault.kind == FaultKind::PastLimit);
        (!is_hopeless).then(|| run_watched(trial, unsettled, lines, false))
    };
    let outputs: Vec<Option<Capture>> = cases.par_iter().map(run).collect();

    for (lines, output) in cases.iter().zip(&outputs) {
        let Some(output) = output else { continue };
        if let Some(fault) = memory_fault(trial, lines, output) {
            let meanings = trial.examiner.meanings(lines).unwrap_or_default();
            let meaning = fault.line.and_then(|line| meanings.get(line));
            findings.undefined_in.extend(meaning.and_then(|meaning| meaning.situations.last()));
            if !findings.unsafe_memory.iter().any(|known| known.fault.is_like(&fault)) {
                findings.unsafe_memory.push(Failure::new(lines.clone(), fault));
            }
        } else if findings.uninitialized.is_empty() {
            let fault = junk_fault(trial, lines, output);
            findings.uninitialized.extend(fault.map(|fault| Failure::new(lines.clone(), fault)));
        }
    }
    findings.unsafe_memory.truncate(MOST_FAULTS_SHOWN);
    findings
}

/// For shrinking: the fault of memory safety that `lines` show.
pub fn unsafe_memory(trial: &Trial, lines: &[String]) -> Option<Fault> {
    memory_fault(trial, lines, &run_watched(trial, trial.subject.unsettled.as_ref()?, lines, false))
}

/// For shrinking: how the answers to `lines` depend on junk.
pub fn uninitialized(trial: &Trial, lines: &[String]) -> Option<Fault> {
    junk_fault(trial, lines, &run_watched(trial, trial.subject.unsettled.as_ref()?, lines, false))
}

/// Adds the student's files and lines. Looking them up is slow, so it is done once, at the end.
pub fn locate(trial: &Trial, failure: &mut Failure) {
    let program = if failure.fault.topic == LEAK {
        trial.subject.unsettled.as_ref()
    } else {
        sanitized(trial)
    };
    let Some(program) = program else { return };
    let report = run_watched(trial, program, &failure.lines, true).everything();
    let folder = trial
        .subject
        .site
        .as_ref()
        .map(|site| site.sources.join("").display().to_string())
        .unwrap_or_default();
    let place = Regex::new(&format!(r"{}([^:\n]+:\d+)", regex::escape(&folder)));
    let Ok(place) = place else { return };

    let mut places: Vec<String> = Vec::new();
    let (mut label, mut frames) =
        (if failure.fault.topic == LEAK { "allocated at" } else { "at" }, 0);
    for line in report
        .lines()
        .skip_while(|line| !line.contains("ERROR: ") && !line.contains("runtime error"))
    {
        if let Some(section) = [
            ("freed by", "freed at"),
            ("allocated by", "allocated at"),
            (" leak of", "allocated at"),
        ]
        .iter()
        .find(|(sign, _)| line.contains(sign))
        {
            (label, frames) = (section.1, 0);
        }
        let is_own = !line.starts_with("SUMMARY") && !line.contains("sanitizer") && frames < 2;
        if let Some(found) = place.captures(line).filter(|_| is_own) {
            let file_and_line =
                found[1].rsplit(' ').next().filter(|_| folder.is_empty()).unwrap_or(&found[1]);
            if !places.iter().any(|known| known.ends_with(file_and_line)) || frames == 0 {
                places.push(format!(
                    "{} {file_and_line}",
                    if frames == 0 { label } else { "  called from" }
                ));
                frames += 1;
            }
        }
    }
    places.truncate(6);
    if let Some(first) = places.first() {
        failure.fault.summary =
            format!("{}, {first}.", failure.fault.summary.trim_end_matches('.'));
    }
    if places.len() > 1 {
        failure.fault.evidence.insert(0, ("where", places));
    }
}

fn sanitized<'a>(trial: &'a Trial) -> Option<&'a Program> {
    trial.subject.sanitized.as_ref()?.as_ref()
}

/// `output` is from the build with junk. A leak needs no second opinion.
fn memory_fault(trial: &Trial, lines: &[String], output: &Capture) -> Option<Fault> {
    let (topic, _) = finding(output)?;
    if topic == LEAK {
        // A program that gives up on a faulty input need not tidy up first.
        let fault = Fault::new(FaultKind::Design, "Memory is never freed (a leak).");
        return (!trial.examiner.is_faulty(lines)).then_some(Fault { topic, ..fault });
    }
    let output = run_watched(trial, sanitized(trial)?, lines, false);
    let (topic, summary) = finding(&output).filter(|(topic, _)| topic != LEAK)?;
    let stop = trial.judge(lines, &output, "").filter(|fault| fault.kind != FaultKind::WrongAnswer);
    Some(Fault {
        topic,
        line: stop.and_then(|stop| stop.line),
        ..Fault::new(FaultKind::Design, summary)
    })
}

fn junk_fault(trial: &Trial, lines: &[String], output: &Capture) -> Option<Fault> {
    let mut fault =
        trial.judge(lines, output, "").filter(|fault| fault.kind != FaultKind::PastLimit);
    if let Some(steady) = trial.fault(lines, "") {
        // A wrong answer is for the rule's own check, unless it is wrong only now and then.
        if fault.is_none()
            && trial
                .judge(lines, &trial.subject.run_again(&trial.examiner.input(lines)), "")
                .is_none()
        {
            trial.note_unsteady(lines, steady);
        }
        return None;
    }
    if let Some(fault) = &mut fault {
        if let Some((_, summary)) = finding(output).filter(|(topic, _)| topic != LEAK) {
            *fault = Fault::new(FaultKind::Crash, summary);
        }
        fault.summary = format!(
            "The answers are right on one run and wrong on another, as when a variable is read before it is set. {}",
            fault.summary
        );
    }
    fault
}

/// What a sanitizer has reported: a topic without any numbers, and a sentence.
fn finding(output: &Capture) -> Option<(String, String)> {
    let text = output.everything();
    if let Some(found) = UNDEFINED.captures(&text) {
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
    if let Some(found) = BAD_ACCESS.captures(&text) {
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

fn run_watched(trial: &Trial, program: &Program, lines: &[String], names_lines: bool) -> Capture {
    let symbols = format!("symbolize={}:allow_addr2line=1", u8::from(names_lines));
    // A leak is to change no exit status, and a new block is to be filled however large it is.
    let options =
        format!("{symbols}:exitcode=0:max_malloc_fill_size=16777216:detect_odr_violation=0");
    let watched = program
        .with_time(4 * program.limits.time)
        .with_variable("ASAN_OPTIONS", options)
        .with_variable("UBSAN_OPTIONS", format!("{symbols}:print_stacktrace=1"));
    watched.run(&trial.examiner.input(lines))
}
