//! Both games against simple models that share nothing with them.

use std::fmt::Write;

use boardsh::Interpreter;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Folder, evaluate, seeded};

/// Same without links: a neighbor is found by scanning across the blanks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SameModel {
    pub cells: Vec<Vec<char>>,
    pub is_classic: bool,
    pub scoring: &'static str,
}

pub fn same_boards(rows: usize, cols: usize) -> impl Strategy<Value = SameModel> {
    let shapes = prop_oneof![4 => (1..=rows, 1..=cols), 1 => (Just(1), 1..=3 * cols), 1 => (1..=3 * rows, Just(1))];
    let cells = (shapes, 2..=4usize).prop_flat_map(|((rows, cols), colors)| {
        vec(vec(select(&['+', '-', '*', '#'][..colors]), cols), rows)
    });
    let scorings = select(&["count", "standard", "square1", "square2"][..]);
    (cells, any::<bool>(), scorings).prop_map(|(cells, is_classic, scoring)| SameModel {
        cells,
        is_classic,
        scoring,
    })
}

impl SameModel {
    pub fn script(&self) -> String {
        let rules = if self.is_classic { "classic" } else { "linked" };
        let (rows, cols, scoring) = (self.cells.len(), self.cells[0].len(), self.scoring);
        format!(
            "size {rows} {cols} --colors 4 --rules {rules} --scoring {scoring}\n{}\n",
            self.rows().join("\n")
        )
    }

    fn rows(&self) -> Vec<String> {
        self.cells.iter().map(String::from_iter).collect()
    }

    pub fn pieces(&self) -> Vec<(usize, usize)> {
        let all = (0..self.cells.len())
            .flat_map(|row| (0..self.cells[0].len()).map(move |col| (row, col)));
        all.filter(|&(row, col)| self.cells[row][col] != ' ').collect()
    }

    fn neighbors(&self, from: (usize, usize)) -> Vec<(&'static str, (usize, usize))> {
        let scan = |(side, down, across)| {
            let (mut row, mut col) = from;
            loop {
                (row, col) = (row.checked_add_signed(down)?, col.checked_add_signed(across)?);
                match self.cells.get(row)?.get(col)? {
                    ' ' if self.is_classic => return None,
                    ' ' => {}
                    _ => return Some((side, (row, col))),
                }
            }
        };
        [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)]
            .into_iter()
            .filter_map(scan)
            .collect()
    }

    pub fn group(&self, first: (usize, usize)) -> Vec<(usize, usize)> {
        let mut group = vec![first];
        let mut next = 0;
        while next < group.len() {
            for (_, cell) in self.neighbors(group[next]) {
                if self.cells[cell.0][cell.1] == self.cells[first.0][first.1]
                    && !group.contains(&cell)
                {
                    group.push(cell);
                }
            }
            next += 1;
        }
        group.sort();
        group
    }

    /// The first cell of each group that can be touched.
    pub fn moves(&self) -> Vec<(usize, usize)> {
        self.pieces()
            .into_iter()
            .filter(|&cell| matches!(self.group(cell)[..], [first, _, ..] if first == cell))
            .collect()
    }

    /// Returns the points.
    pub fn touch(&mut self, cell: (usize, usize)) -> i64 {
        let group = self.group(cell);
        if group.len() < 2 {
            return 0;
        }
        group.iter().for_each(|&(row, col)| self.cells[row][col] = ' ');
        if self.is_classic {
            self.settle();
        }
        let size = group.len() as i64;
        match self.scoring {
            "count" => size,
            "square1" => (size - 1).pow(2),
            "standard" if self.pieces().is_empty() => (size - 2).pow(2) + 1000,
            _ => (size - 2).pow(2),
        }
    }

    fn settle(&mut self) {
        let (rows, cols) = (self.cells.len(), self.cells[0].len());
        let column = |col: usize| {
            self.cells.iter().rev().map(|row| row[col]).filter(|&symbol| symbol != ' ').collect()
        };
        let columns: Vec<Vec<char>> =
            (0..cols).map(column).filter(|column: &Vec<char>| !column.is_empty()).collect();
        self.cells = vec![vec![' '; cols]; rows];
        for (col, column) in columns.iter().enumerate() {
            for (height, &symbol) in column.iter().enumerate() {
                self.cells[rows - 1 - height][col] = symbol;
            }
        }
    }

    /// What `SAME_STATE` should print.
    fn state(&self, score: i64) -> String {
        let mut text = format!(
            "{:?} {score} {} {}\n",
            self.rows(),
            self.pieces().len(),
            self.moves().is_empty()
        );
        let mut moves = self.moves();
        moves.sort_by_key(|&cell| std::cmp::Reverse(self.group(cell).len()));
        for (row, col) in moves {
            writeln!(
                text,
                "({row},{col}) {} {} pieces",
                self.cells[row][col],
                self.group((row, col)).len()
            )
            .unwrap();
        }
        for (side, (row, col)) in self.pieces().into_iter().flat_map(|cell| self.neighbors(cell)) {
            writeln!(text, "{side} ({row},{col}) {}", self.cells[row][col]).unwrap();
        }
        text
    }
}

/// Prints the whole state of a game of Same, every link included.
const SAME_STATE: &str = "echo display() score() left() over()\ngroups
for row in 0..status().rows\nfor col in 0..status().cols\nneighbors $row $col\nend\nend";
const PLAYER_STATE: &str = "printbyid\nprintbycoordinate";

/// The player board as a plain list.
struct PlayerModel {
    size: i128,
    origin: i128,
    players: Vec<(i64, (i64, i64))>,
}

