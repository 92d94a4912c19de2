//! Races whole processes, checks that their outputs are equal, and prints ratios from one run.
//!
//! cargo bench --bench speed [-- races|scripts|scaling|memory|start-up]
//!
//! It needs g++, python3 and GNU time.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const BOARDSH: &str = env!("CARGO_BIN_EXE_boardsh");
const BASELINES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bench/baselines");
/// Each workload, and the C++ program that runs it.
const WORKLOADS: [(&str, &str); 3] =
    [("players", "players"), ("same-big", "same"), ("same-many", "same")];

/// Each program in boardsh and in Python. Python's loops are in functions, where they are fastest.
const SCRIPTS: [(&str, &str, &str); 3] = [
    (
        "counting loop",
        "let total = 0\nlet n = 0\nwhile $n < 10_000_000\nlet total += $n % 7\nlet n += 1\nend\necho $total",
        "def main():\n total = 0\n n = 0\n while n < 10_000_000:\n  total += n % 7\n  n += 1\n print(total)\nmain()",
    ),
    (
        "recursive gcd",
        "def gcd a b\nif $b == 0\nreturn $a\nend\nreturn gcd($b, $a % $b)\nend\nlet total = 0\nfor n in 1..500_000\nlet total += gcd($n, 832_040)\nend\necho $total",
        "def gcd(a, b):\n if b == 0:\n  return a\n return gcd(b, a % b)\ndef main():\n total = 0\n for n in range(1, 500_000):\n  total += gcd(n, 832_040)\n print(total)\nmain()",
    ),
    (
        "fib(30)",
        "def fib n\nif $n < 2\nreturn $n\nend\nreturn fib($n - 1) + fib($n - 2)\nend\necho fib(30)",
        "def fib(n):\n if n < 2:\n  return n\n return fib(n - 1) + fib(n - 2)\nprint(fib(30))",
    ),
];

fn main() {
    let chosen: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let parts: [(&str, fn()); 5] = [
        ("races", races),
        ("scripts", scripts),
        ("scaling", scaling),
        ("memory", memory),
        ("start-up", start_up),
    ];
    for (name, part) in parts
        .into_iter()
        .filter(|(name, _)| chosen.is_empty() || chosen.iter().any(|wanted| wanted == name))
    {
        println!("{name}");
        part();
    }
}

fn races() {
    for (name, rival) in WORKLOADS {
        let program = scratch(rival);
        run(Command::new("g++")
            .arg("-O2")
            .arg(format!("{BASELINES}/{rival}.cpp"))
            .arg("-o")
            .arg(&program));
        let input = workload(name, 1);
        let [ours, theirs] =
            race([(&[BOARDSH], &input), (&[program.to_str().unwrap()], &input)], 7);
        assert_equal_outputs();
        println!(
            "  {name:14} {ours:6.3} s, C++ {theirs:6.3} s: {:.2} times as fast",
            theirs / ours
        );
    }
}

fn scripts() {
    // Asking for the real executable keeps a version manager's start-up out of the race.
    let python = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable, end='')"])
        .output()
        .unwrap();
    let python = String::from_utf8(python.stdout).unwrap();
    run(Command::new(&python).arg("--version"));
    for (name, in_boardsh, in_python) in SCRIPTS {
        let [ours, theirs] = race(
            [
                (&[BOARDSH], &written("script.board", in_boardsh)),
                (&[&python, "-"], &written("script.py", in_python)),
            ],
            7,
        );
        assert_equal_outputs();
        println!(
            "  {name:14} {ours:6.3} s, Python {theirs:6.3} s: {:.2} times as fast",
            theirs / ours
        );
    }
}

fn scaling() {
    for (name, _) in WORKLOADS {
        let (small, large) = (workload(name, 1), workload(name, 10));
        let [once, tenfold] = race([(&[BOARDSH], &small), (&[BOARDSH], &large)], 3);
        let (less, more) = (peak_mebibytes(&small), peak_mebibytes(&large));
        println!(
            "  {name:14} time {:4.1}-fold, memory {:4.1}-fold ({less:.0} to {more:.0} MiB)",
            tenfold / once,
            more / less
        );
    }
}

fn memory() {
    let moves = "moveto 1 2 2\nmoveto 1 1 1\n".repeat(2_500_000);
    let peak = peak_mebibytes(&written("moves.board", &format!("board 10\ninsert 1 1 1\n{moves}")));
    println!("  5,000,000 moves by one player: {peak:.1} MiB");
    let [empty, full] =
        ["deal 1 1", "deal 5000 5000"].map(|script| peak_mebibytes(&written("deal.board", script)));
    println!("  a Same cell: {:.1} bytes", (full - empty) * 1024.0 * 1024.0 / 25e6);
}

fn start_up() {
    let nothing = written("nothing", "");
    let [ours, theirs] =
        race([(&[BOARDSH, "-c", "echo 1"], &nothing), (&["/usr/bin/true"], &nothing)], 1001);
    println!(
        "  {:.2} ms, true {:.2} ms: {:.2} times as long",
        1000.0 * ours,
        1000.0 * theirs,
        ours / theirs
    );
}

/// The median seconds of two commands, each with its input. They take turns, so noise hits both.
fn race(runners: [(&[&str], &Path); 2], rounds: usize) -> [f64; 2] {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for (lane, (words, input)) in runners.iter().enumerate() {
            let mut command = Command::new(words[0]);
            // Cargo's search path for libraries would slow every start.
            command.args(&words[1..]).env_remove("LD_LIBRARY_PATH");
            command
                .stdin(File::open(input).unwrap())
                .stdout(File::create(scratch(&format!("output-{lane}"))).unwrap());
            let start = Instant::now();
            run(&mut command);
            times[lane].push(start.elapsed().as_secs_f64());
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

fn assert_equal_outputs() {
    let [ours, theirs] = ["output-0", "output-1"].map(|name| fs::read(scratch(name)).unwrap());
    assert!(!ours.is_empty() && ours == theirs, "the outputs differ");
}

fn peak_mebibytes(script: &Path) -> f64 {
    let mut command = Command::new("/usr/bin/time");
    command.args(["-f", "%M", "-o"]).arg(scratch("peak")).arg(BOARDSH).arg(script);
    run(command.stdout(File::create(scratch("output-0")).unwrap()));
    fs::read_to_string(scratch("peak")).unwrap().trim().parse::<f64>().unwrap() / 1024.0
}

/// A workload's script, which is kept from run to run since it takes a while to write.
fn workload(name: &str, scale: usize) -> PathBuf {
    let path = scratch(&format!("{name}-{scale}.board"));
    if !path.exists() {
        let mut command = Command::new("python3");
        command.arg(format!("{BASELINES}/workloads.py")).args([name, "1", &scale.to_string()]);
        run(command.stdout(File::create(scratch("unfinished")).unwrap()));
        fs::rename(scratch("unfinished"), &path).unwrap();
    }
    path
}

fn written(name: &str, contents: &str) -> PathBuf {
    fs::write(scratch(name), contents).unwrap();
    scratch(name)
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

fn run(command: &mut Command) {
    let status = command.status().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(status.success(), "{command:?}: {status}");
}
