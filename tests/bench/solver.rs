//! Totals the solver's scores over a folder of boards, or over dealt ones.
//!
//! cargo bench --bench solver -- FOLDER|"deal ..." [TIME [THREADS]]

use std::time::Instant;
use std::{env, fs, process};

use boardsh::Interpreter;

const DEALT_BOARDS: usize = 20;

fn main() {
    let args: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let arg =
        |position: usize, usual: &'static str| args.get(position).map_or(usual, String::as_str);
    let (boards, time, threads) =
        (arg(0, "deal 15 15 --colors 5 --rules classic"), arg(1, "2s"), arg(2, "1"));

    let mut interpreter = Interpreter::new();
    let mut run =
        |script: &str| interpreter.run(script).unwrap_or_else(|error| fail(&error.to_string()));
    let (mut scores, mut cleared, mut slowest) = (Vec::new(), 0, 0.0_f64);
    for start in starts(boards) {
        run(&start);
        let began = Instant::now();
        run(&format!("quiet solve --time {time} --threads {threads} --apply"));
        let seconds = began.elapsed().as_secs_f64();
        let [score, left] = ["score", "left"]
            .map(|command| run(&format!("echo {command}()")).trim().parse::<f64>().unwrap());
        println!("{score:6} points {left:4} left {seconds:7.3} s  {start}");
        scores.push(score);
        cleared += usize::from(left == 0.0);
        slowest = slowest.max(seconds);
    }
    let (total, count): (f64, f64) = (scores.iter().sum(), scores.len() as f64);
    let variance =
        scores.iter().map(|score| (score - total / count).powi(2)).sum::<f64>() / (count - 1.0);
    println!(
        "total {total} (standard error {:.0}), {cleared} of {count} cleared, slowest {slowest:.3} s",
        (variance * count).sqrt()
    );
}

/// The command that starts each board.
fn starts(boards: &str) -> Vec<String> {
    if boards.starts_with("deal") {
        return (1..=DEALT_BOARDS).map(|seed| format!("{boards} --seed {seed}")).collect();
    }
    let entries = fs::read_dir(boards).unwrap_or_else(|error| fail(&format!("{boards}: {error}")));
    let mut starts: Vec<String> =
        entries.flatten().map(|entry| format!("import '{}'", entry.path().display())).collect();
    starts.sort();
    starts
}

fn fail(message: &str) -> ! {
    eprintln!("{message}");
    process::exit(1)
}
