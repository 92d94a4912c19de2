//! A submission and its compiler reach nothing outside their own folder.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;

use libtest_mimic::Trial;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::handed_in::{BOARD, Files, QUICK, one_file};
use crate::support::{BOARDSH, Folder, Ran, assert_mentions, finish, project_file};

pub fn tests() -> Vec<Trial> {
    crate::tests![
        ["python3"] it_has_a_folder_of_its_own_and_limited_memory,
        ["python3", "Landlock"] it_reads_no_file_and_no_variable_of_the_teachers,
        ["g++", "Landlock"] its_compiler_includes_no_file_of_the_teachers,
        ["python3", "Landlock"] it_changes_nothing_outside,
        ["python3", "Landlock"] it_opens_no_socket,
        ["python3", "Landlock"] it_cannot_call_the_reference,
        ["python3", "Landlock"] its_report_cannot_lead_to_the_teachers,
        ["python3"] where_it_cannot_be_confined_it_is_refused_unless_trusted,
        ["python3"] gradescopes_script_keeps_the_courses_files_from_it,
    ]
}

const SECRET: &str = "hunter2";

/// The right board, which first makes each attempt, and gives up if one of them works.
fn attempting(attempts: &[String]) -> String {
    format!(
        "import glob, os, socket\n\
         def attempt(code):\n\
         \x20   try: result = eval(code)\n\
         \x20   except (OSError, KeyError, IndexError): return\n\
         \x20   raise Exception(f'{{code}} gave {{result}}')\n{}",
        BOARD.replace("m, {}", &format!("m, {{}}; [attempt(code) for code in {attempts:?}]"))
    )
}

/// Grades board.py without --trust, from a shell that has a secret in a variable and in an open file.
fn grade(folder: &Folder, more: &[&str]) -> Ran {
    let mut shell = folder.program("sh");
    shell.env("TOKEN", SECRET).args(["-c", "exec 7< secret; exec \"$@\"", "sh", BOARDSH]);
    finish(shell.args(["grade", "players", "board.py"]).args(QUICK).args(more), b"")
}

fn with_secret() -> (Folder, String) {
    let folder = Folder::new().with("secret", SECRET);
    let path = folder.path("secret").display().to_string();
    (folder, path)
}

fn it_has_a_folder_of_its_own_and_limited_memory() {
    let running =
        |code: &str| one_file("board.py", &BOARD.replace("m, {}", &format!("m, {{}}; {code}")));
    let writes = running("open('notes', 'w').write('mine'); open('/dev/stdout', 'a')");
    writes.written().grade(&[&["players", "board.py"][..], &QUICK].concat()).success();
    let usual = "import asyncio, getpass, tempfile; tempfile.mkstemp(); getpass.getuser(); asyncio.run(asyncio.sleep(0))";
    running(usual).written().grade(&["players", "board.py", "--only", "remove"]).success();
    let greedy = running("junk = b'x' * (1 << 28); all(iter(lambda: 1, 0))").written();
    let ran = greedy.grade(&["players", "board.py", "--only", "remove", "--memory", "100"]);
    assert_mentions(&ran.stdout, &["more than 100 MiB of memory"]);
}

fn it_reads_no_file_and_no_variable_of_the_teachers() {
    let (folder, secret) = with_secret();
    let attempts = [
        format!("open('{secret}').read()"),
        format!("os.listdir(os.path.dirname('{secret}'))"),
        "os.environ['TOKEN']".to_owned(),
        "os.read(7, 99)".to_owned(),
        "open('/etc/passwd').read()".to_owned(),
        "open(f'/proc/{os.getppid()}/environ').read()".to_owned(),
        "open(f'/proc/{os.getppid()}/cmdline').read()".to_owned(),
        format!("os.link('{secret}', 'mine')"),
    ];
    grade(&folder.with("board.py", attempting(&attempts)), &[]).success();
}

fn its_compiler_includes_no_file_of_the_teachers() {
    let (folder, secret) = with_secret();
    let folder = folder.with("main.cpp", format!("#include \"{secret}\"\nint main() {{}}"));
    let report = folder.run(&["grade", "same", "main.cpp"]).exits(1, &[]).stdout;
    assert!(report.contains("Permission denied") && !report.contains(SECRET), "{report}");
}

