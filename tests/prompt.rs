//! Living at the prompt: `$_`, `edit`, folders, the start-up file, and help on the tools.

use crate::support::pty::Terminal;
use crate::support::{BOARDSH, Folder, assert_mentions, evaluate, finish, script};

/// What the prompt prints on standard output for these lines.
fn typed(folder: &Folder, lines: &str) -> String {
    folder.pipe(&["-i"], lines).stdout
}

#[test]
fn the_last_value_is_that_of_an_expression_a_command_or_a_def() {
    let lines = "6 * 7\necho $_\nhelp clear\nlet x = 1\n1 / 0\n$_ + 1";
    assert!(typed(&Folder::new(), lines).ends_with("\n43\n"));
    let lines = "deal\nscore\ndisplay\necho type($_)\ngroups\necho type($_)";
    assert_mentions(&typed(&Folder::new(), lines), &["\ninteger\n", "\nlist\n"]);
    assert_eq!(typed(&Folder::new(), "def five\nreturn 5\nend\nfive\necho $_"), "5\n");
    script("sqrt 4\necho $_").fails(&["`_` is not set"]);
}

/// An editor that notes the text that it was given in `seen`, and puts that of `next` in its place.
const EDITOR: &str = "cat \"$1\" > ~/seen; cp ~/next \"$1\"";

fn with_editor() -> (Folder, Terminal) {
    let folder = Folder::new().with("my editor", EDITOR);
    let terminal = open_with_editor(&folder);
    (folder, terminal)
}

fn open_with_editor(folder: &Folder) -> Terminal {
    let command = "NO_COLOR=1 EDITOR=false VISUAL=\"sh ~/'my editor'\" boardsh";
    Terminal::start(folder, command).at("main> ")
}

#[test]
fn an_edited_def_is_run_and_a_faulty_edit_is_not_lost() {
    let (folder, mut terminal) = with_editor();
    let folder = folder.with("next", "def f n\nreturn $n + 1\nend\n");
    terminal.enter("edit f", "main> ").enter("f(41)", "42");
    assert_eq!(folder.read("seen"), "def f\n\nend\n");

    let unfinished = "def f n\nreturn $n + 2\n";
    let folder = folder.with("next", unfinished);
    terminal.enter("edit f", "`edit f` opens your text again").enter("f(41)", "42");
    assert_eq!(folder.read("seen"), "def f n\nreturn $n + 1\nend\n");

    let folder = folder.with("next", format!("{unfinished}end\n"));
    terminal.enter("edit", "main> ").enter("f(41)", "43");
    assert_eq!(folder.read("seen"), unfinished);
    assert!(folder.list(".local/state/boardsh/drafts").is_empty());
}

#[test]
fn an_edited_file_is_run_and_its_name_is_only_a_name() {
    let (folder, mut terminal) = with_editor();
    let folder = folder.with("next", "echo (6 * 7)");
    terminal.enter("edit '-a $(touch b); c.board'", "42");
    assert_eq!(folder.read("-a $(touch b); c.board"), "echo (6 * 7)");
    assert!(!folder.path("b").exists());
    terminal.enter("edit .", "it is a folder").enter("edit touch", "is built in");
    terminal.enter("edit absent/a.board", "its folder does not exist");
}

#[test]
fn after_cd_the_file_that_is_edited_again_is_the_one_that_runs() {
    let (folder, mut terminal) = with_editor();
    let _folder = folder.with("next", "echo (6 * 7)").with("sub/x.board", "echo other");
    terminal.enter("edit x.board", "42").enter("cd sub", "main> ").enter("edit", "42");
}

#[test]
fn nothing_is_run_after_an_editor_that_fails() {
    for (editor, complaint) in [("false", "the editor failed"), ("absent", "no such program")] {
        let folder = Folder::new().with("a.board", "let ran = true");
        let command = format!("NO_COLOR=1 EDITOR={editor} boardsh");
        let mut terminal = Terminal::start(&folder, &command).at("main> ");
        terminal.enter("edit a.board", complaint).enter("$ran", "is not set");
    }
}

