//! One fault costs one check, two faults cost two, and the evidence is beyond dispute.

use libtest_mimic::Trial;

use crate::handed_in::Files;
use crate::needing;
use crate::support::assert_mentions;

/// A right program with some edits, each as the old text and the new.
struct Case {
    name: &'static str,
    edits: &'static [(&'static str, &'static str)],
    /// In the order of the report.
    fails: &'static [&'static str],
    shows: &'static [&'static str],
}

const CHECKS_FOR_END: &str = "if (it == ids.end()) return false;";
const READS_END: (&str, &str) =
    (CHECKS_FOR_END, "Player copy = it->second; if (it == ids.end()) return false;");
const TAKES_ITSELF: (&str, &str) = (" && there->second != id", "");
const FIND: &str = "bool Find(int id) { return ids.count(id); }";

const CASES: &[Case] = &[
    Case {
        name: "a_bad_access_is_shown_under_the_rule_that_it_breaks",
        edits: &[TAKES_ITSELF],
        fails: &["own-cell"],
        shows: &[
            "On line 3, `moveto 1 4 4`, the program reads through an iterator whose element is gone, at Board.cpp:38",
            "memory-safety  not counted: the same fault as `own-cell`",
            "random  not counted: the same fault as `own-cell`",
            "`--only own-cell`",
        ],
    },
    Case {
        name: "a_missing_bound_is_charged_once",
        edits: &[
            ("x >= 1 && y >= 1 && x <= m && y <= m", "x < m && y < m"),
            ("ids[id] = {id, x, y};", "long long key = (long long)x << 32; ids[id] = {id, x, y};"),
        ],
        fails: &["low-coordinate"],
        shows: &["      board 10 --origin 0\n      insert 1 -1 2\n", "large-numbers  not counted"],
    },
    Case {
        name: "a_coordinate_that_is_too_low_is_minus_one",
        edits: &[("x >= 1 && y >= 1 && ", "")],
        fails: &["low-coordinate"],
        shows: &["      board 10\n      insert 1 -1 2\n", "moveto 1 -1 2\n"],
    },
    Case {
        name: "erasing_the_end_is_found_at_its_command",
        edits: &[(CHECKS_FOR_END, "if (it == ids.end()) { ids.erase(it); return false; }")],
        fails: &["remove"],
        shows: &["`remove 3`, the program erases the iterator `end()`", "Board.cpp:26"],
    },
    Case {
        name: "a_harmless_read_and_a_broken_rule_are_two_faults",
        edits: &[READS_END, TAKES_ITSELF],
        fails: &["own-cell", "memory-safety"],
        shows: &["`remove 3`, the program reads through the iterator `end()`"],
    },
    Case {
        name: "a_read_in_every_insert_does_not_explain_a_missed_capture",
        edits: &[
            ("if (id < 1)", "volatile int first = ids.end()->first; if (id < 1)"),
            (" Remove(there->second); }", " }"),
        ],
        fails: &["capture", "memory-safety"],
        shows: &["`find 2`, got a different answer.\n"],
    },
    Case {
        name: "a_void_insert_is_judged_by_what_it_does",
        edits: &[
            (
                "bool Insert(",
                "void Insert(int id, int x, int y) { Try(id, x, y); }\nprivate: bool Try(",
            ),
            ("bool Remove(", "public: bool Remove("),
            ("id < 1", "id < 0"),
        ],
        fails: &["positive-id", "classes"],
        shows: &["`Insert` should return true or false, but it is `void`."],
    },
    Case {
        name: "a_find_that_returns_a_player_is_not_called_void",
        edits: &[(FIND, "Player Find(int id) { return ids.count(id) ? ids[id] : Player{}; }")],
        fails: &["classes"],
        shows: &["`Find` should return true or false, but it returns an object"],
    },
    Case {
        name: "a_broken_limit_does_not_hide_a_count_that_is_never_set",
        edits: &[("int n = 0;", "int n;"), ("n >= m", "n > m")],
        fails: &["player-limit", "repeatable"],
        shows: &["read before it is set"],
    },
    Case {
        name: "a_count_that_never_falls_is_charged_once",
        edits: &[("ids.erase(it); n--;", "ids.erase(it);")],
        fails: &["player-limit"],
        shows: &["capture  not counted: the same fault as `player-limit`"],
    },
    Case {
        name: "a_find_that_inserts_is_not_blamed_on_insert",
        edits: &[(FIND, "bool Find(int id) { return ids[id].id == id; }")],
        fails: &["insert-and-find"],
        shows: &["      find 1\n      insert 1 3 2\n"],
    },
    Case {
        name: "a_search_that_fails_below_another_player_is_charged_once",
        edits: &[
            (
                "bool no(",
                "void look(int x, int y) { auto next = cells.upper_bound({x, y}); if (next != cells.end() && next->first.first == x) abort(); }\nbool no(",
            ),
            ("if (ids.count(id) ||", "look(x, y); if (ids.count(id) ||"),
        ],
        fails: &["insert-and-find"],
        shows: &["      insert 1 5 5\n      insert 2 5 2\n"],
    },
    Case {
        name: "an_endless_loop_is_charged_once",
        edits: &[("Remove(there->second);", "for (volatile int i = 0;;) {}")],
        fails: &["capture"],
        shows: &["`moveto 1 5 2`, got no answer", "a loop that never ends"],
    },
];

/// A move that takes a step for each cell on its way, if the condition on `dx` and `dy` holds.
const WALKS: [(&str, &str); 3] = [
    ("dx == 0", "along a column takes"),
    ("dx == dy", "along a rising diagonal takes"),
    ("dx == -dy && dx < 0", "along a falling diagonal takes"),
];

pub fn tests() -> Vec<Trial> {
    let mut tests = crate::tests![
        ["g++"] a_walk_in_any_direction_fails_growth,
        ["g++"] a_constructor_that_hangs_fails_every_check_that_needs_a_board,
    ];
    for case in CASES {
        let test = move || {
            let report = report_on(case.edits, &["--skip", "growth", "--timeout", "1s"]);
            let marks = report.lines().take_while(|line| !line.starts_with("  Rule: "));
            let mut failed: Vec<&str> =
                marks.filter_map(|line| line.strip_prefix("FAIL  ")).collect();
            // The last is the heading of the first failure.
            failed.pop();
            assert_eq!(failed, case.fails, "{report}");
            assert_mentions(&report, case.shows);
        };
        tests.push(needing(&["g++"], format!("one_fault::{}", case.name), test));
    }
    tests
}

fn report_on(edits: &[(&str, &str)], options: &[&str]) -> String {
    let mut files = Files::of("players/cpp-one-class");
    for (old, new) in edits {
        files = files.edited("Board.cpp", old, new);
    }
    files.written().grade(&[&["players", "."], options].concat()).fails(&[]).stdout
}

fn a_walk_in_any_direction_fails_growth() {
    for (condition, complaint) in WALKS {
        let walk = format!(
            "int dx = x - it->second.x, dy = y - it->second.y;\n\
             if ({condition}) for (int step = 0; step < abs(dy); step++) inside(x, step);\n\
             auto there"
        );
        assert_mentions(&report_on(&[("auto there", &walk)], &["--only", "growth"]), &[complaint]);
    }
}

fn a_constructor_that_hangs_fails_every_check_that_needs_a_board() {
    let edit = ("m = size;", "m = size; for (volatile int i = 0;;) {}");
    let report = report_on(&[edit], &["--timeout", "500ms"]);
    assert_mentions(&report, &["until `insert-and-find` is mended", "\n1 of 28 checks passed"]);
}
