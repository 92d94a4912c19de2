//! Totals the solver's scores over a folder of boards, or over dealt ones.
//!
//! cargo bench --bench solver -- --help

mod playouts;

use std::collections::HashMap;
use std::error::Error;
use std::time::{Duration, Instant};
use std::{fs, process};

use boardsh::Interpreter;
use clap::Parser;
use playouts::{BLANK, Board};

type Fallible<T> = Result<T, Box<dyn Error>>;

/// Totals the solver's scores over some boards
#[derive(Parser)]
struct Arguments {
    /// A folder of boards, or a `deal` command
    #[arg(default_value = "deal 15 15 --colors 5 --rules classic")]
    boards: String,
    /// The time for each board
    #[arg(default_value = "2s", value_parser = humantime::parse_duration)]
    time: Duration,
    #[arg(default_value_t = 1)]
    threads: usize,
    /// How many boards to deal, with the seeds from 1 up
    #[arg(long, default_value_t = 20)]
    deals: usize,
    /// Gives the same time to playouts on one thread, and compares
    #[arg(long)]
    playouts: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() {
    if let Err(error) = measure(&Arguments::parse()) {
        eprintln!("error: {error}");
        process::exit(1);
    }
}

fn measure(arguments: &Arguments) -> Fallible<()> {
    let (time, threads) = (arguments.time, arguments.threads);
    let mut shell = Interpreter::new();
    let (mut scores, mut penalties, mut cleared, mut slowest) = (Vec::new(), 0, 0, 0.0_f64);
    let (mut of_playouts, mut wins) = (0, 0);
    for start in starts(arguments)? {
        shell.run(&start)?;
        let began = Instant::now();
        shell.run(&format!(
            "quiet solve --time {}ms --threads {threads} --apply",
            time.as_millis()
        ))?;
        let seconds = began.elapsed().as_secs_f64();
        let (score, left) = (number(&mut shell, "score()")?, number(&mut shell, "left()")?);
        print!("{score:7} points {left:4} left {seconds:7.3} s  ");
        scores.push(score as f64);
        penalties += penalty(&board_of(&mut shell)?);
        cleared += usize::from(left == 0);
        slowest = slowest.max(seconds);
        if arguments.playouts {
            shell.run(&start)?;
            let rival = playout_score(&mut shell, time)?;
            print!("playouts {rival:7}  ");
            of_playouts += rival;
            wins += usize::from(score > rival);
        }
        println!("{start}");
    }
    let (total, count): (f64, f64) = (scores.iter().sum(), scores.len() as f64);
    let variance =
        scores.iter().map(|score| (score - total / count).powi(2)).sum::<f64>() / (count - 1.0);
    println!(
        "total {total} (standard error {:.0}), {} with the penalty, {cleared} of {count} cleared, slowest {slowest:.3} s",
        (variance * count).sqrt(),
        total - penalties as f64,
    );
    if arguments.playouts {
        let ratio = total / of_playouts as f64;
        println!(
            "playouts {of_playouts}: the solver makes {ratio:.3} times that, and wins {wins} of {count}"
        );
    }
    Ok(())
}

/// The command that starts each board.
fn starts(Arguments { boards, deals, .. }: &Arguments) -> Fallible<Vec<String>> {
    if boards.starts_with("deal") {
        return Ok((1..=*deals).map(|seed| format!("{boards} --seed {seed}")).collect());
    }
    let entries = fs::read_dir(boards).map_err(|error| format!("{boards}: {error}"))?;
    let mut starts: Vec<String> =
        entries.flatten().map(|entry| format!("import '{}'", entry.path().display())).collect();
    starts.sort();
    Ok(starts)
}

/// The record tables take off (n - 2)² for the n pieces of each color that are left.
fn penalty(board: &Board) -> i64 {
    let mut counts: HashMap<u8, i64> = HashMap::new();
    for &color in board.cells.iter().filter(|&&color| color != BLANK) {
        *counts.entry(color).or_default() += 1;
    }
    counts.values().map(|pieces| (pieces - 2).pow(2)).sum()
}

/// The best playout is played again in the real game, which has to agree on its score.
fn playout_score(shell: &mut Interpreter, time: Duration) -> Fallible<i64> {
    let board = board_of(shell)?;
    let (score, moves) = board.best_playout(time);
    for cell in moves {
        shell.run(&format!("quiet touch {} {}", cell / board.cols, cell % board.cols))?;
    }
    assert_eq!(number(shell, "score()")?, score);
    Ok(score)
}

fn board_of(shell: &mut Interpreter) -> Fallible<Board> {
    let (rows, cols) = (number(shell, "status().rows")?, number(shell, "status().cols")?);
    let mut cells = Vec::new();
    for cell in 0..rows * cols {
        let piece = text(shell, &format!("piece({}, {})", cell / cols, cell % cols))?;
        cells.push(if piece.len() == 1 { piece.as_bytes()[0] } else { BLANK });
    }
    let is_linked = text(shell, "status().rules")? == "linked";
    Ok(Board { cells, cols: cols as usize, is_linked, scoring: text(shell, "status().scoring")? })
}

fn text(shell: &mut Interpreter, expression: &str) -> Fallible<String> {
    Ok(shell.run(&format!("echo {expression}"))?.trim().to_owned())
}

fn number(shell: &mut Interpreter, expression: &str) -> Fallible<i64> {
    Ok(text(shell, expression)?.parse()?)
}
