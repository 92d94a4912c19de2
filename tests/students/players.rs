//! A student's player board. It is correct, though laid out unlike boardsh in every way that the
//! assignment allows, unless its argument names a mistake to make.

use std::collections::{BTreeMap, BTreeSet};

struct Board {
    mistake: String,
    size: i64,
    origin: i64,
    players: BTreeMap<i64, (i64, i64)>,
    ever_taken: BTreeSet<(i64, i64)>,
}

impl Board {
    fn has(&self, mistake: &str) -> bool {
        self.mistake == mistake
    }

    fn contains(&self, x: i64, y: i64) -> bool {
        let last = self.size + self.origin - 1 + i64::from(self.has("high-coordinate"));
        (x.min(y) >= self.origin || self.has("low-coordinate")) && x.max(y) <= last
    }

    fn at(&self, cell: (i64, i64)) -> Option<i64> {
        self.players.iter().find(|(_, place)| **place == cell).map(|(id, _)| *id)
    }

    fn insert(&mut self, id: i64, x: i64, y: i64) -> Result<(), &'static str> {
        let is_taken = self.at((x, y)).is_some()
            || (self.has("freed-cell") && self.ever_taken.contains(&(x, y)));
        let limit = self.size + i64::from(self.has("player-limit"))
            - i64::from(self.has("player-limit/low"));
        if self.players.len() as i64 >= limit && !self.has("player-limit/none") {
            return Err("No room!");
        }
        if (id <= 0 && !self.has("positive-id")) || !self.contains(x, y) {
            return Err("Illegal input!");
        }
        if (self.players.contains_key(&id) && !self.has("duplicate-id"))
            || (is_taken && !self.has("taken-cell"))
        {
            return Err("In use!");
        }
        self.players.insert(id, (x, y));
        self.ever_taken.insert((x, y));
        Ok(())
    }

    fn move_to(&mut self, id: i64, x: i64, y: i64) -> Result<(), &'static str> {
        if self.has("unknown-id") {
            self.players.entry(id).or_insert((1, 1));
        }
        let &(from_x, from_y) = self.players.get(&id).ok_or("Who?")?;
        let (dx, dy) = (x - from_x, y - from_y);
        let is_diagonal = dx == dy || (dx == -dy && !self.has("diagonal-move"));
        let is_straight = dx == 0 || (dy == 0 && !self.has("straight-move"));
        let mut way = (1..dx.abs().max(dy.abs()))
            .map(|n| (from_x + n * dx.signum(), from_y + n * dy.signum()));
        if !self.contains(x, y) || (self.has("move-to-edge") && x.max(y) == self.size) {
            return Err("Out of bounds!");
        }
        if !(is_straight || is_diagonal || self.has("knight-move"))
            || (self.has("jump") && way.any(|cell| self.at(cell).is_some()))
        {
            return Err("Illegal move!");
        }
        match self.at((x, y)) {
            Some(other) if other == id && self.has("own-cell/crash") => std::process::abort(),
            Some(other) if other == id && self.has("own-cell") => {
                return self.players.remove(&id).map(drop).ok_or("");
            }
            Some(other) if other == id => return Err("Already there!"),
            Some(other) if !self.has("capture") => {
                self.players.remove(&other);
                print!(
                    "Bye, {}!\r\n",
                    if self.has("messages/capture") { "you".into() } else { format!("#{other}") }
                );
            }
            _ => {}
        }
        self.players.insert(id, (x, y));
        Ok(())
    }

    fn print(&self, by_id: bool) {
        if self.players.is_empty() && self.has("empty-board") {
            std::process::abort();
        }
        let mut players: Vec<_> = self.players.iter().collect();
        match by_id {
            true if self.has("order-by-id") => players.sort_by_key(|(id, _)| id.to_string()),
            true => {}
            false if self.has("order-by-coordinate") => players.sort_by_key(|(_, (_, y))| *y),
            false => players.sort_by_key(|(_, (x, y))| (*x, -y)),
        }
        let line: String = players.iter().map(|(id, (x, y))| format!("{id}@<{x}\t{y}> ")).collect();
        if by_id {
            print!("Players: {}  {line}\r\n", players.len());
        } else {
            print!("Players:\r\nID, x and y\r\n{line}\r\nEnd\r\n");
        }
    }
}

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let origin = i64::from(mistake != "from-zero");
    let mut board =
        Board { mistake, size: 0, origin, players: BTreeMap::new(), ever_taken: BTreeSet::new() };
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let (command, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let numbers: Vec<i64> =
            rest.split_whitespace().map(|word| word.parse::<i32>().unwrap().into()).collect();
        let result = match (command, &numbers[..]) {
            ("board", &[size]) if size > 100_000 && board.has("huge-board") => {
                std::process::abort()
            }
            ("board", &[size]) => {
                board.size = size;
                continue;
            }
            ("insert", &[id, x, y]) => board.insert(id, x, y),
            ("moveto", &[id, x, y]) => board.move_to(id, x, y),
            ("find", &[id]) => (board.players.contains_key(&id) || board.has("insert-and-find"))
                .then_some(())
                .ok_or(""),
            ("remove", &[id]) => {
                (board.players.remove(&id).is_some() || board.has("remove")).then_some(()).ok_or("")
            }
            _ => {
                board.print(command == "printbyid");
                continue;
            }
        };
        if let (Err(why), false) = (result, board.has("messages")) {
            print!("{why}\r\n");
        }
        print!("{}\r\n", result.is_ok());
    }
}