impl PlayerModel {
    fn answer(&mut self, command: &str, id: i64, (x, y): (i64, i64)) -> String {
        let is_off = [x, y]
            .iter()
            .any(|&n| i128::from(n) < self.origin || i128::from(n) >= self.origin + self.size);
        let home = self.players.iter().find(|player| player.0 == id).map(|player| player.1);
        let holder = self.players.iter().find(|player| player.1 == (x, y)).map(|player| player.0);
        match (command, home, holder) {
            ("insert", ..) if id <= 0 => "false: player IDs are positive".into(),
            ("insert", ..) | ("moveto", Some(_), _) if is_off => {
                format!("false: ({x},{y}) is off the board")
            }
            ("insert", Some((a, b)), _) => format!("false: player {id} is already at ({a},{b})"),
            ("insert", _, Some(other)) => format!("false: ({x},{y}) is taken by player {other}"),
            ("insert", ..) if self.players.len() as i128 == self.size => {
                "false: the board is full".into()
            }
            ("insert", ..) => {
                self.players.push((id, (x, y)));
                format!("true: player {id} inserted at ({x},{y})")
            }
            (_, None, _) => format!("false: player {id} is not on the board"),
            ("find", Some((a, b)), _) => format!("true: player {id} is at ({a},{b})"),
            ("remove", Some((a, b)), _) => {
                self.players.retain(|player| player.0 != id);
                format!("true: player {id} removed from ({a},{b})")
            }
            (_, Some((a, b)), _) if a != x && b != y && (a - x).abs() != (b - y).abs() => {
                format!("false: ({a},{b}) to ({x},{y}) is not along a row, column or diagonal")
            }
            (_, Some((a, b)), _) => {
                self.players.retain(|player| player.0 != id && player.1 != (x, y));
                self.players.push((id, (x, y)));
                let capture = holder
                    .filter(|&other| other != id)
                    .map(|other| format!(" and removed player {other}"));
                format!(
                    "true: player {id} moved from ({a},{b}) to ({x},{y}){}",
                    capture.unwrap_or_default()
                )
            }
        }
    }

    /// What `PLAYER_STATE` should print.
    fn state(&mut self) -> String {
        let listing = |players: &[(i64, (i64, i64))]| {
            let lines: String =
                players.iter().map(|(id, (x, y))| format!("{id} ({x},{y})\n")).collect();
            format!("Players: {}\n{lines}", players.len())
        };
        self.players.sort();
        let by_id = listing(&self.players);
        self.players.sort_by_key(|player| player.1);
        by_id + &listing(&self.players)
    }
}

/// Undoes to the start and redoes to the end, in the game itself and in a copy loaded from a save.
fn retrace(mut shell: Interpreter, show_state: &str, states: &[String]) {
    let folder = Folder::new();
    let save = folder.path("game.board").display().to_string();
    for prelude in [format!("save '{save}'"), format!("new copy\nsource '{save}'")] {
        assert_eq!(shell.run(&prelude).unwrap(), "");
        for state in states.iter().rev() {
            assert_eq!(&shell.run(&format!("{show_state}\nundo")).unwrap(), state);
        }
        for state in states {
            assert_eq!(&shell.run(&format!("{show_state}\nredo")).unwrap(), state);
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn same_follows_its_model_through_undo_redo_and_saves(mut model in same_boards(5, 6), picks in vec(0..1000usize, 0..25)) {
        let mut shell = Interpreter::new();
        shell.run(&model.script()).unwrap();
        let (mut score, mut states) = (0, vec![model.state(0)]);
        for pick in picks {
            let (row, col) = (pick % model.cells.len(), pick / 31 % model.cells[0].len());
            let before = model.pieces().len();
            if model.cells[row][col] != ' ' {
                score += model.touch((row, col));
            }
            let removed = before - model.pieces().len();
            prop_assert_eq!(shell.run(&format!("echo touch({row}, {col})\n{SAME_STATE}")).unwrap(), format!("{removed}\n{}", model.state(score)));
            states.push(model.state(score));
        }
        states.dedup();
        retrace(shell, SAME_STATE, &states);
    }

    #[test]
    fn the_player_board_follows_its_model_through_undo_redo_and_saves(
        size in select(&[1, 2, 3, 5, i64::MAX][..]),
        origin in 0..=1i64,
        requests in vec((select(&["insert", "insert", "moveto", "moveto", "remove", "find"][..]), -1..7i64, 0..12usize, 0..12usize), 0..80),
    ) {
        let coordinates = [i64::MIN, 0, 1, 1, 2, 2, 3, 3, size - 1, size, size, size.saturating_add(1)];
        let mut model = PlayerModel { size: size.into(), origin: origin.into(), players: Vec::new() };
        let mut shell = Interpreter::new();
        shell.run(&format!("board {size} --origin {origin}")).unwrap();
        let mut states = vec![model.state()];
        for (command, id, x, y) in requests {
            let (x, y) = (coordinates[x], coordinates[y]);
            let line = if matches!(command, "remove" | "find") { format!("{command} {id}") } else { format!("{command} {id} {x} {y}") };
            let expected = format!("{}\n{}", model.answer(command, id, (x, y)), model.state());
            prop_assert_eq!(shell.run(&format!("{line}\n{PLAYER_STATE}")).unwrap(), expected);
            states.push(model.state());
        }
        states.dedup();
        retrace(shell, PLAYER_STATE, &states);
    }

    #[test]
    fn integer_arithmetic_is_that_of_rust(a in -50..50i64, b in -50..50i64, c in 1..50i64) {
        let expected = format!("{} {}\n", a - b * c + a / c - -b % c, a < b || b >= c && a != c);
        prop_assert_eq!(evaluate(&format!("echo ({a} - {b} * {c} + {a} / {c} - -({b}) % {c}) ({a} < {b} or {b} >= {c} and not {a} == {c})")), expected);
    }
}
