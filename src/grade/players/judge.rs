//! Compares a player board's replies with the right answers.

use super::conventions::Conventions;
use super::listing::Listing;
use super::model::{Exchange, Wanted};
use super::reading::{Answer, Reply, integers};
use crate::games::players::Request;
use crate::grade::fault::{Fault, FaultKind, last_lines};
use crate::grade::line::Line;
use crate::grade::process::Capture;
use crate::grade::protocol::Returned;
use crate::grade::recipe::Demand;

pub struct Judge<'a> {
    pub student: &'a Conventions<'a>,
    pub demand: Demand,
}

impl Judge<'_> {
    pub fn first_fault(&self, exchanges: &[Exchange], output: &Capture) -> Option<Fault> {
        let replies = self.student.replies(output);
        let unread = || last_lines(replies.unread.clone());
        if !replies.has_started {
            let stopped = Fault::new(FaultKind::MissingAnswer, "The board could not be made.");
            let fault = Fault::of_ending(&output.ending).unwrap_or(stopped).at(0, "board");
            return Some(fault.with("found", unread()).with_last_words(output));
        }
        for (index, exchange) in exchanges.iter().enumerate() {
            let about = |what: &str| format!("Line {}, `{}`, {what}", index + 2, exchange.line);
            let wanted = if let Wanted::Truth(truth) = exchange.wanted {
                format!(" {truth}")
            } else {
                String::new()
            };
            let at =
                |fault: Fault| fault.at(index + 1, format!("{}{wanted}", exchange.line.word()));
            let expected = exchange.printed.lines();
            let Some(reply) = replies.all.get(index) else {
                let place = if self.student.has_harness() { "" } else { " at the start of a line" };
                let mut fault = Fault::of_ending(&output.ending)
                    .unwrap_or(Fault::new(FaultKind::MissingAnswer, ""));
                fault.summary =
                    format!("{} {}", about(&format!("got no answer{place}.")), fault.summary)
                        .trim_end()
                        .to_owned();
                return Some(
                    fault
                        .at(index + 1, exchange.line.word())
                        .with("expected", expected)
                        .with("found", unread())
                        .with_last_words(output),
                );
            };
            if let Some(complaint) = self.complaint(&exchanges[..=index], reply) {
                let fault = Fault::new(FaultKind::WrongAnswer, about(complaint));
                return Some(at(fault).with("expected", expected).with("found", reply.shown()));
            }
            if let Some(lack) = self.missing_message(exchange, reply, &output.stderr) {
                let fault = Fault::new(FaultKind::NoMessage, about(lack));
                return Some(at(fault).with("for example", expected).with("found", reply.shown()));
            }
        }
        if let Some(extra) = replies.all.get(exchanges.len()) {
            return Some(
                Fault::new(FaultKind::ExtraAnswer, "There are more answers than commands.")
                    .with("found", extra.shown()),
            );
        }
        Some(Fault::of_ending(&output.ending)?.with("found", unread()).with_last_words(output))
    }

    /// What is wrong with the reply to the last of `so_far`.
    fn complaint(&self, so_far: &[Exchange], reply: &Reply) -> Option<&'static str> {
        let exchange = so_far.last()?;
        let is_right = match (&exchange.wanted, &exchange.line) {
            _ if reply.answer == Answer::Returned(Returned::Missing) => {
                return Some("has no method to call.");
            }
            (Wanted::Listing(players), &Line::List(order)) => {
                let needs_positions = self.demand == Demand::FullListing;
                let wanted = Listing { players, order, needs_positions };
                return wanted.complaint(self.student, so_far, reply);
            }
            (_, Line::Ask(_)) if matches!(reply.answer, Answer::Listing(..)) => false,
            (Wanted::Truth(truth), _) => self
                .student
                .truth(exchange.line.word(), &reply.answer)
                .is_none_or(|found| found == *truth),
            _ => true,
        };
        (!is_right).then_some("got a different answer.")
    }

    /// What the program should have said, on either stream, and did not.
    fn missing_message(
        &self,
        exchange: &Exchange,
        reply: &Reply,
        stderr: &str,
    ) -> Option<&'static str> {
        if self.demand != Demand::Messages {
            return None;
        }
        let mut said = reply.words_around.iter().copied().chain([stderr]);
        if let Some(loser) = exchange.captured {
            let is_named =
                said.any(|text| integers(text).iter().any(|number| number.abs() == loser));
            return (!is_named).then_some("removed a player without printing its ID.");
        }
        let is_refusal = exchange.wanted == Wanted::Truth(false)
            && matches!(exchange.line, Line::Ask(Request::Insert(..) | Request::MoveTo(..)));
        (is_refusal && !said.any(|text| self.student.is_message(text)))
            .then_some("was refused without a message.")
    }
}
