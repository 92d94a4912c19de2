//! Every writer checks the file that it writes, and leaves nothing else behind.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{BOARDSH, Folder, Ran, finish};

fn shell(folder: &Folder, call: &str) -> Ran {
    finish(
        folder.program("sh").arg("-c").arg(call.replace("boardsh", &format!("'{BOARDSH}'"))),
        b"",
    )
}

#[test]
fn no_spelling_of_a_path_gets_past_the_check() {
    let input = "size 1 1\n*";
    let folder = Folder::new().with("notes.svg", "precious").with("in", input).with("sub/keep", "");
    symlink("notes.svg", folder.path("soft.svg")).unwrap();
    fs::hard_link(folder.path("in"), folder.path("hard")).unwrap();
    for (path, complaint) in [
        ("notes.svg/.", "not a directory"),
        ("notes.svg/", "not a directory"),
        ("sub/../notes.svg", "exists and is not"),
        ("absent/../notes.svg", "its folder does not exist"),
        ("soft.svg", "exists and is not"),
        ("soft.svg/.", "not a directory"),
        ("new.svg/.", "it names a folder"),
    ] {
        let complaints = [&format!("`{path}`"), complaint];
        folder.script(&format!("deal\nsave {path}")).fails(&complaints);
        folder.script(&format!("deal\nexport {path}")).fails(&complaints);
        folder.run(&["report", "in", path]).fails(&complaints);
    }
    folder.run(&["report", "in", "in/.", "--force"]).fails(&["cannot write"]);
    folder.run(&["report", "in", "hard", "--force"]).exits(2, &["same file"]);
    shell(&folder, "boardsh report - hard --force < in").exits(2, &["same file"]);
    assert_eq!([folder.read("notes.svg"), folder.read("in")], ["precious", input]);
    assert_eq!(folder.list(""), ["hard", "in", "notes.svg", "soft.svg", "sub"]);
}

#[test]
fn links_stay_links() {
    let folder = Folder::new().with("sub/keep", "");
    symlink("../target", folder.path("sub/dangling")).unwrap();
    folder.script("board 1\nsave sub/dangling").prints("");
    assert!(folder.path("sub/dangling").is_symlink());
    fs::hard_link(folder.path("target"), folder.path("twin")).unwrap();
    for size in ["1000000", "2"] {
        folder.script(&format!("board {size}\nsave twin")).prints("");
        assert_eq!(folder.read("target"), format!("; boardsh save 1\nboard\t{size}\n"));
    }
    symlink("cycle", folder.path("cycle")).unwrap();
    folder.script("board 1\nsave cycle").fails(&["symbolic links"]);
}

#[test]
fn a_save_to_a_standard_stream_keeps_its_place_among_the_results() {
    let folder = Folder::new();
    let whole = "before\n; boardsh save 1\nboard\t1\nafter\n";
    let call = "boardsh -c 'board 1' -c 'echo before' -c 'save /dev/stdout' -c 'echo after'";
    shell(&folder, call).prints(whole);
    shell(&folder, &format!("{call} > log; {call} >> log")).prints("");
    assert_eq!(folder.read("log"), whole.repeat(2));
}

#[test]
fn a_write_that_runs_out_of_room_changes_nothing() {
    let folder = Folder::new();
    folder.script("board 1\nsave one\nsave linked").prints("");
    fs::hard_link(folder.path("linked"), folder.path("twin")).unwrap();
    for name in ["one", "linked"] {
        shell(&folder, &format!("ulimit -f 1; boardsh -c 'deal 99 99' -c 'save {name}'"))
            .fails(&["too large"]);
        assert_eq!(folder.read(name), "; boardsh save 1\nboard\t1\n");
    }
    assert_eq!(folder.list(""), ["linked", "one", "twin"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_long_replay_is_written_in_little_memory_and_whole_or_not_at_all() {
    let game = "deal 50 50 --seed 1 --rules classic\nwhile not over()\ntouch groups()[-1]\nend";
    let folder = Folder::new().with("game", game);
    let export = "boardsh game -c 'export a.html'";
    shell(&folder, &format!("ulimit -v 200000; {export}")).prints("");
    let page = folder.read("a.html");
    assert!(page.len() > 1_000_000 && page.ends_with("</html>\n"));

    shell(&folder, &format!("ulimit -f 100; {export}"))
        .fails(&["cannot write `a.html`", "too large"]);
    assert!(folder.read("a.html") == page);
    assert_eq!(folder.list(""), ["a.html", "game"]);
}

#[test]
fn grading_never_replaces_one_of_its_inputs() {
    let case = "; Mine.\nboard 5\nfind 1\n";
    let folder = Folder::new().with("out/remove.txt", case).with("out/jump-1.txt", case);
    let grade = |call: &str| shell(&folder, &format!("boardsh grade players {call}"));
    grade("--case out/remove.txt --only remove --out out -- true").fails(&["an input of this run"]);
    grade("--case out/jump-1.txt --emit ./out").fails(&["an input of this run"]);
    assert_eq!([folder.read("out/remove.txt"), folder.read("out/jump-1.txt")], [case, case]);
    for _ in 0..2 {
        grade("--case out/remove.txt --only case-remove --emit out").prints("");
    }
}

#[test]
fn a_signal_leaves_no_temporary_file() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        for call in [&["-c", "deal 200 200\nwhile true\nsave s\nend"][..], &["report", "-", "s"]] {
            let folder = Folder::new();
            let mut child =
                folder.program(BOARDSH).args(call).stdin(Stdio::piped()).spawn().unwrap();
            let _still_open = child.stdin.take();
            std::thread::sleep(std::time::Duration::from_millis(200));
            kill_process(Pid::from_child(&child), signal).unwrap();
            assert!(!child.wait().unwrap().success());
            assert!(folder.list("").iter().all(|name| name == "s"), "{signal:?} {call:?}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_hangup_is_still_ignored_under_nohup() {
    let call = "mkfifo in out; nohup boardsh < in > out & exec 3> in 4< out
        echo 'echo ready' >&3; read -r _ <&4; kill -HUP $!; sleep 0.1; echo 'echo alive' >&3; head -1 <&4";
    shell(&Folder::new(), call).prints("alive\n");
}

#[test]
fn only_force_makes_a_missing_folder() {
    for command in [
        "write a/b/out.svg 1",
        "save a/b/out.svg",
        "export a/b/out.svg",
        "export a/b/out.html",
        "plot [{x: 1}] x x --to a/b/out.svg",
    ] {
        let folder = Folder::new();
        folder.script(&format!("deal\n{command}")).fails(&["add --force to make the folder"]);
        assert!(folder.list("").is_empty());
        folder.script(&format!("deal\n{command} --force")).prints("");
        assert_eq!(folder.list("a/b").len(), 1, "{command}");
    }
}
