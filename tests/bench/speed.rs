//! Races whole processes, checks that their outputs are equal, and prints ratios from one run.
//!
//! cargo bench --bench speed [-- races|scripts|search|costs|scaling|memory|start-up|grading]
//!
//! It needs g++, lua5.4, python3 and GNU time.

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

/// Each of these is written in boardsh, Lua and Python, as those are usually written for speed.
const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bench/programs");
/// The first release, whose interpreter walked the AST.
const RELEASE: &str = "b8ec137";
/// The last release that compiled every submission from scratch.
const GRADING_RELEASE: &str = "3b0677f";
const SUBMISSIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/submissions/players");

/// Loops that should take ten times as long at ten times N, with their N.
const COSTS: &[(&str, usize, &str)] = &[
    (
        "$s[$i]",
        200_000,
        "let s = \"\"\nfor i in 0..N\nlet s += \"é\"\nend\nfor i in 0..N\nlet c = $s[$i * 7919 % len($s)]\nend",
    ),
    ("$l + [$i]", 200_000, "let l = []\nfor i in 0..N\nlet l = $l + [abs($i)]\nend"),
    (
        "$s + $a + $b",
        200_000,
        "let s = \"\"\nlet a = \"a\"\nfor i in 0..N\nlet s = $s + $a + $a\nlet s = \"$s$a\"\nend",
    ),
    (
        "len(history())",
        200_000,
        "board 9\nquiet insert 1 1 1\nfor i in 0..N\nquiet moveto 1 1 (2 + $i % 2)\nlet n = len(history())\nend",
    ),
    (
        "append, unset",
        500_000,
        "let l = []\nfor i in 0..N\nlet l += [$i]\nlet l += [[$i]]\nunset l[-1]\nend",
    ),
    ("set a key", 200_000, "let m = {}\nfor i in 0..N\nlet m[\"k$i\"] = $i\nend"),
    (
        "look up",
        200_000,
        "let m = {}\nfor i in 0..N\nlet m[$i] = get($m, $i / 2, 0) + 1\nassert $i in $m\nend",
    ),
    (
        "unset a key",
        200_000,
        "let m = {}\nfor i in 0..N\nlet m[$i] = $i\nend\nfor i in 0..N\nunset m[$i]\nlet m[-$i] = 0\nend",
    ),
    (
        "join in a map",
        200_000,
        "let m = {}\nfor i in 0..N\nlet m[$i % 2] = get($m, $i % 2, []) + [$i]\nend",
    ),
    (
        "push by a def",
        200_000,
        "def push l x\nlet l += [$x]\nreturn $l\nend\nlet l = []\nfor i in 0..N\nlet l = push($l, $i)\nend",
    ),
    (
        "$m[0] + $more",
        200_000,
        "let m = [[]]\nlet more = [1]\nfor i in 0..N\nlet m[0] = $m[0] + $more\nend",
    ),
    ("queue", 200_000, "let q = range(0, N)\nfor i in 0..N\nlet q += [$q[0]]\nunset q[0]\nend"),
    (
        "oldest key",
        200_000,
        "let m = {}\nfor i in 0..N\nlet m[$i] = $i\nend\nwhile len($m) > 1\nunset m[keys($m)[0]]\nfor k in $m\nbreak\nend\nunset m[$k]\nend",
    ),
    (
        "dropped games",
        500_000,
        "for i in 0..4\nnew \"big$i\"\ndeal 5000 4999 --rules classic\nend\nfor i in 0..N\nnew \"s$i\"\ndeal 2 2\ndrop \"s$i\"\nend",
    ),
];