#[test]
fn no_script_and_no_pipe_starts_an_editor() {
    const REFUSAL: &str = "`edit` works only as a line that you type";
    let (folder, mut terminal) = with_editor();
    let folder = folder.with("next", "").with("s", "edit f");
    terminal.enter("source s", REFUSAL).enter("learn ./s", REFUSAL);
    terminal.enter("def g", "> ").enter("edit f", "> ").enter("end", "main> ").enter("g", REFUSAL);
    terminal.enter("source s --step", "step> ").enter("", REFUSAL);
    for args in [&[][..], &["-i"], &["-c", "edit f"]] {
        let mut command = folder.program(BOARDSH);
        let ran = finish(command.env("VISUAL", "sh ~/'my editor'").args(args), b"edit f");
        assert_mentions(&ran.stderr, &[REFUSAL]);
    }
    assert!(!folder.path("seen").exists());
}

#[test]
fn cd_moves_the_paths_of_the_prompt_and_not_those_of_a_script() {
    let folder = Folder::new()
        .with("lib/defs.board", "def beside\nreturn read('data.txt')[0]\nend")
        .with("lib/data.txt", "beside the script")
        .with("work/.hidden", "")
        .with("work/sub/file", "");
    let lines =
        "source lib/defs.board\ncd work\nwrite a.txt 1\nls\necho beside()\ncd\necho ls('lib')";
    let home = folder.path("").canonicalize().unwrap().display().to_string();
    let expected = format!(
        "{home}/work\na.txt\nsub/\nbeside the script\n{home}\n[\"data.txt\", \"defs.board\"]\n"
    );
    assert_eq!(typed(&folder, lines), expected);

    let slips = folder.pipe(&["-i"], "cd wrok\ncd lib/data.txt\nls absent\npwd");
    assert_mentions(
        &slips.stderr,
        &["did you mean `work`?", "it is a file", "cannot open `absent`"],
    );
    assert_eq!(slips.stdout, format!("{home}\n"));
    folder.script("cd work").fails(&["only at the prompt"]);
}

#[test]
fn tab_completes_folders_and_defs_from_where_cd_has_gone() {
    let folder = Folder::new().with("work/sub/file", "").with("work/sum.txt", "");
    let mut terminal = Terminal::plain(&folder);
    terminal.enter("cd wo\t", "/work\r\n").enter("ls su\t", "file\r\n");
    terminal.enter("def double", "> ").enter("end", "main> ").press("edit dou\t").see("ble ");
}

#[test]
fn the_startup_file_is_for_the_prompt_alone() {
    let startup = "let greeting = 'hello'\nlfet\nlet size = 1";
    let folder = Folder::new().with(".config/boardsh/startup.board", startup);
    let mut terminal = Terminal::start(&folder, "NO_COLOR=1 boardsh -i -c 'let size = 2'")
        .at("startup.board:2:1")
        .at("main> ");
    terminal.enter("echo $greeting $size", "hello 2");
    assert!(!terminal.press("\u{4}").end().1.contains("Kept"));
    folder.script("echo $greeting").fails(&["is not set"]);
}

#[test]
fn the_tools_are_explained_and_stay_free_as_names() {
    for tool in ["grade", "debug", "report"] {
        let call = format!("`boardsh {tool}");
        assert_mentions(&evaluate("help"), &[&call]);
        assert_mentions(&evaluate(&format!("help {tool}")), &[&call, "in a terminal"]);
        for line in [format!("{tool} same ."), format!("boardsh {tool}")] {
            let ran = Folder::new().pipe(&["-i"], line);
            assert_mentions(&ran.stderr, &["is run from a terminal", &call]);
        }
        Folder::new().pipe(&["-i"], format!("def {tool}\necho mine\nend\n{tool}")).prints("mine\n");
    }
}

#[test]
fn the_ways_back_are_told_apart() {
    script("load game.board").fails(&["`source FILE` loads a file"]);
    let names = ["`undo`", "`restore`", "`resume`", "`load`", "`source FILE`"];
    assert_mentions(&evaluate("help going-back"), &names);
}
