//! `--check`.

use crate::support::{Folder, project_files};

#[test]
fn every_fault_is_reported_and_nothing_runs() {
    let main = "echo ran\nsource lib/defs\ndef f\n  if 1 +\n    tuoch 1 1\n  end\n  echo later(nope())\n  return 1\nend\nsize 2 2\n* x\nscore 1\nwhile true";
    let folder =
        Folder::new().with("main", main).with("lib/defs", "def later a\nend\nlet\nsource ../main");
    let ran = folder.run(&["--check", "main"]).fails(&[
        "defs:3:4",
        "main:4:9",
        "main:5:5",
        "main:7:14",
        "main:12:1",
        "main:11:3",
        "main:12:7",
        "main:13:1",
    ]);
    assert_eq!((ran.stdout.as_str(), ran.stderr.matches("error:").count()), ("", 8));
}

#[test]
fn sound_scripts_pass() {
    for path in
        [project_files("scripts/examples", "board"), project_files("tests/cases", "board")].concat()
    {
        Folder::new().run(&["--check", path.to_str().unwrap()]).prints("");
    }
    Folder::new()
        .pipe(&["--check"], "def a\nb\nleft 1\nend\ndef b\nend\ndef left n\nend")
        .prints("");
}
