//! The check `growth`: how the CPU time of one operation changes with the size of the game.
//!
//! Only a program's own times at two sizes are compared, so its language and the machine do not
//! matter. Timing is noisy, so the program gets the benefit of every doubt: the smallest size counts
//! at its slowest, a larger one at its fastest, and a fault has to show in three measurements.

use std::cell::Cell;
use std::time::Duration;

use super::excerpt::Excerpt;
use super::experiment::{Experiment, Workload};
use super::fault::{Failure, Fault, FaultKind};
use super::line::Line;
use super::locator::Locator;
use super::process::{Capture, Ending, Feed};
use super::protocol::{self, Returned};
use super::subject::Subject;
use super::timings::Timings;
use super::trial::Trial;
use crate::base::diagnostic::listed;
use crate::base::limits::spelled;

const CONFIRMATIONS: usize = 2;
/// The processor time that one measurement may use.
const LONGEST_RUN: Duration = Duration::from_secs(60);
/// No operation is taken to be quicker than this many nanoseconds, so a coarse clock fails nobody.
const LEAST_COST: f64 = 50.0;

/// The least and the most time that one call of an operation can have taken, in nanoseconds.
#[derive(Clone, Copy)]
struct Cost {
    operation: &'static str,
    least: f64,
    most: f64,
}

impl Cost {
    /// The best guess at the time, which is midway between the bounds.
    fn microseconds(self) -> f64 {
        (self.least.max(0.0) + self.most) / 2000.0
    }
}

pub enum Verdict {
    /// With the times of each experiment that the program could run.
    Passed(Vec<Timings>),
    Failed(Box<Failure>),
}

/// The program does not finish even the least work, so it cannot be timed.
pub struct Hang {
    /// What to say of it. A whole program is not blamed, since for Same that work is more than the
    /// assignment asks for.
    pub complaint: Option<String>,
}

pub fn verdict(trial: &Trial) -> Result<Verdict, Hang> {
    let mut all_timings = Vec::new();
    for experiment in trial.examiner.experiments() {
        // A program that fails one experiment is likely to be very slow in the next, so that is not run.
        match run(trial, &experiment)? {
            Verdict::Passed(timings) => all_timings.extend(timings),
            failed => return Ok(failed),
        }
    }
    Ok(Verdict::Passed(all_timings))
}

fn run(trial: &Trial, experiment: &Experiment) -> Result<Verdict, Hang> {
    let is_timed_inside = trial.subject.timed.feed == Feed::Harness;
    // An operation that takes log n steps grows far less than this. A scan of all players grows more.
    let factor = if is_timed_inside { 10.0 } else { 5.0 };
    let runner = Runner::new(trial.subject);
    let measure = |size: usize, smallest: &[Cost]| {
        let workload = (experiment.workload)(size);
        if is_timed_inside {
            time_inside(&runner, &workload)
        } else {
            time_outside(trial, &runner, &workload, smallest, factor)
        }
    };
    // A program that cannot be run at some size has another check's fault, or a limit of its own.
    let Some(first) = measure(experiment.sizes[0], &[]) else {
        let least = (experiment.describe)(&spelled(experiment.sizes[0]));
        let summary = format!("The program does not finish a few thousand commands {least}.");
        let complaint = is_timed_inside.then_some(summary);
        if runner.has_timed_out.get() {
            return Err(Hang { complaint });
        }
        return Ok(Verdict::Passed(Vec::new()));
    };
    let mut table = vec![first];
    for &size in &experiment.sizes[1..] {
        runner.allow_for_next_size();
        let Some(costs) = measure(size, &table[0]) else { break };
        let has_grown = |small: &[Cost], large: &[Cost], index: usize| {
            large[index].least > factor * small[index].most
        };
        let mut grown: Vec<usize> =
            (0..costs.len()).filter(|&index| has_grown(&table[0], &costs, index)).collect();
        table.push(costs);
        for _ in 0..CONFIRMATIONS {
            if grown.is_empty() {
                break;
            }
            let small = measure(experiment.sizes[0], &[]);
            let large = small.as_ref().and_then(|small| measure(size, small));
            let (Some(small), Some(large)) = (small, large) else {
                grown.clear();
                break;
            };
            // Either timing of the smallest size will do, since noise only ever makes one slower.
            grown.retain(|&index| {
                has_grown(&small, &large, index) || has_grown(&table[0], &large, index)
            });
        }
        if let Some((&first, others)) = grown.split_first() {
            let mut failure = Failure::new(Vec::new(), fault(experiment, &table, first, others));
            failure.excerpts.extend(excerpt(trial, experiment, table[0][first].operation));
            return Ok(Verdict::Failed(Box::new(failure)));
        }
    }
    Ok(Verdict::Passed(vec![timings(experiment, &table)]))
}

