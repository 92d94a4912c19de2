//! Submissions, as files in memory that a test can change and pack.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use crate::support::{Folder, Ran, project_file};

#[derive(Clone, Default)]
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    /// A folder in tests/submissions, such as `players/py-plain`.
    pub fn of(submission: &str) -> Files {
        let root = project_file("tests/submissions").join(submission);
        let entries = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
        let file = |entry: walkdir::DirEntry| {
            let name =
                entry.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            (name, std::fs::read(entry.path()).unwrap())
        };
        Files(entries.filter(|entry| entry.file_type().is_file()).map(file).collect())
    }

    pub fn with(mut self, name: &str, contents: impl AsRef<[u8]>) -> Files {
        self.0.insert(name.to_owned(), contents.as_ref().to_vec());
        self
    }

    #[track_caller]
    pub fn edited(self, name: &str, old: &str, new: &str) -> Files {
        let text = String::from_utf8(self.0[name].clone()).unwrap();
        assert_eq!(text.matches(old).count(), 1, "`{old}` in {name}");
        self.with(name, text.replace(old, new))
    }

    /// Adds all of `other`, with `prefix` in front of each name.
    pub fn and(mut self, prefix: &str, other: Files) -> Files {
        self.0.extend(
            other.0.into_iter().map(|(name, contents)| (format!("{prefix}{name}"), contents)),
        );
        self
    }

    pub fn written(&self) -> Folder {
        self.written_in(Folder::new())
    }

    /// A name that ends in `/` is an empty folder.
    pub fn written_in(&self, mut folder: Folder) -> Folder {
        for (name, contents) in &self.0 {
            if name.ends_with('/') {
                std::fs::create_dir_all(folder.path(name)).unwrap();
            } else {
                folder = folder.with(name, contents);
            }
        }
        folder
    }

    pub fn zipped(&self) -> Vec<u8> {
        let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, contents) in &self.0 {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(contents).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    pub fn tarred(&self) -> Vec<u8> {
        let mut tar =
            tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), Default::default()));
        for (name, contents) in &self.0 {
            let mut header = tar::Header::new_gnu();
            header.set_size(contents.len() as u64);
            tar.append_data(&mut header, name, &contents[..]).unwrap();
        }
        tar.into_inner().unwrap().finish().unwrap()
    }
}

pub const QUICK: [&str; 2] = ["--only", "remove,knight-move"];

/// A small board in Python, with a listing by ID only.
pub const BOARD: &str = r#"
class Player: pass
class Board:
    def __init__(self, m): self.m, self.cells = m, {}
    def inside(self, x, y): return 1 <= x <= self.m and 1 <= y <= self.m
    def insert(self, id, x, y):
        if id < 1 or id in self.cells or (x, y) in self.cells.values() or len(self.cells) == self.m or not self.inside(x, y):
            return False
        self.cells[id] = (x, y)
        return True
    def remove(self, id): return self.cells.pop(id, None) is not None
    def find(self, id): return id in self.cells
    def move_to(self, id, x, y):
        if id not in self.cells or not self.inside(x, y): return False
        dx, dy = abs(x - self.cells[id][0]), abs(y - self.cells[id][1])
        if dx and dy and dx != dy: return False
        self.cells = {other: cell for other, cell in self.cells.items() if cell != (x, y)}
        self.cells[id] = (x, y)
        return True
    def print_by_id(self): print(*sorted(self.cells.items()))
"#;

pub fn with_knights() -> String {
    BOARD.replace("dx != dy:", "dx != dy and dx * dy != 2:")
}

pub fn one_file(name: &str, text: &str) -> Files {
    Files::default().with(name, text)
}

/// A right board in one file.
pub const SMALL_BOARD: &str = r#"#include <cstdlib>
#include <iostream>
#include <map>
struct Player { int x, y; };
class Board {
    int m;
    std::map<int, Player> players;
    int at(int x, int y) {
        for (auto& entry : players) if (entry.second.x == x && entry.second.y == y) return entry.first;
        return 0;
    }
    bool inside(int x, int y) { return x >= 1 && y >= 1 && x <= m && y <= m; }
    bool refuse() { std::cout << "Not allowed\n"; return false; }
  public:
    Board(int size) : m(size) {}
    bool Insert(int id, int x, int y) {
        if (id < 1 || !inside(x, y) || Find(id) || at(x, y) || (int) players.size() == m) return refuse();
        players[id] = {x, y};
        return true;
    }
    bool Remove(int id) { return players.erase(id); }
    bool Find(int id) { return players.count(id); }
    bool MoveTo(int id, int x, int y) {
        if (!Find(id) || !inside(x, y)) return refuse();
        int dx = std::abs(x - players[id].x), dy = std::abs(y - players[id].y), other = at(x, y);
        if (dx && dy && dx != dy) return refuse();
        if (other && other != id) std::cout << "Removed " << other << "\n", Remove(other);
        players[id] = {x, y};
        return true;
    }
    void PrintByID() { for (auto& e : players) std::cout << e.first << " " << e.second.x << " " << e.second.y << "\n"; }
};
"#;

impl Folder {
    /// Runs `boardsh grade`, also on a system that cannot confine a submission.
    pub fn grade(&self, args: &[&str]) -> Ran {
        self.run(&[&["grade", "--trust"], args].concat())
    }
}

pub type Row = BTreeMap<String, String>;

pub fn rows(csv: &str) -> Vec<Row> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let headings = reader.headers().unwrap().clone();
    let row = |cells: csv::StringRecord| {
        headings.iter().zip(&cells).map(|(key, cell)| (key.into(), cell.into())).collect()
    };
    reader.records().map(|cells| row(cells.unwrap())).collect()
}

/// The checks that got no point, in alphabetical order.
pub fn failed(row: &Row) -> Vec<&str> {
    let is_check = |name: &str| !["late", "score", "id"].contains(&name);
    row.iter()
        .filter(|(name, cell)| is_check(name) && *cell == "0")
        .map(|(name, _)| name.as_str())
        .collect()
}

/// Each row's cells in these columns, with a `:` between them.
pub fn cells(ran: &Ran, columns: &[&str]) -> String {
    let row = |row: &Row| columns.iter().map(|column| &*row[*column]).collect::<Vec<_>>().join(":");
    rows(&ran.stdout).iter().map(row).collect::<Vec<String>>().join(", ")
}
