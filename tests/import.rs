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