/// `table` has a row for each size that was measured, with a cost for each operation.
fn timings(experiment: &Experiment, table: &[Vec<Cost>]) -> Timings {
    let mut operations = Vec::new();
    for (index, cost) in table[0].iter().enumerate() {
        let times = table.iter().map(|costs| costs[index].microseconds()).collect();
        operations.push((cost.operation.to_owned(), times));
    }
    let sizes = experiment.sizes[..table.len()].to_vec();
    Timings { growing: (experiment.describe)("..."), sizes, operations }
}

/// The code that one slow operation runs at the smallest size.
fn excerpt(trial: &Trial, experiment: &Experiment, operation: &str) -> Option<Excerpt> {
    const MOST_CALLS: usize = 100;
    let Workload { setup: mut lines, batches, closing } =
        (experiment.workload)(experiment.sizes[0]);
    // Each batch leaves the game as the next one needs it.
    for (_, batch) in &batches[..=batches.iter().position(|(name, _)| *name == operation)?] {
        lines.extend(batch.iter().take(MOST_CALLS).cloned());
    }
    lines.extend(closing);
    Locator::new(trial, &lines)?
        .of_slow_command(&(experiment.describe)(&spelled(experiment.sizes[0])))
}

/// The table is shown for the operation at `index`, and the `others` that have grown are named.
fn fault(experiment: &Experiment, table: &[Vec<Cost>], index: usize, others: &[usize]) -> Fault {
    let size = |row: usize| (experiment.describe)(&spelled(experiment.sizes[row]));
    let (last, small) = (table.len() - 1, table[0][index]);
    let times = table[last][index].least / small.most;
    let mut summary = format!(
        "{} takes at least {times:.0} times as long {} as {}.",
        small.operation,
        size(last),
        size(0)
    );
    if !others.is_empty() {
        let names: Vec<String> =
            others.iter().map(|&other| table[0][other].operation.into()).collect();
        summary += &format!(" The same goes for {}.", listed(&names));
    }
    let measurement = |(row, costs): (usize, &Vec<Cost>)| {
        format!("{:>10.2} us  {}", costs[index].microseconds(), size(row))
    };
    Fault { topic: experiment.topic.to_owned(), ..Fault::new(FaultKind::Design, summary) }
        .with("CPU time for each", table.iter().enumerate().map(measurement))
}

