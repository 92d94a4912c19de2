//! The ways in which a program can fail a case.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Crash,
    Timeout,
    TooMuchOutput,
    NoReport,
    NoMessage,
    WrongAnswer,
    MissingAnswer,
    ExtraAnswer,
    NotStarted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub summary: String,
    /// Lines to show under the summary, each with its label. They may be the program's own.
    pub evidence: Vec<(&'static str, Vec<String>)>,
}

impl Fault {
    pub fn new(kind: FaultKind, summary: impl Into<String>) -> Fault {
        Fault { kind, summary: summary.into(), evidence: Vec::new() }
    }

    pub fn with(
        mut self,
        label: &'static str,
        lines: impl IntoIterator<Item = impl Into<String>>,
    ) -> Fault {
        self.evidence.push((label, lines.into_iter().map(Into::into).collect()));
        self
    }
}
