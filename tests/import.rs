//! `import`.

use crate::support::{Folder, Ran, assert_mentions, script};

const SHOW: &str = "echo display() status().colors status().rules status().scoring";

fn import(contents: impl AsRef<[u8]>) -> Ran {
    Folder::new().with("in", contents).script(&format!("import in\n{SHOW}"))
}

#[test]
fn a_grid_takes_the_symbols_in_sorted_order() {
    for grid in [
        "310\n011",
        "sep=,\n3,\u{FF11},0\n0,1,1",
        "3 1 0\r\n0 1 1\r\n\r\n",
        "; note\nR,G,B,,\nB,G,G,,\n,,,,",
        "\u{FEFF}\"7\";\"5\";\"2\"\n\"2\";\"5\";\"5\"",
        "*\t\u{2013}\t+\n+\t-\t-",
    ] {
        import(grid).prints("[\"*-+\", \"+--\"] 3 classic standard\n");
    }
    import("#a\n+b").prints("[\"#-\", \"+*\"] 4 classic standard\n");
}

#[test]
fn a_game_id_is_given_directly_or_in_a_file() {
    let expected = "[\"+-#\", \"--+\"] 5 classic square1\n";
    script(&format!("import \"3x2c5s1:1,2,4,2,2,1\"\n{SHOW}")).prints(expected);
    import("3x2c5s1:1,2,4,2,2,1\n").prints(expected);
    script(&format!("import '2x1:1,3' --rules linked --scoring count\n{SHOW}"))
        .prints("[\"+*\"] 3 linked count\n");
}

#[test]
fn holes_and_labels_on_one_side_are_errors() {
    for (grid, complaint) in [
        ("  0 1\n0 + -\n1 +", "row 1 has a hole"),
        ("  0 1 2\n0 R   G\n1   G G", "has a hole"),
        (",0,1\n0,+,\n1,-,+", "has a hole"),
        ("RG B\nR GB", "has a hole"),
        ("size 1 2\n+ -\ntouch 0 0", "`source`"),
        ("0 1 2\n+ - +\n- - +", "the first row looks like labels"),
        ("1 R G\n2 G G", "the first column looks like labels"),
        ("1,0,1\n2,1,1\n3,0,0\n4,1,0", "the first column looks like labels"),
        ("12 1\n2211", "this size does not fit"),
        ("1,,2\n1,2,2", "hole"),
        ("1.2\n122", "hole"),
        ("12\n\n12", "after a blank line"),
        ("2\u{FF0C}1\n2\u{FF0C}2", "found `,`"),
        ("1,2,1,1\n2,about 1,1,2\n1,1,2,2", "a word, in a grid that has numbers"),
        ("A B\nA B A\nB B A", "expected 2 cells"),
        ("9876543210", "at most 9 colors"),
        ("; nothing", "holds no board"),
        ("2x1:1,1\n2x1:1,1", "one board a file"),
    ] {
        import(grid).fails(&[complaint]);
    }
}

#[test]
fn a_faulty_game_id_says_what_is_wrong() {
    for (id, complaint) in [
        ("'2x2c3s2:1,2,3'", "expected 4 cells"),
        ("'2x1c3s2:1,4'", "from 1 to 3 in cell 2"),
        ("'2x1c3s2:1,0'", "hole"),
        ("'2x1c3s7:1,1'", "s1 or s2"),
        ("'5x5c3s2#12345'", "random seed"),
        ("'99999x99999c3s2:1'", "limited to 25,000,000"),
        ("2x1c3s2:1,1", "in quotes"),
    ] {
        script(&format!("import {id}")).fails(&[complaint]);
    }
}

fn rows_of(contents: &str) -> String {
    let folder = Folder::new().with("in", contents);
    let ran = folder.script("import in\necho display()");
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""), "{contents:?}");
    ran.stdout.replace(['[', ']', '"', ',', '\n'], "")
}