/// A harness reads the clock around each batch, and each operation has many batches. One of each is
/// enough, if the program is too slow to finish them all.
fn time_inside(runner: &Runner, workload: &Workload) -> Option<Vec<Cost>> {
    let mut lines = workload.setup.clone();
    lines.insert(1, Line::Quiet);
    lines.push(Line::Clock);
    for (_, batch) in &workload.batches {
        lines.extend_from_slice(batch);
        lines.push(Line::Clock);
    }
    let output = runner.run(&lines);
    let mut readings = Vec::new();
    for played in protocol::read_output(&output.stdout).0 {
        if let Returned::Number(nanoseconds) = played.returned {
            readings.push(nanoseconds as f64);
        }
    }
    let mut times: Vec<(&'static str, Vec<f64>)> = Vec::new();
    for ((operation, batch), pair) in workload.batches.iter().zip(readings.windows(2)) {
        let each = (pair[1] - pair[0]) / batch.len() as f64;
        match times.iter_mut().find(|(known, _)| known == operation) {
            Some((_, all)) => all.push(each),
            None if operation.is_empty() => {}
            None => times.push((operation, vec![each])),
        }
    }
    let is_timed = |name: &str| name.is_empty() || times.iter().any(|(known, _)| *known == name);
    if !workload.batches.iter().all(|(operation, _)| is_timed(operation)) {
        return None;
    }
    let cost = |(operation, mut all): (&'static str, Vec<f64>)| {
        all.sort_by(f64::total_cmp);
        Cost { operation, least: all[0], most: all[all.len() / 2].max(LEAST_COST) }
    };
    Some(times.into_iter().map(cost).collect())
}

/// A whole program is run with a batch and without it, and the two times are subtracted. The
/// setup's time can differ between the runs, so the bounds allow for 50% more or less of it.
fn time_outside(
    trial: &Trial,
    runner: &Runner,
    workload: &Workload,
    smallest: &[Cost],
    factor: f64,
) -> Option<Vec<Cost>> {
    let input = |batch: &[Line]| {
        trial.examiner.as_given(&[&workload.setup, batch, &workload.closing].concat())
    };
    let without_batch = runner.run(&input(&[]));
    if !without_batch.ending.is_orderly() {
        return None;
    }
    let setup = without_batch.cpu_time.as_nanos() as f64;
    let cost = |(index, (operation, batch)): (usize, &(&'static str, Vec<Line>))| {
        let batch = &batch[..batch.len().min(calls_needed(smallest.get(index), setup, factor))];
        let count = batch.len() as f64;
        let Capture { ending, cpu_time, .. } = match smallest.get(index) {
            Some(small) => {
                let proof = 1.5 * setup + 1.1 * factor * small.most * count;
                runner.run_until_proof(&input(batch), Duration::from_nanos(proof as u64))
            }
            None => runner.run(&input(batch)),
        };
        let time = cpu_time.as_nanos() as f64;
        let (least, most) =
            ((time - 1.5 * setup) / count, ((time - 0.5 * setup) / count).max(LEAST_COST));
        // At the smallest size, a time-out is a hang and no measurement.
        let is_too_slow = ending.is_timeout() && !smallest.is_empty();
        (ending.is_orderly() || is_too_slow).then_some(Cost { operation, least, most })
    };
    workload.batches.iter().enumerate().map(cost).collect()
}

/// Enough calls that a fault would stand out against the setup's time. More would only keep a slow
/// program busy for minutes. The number is even, since some calls undo the one before.
fn calls_needed(smallest: Option<&Cost>, setup: f64, factor: f64) -> usize {
    const LEAST_TIME: f64 = 0.2e9;
    let Some(small) = smallest else { return usize::MAX };
    let calls = (3.0 * setup).max(LEAST_TIME) / (factor * small.most);
    (calls as usize).max(10).next_multiple_of(2)
}

/// Runs the program for one experiment, with more time as the sizes grow.
struct Runner<'a> {
    subject: &'a Subject,
    limit: Cell<Duration>,
    longest_so_far: Cell<Duration>,
    has_timed_out: Cell<bool>,
}

impl Runner<'_> {
    fn new(subject: &Subject) -> Runner<'_> {
        let (longest_so_far, has_timed_out) = Default::default();
        Runner { subject, limit: Cell::new(subject.patience()), longest_so_far, has_timed_out }
    }

    /// A size is up to 16 times the work of the one before, and a slow program does each part of it
    /// more slowly too.
    fn allow_for_next_size(&self) {
        self.limit.set((100 * self.longest_so_far.get()).min(LONGEST_RUN).max(self.limit.get()));
    }

    /// A size that cannot be measured is passed. So a run that timed out only because the machine was
    /// busy is repeated, or else a slow program would pass by luck.
    fn run(&self, input: &[Line]) -> Capture {
        let limit = self.limit.get();
        let mut output = self.subject.timed.with_time(limit).run(input);
        if let Some(time) = time_for_second_try(&output) {
            output = self.subject.timed.with_time(time).run(input);
        }
        self.longest_so_far.set(self.longest_so_far.get().max(output.cpu_time));
        self.has_timed_out.set(output.ending.is_timeout());
        output
    }

    /// `proof` is the CPU time that shows a fault, so the program is stopped soon after it. If a busy
    /// machine had not given it that much by then, it is run again with the full time limit.
    fn run_until_proof(&self, input: &[Line], proof: Duration) -> Capture {
        let limit = 2 * proof + Duration::from_millis(200);
        if limit < LONGEST_RUN {
            let output = self.subject.timed.with_time(limit).run(input);
            if !output.ending.is_timeout() || output.cpu_time >= proof {
                return output;
            }
        }
        self.limit.set(LONGEST_RUN);
        self.run(input)
    }
}

/// A program that was stopped after having a third of a processor gets three times as long.
/// One that had nearly all of it is too slow, and one that had next to none was asleep.
fn time_for_second_try(first: &Capture) -> Option<Duration> {
    let Ending::TimedOut(waited) = first.ending else { return None };
    let share = first.cpu_time.div_duration_f64(waited);
    (0.1..0.9).contains(&share).then(|| waited.div_f64(share))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds_for_second_try(ending: Ending, cpu_seconds: u64) -> Option<u64> {
        let cpu_time = Duration::from_secs(cpu_seconds);
        let first = Capture { ending, cpu_time, ..Capture::default() };
        time_for_second_try(&first).map(|time| time.as_secs())
    }

    #[test]
    fn only_a_run_that_had_to_share_its_processor_is_tried_again() {
        let timed_out = || Ending::TimedOut(LONGEST_RUN);
        assert_eq!(seconds_for_second_try(timed_out(), 30), Some(120));
        assert_eq!(seconds_for_second_try(timed_out(), 15), Some(240));
        assert_eq!(seconds_for_second_try(timed_out(), 59), None);
        assert_eq!(seconds_for_second_try(timed_out(), 0), None);
        assert_eq!(seconds_for_second_try(Ending::Succeeded, 30), None);
    }
}
