//! A student's Same. It is correct, though laid out unlike boardsh in every way that the
//! assignment allows, unless its argument names a mistake to make.

use std::fs;

struct Game {
    mistake: String,
    cells: Vec<Vec<char>>,
    score: usize,
    report: String,
}

impl Game {
    fn has(&self, mistake: &str) -> bool {
        self.mistake == mistake
    }

    fn neighbors(&self, from: (usize, usize)) -> Vec<(usize, usize)> {
        let (rows, cols) = (self.cells.len() as isize, self.cells[0].len() as isize);
        let directions = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let scan = |&(down, across): &(isize, isize)| {
            let stops_at_gap = self.has(if down == 0 { "gap-in-row" } else { "gap-in-column" })
                || self.has("blank");
            let wrapped = |place: isize, count| {
                if self.has("edges") { place.rem_euclid(count) } else { place }
            };
            let way = (1..rows.max(cols)).map(|n| {
                (
                    wrapped(from.0 as isize + n * down, rows),
                    wrapped(from.1 as isize + n * across, cols),
                )
            });
            let on_board =
                way.take_while(|(row, col)| (0..rows).contains(row) && (0..cols).contains(col));
            on_board
                .map(|(row, col)| (row as usize, col as usize))
                .find(|&(row, col)| stops_at_gap || self.cells[row][col] != ' ')
        };
        directions[..if self.has("diagonal") { 8 } else { 4 }].iter().filter_map(scan).collect()
    }

    fn touch(&mut self, row: usize, col: usize) {
        let symbol = self.cells[row][col];
        let (mut group, mut next) = (vec![(row, col)], 0);
        while next < group.len() && !(self.has("group") && next == 1) {
            for cell in self.neighbors(group[next]) {
                let seen = if self.has("ring") { &group[..=next] } else { &group[..] };
                if self.cells[cell.0][cell.1] == symbol && !seen.contains(&cell) {
                    group.push(cell);
                }
            }
            next += 1;
        }
        if (symbol == ' ' && !self.has("blank")) || (group.len() == 1 && !self.has("lone-piece")) {
            return;
        }
        self.score = group.len() + if self.has("score-adds-up") { 0 } else { self.score };
        group.sort();
        for (row, col) in group {
            self.cells[row][col] = ' ';
            for above in (0..if self.has("nothing-falls") { row } else { 0 }).rev() {
                self.cells[above + 1][col] = std::mem::replace(&mut self.cells[above][col], ' ');
            }
        }
    }

    fn display(&mut self) {
        self.report += "The board:\r\n\r\n";
        self.report += &(0..self.cells[0].len()).map(|col| format!("\t{col}")).collect::<String>();
        for (number, row) in self.cells.iter().enumerate() {
            self.report += &format!(
                "\r\n{number}{}",
                row.iter().map(|symbol| format!("\t{symbol}")).collect::<String>()
            );
        }
        self.report += "\r\n=====\r\n";
    }

    fn read_board<'a>(&mut self, lines: &mut impl Iterator<Item = &'a str>) -> Option<()> {
        let mut size = lines.next()?.split('\t').skip(1).map(|number| number.parse::<usize>().ok());
        let (rows, cols) = (size.next()??, size.next()??);
        if (rows == 1 && self.has("one-row")) || (cols == 1 && self.has("one-column")) {
            std::process::abort();
        }
        for _ in 0..rows {
            let mut row: Vec<char> =
                lines.next()?.chars().filter(|&symbol| symbol != '\t').collect();
            let is_row = row.iter().all(|symbol| "+-*".contains(*symbol));
            if (!is_row && !self.has("row-count"))
                || (is_row && row.len() != cols && !self.has("symbol-count"))
            {
                return None;
            }
            row.resize(cols, '+');
            self.cells.push(row);
        }
        Some(())
    }

    fn play(&mut self, input: &str) {
        let comments_from =
            if self.has("comments") { input.find("\nsize").unwrap_or(0) } else { input.len() };
        let is_comment = |line: &str| {
            line.starts_with(';')
                && (line.as_ptr() as usize - input.as_ptr() as usize) < comments_from
        };
        let mut lines = input.lines().filter(|line| !is_comment(line));
        if self.read_board(&mut lines).is_none() {
            return eprintln!("That is not the board you promised.");
        }
        for line in lines {
            let line = if self.has("letter-case") { line.to_lowercase() } else { line.to_owned() };
            match line.split('\t').collect::<Vec<_>>()[..] {
                ["touch", row, col] if self.has("wide-board") => self
                    .touch(row.parse().unwrap(), col.parse::<usize>().unwrap() % self.cells.len()),
                ["touch", row, col] => self.touch(row.parse().unwrap(), col.parse().unwrap()),
                ["display"] => self.display(),
                ["score"] => self.report += &format!("Score:\t{}\r\n", self.score),
                ["exit"] if self.has("exit") => {}
                ["exit"] => return,
                _ if self.has("row-count") => {}
                _ => self.report += &format!("What does \"{line}\" mean?\r\n"),
            }
        }
    }
}

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let mut game = Game {
        mistake,
        cells: Vec::new(),
        score: 0,
        report: "Same, project 1\r\n=====\r\n".to_owned(),
    };
    game.play(&fs::read_to_string("sgIn.txt").unwrap());
    fs::write("sgOut.txt", format!("{}Final score: {}\r\n", game.report, game.score)).unwrap();
}
