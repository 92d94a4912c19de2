//! Fits the solver's network by self-play, and writes its weights. See `docs/solver.md`.

use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, process};

use boardsh::Trainer;
use clap::Parser;

/// How many times progress is printed and the weights are written.
const REPORTS: u32 = 20;

/// Fits the solver's network by self-play on dealt boards
#[derive(Parser)]
struct Arguments {
    /// How long to train, such as 80m
    #[arg(value_parser = humantime::parse_duration)]
    time: Duration,
    /// The weights file to write
    output: PathBuf,
    /// A weights file to go on from
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

fn main() {
    if let Err(error) = train(Arguments::parse()) {
        eprintln!("error: {error}");
        process::exit(1);
    }
}

fn train(Arguments { time, output, from }: Arguments) -> Result<(), Box<dyn Error>> {
    let read = |path: PathBuf| fs::read(&path).map_err(|why| format!("{}: {why}", path.display()));
    let earlier = from.map(read).transpose()?;
    let mut trainer = Trainer::new(earlier.as_deref())
        .ok_or("that file has the wrong length for this network")?;

    let (start, mut samples) = (Instant::now(), 0);
    for report in 1..=REPORTS {
        let mut errors = Vec::new();
        while start.elapsed() < time / REPORTS * report {
            let round = trainer.round(start.elapsed().div_duration_f32(time));
            samples += round.samples;
            errors.push(round.error);
        }
        if !errors.is_empty() {
            let error = errors.iter().sum::<f32>() / errors.len() as f32;
            println!("{:5} s: {samples} samples, off by {error:.0}", start.elapsed().as_secs());
            fs::write(&output, trainer.file())
                .map_err(|why| format!("{}: {why}", output.display()))?;
        }
    }
    Ok(())
}
