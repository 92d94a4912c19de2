//! One look at what a student's program does with a game.

use super::log::Replay;
use crate::games::trees::Order;
use crate::games::workbench::Pieces;
use crate::grade::access::{self, Access};
use crate::grade::check::{Check, Method};
use crate::grade::examiner::Examiner;
use crate::grade::excerpt::Excerpt;
use crate::grade::execution::is_command;
use crate::grade::fault::{Failure, Fault, FaultKind};
use crate::grade::line::Line;
use crate::grade::links::{History, LinkReader, Unread};
use crate::grade::locator::Locator;
use crate::grade::process::Feed;
use crate::grade::recipe::Demand;
use crate::grade::same::Dialect;
use crate::grade::trial::Trial;
use crate::grade::{memory, protocol};

/// What a program is given.
#[derive(Clone, PartialEq, Eq)]
pub struct Input {
    pub lines: Vec<Line>,
    /// The index of the last command that the student gave. Lines after it only show what it has done.
    pub last: usize,
}

pub struct Examination<'a> {
    pub trial: &'a Trial<'a>,
    pub input: &'a Input,
    /// The check at which the student has opened the program, which may ask for more than right answers.
    pub check: Option<&'a Check>,
    /// `None` for the player board.
    pub dialect: Option<&'a Dialect>,
}

impl Input {
    /// It adds the lines that show the program's state, so that a difference is seen at once.
    pub fn of(replay: &Replay, examiner: &dyn Examiner) -> Input {
        // The assignment does not say how to lay out labels of two digits.
        const LONGEST_SIDE_SHOWN: usize = 10;
        const MOST_COMMANDS_LISTED: usize = 1000;
        let given = &replay.lines;
        let own_last = given.last().filter(|line| is_command(line));
        let is_query = matches!(own_last, Some(Line::Score | Line::Display | Line::List(_)));
        let mut lines = Vec::new();
        if let Line::Size(shape) = given[0] {
            for line in given {
                lines.push(line.clone());
                lines.extend(matches!(line, Line::Touch(_)).then_some(Line::Score));
            }
            let last =
                own_last.and_then(|own| lines.iter().rposition(|line| line == own)).unwrap_or(0);
            lines.extend(
                (!is_query && shape.rows.max(shape.cols) <= LONGEST_SIDE_SHOWN)
                    .then_some(Line::Display),
            );
            lines.push(Line::Exit);
            return Input { lines, last };
        }
        // A listing that the student has asked for has to be there.
        lines = examiner.adapted(given.clone(), Demand::FullListing);
        let before_last = examiner.adapted(given[..given.len() - 1].to_vec(), Demand::FullListing);
        let last = before_last.len().min(lines.len() - 1);
        if !is_query && own_last.is_some() && given.len() <= MOST_COMMANDS_LISTED {
            let listings =
                vec![given[0].clone(), Line::List(Order::ById), Line::List(Order::ByCoordinate)];
            lines.extend(examiner.adapted(listings, Demand::Answers).into_iter().skip(1));
        }
        Input { lines, last }
    }
}

impl Examination<'_> {
    /// The first difference from the game, from the line `first_new` on.
    pub fn difference(&self, first_new: usize) -> Option<Failure> {
        let (trial, lines) = (self.trial, &self.input.lines);
        trial.waive_before(first_new);
        let ((answer, access), link) = rayon::join(
            || (trial.fault(lines, self.demand()), Access::first(trial, lines)),
            || self.history().ok()?.first_wrong_link(),
        );
        let has_stopped =
            |fault: &Fault| !matches!(fault.kind, FaultKind::WrongAnswer | FaultKind::NoMessage);
        let access = access
            .filter(|access| answer.is_some() || access.line.is_none_or(|line| line >= first_new));
        let mut fault = match (link, answer, access) {
            (Some(link), answer, _)
                if answer.as_ref().is_none_or(|answer| {
                    answer.line.is_none_or(|line| link.line <= Some(line))
                }) =>
            {
                link
            }
            (_, Some(mut answer), Some(access)) if !has_stopped(&answer) => {
                if access.precedes(&answer) {
                    access.add_to(&mut answer, trial, lines);
                }
                answer
            }
            (_, _, Some(access)) => access.as_fault(lines),
            (_, Some(answer), None) => answer,
            (_, None, None) => self.fault_of_memory()?,
        };
        if fault.kind == FaultKind::BadAccess {
            access::locate(trial, lines, &mut fault);
        }
        trial.waive_before(0);
        let earlier = trial.fault(lines, self.demand()).and_then(|first| first.line);
        if let Some(line) = earlier.filter(|&line| line < first_new && fault.line > Some(line)) {
            fault.summary +=
                &format!(" It has differed since line {}, which may be the cause.", line + 1);
        }
        trial.waive_before(first_new);
        let is_only_shown_later = fault.line.is_some_and(|line| line > self.input.last);
        let lead = is_only_shown_later.then_some(self.input.last);
        let excerpts = Locator::new(trial, lines)?.of_fault(&fault, self.demand(), lead);
        let shown = trial.examiner.as_shown(lines);
        Some(Failure { excerpts, shown, ..Failure::new(lines.clone(), fault) })
    }

    /// The code of the last command.
    pub fn excerpt(&self) -> Option<Excerpt> {
        Locator::new(self.trial, &self.input.lines)?.of_command(self.input.last)
    }

    /// What the program has printed and returned for the last command. For Same, that is the end of its report.
    pub fn answer(&self) -> Vec<String> {
        const MOST_OF_REPORT: usize = 14;
        let output = self.trial.run(&self.input.lines);
        let mut lines: Vec<&str> = output.report.iter().flat_map(|report| report.lines()).collect();
        if self.trial.subject.steady.feed == Feed::Harness {
            let played = protocol::read_output(&output.stdout).0.into_iter().nth(self.input.last);
            lines.extend(
                played.into_iter().flat_map(|played| played.printed.lines().chain([played.word])),
            );
        } else {
            lines.drain(..lines.len().saturating_sub(MOST_OF_REPORT));
        }
        lines.into_iter().map(str::to_owned).collect()
    }

    /// The program's links at the end, or the reason why they are not known.
    pub fn links(&self) -> Result<Pieces, String> {
        let history = self.history()?;
        match history.touches.into_iter().next_back() {
            Some(touch) => touch.after.ok_or("it stops before the last touch is over".to_owned()),
            None => Ok(history.start),
        }
    }

    fn history(&self) -> Result<History, String> {
        let dialect = self.dialect.ok_or("only those of Same are read")?;
        let reader =
            LinkReader::new(self.trial.subject, dialect).map_err(|unread| match unread {
                Unread::NoLinks => "its pieces have none".to_owned(),
                Unread::Unreadable(why) => why,
            })?;
        let why = "they are read only once a piece can be touched, and not in a very long game";
        reader.read(&self.input.lines).ok_or(why.to_owned())
    }

    fn demand(&self) -> Demand {
        self.check.map_or(Demand::Answers, Check::demand)
    }

    /// A leak or a variable that is never set would show in every run, and hide all else. So they are
    /// looked for only under their own checks.
    fn fault_of_memory(&self) -> Option<Fault> {
        match self.check?.method {
            Method::MemorySafety => memory::unsafe_memory(self.trial, &self.input.lines),
            Method::Repeatable => memory::uninitialized(self.trial, &self.input.lines),
            _ => None,
        }
    }
}
