//! The same script, however an editor or a spreadsheet saved it.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Folder, evaluate, project_text, script, seeded};

/// Writes each line as a row of six cells.
fn spreadsheet(sample: &str, separator: &str, cell: fn(&str) -> String) -> String {
    let row = |line: &str| {
        let cells = line.split('\t').chain(std::iter::repeat("")).take(6);
        cells.map(cell).collect::<Vec<_>>().join(separator) + "\r\n"
    };
    sample.lines().chain([""]).map(row).collect()
}

#[test]
fn the_sample_reads_the_same_in_every_form() {
    let sample =
        project_text("tests/cases/same-sample.board").replace("test file", "caf\u{e9}, test file");
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{sample}").encode_utf16().flat_map(to_bytes).collect()
    };
    let quote_if_needed =
        |cell: &str| if cell.contains(',') { format!("\"{cell}\"") } else { cell.to_owned() };
    let forms: [(&str, Vec<u8>); 16] = [
        ("CRLF", sample.replace('\n', "\r\n").into()),
        ("CR", sample.replace('\n', "\r").into()),
        ("BOM", format!("\u{FEFF}{sample}").into()),
        ("a BOM on each line", sample.replace('\n', "\n\u{FEFF}").into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        (
            "Windows-1252",
            sample.chars().map(|letter| if letter == '-' { 0x96 } else { letter as u8 }).collect(),
        ),
        ("spaces", sample.replace('\t', "  ").replace('\n', " \n  ").into()),
        ("no-break spaces", sample.replace('\t', "\u{A0}").into()),
        ("padded TSV", spreadsheet(&sample, "\t", str::to_owned).into()),
        ("padded CSV", spreadsheet(&sample, ",", quote_if_needed).into()),
        ("quoted CSV", spreadsheet(&sample, ",", |cell| format!("\"{cell}\"")).into()),
        ("en dashes", sample.replace('-', "\u{2013}").into()),
        ("minus signs", sample.replace('-', "\u{2212}").into()),
        ("Ctrl-Z", format!("{}\u{1A}", sample.trim_end()).into()),
        (
            "#! and comments",
            format!("#!/usr/bin/env boardsh\n{}", sample.replace('\n', "\n\n; note\n")).into(),
        ),
    ];
    for (form, bytes) in forms {
        let folder = Folder::new().with("sgIn.txt", &bytes);
        assert_eq!(
            folder.run(&["sgIn.txt"]).success(),
            project_text("tests/cases/same-sample.out"),
            "{form}"
        );
        assert_eq!(
            folder.pipe(&["report", "-", "-"], bytes).success(),
            project_text("tests/cases/same-sample.report"),
            "{form}"
        );
    }
}

#[test]
fn a_long_file_keeps_its_line_numbers_across_chunks() {
    let text = "\u{FEFF}".to_owned() + &"; \u{e9}\u{1F600}\r\n".repeat(50_000) + "oops";
    Folder::new().script(&text).fails(&["<stdin>:50001:1"]);
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    Folder::new().pipe(&[], utf16).fails(&["<stdin>:50001:1"]);
}

#[test]
fn a_short_western_file_is_read_rightly_in_each_encoding() {
    let words = "é Zoë Søren Muñoz José Weiß 5€ € – a–b “hi” O’Neil it’s Åsa Ærø François Größe \
                 Peña João Çelik Þór naïve £5 20°C ½ Œuvre Šimon À à Ñ ¿Qué? Jürgen Élodie … µ";
    for word in words.split_whitespace() {
        let script = format!("echo '{word}'\r\n");
        let table = format!("name,n\r\n{word},1");
        let encode: [fn(&str) -> Vec<u8>; 4] = [
            |text| encoding_rs::WINDOWS_1252.encode(text).0.into(),
            |text| text.into(),
            |text| format!("\u{FEFF}{text}").into(),
            |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        ];
        for encode in encode {
            let folder = Folder::new().with("a.csv", encode(&table)).with("a.txt", encode(word));
            let reads = "echo read('a.csv')[0].name\necho read('a.txt')[0]";
            let ran = folder.pipe(&[], encode(&format!("{script}{reads}")));
            ran.prints(&format!("{word}\n").repeat(3));
        }
    }
}

#[test]
fn one_encoding_holds_for_a_whole_file() {
    // By itself the second line would be valid UTF-8.
    let folder = Folder::new().with("a.txt", b"caf\xE9\nCAF\xC9\x94\n");
    folder.script("read a.txt").prints("[\"café\", \"CAFÉ”\"]\n");
    Folder::new().pipe(&[], b"echo 'caf\xE9'\necho 'CAF\xC9\x94'").prints("café\nCAFÉ”\n");

    let russian = "Привет, это список студентов нашей группы";
    let folder = Folder::new().with("a.txt", encoding_rs::WINDOWS_1251.encode(russian).0);
    let guessed = folder.script("echo read('a.txt')[0]").exits(0, &["is read as windows-1251"]);
    assert_eq!(guessed.stdout, format!("{russian}\n"));
    let folder = Folder::new().with("a.txt", b"\xA3ukasz");
    folder.script("read a.txt --encoding windows-1250").prints("[\"Łukasz\"]\n");
    folder.script("read a.txt --encoding polish").fails(&["there is no encoding"]);
}