#[test]
fn a_header_that_fits_is_no_row() {
    for grid in [
        "3 3 2\nA B A\nB B A\nA A B",
        "3 3\nABA\nBBA\nAAB",
        "3x3\nABA\nBBA\nAAB",
        "3 3\n\n0 1 0\n1 1 0\n0 0 1",
        "3,3,\n1,2,1\n2,2,1\n1,1,2",
        "3;3\r\n1;2;1\r\n2;2;1\r\n1;1;2\r\n",
        "size\t3\t3\n+\t-\t+\n-\t-\t+\n+\t+\t-",
        "3 3 2\nblue;red;blue\nred;red;blue\nblue;blue;red",
    ] {
        assert_eq!(rows_of(grid), "+-+ --+ ++-", "{grid:?}");
    }
    assert_eq!(rows_of("1 12 9\n123456789123"), "+-*#@%&=~+-*");
    import("3 3 2\nA B C\nB B A\nA A B").fails(&["does not fit", "in 3 colors"]);
    import("4 3\nA B A\nB B A").fails(&["it says 4 rows of 3 cells"]);
}

#[test]
fn between_separators_a_word_or_a_number_is_one_cell() {
    for grid in [
        "red;green\nred;red",
        "red; green\nRed; RED",
        "red ; green\nred ; red",
        "red;green ; top\n; between\nred;red ; low",
        "\"red\",\"dark green\"\n\"red\",\"red\"",
        "red green\nred red",
        "10\t9\n10\t10",
        "10;9\n10;10",
        "2.0,1.0\n2,2.00",
        "2,0;1,0\n2,0;2,0",
        "2,0\t1,0\n2,0\t2,00",
        "\"2,0\",\"1,0\"\n\"2,0\",\"2,0\"",
        "sep=|\n2|1\n2|2",
        ",2,1\n,2,2",
        ";2;1\n;2;2",
        "\t2\t\t1\n\t2\t\t2",
        "\u{2B50}\u{FE0F}\u{2764}\u{FE0F}\n\u{2B50}\u{2B50}\u{FE0F}",
        "\u{E9}a\ne\u{301}\u{E9}",
        "\u{1F1F8}\u{1F1EA} \u{1F1EB}\u{1F1EE}\n\u{1F1F8}\u{1F1EA} \u{1F1F8}\u{1F1EA}",
    ] {
        assert_eq!(rows_of(grid), "-+ --", "{grid:?}");
    }
}

#[test]
fn a_comment_is_no_cell() {
    for grid in [
        "1;2;3 ; top\n2;1;1 ; low",
        "; note\n1;2;3\n;note\n2;1;1\n;;",
        "123 ; top\n211 ; low",
        "ABC; top\nBAA; low",
        "1 2 3;a\n2 1 1;b",
        "+-*;top\n-++;low",
        "+-*;+\n-++;-",
    ] {
        assert_eq!(rows_of(grid), "+-* -++", "{grid:?}");
    }
    import("1;2;3; the top row\n2;1;1").fails(&["expected 4 cells"]);
    import("1;2;3;top\n2;1;1;low").fails(&["the last column looks like labels or remarks"]);
    import("# seed 42\n1 2 3\n3 2 1").fails(&["the first row looks like labels"]);
    import("1,2,3\n,,\n3,2,1").fails(&["after a blank line"]);
    for doubtful in
        ["x,y,z\n1,2,1\n2,2,1", "0,1,2\n1,2,1\n2,2,1", "rgb;top\nggb;low", "123;top\n211;low"]
    {
        import(doubtful).fails(&["help:", "add `--"]);
    }
    import("one,two\n1,2").fails(&["the first row looks like labels"]);
    import("V1,V2\nred,green").fails(&["the first row looks like labels"]);
}

#[test]
fn a_hole_is_found_however_it_is_written() {
    for grid in [
        "1;2;3\n;2;1\n3;1;1",
        "1;2;3\n;2;1",
        "1,#DIV/0!\n1,2",
        ";;3\n1;2;1",
        "red;green\n;red\nred;red",
        "red;red;red\n;blue;green",
        "1\t\t2\t3\n2\t1\t\t3",
        "\t1\t2\n1\t2\t",
        "0,2,\n1,2,3",
        "1   2 3\n2 1   3",
        "- - A\nB - A\nB B A",
        "-1\n21",
        "-1 -1 2\n1 2 2",
        "1,NaN\n1,2",
    ] {
        import(grid).fails(&["this row has a hole"]);
    }
    import("1,2,\n1,2,3").fails(&["this size does not fit", "fill all its cells"]);
    assert_eq!(rows_of("A - A\n- A -"), "+-+ -+-");
    assert_eq!(rows_of("--\n++"), "-- ++");
}

#[test]
fn a_square_board_has_a_short_game_id() {
    let expected = "[\"+-\", \"+-\"] 3 classic square2\n";
    script(&format!("import \"2c3s2:1,2,1,2\"\n{SHOW}")).prints(expected);
    import("2c3s2:1,2,1,2\n").prints(expected);
    assert_eq!(rows_of("2#\n#2"), "+# #+");
}

