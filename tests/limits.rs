//! Each limit, just below and just above.

use crate::support::{Folder, script};

#[test]
fn boards_are_limited_before_anything_is_allocated() {
    script("deal 100000 1\nleft").prints("Left: 100000\n");
    script("size 1 100001").fails(&["limited to 100,000 a side"]);
    script("size 5000 5000").fails(&["too few rows"]);
    script("deal 5000 5001").fails(&["limited to 25,000,000 cells"]);
}

#[test]
fn a_line_is_limited_to_one_mebibyte() {
    let line = |length: usize| format!(";{}\necho next", "x".repeat(length - 1));
    script(&line(1 << 20)).prints("next\n");
    for length in [(1 << 20) + 1, 5 << 20] {
        let ran = Folder::new()
            .pipe(&["--keep-going"], line(length) + "\noops")
            .fails(&["1 MiB", ":1:1", ":3:1"]);
        assert_eq!(ran.stdout, "next\n");
    }
}

#[test]
fn a_block_does_not_run_without_a_line_that_was_too_long() {
    let text = format!("if true\necho {}\necho half\nend\necho next", "x".repeat(1 << 20));
    assert_eq!(Folder::new().pipe(&["--keep-going"], text).fails(&["1 MiB"]).stdout, "next\n");
}

#[test]
fn a_list_whose_text_would_be_huge_is_refused_early() {
    let huge = format!("let x = [1{}.5]\nfor n in 0..22\nlet x = [$x, $x]\nend\n", "0".repeat(300));
    script(&format!("{huge}echo $x")).fails(&["limited to 16,000,000 items"]);
}

#[test]
fn a_list_gets_shallower_when_its_deepest_item_goes() {
    let deep = "let x = 0\nfor n in 0..199\nlet x = [$x]\nend\nlet x = [$x, $x]\nlet x[0] = 0\n";
    script(&format!("{deep}let y = [$x]")).fails(&["limited to 200 levels"]);
    script(&format!("{deep}let x[1] = [1]\nlet x[1] += [2]\necho [$x]")).prints("[[0, [1, 2]]]\n");
}

#[test]
fn source_nests_64_deep() {
    let folder = (1..=64).fold(Folder::new().with("65", "echo deep"), |folder, n| {
        folder.with(&n.to_string(), format!("source {}", n + 1))
    });
    folder.script("source 2").prints("deep\n");
    folder.script("source 1").fails(&["limited to 64"]);
}

#[test]
fn blocks_expressions_and_lists_nest_200_deep() {
    let forms: [fn(usize) -> String; 8] = [
        |depth| "if true\n".repeat(depth) + &"end\n".repeat(depth),
        |depth| format!("let x = {}1{}", "(".repeat(depth), ")".repeat(depth)),
        |depth| format!("let x = {}{}", "[".repeat(depth), "]".repeat(depth)),
        |depth| format!("let x = {}1{}", "abs(".repeat(depth), ")".repeat(depth)),
        |depth| format!("let x = {}1{}", "\"$(".repeat(depth), ")\"".repeat(depth)),
        |depth| format!("let x = {}true", "not ".repeat(depth)),
        |depth| "quiet ".repeat(depth) + "deal",
        |depth| format!("let x = 0\nfor n in 0..{depth}\nlet x = [$x]\nend"),
    ];
    for form in forms {
        script(&form(200)).prints("");
        script(&form(201)).fails(&["limited to 200 levels"]);
    }
}

#[test]
fn long_chains_are_not_nesting() {
    script(&format!("echo (0{})", " + 1".repeat(50_000))).prints("50000\n");
    script(&format!("if false\n{}else\necho last\nend", "elif false\n".repeat(20_000)))
        .prints("last\n");
}

#[test]
fn the_deepest_calls_blocks_and_expressions_fit_together() {
    let expression =
        format!("{}f($n - 1){}", "0 + 1 * (".repeat(99) + &"abs(".repeat(100), ")".repeat(199));
    let body = format!(
        "{}return {expression}\n{}",
        "quiet for i in [1]\n".repeat(199),
        "end\n".repeat(199)
    );
    let def = format!("def f n\nif $n == 1\nreturn 7\nend\n{body}end\n");
    script(&format!("{def}echo f(1000)")).prints("7\n");
    let ran =
        script(&format!("{def}echo f(1001)")).fails(&["calls are limited to 1,000", "996 more"]);
    assert!(ran.stderr.lines().count() < 25);
}

#[test]
fn strings_and_lists_hold_16_million_items() {
    let full = "let s = \"x\"\nfor n in 0..6\nlet s = \"$s$s$s$s$s$s$s$s$s$s\"\nend\nfor n in 0..4\nlet s += $s\nend\n";
    script(&format!("{full}echo len($s)")).prints("16000000\n");
    for one_more in [
        "let s += \"x\"",
        "let t = \"$s.\"",
        "let t = [$s]",
        "let t = [0]\nlet t[0] = $s",
        "echo $s $s",
    ] {
        script(&format!("{full}{one_more}")).fails(&["limited to 16,000,000 items"]);
    }
    script("let x = [1]\nwhile true\nlet x = [$x, $x]\nend")
        .fails(&["limited to 16,000,000 items"]);
}

/// Each script would take more than the 400 MB that the process is given.
#[cfg(target_os = "linux")]
mod memory {
    use crate::support::{BOARDSH, Folder, Ran, finish};

    const BIG_LIST: &str = "let l = [0]\nfor i in 0..22\nlet l += $l\nend\n";

    fn capped(flags: &str, script: &str) -> Ran {
        let folder = Folder::new();
        let call = format!("ulimit -v 400000; exec \"$0\" {flags}");
        finish(folder.program("sh").args(["-c", &call, BOARDSH]), script.as_bytes())
    }

    #[test]
    fn running_out_is_an_error_that_the_prompt_and_its_sessions_survive() {
        let copies: String = (0..30).map(|n| format!("  let l{n} = $l + [{n}]\n")).collect();
        let players = "new p\nboard 9999\nfor n in 1..9999\nquiet insert $n $n 1\nend\n";
        for greedy in [
            format!("{BIG_LIST}if true\n{copies}end"),
            format!("{players}for n in 0..5000\nfork \"f$n\"\nend"),
            "for n in 0..90000\nnew \"s$n\"\ndeal 30 30\nend".to_owned(),
            "new big\ndeal 5000 5000".to_owned(),
            "new big\ndeal 2500 2500\nlet all = groups()".to_owned(),
        ] {
            let ran = capped("-i", &format!("deal 2 3\n{greedy}\nuse main\nleft"));
            assert_eq!(ran.exits(0, &["out of memory"]).stdout, "Left: 6\n", "{greedy}");
        }
    }

    #[test]
    fn games_kept_for_restore_give_way_first() {
        let dropping = "for n in 0..40\nnew \"s$n\"\ndeal 700 700\ndrop \"s$n\"\nend\n";
        let ran = capped("", &format!("{dropping}restore s39\nleft\n{BIG_LIST}restore s0"));
        assert_eq!(ran.fails(&["`s0` has lost no game"]).stdout, "Left: 490000\n");
    }
}