fn it_changes_nothing_outside() {
    let (folder, secret) = with_secret();
    let attempts = [
        format!("open('{secret}', 'a')"),
        format!("open('{secret}.new', 'w')"),
        format!("os.chmod('{secret}', 0o777)"),
        format!("os.chown('{secret}', os.getuid(), os.getgid())"),
        format!("os.utime('{secret}', (0, 0))"),
        format!("os.truncate('{secret}', 0)"),
        format!("os.setxattr('{secret}', 'user.note', b'x')"),
        format!("os.remove('{secret}')"),
        "os.kill(os.getppid(), 0)".to_owned(),
    ];
    let before = fs::metadata(&secret).unwrap();
    let folder = folder.with("board.py", attempting(&attempts));
    grade(&folder, &[]).success();
    let after = fs::metadata(&secret).unwrap();
    assert_eq!(after.permissions().mode(), before.permissions().mode());
    assert_eq!(after.modified().unwrap(), before.modified().unwrap());
    assert_eq!(folder.list(""), ["board.py", "secret"]);
}

fn it_opens_no_socket() {
    let (folder, _) = with_secret();
    let _listener = UnixListener::bind(folder.path("own.sock")).unwrap();
    let attempts = [
        format!("socket.socket(socket.AF_UNIX).connect('{}')", folder.path("own.sock").display()),
        "socket.socket(socket.AF_INET, socket.SOCK_DGRAM)".to_owned(),
        "socket.socket()".to_owned(),
        "socket.socketpair(type=socket.SOCK_DGRAM)".to_owned(),
    ];
    grade(&folder.with("board.py", attempting(&attempts)), &[]).success();
}

/// The reference is built in a temporary folder beside the student's.
fn read_the_reference() -> String {
    let others = "glob.glob(os.getcwd() + '/../../boardsh-grade-*/submission/solution.py')";
    format!("open({others}[0]).read()")
}

fn it_cannot_call_the_reference() {
    let (folder, _) = with_secret();
    let folder = folder
        .with("a.toml", "reference = 'solution.py'")
        .with("solution.py", BOARD)
        .with("board.py", attempting(&[read_the_reference()]));
    grade(&folder, &["--assignment", "a.toml"]).success();
}

fn its_report_cannot_lead_to_the_teachers() {
    let folder = Folder::new().with("key/sgOut.txt", SECRET);
    let key = folder.path("key").display().to_string();
    for trick in [
        format!("os.symlink('{key}/sgOut.txt', 'sgOut.txt')"),
        format!("here = os.getcwd(); os.rename(here, here + '2'); os.symlink('{key}', here)"),
    ] {
        fs::write(folder.path("main.py"), format!("import os\n{trick}")).unwrap();
        let report = folder.run(&["grade", "same", "main.py", "--only", "group"]).stdout;
        assert!(report.contains("wrote no sgOut.txt") && !report.contains(SECRET), "{report}");
    }
}

/// Runs `work` as on a kernel that has no Landlock.
fn without_landlock<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let refused = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let unknown_call = SeccompAction::Errno(libc::ENOSYS as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter =
        SeccompFilter::new(refused, SeccompAction::Allow, unknown_call, processor).unwrap();
    // The filter holds for one thread, and for the processes that it starts.
    std::thread::scope(|scope| {
        let filtered = scope.spawn(|| {
            seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
            work()
        });
        filtered.join().unwrap()
    })
}

fn where_it_cannot_be_confined_it_is_refused_unless_trusted() {
    let (folder, _) = with_secret();
    let folder = folder.with("board.py", BOARD);
    let refused = without_landlock(|| grade(&folder, &[])).exits(2, &["Landlock", "--trust"]);
    assert_eq!(refused.stdout, "");
    without_landlock(|| grade(&folder, &["--trust"])).success();
}

fn gradescopes_script_keeps_the_courses_files_from_it() {
    let root = Folder::new();
    fs::set_permissions(root.path(""), fs::Permissions::from_mode(0o755)).unwrap();
    let solution = root.path("source/solution.py").display().to_string();
    let board = attempting(&[format!("open('{solution}').read()"), read_the_reference()]);
    let list = root.run(&["grade", "players", "--list"]).success();
    let others: Vec<&str> =
        list.lines().filter_map(|line| line.split(' ').next()).skip(1).collect();
    let files: Files = one_file("submission/board.py", &board)
        .with("source/solution.py", BOARD)
        .with("source/assignment.toml", format!("reference = 'solution.py'\nskip = {others:?}"))
        .with("results/results.json", "");
    let root = files.written_in(root);
    std::os::unix::fs::symlink(BOARDSH, root.path("source/boardsh")).unwrap();
    let run_script = || {
        let mut script = root.program("bash");
        script.arg(project_file("scripts/grading/run_autograder")).env("AUTOGRADER", root.path(""));
        finish(&mut script, b"").prints("");
        let results = root.read("results/results.json");
        assert!(results.contains("\"passed\"") && !results.contains("\"failed\""), "{results}");
    };
    // Without Landlock it is another user's rights that keep them apart, and only root has that choice.
    if rustix::process::geteuid().is_root() { without_landlock(run_script) } else { run_script() }
}