/// The board is `+ + - / - * *`. The three moves clear it.
fn tatham_save(steps: &[(&str, &str)], position: usize) -> String {
    let (states, position) = ((steps.len() + 1).to_string(), position.to_string());
    let start = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", "Same Game"),
        ("PARAMS", "3x2c3s1"),
        ("DESC", "1,1,2,2,3,3"),
        ("NSTATES", &states),
        ("STATEPOS", &position),
    ];
    let line = |(key, value): &(&str, &str)| format!("{key:8}:{}:{value}\r\n", value.len());
    start.iter().chain(steps).map(line).collect()
}

#[test]
fn a_save_of_tathams_game_comes_with_its_moves() {
    let look = |save: String| {
        Folder::new()
            .with("in", save)
            .script("import in\necho left() redo(9) left() score() undo(9)")
    };
    let moves = [("MOVE", "M0,1"), ("MOVE", "M4,5"), ("MOVE", "M3,4")];
    look(tatham_save(&moves, 2)).prints("4 2 0 3 3\n");
    look(tatham_save(&moves, 4)).prints("0 0 0 3 3\n");
    let restarted = [moves[0], ("RESTART", "1,1,2,2,3,3"), ("MOVE", "M4,5")];
    look(tatham_save(&restarted, 4)).prints("4 0 4 1 1\n");

    look(tatham_save(&[("MOVE", "M0,1,2")], 2)).fails(&["not one whole group", "in:8:"]);
    look(tatham_save(&[("MOVE", "M0,6")], 2)).fails(&["cells from 0 to 5"]);
    look(tatham_save(&moves, 5)).fails(&["from 1 to 4"]);
    look(tatham_save(&moves, 4).replace("M3,4", "M3")).fails(&["damaged"]);
    look(tatham_save(&moves, 1).replace("9:Same Game", "3:Net")).fails(&["a save of Net"]);
}

#[test]
fn excels_note_of_the_separator_is_skipped_everywhere() {
    let folder = Folder::new().with("in", "\u{FEFF}sep=,\r\nsize,1,2\r\n*,*\r\nscore,\r\n");
    folder.run(&["in"]).prints("Score: 0\n");
    folder.run(&["--check", "in"]).prints("");
    assert!(folder.run(&["report", "in", "-"]).success().contains("Score: 0"));
}

fn import_with(options: &str, contents: &str) -> Ran {
    Folder::new().with("in", contents).script(&format!("import in {options}\necho display()"))
}

#[test]
fn a_first_line_that_may_be_a_size_or_a_row_needs_an_option() {
    for grid in ["1,2\n2,2", "2 2\n1 2\n2 1", "3;3;2\n1;2;1\n2;2;1\n1;1;2"] {
        import(grid).fails(&["size, or its first row", "in:1:1", "`--plain`", "`--skip 1`"]);
    }
    import_with("--plain", "1,2\n2,2").prints("[\"+-\", \"--\"]\n");
    import_with("--skip 1", "1,2\n2,2").prints("[\"++\"]\n");
    assert_eq!(rows_of("1,2\n2,2\n2,1"), "+- -- -+");
}

#[test]
fn a_title_is_never_taken_for_a_row() {
    for rows in ["RGBRG\nGGBRR", "12312\n22311", "abcab\nbbcaa", "+-*+-\n--*++"] {
        for title in ["Level", "LEVEL", "level"] {
            let grid = format!("{title}\n{rows}");
            import(&grid).fails(&["the first row looks like", "`--skip 1`", "`--plain`"]);
            assert_eq!(import_with("--skip 1", &grid).success(), import_with("", rows).success());
        }
        import(format!("{rows}\nTotal")).fails(&["the last row looks like"]);
    }
    import("Level 1\n\nRG\nGG").fails(&["`--skip 2`"]);
}

#[test]
fn an_option_names_the_separator() {
    import("red;green").fails(&["may start a comment", "--separator \";\""]);
    import_with("--separator ';'", "red;green").prints("[\"-+\"]\n");
    import_with("--separator '|'", "1|2\n2|2\n2|1").prints("[\"+-\", \"--\", \"-+\"]\n");
}

