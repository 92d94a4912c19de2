//! Finds the statements that one command of an input has run.
//!
//! A harness ends a part of the trace after each command. A whole program reads its commands in its own
//! way, so it is run with the command and without it, and what then runs more often is the command's.

use std::collections::HashSet;
use std::iter;

use super::line::Line;
use super::process::{Ending, Feed};
use super::trace::{Part, Visit};
use super::trial::Trial;

pub struct Execution {
    /// It may have more than the command has run.
    part: Part,
    /// The places that the command has run.
    places: HashSet<String>,
    /// Those of them that a program runs even without any command, such as those of its parser.
    usual: HashSet<String>,
}

impl Execution {
    /// Line 0 stands for making the board. Under a harness, one past the last stands for destroying it.
    pub fn of(trial: &Trial, lines: &[Line], index: usize) -> Option<Execution> {
        let part_of = |lines: &[Line], index: usize| {
            let traced = trial.subject.trace(&trial.examiner.as_given(lines), None)?;
            traced.trace.parts.get(index).cloned()
        };
        if trial.subject.steady.feed == Feed::Harness {
            return Some(Execution::beyond(part_of(lines, index)?, &Part::default()));
        }
        let first_command = lines.iter().position(is_command).unwrap_or(lines.len());
        let part_up_to = |end: usize| part_of(&[&lines[..end], &[Line::Exit]].concat(), 0);
        if index < first_command {
            let whole = if trial.examiner.flaw(lines).is_some() {
                part_of(lines, 0)
            } else {
                part_up_to(first_command)
            };
            return Some(Execution::beyond(whole?, &Part::default()));
        }
        let (after, (before, bare)) = rayon::join(
            || part_up_to(index + 1),
            || (part_up_to(index), part_up_to(first_command)),
        );
        let usual = bare?.visits.into_keys().collect();
        Some(Execution { usual, ..Execution::beyond(after?, &before?) })
    }

    /// The first command of a whole program's input with which it no longer comes to a good end.
    pub fn first_to_stop(trial: &Trial, lines: &[Line]) -> Option<usize> {
        let succeeds = |&index: &usize| {
            let input = trial.examiner.as_given(&[&lines[..=index], &[Line::Exit]].concat());
            trial
                .subject
                .trace(&input, None)
                .is_none_or(|traced| traced.output.ending == Ending::Succeeded)
        };
        let commands: Vec<usize> =
            (0..lines.len()).filter(|&index| is_command(&lines[index])).collect();
        commands.get(commands.partition_point(succeeds)).copied()
    }

    fn beyond(mut part: Part, before: &Part) -> Execution {
        let mut places = HashSet::new();
        for (place, visit) in &mut part.visits {
            visit.count = visit.count.saturating_sub(before.count(place));
            places.extend((visit.count > 0).then(|| place.clone()));
        }
        Execution { part, places, usual: HashSet::new() }
    }

    /// All that the command has run, the latest first.
    pub fn visits(&self) -> Vec<&Visit> {
        self.latest_first(self.places.iter())
    }

    /// The same without the usual places, unless nothing else has run.
    pub fn own_visits(&self) -> Vec<&Visit> {
        let own = self.latest_first(self.places.difference(&self.usual));
        if own.is_empty() { self.visits() } else { own }
    }

    /// The calls that were open when the program stopped, the innermost first.
    pub fn last_calls(&self) -> Vec<&Visit> {
        const MOST_CALLS: usize = 8;
        let last = self.part.visits.values().max_by_key(|visit| visit.tick);
        iter::successors(last, |visit| self.part.visits.get(&visit.caller))
            .take(MOST_CALLS)
            .collect()
    }

    fn latest_first<'a>(&self, places: impl Iterator<Item = &'a String>) -> Vec<&Visit> {
        let mut visits: Vec<&Visit> = places.map(|place| &self.part.visits[place]).collect();
        visits.sort_by_key(|visit| std::cmp::Reverse(visit.tick));
        visits
    }
}

/// Whether a line does something after the board has been made.
pub fn is_command(line: &Line) -> bool {
    !matches!(line, Line::Board(_) | Line::Size(_) | Line::Row(_) | Line::Comment(_) | Line::Exit)
}
