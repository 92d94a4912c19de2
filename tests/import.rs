//! `import`.

use crate::support::{Folder, Ran, script};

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
fn labels_and_holes_are_errors() {
    for (grid, complaint) in [
        ("  0 1\n0 + -\n1 - +", "expected 2 cells as in the first row, found 3"),
        ("0 1 2\n+ - +\n- - +", "the first row looks like labels"),
        ("1 R G\n2 G G", "the first column looks like labels"),
        ("1,0,1\n2,1,1\n3,0,0\n4,1,0", "the first column looks like labels"),
        ("12 1\n2211", "a gap or a label"),
        ("1,,2\n1,2,2", "hole"),
        ("1.2\n122", "hole"),
        ("12\n\n12", "after a blank line"),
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
        "3;3;2\r\n1;2;1\r\n2;2;1\r\n1;1;2\r\n",
        "3 3 2\nblue;red;blue\nred;red;blue\nblue;blue;red",
    ] {
        assert_eq!(rows_of(grid), "+-+ --+ ++-", "{grid:?}");
    }
    assert_eq!(rows_of("1 12 9\n123456789123"), "+-*#@%&=~+-*");
    let both = import("2 2\n1 2\n2 1").exits(0, &["warning", "could be a header"]);
    assert!(both.stdout.starts_with("[\"--\", \"+-\", \"-+\"]"));
    import("3 3 2\nA B C\nB B A\nA A B").exits(0, &["warning", "says 2 colors"]);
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
        "2\u{FF0C}1\n2\u{FF0C}2",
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
        "1;2;3; the top row\n2;1;1",
        "; note\n1;2;3\n;note\n2;1;1\n;;",
        "123 ; top\n211 ; low",
        "123;top\n211;low",
        "ABC; top\nBAA; low",
        "1 2 3;a\n2 1 1;b",
        "+-*;top\n-++;low",
        "+-*;+\n-++;-",
    ] {
        assert_eq!(rows_of(grid), "+-* -++", "{grid:?}");
    }
    import("1;2;3;top\n2;1;1;low").fails(&["the last column looks like labels or remarks"]);
    import("# seed 42\n1 2 3\n3 2 1").fails(&["the first row looks like labels"]);
    import("1,2,3\n,,\n3,2,1").fails(&["after a blank line"]);
    for doubtful in ["x,y,z\n1,2,1\n2,2,1", "0,1,2\n1,2,1\n2,2,1", "rgb;top\nggb;low"] {
        import(doubtful).exits(0, &["warning"]);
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
        "red;green\n;red",
        "1\t\t2\t3\n2\t1\t\t3",
        "\t1\t2\n1\t2\t",
        "1,2,\n1,2,3",
        "1   2 3\n2 1   3",
        "- - A\nB - A\nB B A",
        "-1\n21",
        "-1 -1 2\n1 2 2",
        "1,NaN\n1,2",
    ] {
        import(grid).fails(&["this row has a hole"]);
    }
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
