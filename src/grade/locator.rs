//! Says where in the student's code a command has given its answer, or has stopped.

use std::collections::BTreeSet;

use super::code::{Code, Function};
use super::examiner::Flaw;
use super::excerpt::{Excerpt, Listing};
use super::execution::{Execution, is_command};
use super::fault::{Fault, FaultKind};
use super::line::Line;
use super::process::{Ending, Feed};
use super::recipe::Demand;
use super::trace::Visit;
use super::trial::Trial;

const MOST_LISTINGS: usize = 12;

pub struct Locator<'a> {
    trial: &'a Trial<'a>,
    code: &'a Code,
    lines: &'a [Line],
}

/// A line of the student's, and the function that it is in.
struct Place {
    function: Function,
    line: usize,
}

impl Place {
    fn in_words(&self) -> String {
        let Function { name, file, .. } = &self.function;
        // Python's lines outside any function have only their file for a name.
        if name == file {
            format!("at {file}:{}", self.line)
        } else {
            format!("in `{name}`, at {file}:{}", self.line)
        }
    }
}

impl<'a> Locator<'a> {
    /// `None` for a program without sources.
    pub fn new(trial: &'a Trial<'a>, lines: &'a [Line]) -> Option<Locator<'a>> {
        Some(Locator { trial, code: &trial.subject.sources.as_ref()?.code, lines })
    }

    /// The code of the command that shows `fault`, and then that of the commands before it, where
    /// the cause may lie. The command at `lead` is put first.
    pub fn of_fault(&self, fault: &Fault, demand: Demand, lead: Option<usize>) -> Vec<Excerpt> {
        let stopping = self.stopping_line(fault);
        let failing = stopping.or(fault.line).unwrap_or_else(|| self.likeliest_line(fault));
        let lead = stopping.or(lead);
        let mut indices = vec![failing];
        if self.has_harness() {
            // In a long input, the constructor is as likely a cause as any of the latest commands.
            // And the cause of a leak comes after the line that has allocated the memory.
            let end = if fault.line.is_some() { failing } else { self.lines.len() + 1 };
            let others = (1..end).rev().take(6).chain([0]);
            indices.extend(others.filter(|&index| index != failing));
        } else {
            let is_touch = |&index: &usize| matches!(self.lines[index], Line::Touch(_));
            indices.extend((0..failing).rev().filter(is_touch).take(2));
        }
        // In Same, a score or a board only shows what the touch before it has done.
        let shows_a_touch = matches!(self.lines.get(failing), Some(Line::Score | Line::Display));
        let lead =
            lead.or(indices.get(1).copied().filter(|_| shows_a_touch && fault.place.is_none()));
        indices.sort_by_key(|&index| Some(index) != lead);
        let excerpt = |index| {
            let of_fault =
                if index == failing { self.of_failing(index, fault, demand) } else { None };
            let is_of_setup = !self.lines.get(index).is_some_and(is_command);
            Some(Excerpt { is_of_setup, ..of_fault.or_else(|| self.of_command(index))? })
        };
        indices.into_iter().filter_map(excerpt).collect()
    }

    /// The code of a command that has come to its end.
    pub fn of_command(&self, index: usize) -> Option<Excerpt> {
        let Some(execution) = Execution::of(self.trial, self.lines, index) else {
            return self.of_methods(index);
        };
        let place = self.last_place(&execution, index)?;
        let sentence = format!("{} ended {}.", self.subject(index), place.in_words());
        Some(self.excerpt(sentence, &place, &execution))
    }

    /// The code of the last command, which is too slow. `size` says how large the game is.
    pub fn of_slow_command(&self, size: &str) -> Option<Excerpt> {
        const OFTEN: u64 = 12;
        let index = self.lines.iter().rposition(|line| is_command(line) && *line != Line::Score)?;
        let Some(execution) = Execution::of(self.trial, self.lines, index) else {
            return self.of_methods(index);
        };
        let command = format!("In one `{}` {size}", self.lines[index].word());
        // A getter runs as often as the loop that calls it, and the loop says more.
        let merit = |visit: &&Visit| (visit.count >= OFTEN, !self.is_trivial(visit), visit.count);
        let (place, how) = match execution.own_visits().into_iter().max_by_key(merit) {
            Some(most) if most.count >= OFTEN => {
                (self.place_of(most)?, format!("a line ran {} times", most.count))
            }
            _ => (self.last_place(&execution, index)?, "the last line that ran is".to_owned()),
        };
        Some(self.excerpt(format!("{command}, {how} {}.", place.in_words()), &place, &execution))
    }

    fn has_harness(&self) -> bool {
        self.trial.subject.steady.feed == Feed::Harness
    }

    /// A whole program's missing answer does not tell at which command it has stopped.
    fn stopping_line(&self, fault: &Fault) -> Option<usize> {
        let has_stopped = matches!(
            fault.kind,
            FaultKind::Crash | FaultKind::PastLimit | FaultKind::MissingAnswer
        );
        let is_sound = self.trial.examiner.flaw(self.lines).is_none();
        (has_stopped && is_sound && !self.has_harness())
            .then(|| Execution::first_to_stop(self.trial, self.lines))?
    }

    /// The line of the input for a fault that has none. In the smallest input, that is the last command.
    fn likeliest_line(&self, fault: &Fault) -> usize {
        if self.has_harness() {
            let runs_place = |&index: &usize| {
                let (Some((file, line)), Some(execution)) =
                    (&fault.place, Execution::of(self.trial, self.lines, index))
                else {
                    return false;
                };
                execution
                    .visits()
                    .iter()
                    .any(|visit| visit.file == *file && visit.lines.contains(line))
            };
            return (0..=self.lines.len()).rfind(runs_place).unwrap_or(self.lines.len());
        }
        match self.trial.examiner.flaw(self.lines) {
            Some(Flaw::Board | Flaw::SurplusRow) => 0,
            _ => self.lines.iter().rposition(is_command).unwrap_or(0),
        }
    }

    /// `None` if nothing more can be said than of any command.
    fn of_failing(&self, index: usize, fault: &Fault, demand: Demand) -> Option<Excerpt> {
        let execution = Execution::of(self.trial, self.lines, index)?;
        let subject = self.subject(index);
        if let Some((file, line)) = &fault.place {
            let place = Place { function: self.code.function_at(file, *line)?, line: *line };
            let sentence = format!("{subject} does that {}.", place.in_words());
            return Some(self.excerpt(sentence, &place, &execution));
        }
        // Tracing can change what a faulty program does, and then its lines explain nothing.
        let traced = self.trial.subject.trace(&self.trial.examiner.as_given(self.lines), None)?;
        let again = self.trial.judge(self.lines, &traced.output, demand)?;
        if again.kind == FaultKind::WrongAnswer && again.line == fault.line {
            let place = self.last_place(&execution, index)?;
            let sentence = format!("{subject} gave its answer {}.", place.in_words());
            return Some(self.excerpt(sentence, &place, &execution));
        }
        if traced.output.ending == Ending::Succeeded || again.kind == FaultKind::NoMessage {
            return None;
        }
        let verb = if fault.kind == FaultKind::PastLimit { "was still running" } else { "stopped" };
        self.of_stop(&format!("{subject} {verb}"), &execution)
    }

    /// It leads with the caller of a getter, since the getter only uses what it is given.
    fn of_stop(&self, beginning: &str, execution: &Execution) -> Option<Excerpt> {
        let calls = execution.last_calls();
        let lead = calls.iter().position(|visit| !self.is_trivial(visit)).unwrap_or(0);
        let place = self.place_of(calls.get(lead)?)?;
        let mut sentence = format!("{beginning} {}", place.in_words());
        if let Some(getter) = self.place_of(calls[0]).filter(|_| lead > 0) {
            sentence += &format!(", inside a call of `{}`", getter.function.name);
        }
        let mut callers = calls[lead..].iter().filter_map(|visit| self.place_of(visit));
        if let Some(caller) = callers.find(|caller| caller.function != place.function) {
            sentence += &format!(". That was called {}", caller.in_words());
        }
        Some(self.excerpt(sentence + ".", &place, execution))
    }

    /// Under a harness, this is the last line that ran. A whole program goes back to its loop after
    /// each command, so there it is the last line of the function that has done the work.
    fn last_place(&self, execution: &Execution, index: usize) -> Option<Place> {
        let visits = execution.own_visits();
        let mut places: Vec<(Place, &Visit)> =
            visits.into_iter().filter_map(|visit| Some((self.place_of(visit)?, visit))).collect();
        // The destructors of the arguments run after the method has returned.
        places.sort_by_key(|(place, _)| place.function.name.contains('~'));
        if self.has_harness() {
            return places.into_iter().next().map(|(place, _)| place);
        }
        let word = self.lines.get(index).map_or("", Line::word);
        let merit = |(place, visit): &(Place, &Visit)| {
            let size = places.iter().filter(|(other, _)| other.function == place.function).count();
            let is_meant = self.is_method_for(word, &place.function);
            (!place.function.is_trivial, is_meant, !visit.caller.is_empty(), size, visit.tick)
        };
        let best = (0..places.len()).max_by_key(|&place| merit(&places[place]))?;
        Some(places.swap_remove(best).0)
    }

    /// Where no lines are known, as in Java, the methods that are taken for the command are shown.
    fn of_methods(&self, index: usize) -> Option<Excerpt> {
        self.of_methods_for(
            self.lines.get(index)?.word(),
            &format!("{} calls", self.subject(index)),
        )
    }

    /// `beginning` is that of a sentence which goes on with the method's name.
    pub fn of_methods_for(&self, command: &str, beginning: &str) -> Option<Excerpt> {
        let mut functions: Vec<&Function> = Vec::new();
        for function in &self.code.functions {
            if self.is_method_for(command, function) && !functions.contains(&function) {
                functions.push(function);
            }
        }
        let Function { name, file, lines, .. } = functions.first()?;
        let listing = |function| Listing::of(function, self.code, &BTreeSet::new());
        Some(Excerpt {
            sentence: format!("{beginning} `{name}`, at {file}:{}.", lines.start()),
            focus: *lines.start(),
            listings: functions.iter().copied().map(listing).collect(),
            is_of_setup: false,
        })
    }

    fn is_method_for(&self, command: &str, function: &Function) -> bool {
        let mut methods = self.trial.subject.structure.methods.iter();
        methods.any(|(word, method)| *word == command && method == function.own_name())
    }

    /// The start of a sentence about a line of the input.
    fn subject(&self, index: usize) -> String {
        match self.lines.get(index) {
            None => "Destroying the board".to_owned(),
            Some(line) if is_command(line) => {
                format!("Line {}, `{}`,", index + 1, line.to_string().replace('\t', " "))
            }
            Some(_) => "Making the board".to_owned(),
        }
    }

    fn place_of(&self, visit: &Visit) -> Option<Place> {
        let line = *visit.lines.start();
        Some(Place { function: self.code.function_at(&visit.file, line)?, line })
    }

    fn is_trivial(&self, visit: &Visit) -> bool {
        self.code.is_trivial_at(&visit.file, *visit.lines.start())
    }

    /// The function of `focus` comes first. One that runs for every command alike, as a parser does, is left out.
    fn excerpt(&self, sentence: String, focus: &Place, execution: &Execution) -> Excerpt {
        let mut own = execution.own_visits();
        // A whole program's loop over its commands says the least, and a getter comes just before it.
        own.sort_by_key(|visit| {
            (visit.caller.is_empty() && !self.has_harness(), self.is_trivial(visit), visit.tick)
        });
        let mut functions = vec![focus.function.clone()];
        for Place { function, .. } in own.into_iter().filter_map(|visit| self.place_of(visit)) {
            if !functions.contains(&function) && functions.len() < MOST_LISTINGS {
                functions.push(function);
            }
        }
        let listing = |function: &Function| {
            let is_inside = |visit: &&Visit| {
                self.place_of(visit).is_some_and(|place| place.function == *function)
            };
            let mut ran = BTreeSet::from_iter((*function == focus.function).then_some(focus.line));
            for visit in execution.visits().into_iter().filter(is_inside) {
                ran.extend(visit.lines.clone().take_while(|line| function.lines.contains(line)));
            }
            Listing::of(function, self.code, &ran)
        };
        Excerpt {
            sentence,
            focus: focus.line,
            listings: functions.iter().map(listing).collect(),
            is_of_setup: false,
        }
    }
}
