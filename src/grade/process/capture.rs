//! What came of one run.

use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use regex_lite::Regex;

use super::platform;
use crate::language::syntax::decode_with_lf;

pub const MOST_OUTPUT: u64 = 16 << 20;

static COLOR_CODE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\x1B\[[0-9;:]*m").unwrap());

/// A terminal's codes for the cursor, the screen and the title.
static SCREEN_CODE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\x1B(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1B\n]*(\x07|\x1B\\)|[(][A-Z]|c)").unwrap()
});

#[derive(Clone, Debug, Default)]
pub struct Capture {
    pub stdout: String,
    pub stderr: String,
    /// sgOut.txt.
    pub report: Option<String>,
    /// What a traced build has noted.
    pub trace: Option<String>,
    pub ending: Ending,
    pub cpu_time: Duration,
    pub has_left_a_process: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Succeeded,
    Exited(i32),
    Crashed(String),
    TimedOut(Duration),
    TooMuchOutput,
    /// Past this many MiB.
    TooMuchMemory(u64),
    NotStarted(String),
}

impl Ending {
    /// Whether the program came to its own end, with whatever status.
    pub fn is_orderly(&self) -> bool {
        matches!(self, Ending::Succeeded | Ending::Exited(_))
    }

    /// Whether the program was stopped in what looks like a loop without end.
    pub fn is_endless(&self) -> bool {
        matches!(self, Ending::TimedOut(_) | Ending::TooMuchOutput)
    }

    pub fn is_timeout(&self) -> bool {
        matches!(self, Ending::TimedOut(_))
    }
}

impl Capture {
    /// Why a tool has failed, in one line.
    pub fn complaint(&self) -> String {
        let printed = format!("{}\n{}", self.stderr, self.stdout);
        let lines: Vec<&str> = printed.lines().filter(|line| !line.trim().is_empty()).collect();
        match &self.ending {
            Ending::NotStarted(why) => why.clone(),
            _ if !lines.is_empty() => lines[..lines.len().min(3)].join(" "),
            Ending::Crashed(cause) => format!("it crashed: {cause}"),
            Ending::TimedOut(_) | Ending::TooMuchMemory(_) => "it ran out of time or memory".into(),
            _ => "it failed without a message".into(),
        }
    }

    /// Both streams, and the report.
    pub fn everything(&self) -> String {
        [self.report.as_deref().unwrap_or(""), &self.stdout, &self.stderr].join("\n")
    }
}

/// What a program wrote to a file, without color codes and with plain line ends.
pub fn read_output(path: &Path, most_bytes: u64) -> Option<String> {
    let file = platform::open_plain_file(path)?;
    let mut bytes = Vec::new();
    file.take(most_bytes).read_to_end(&mut bytes).ok()?;
    let text = decode_with_lf(&bytes);
    Some(without(&COLOR_CODE, text))
}

/// Answers are judged without the codes that, say, `system("clear")` puts in front of them.
pub fn without_screen_codes(text: String) -> String {
    without(&SCREEN_CODE, text)
}

fn without(codes: &Regex, text: String) -> String {
    if text.contains('\u{1B}') { codes.replace_all(&text, "").into_owned() } else { text }
}