fn main() {
    let chosen: Vec<String> = env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let parts: [(&str, fn()); 8] = [
        ("races", races),
        ("scripts", scripts),
        ("search", search),
        ("costs", costs),
        ("scaling", scaling),
        ("memory", memory),
        ("start-up", start_up),
        ("grading", grading),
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
        assert_equal_outputs(2);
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
    let entries = fs::read_dir(PROGRAMS).unwrap().map(|entry| entry.unwrap().path());
    let mut in_lua: Vec<PathBuf> =
        entries.filter(|path| path.extension().unwrap() == "lua").collect();
    in_lua.sort();
    let mut product = 1.0;
    for path in &in_lua {
        let [ours, lua, python] = race(
            [
                (&[BOARDSH], &path.with_extension("board")),
                (&["lua5.4", "-"], path),
                (&[&python, "-"], &path.with_extension("py")),
            ],
            7,
        );
        assert_equal_outputs(3);
        product *= lua / ours;
        println!(
            "  {:14} {ours:6.3} s: {:.2} times as fast as Lua, {:.2} times as fast as Python",
            path.file_stem().unwrap().display(),
            lua / ours,
            python / ours
        );
    }
    println!("  geometric mean against Lua: {:.2}", product.powf(1.0 / in_lua.len() as f64));
}

/// The variable RELEASED may name that commit's binary, which is otherwise built from git.
fn released(commit: &str) -> String {
    env::var("RELEASED").unwrap_or_else(|_| {
        let folder = scratch(commit);
        fs::create_dir_all(&folder).unwrap();
        run(Command::new("git").args(["archive", commit, "-o"]).arg(folder.join("source.tar")));
        run(Command::new("tar").args(["xf", "source.tar"]).current_dir(&folder));
        let build = ["build", "--quiet", "--release", "--target-dir", "target"];
        run(Command::new(env!("CARGO")).args(build).current_dir(&folder));
        folder.join("target/release/boardsh").display().to_string()
    })
}

fn search() {
    let released = released(RELEASE);
    let script = Path::new(PROGRAMS).join("search.board");
    let [ours, theirs] = race([(&[BOARDSH], &script), (&[&released], &script)], 7);
    assert_equal_outputs(2);
    println!("  {ours:.3} s, the first release {theirs:.3} s: {:.2} times as fast", theirs / ours);
}

/// What a loop takes is the script's time, less its time with no round at all.
fn costs() {
    for (name, count, script) in COSTS {
        let [none, once, tenfold] = [0, *count, 10 * count].map(|count| {
            written(&format!("cost-{count}.board"), &script.replace('N', &count.to_string()))
        });
        let [none, once, tenfold] =
            race([(&[BOARDSH], &none), (&[BOARDSH], &once), (&[BOARDSH], &tenfold)], 5);
        println!(
            "  {name:14} {:4.1}-fold, to {:.3} s",
            (tenfold - none) / (once - none),
            tenfold - none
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

/// Each call is timed twice: with an empty cache, and with the cache that it has left.
fn grading() {
    let released = released(GRADING_RELEASE);
    let folders = fs::read_dir(SUBMISSIONS).unwrap().map(|entry| entry.unwrap());
    let in_cpp = folders.filter(|folder| folder.file_name().to_string_lossy().starts_with("cpp"));
    let class: Vec<String> = in_cpp.map(|folder| folder.path().display().to_string()).collect();
    let one_check = [&format!("{SUBMISSIONS}/cpp-plain-pointers"), "--only", "capture"];
    for (name, arguments) in [("a class", class), ("one check", one_check.map(String::from).into())]
    {
        let cache = tempfile::tempdir().unwrap();
        let [first, second, theirs] = [BOARDSH, BOARDSH, &released].map(|program| {
            let mut command = Command::new("/usr/bin/time");
            command.args(["-q", "-f", "%U %S", "-o"]).arg(scratch("times"));
            command.args([program, "grade", "players", "--format", "csv"]).args(&arguments);
            let ran = command.env("XDG_CACHE_HOME", cache.path()).output().unwrap();
            assert!(!ran.stdout.is_empty(), "{ran:?}");
            let times = fs::read_to_string(scratch("times")).unwrap();
            times.split_whitespace().map(|time| time.parse::<f64>().unwrap()).sum::<f64>()
        });
        println!(
            "  {name:14} {first:.2} s of CPU time, then {second:.2} s; the release {theirs:.2} s"
        );
    }
}

/// The median seconds of some commands, each with its input. They take turns, so noise hits all.
fn race<const N: usize>(runners: [(&[&str], &Path); N], rounds: usize) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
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

fn assert_equal_outputs(lanes: usize) {
    let output = |lane| fs::read(scratch(&format!("output-{lane}"))).unwrap();
    assert!(
        !output(0).is_empty() && (1..lanes).all(|lane| output(lane) == output(0)),
        "the outputs differ"
    );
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