#[test]
fn labels_on_both_sides_are_left_out() {
    for grid in [
        "  0 1 2\n0 1 2 1\n1 2 2 1",
        ";0;1;2\n0;1;2;1\n1;2;2;1",
        ";A;B;C\n1;1;2;1\n2;2;2;1",
        ",0,1,2\n0,1,2,1\n1,2,2,1",
        ";A;B;C\n1;blue;red;blue\n2;red;red;blue",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,2,1\n\"2\",2,2,1",
        "1 2 3\n1 A B A\n2 B B A",
        "Board:\n  0 1 2\n0 A B A\n1 B B A\n-------",
        "```\n  0 1 2\n0 + - +\n1 - - +\n```",
    ] {
        assert_eq!(rows_of(grid), "+-+ --+", "{grid:?}");
    }
}

/// What `display` printed, in the forms in which people pass it on.
fn copies_of(displayed: &str) -> Vec<String> {
    let lines: Vec<&str> = displayed.lines().collect();
    let bare = &lines[1..lines.len() - 1];
    let sheet = |separator: &str| {
        let row = |line: &&str| line.split_whitespace().collect::<Vec<_>>().join(separator);
        separator.to_owned() + &bare.iter().map(row).collect::<Vec<_>>().join("\r\n")
    };
    // The assignment's text has its line breaks anywhere.
    let words: Vec<&str> = displayed.split_whitespace().collect();
    let reflowed: Vec<String> = words.chunks(7).map(|line| line.join(" ")).collect();
    vec![
        displayed.trim_end().to_owned(),
        lines[1..].join("\n"),
        bare.join("\n"),
        bare.join("\n").trim_start().to_owned(),
        sheet(","),
        sheet("\t"),
        reflowed.join("\n"),
    ]
}

#[test]
fn what_display_prints_is_taken_by_import_and_after_size() {
    for (rows, cols) in [(1, 1), (1, 4), (3, 1), (2, 2), (6, 10), (12, 13), (3, 101)] {
        let displayed = script(&format!("deal {rows} {cols} --seed 1\ndisplay")).success();
        for board in copies_of(&displayed) {
            let folder = Folder::new().with("in", &board);
            folder.script("import in\ndisplay").prints(&displayed);
            for text in [
                format!("size {rows} {cols}\n{board}\ndisplay"),
                format!("if true\nsize {rows} {cols}\n{board}\ndisplay\nend"),
                format!("def start r c\nsize $r $c\n{board}\nend\nstart {rows} {cols}\ndisplay"),
            ] {
                folder.script(&text).prints(&displayed);
                folder.pipe(&["--check"], &text).prints("");
            }
        }
    }
}

#[test]
fn a_faulty_labelled_board_after_size_is_one_error_at_its_line() {
    for (board, complaint, place) in [
        ("  0 1\n0 +\n1 - +", "row 0 has a hole", ":3:"),
        ("  0 1\n0 + -\n1   +\n-----", "row 1 has a hole", ":4:"),
        ("  0 1\n0 + -\n2 - +", "the label of row 1, found `2`", ":4:1"),
        ("  0 1\n0 + -\n- +", "the label of row 1, found `-`", ":4:1"),
        ("  0 1 2\n0 + -\n1 - +", "the label of row 0, found `2`", ":2:7"),
        ("  0 1\n0 + #\n1 - +", "--colors 4", ":3:5"),
        ("  0 1\n0 + -\n1 - +\n2 + +", "too many rows", ":5:"),
        ("+ -\n- +\n-----", "too many rows", ":4:"),
    ] {
        for flag in ["--keep-going", "--check"] {
            let ran = Folder::new().pipe(&[flag], format!("size 2 2\n{board}"));
            let errors = ran.fails(&[complaint, place]).stderr;
            assert_eq!(errors.matches("error:").count(), 1, "{flag}: {errors}");
        }
    }
}

#[test]
fn a_report_takes_no_labels() {
    let ran = Folder::new().pipe(&["report", "-", "-"], "size 1 2\n  0 1\n0 + +\nscore");
    assert_mentions(&ran.fails(&[]).stdout, &["Error: line 2: wrong symbol"]);
}

#[test]
fn the_feedback_names_the_rules() {
    let folder = Folder::new().with("in", "++\n--");
    folder.pipe(&["-i"], "import in").exits(0, &["New game, classic rules."]);
    folder.pipe(&["-i"], "import in --rules linked").exits(0, &["New game, linked rules."]);
    folder.pipe(&["-i"], "size 1 2\n+-").exits(0, &["New game, linked rules. No group"]);
}