#[test]
fn a_byte_that_cannot_be_decoded_is_an_error_at_its_line() {
    let half_a_pair = "\u{FEFF}echo 1\r\n;".encode_utf16().chain([0xD800, 10]);
    let utf16: Vec<u8> = half_a_pair.flat_map(u16::to_le_bytes).collect();
    for bytes in [&b"\xEF\xBB\xBFecho 1\r\necho '\xE9'\n"[..], &utf16] {
        let folder = Folder::new().with("a.txt", bytes);
        assert_eq!(folder.run(&["a.txt"]).fails(&["not valid UTF-", "a.txt:2:"]).stdout, "1\n");
        folder.script("read a.txt").fails(&["not valid UTF-", "a.txt:2:"]);
    }
    Folder::new().pipe(&[], b"; caf\xC3\xA9\n\n; caf\xE9\n").fails(&["not valid UTF-8", ":3:"]);
}

#[test]
fn arguments_may_be_written_in_many_ways() {
    for line in [
        "insert 1 3 2",
        "insert 1 (3,2)",
        "insert(1, 3, 2)",
        "Insert(1, 3, 2);",
        "insert 1, 3 ,2,,",
        "insert \"1\" '3' 0_2",
        "\"insert 1 3 2\",,",
    ] {
        script(&format!("board 10\n{line}")).prints("true: player 1 inserted at (3,2)\n");
    }
    assert_eq!(
        evaluate("deal --seed 1 2 --colors=4 3\necho status().cols status().colors"),
        "3 4\n"
    );
    assert_eq!(evaluate("new 007\necho status().session --seed -- don't"), "007 --seed -- don't\n");
}

#[test]
fn a_comment_that_looks_like_more_input_gets_a_warning() {
    for line in ["touch 1 1; score", "undo;2", "deal;3;3;--seed;4"] {
        assert_eq!(
            script(&format!("deal\n{line}"))
                .exits(0, &["warning: `;` starts a comment", "<stdin>:2:"])
                .stdout,
            ""
        );
    }
    script("deal\ntouch 1 1 ; find the corner\n; score").prints("");
}

/// A trailing space keeps a line from the grammar's shortcut for plain commands.
#[test]
fn plain_commands_mean_what_the_full_grammar_makes_of_them() {
    let tails = [
        "",
        " 1",
        "\t0\t1",
        " 1 002 3",
        " 9 9",
        " -1 1",
        " +1",
        "1",
        " 1x",
        " 1 2 3 4",
        " 999999999999999999",
        " 9999999999999999999",
    ];
    let commands = ["touch", "insert", "moveto", "find", "remove", "score", "display", "size"];
    let lines: Vec<String> =
        commands.iter().flat_map(|command| tails.map(|tail| format!("{command}{tail}"))).collect();
    for start in ["size 1 3\n**+", "board 5", "def touch a b\necho mine\nend\ndeal --seed 1"] {
        let [quick, full] = ["\n", " \n"].map(|ending| {
            Folder::new().pipe(&["--keep-going"], format!("{start}\n{}", lines.join(ending)))
        });
        assert_eq!(quick.stdout, full.stdout);
        assert_eq!(quick.stderr.replace(" \n", "\n"), full.stderr.replace(" \n", "\n"));
    }
}

const FRAGMENTS: &[&str] = &[
    "\n",
    "\n",
    " ",
    " ",
    "\t",
    ",",
    ";",
    "(",
    ")",
    "[",
    "]",
    "\"",
    "'",
    "$",
    "\\",
    ".",
    "..",
    "--",
    "-",
    "+",
    "*",
    "=",
    "==",
    "1",
    "0",
    "2.5",
    "9223372036854775807",
    "x",
    "$x",
    "let x = ",
    "if ",
    "else",
    "end",
    "for x in ",
    "def f",
    "f(",
    "return ",
    "size 1 2",
    "deal ",
    "board ",
    "touch ",
    "insert ",
    "echo ",
    "time ",
    "not ",
    "assert ",
    "goal ",
    "--seed",
    "undo",
    "len(",
    "\u{e9}",
    "\u{2013}",
    "\u{201C}",
    "\u{1b}",
];

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_text_causes_a_panic(text in prop_oneof![1 => any::<String>(), 4 => vec(select(FRAGMENTS), 0..12).prop_map(|parts| parts.concat())]) {
        if let Err(error) = boardsh::Interpreter::new().run(&text) {
            prop_assert!(error.to_string().contains("<script>:"), "no place in {}", error);
            prop_assert!(!error.to_string().contains('\u{1b}'), "an escape got through in {:?}", error);
        }
    }
}
