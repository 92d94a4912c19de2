//! The check `links` of Same. Where a wrong link is why another check has failed, only `links` is charged.

use rayon::prelude::*;

use super::check::Method;
use super::examiner::Examiner;
use super::experiment::ACROSS_GAPS;
use super::fault::{Failure, Fault};
use super::line::Line;
use super::links::{History, LinkReader, Unread};
use super::marks::Mark;
use super::recipe::Meaning;
use crate::base::random::Random;

/// Groups in the middle, in the corners and beside gaps. The small ones come first, to spare shrinking.
const INPUTS: [&str; 6] = [
    "**+/+-*/-+*, touch 0 0, touch 2 2",
    "+-*/-+*/**+, touch 0 2, touch 2 0",
    "-+-+/+**-/-+-+, touch 1 1",
    "-+-/+*+/-*-/+-+, touch 1 1",
    "+**--+, touch 0 1, touch 0 3, touch 0 0",
    "+/*/*/-/-/+, touch 3 0, touch 1 0, touch 5 0",
];
const RANDOM_GAMES: usize = 3;

pub fn wrong_link(reader: &LinkReader, lines: &[Line]) -> Option<Fault> {
    reader.read(lines)?.first_wrong_link()
}

/// The wrong link that has led to a failure of another check.
pub fn cause_of(reader: &LinkReader, failure: &Failure) -> Option<Fault> {
    let history = reader.read(&failure.lines)?;
    history.explains(&failure.fault, false).then(|| history.first_wrong_link())?
}

/// Gives `links` its mark, if it is among `marks`, and takes from the others what it explains.
pub fn mark(marks: &mut [Mark], reader: &Result<LinkReader, Unread>, examiner: &dyn Examiner) {
    let Some(own) = marks.iter().position(|mark| mark.check.method == Method::Links) else {
        return;
    };
    let reader = match reader {
        Ok(reader) => reader,
        Err(Unread::NoLinks) => {
            let summary =
                "The pieces have no links to each other: none of them points at its neighbors.";
            marks[own].failures = vec![Failure::of_design(summary)];
            return;
        }
        Err(Unread::Unreadable(why)) => {
            marks[own].why_not_checked = Some(why.clone());
            return;
        }
    };
    let mut random = Random::seeded(1);
    let games = std::iter::repeat_with(|| only_moves(examiner.random_game(&mut random), examiner))
        .take(RANDOM_GAMES);
    let inputs: Vec<Vec<Line>> =
        INPUTS.iter().map(|shorthand| examiner.written_out(shorthand)).chain(games).collect();
    let histories: Vec<(&Vec<Line>, History)> =
        inputs.par_iter().filter_map(|lines| Some((lines, reader.read(lines)?))).collect();
    let relinks_harmfully = histories.iter().any(|(_, history)| history.has_harmful_link());
    let failure_in = |lines: &[Line], history: &History| {
        Some(Failure::new(lines.to_vec(), history.first_wrong_link()?))
    };
    let mut found = histories.iter().find_map(|(lines, history)| failure_in(lines, history));

    let name = marks[own].check.name.clone();
    // A teacher's own case counts whatever else has failed.
    for mark in marks.iter_mut().filter(|mark| !matches!(mark.check.method, Method::Own(_))) {
        let count = mark.failures.len();
        mark.failures.retain(|failure| {
            // A program that does not relink has to walk over each gap.
            if failure.fault.topic == ACROSS_GAPS {
                return !relinks_harmfully;
            }
            let history = reader.read(&failure.lines);
            let Some(history) =
                history.filter(|history| history.explains(&failure.fault, relinks_harmfully))
            else {
                return true;
            };
            found = found.take().or_else(|| failure_in(&failure.lines, &history));
            found.is_none()
        });
        if mark.failures.is_empty() && count > 0 {
            mark.same_fault_as = Some(name.clone());
        }
    }
    if let Some(failure) = found {
        marks[own].failures = vec![failure];
    }
}

/// Leaves out the touches that should remove nothing. What those do is for `blank` and `lone-piece` to judge.
fn only_moves(lines: Vec<Line>, examiner: &dyn Examiner) -> Vec<Line> {
    let meanings = examiner.meanings(&lines).unwrap_or_default();
    let is_kept = |(line, meaning): &(Line, Meaning)| {
        meaning.changes_the_game || !matches!(line, Line::Touch(_))
    };
    lines.into_iter().zip(meanings).filter(is_kept).map(|(line, _)| line).collect()
}
