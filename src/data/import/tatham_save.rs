//! A game saved by Simon Tatham's Same Game. Each line is `KEY     :LENGTH:VALUE`.

use super::{Imported, SavedMove, read_game_id};
use crate::base::diagnostic::{Cause, Diagnostic, KeptLine, counted, excerpt};
use crate::games::same::{Cell, Shape};

struct Entry<'a> {
    key: &'a str,
    value: &'a str,
    line: &'a KeptLine,
}

pub fn starts(first_line: &str) -> bool {
    first_line.trim_start().starts_with("SAVEFILE:")
}

pub fn read(lines: &[KeptLine]) -> Result<Imported, Diagnostic> {
    let written = lines.iter().filter(|line| !line.text.trim().is_empty());
    let entries: Vec<Entry> = written.map(Entry::of).collect::<Result<_, _>>()?;
    let find = |key: &str| entries.iter().find(|entry| entry.key == key);
    let required = |key: &str| {
        find(key).ok_or_else(|| entries[0].error(format!("this save has no {key} line")))
    };
    if let Some(game) = find("GAME").filter(|game| game.value != "Same Game") {
        return Err(
            game.error(format!("this is a save of {}, not of Same Game", excerpt(game.value)))
        );
    }
    // Where the two differ, PARAMS is for the next game, and CPARAMS for this one.
    let settings = required("CPARAMS").or_else(|_| required("PARAMS"))?;
    let cells = required("DESC")?;
    let mut imported = read_game_id(&format!("{}:{}", settings.value, cells.value))
        .map_err(|error| error.locate(cells.line.as_line()))?;

    let is_step = |entry: &&Entry| matches!(entry.key, "MOVE" | "RESTART" | "SOLVE");
    let steps: Vec<&Entry> = entries.iter().filter(is_step).collect();
    if let Some(states) = find("NSTATES")
        && states.value.parse() != Ok(steps.len() + 1)
    {
        let found = counted(steps.len(), "move");
        return Err(states.error(format!("this save has {found}, which does not match this line")));
    }
    let done = match find("STATEPOS") {
        Some(position) => position.number_up_to(steps.len() + 1)? - 1,
        None => steps.len(),
    };

    // Steps here run in one line from the start, so they reach no further than a restart.
    let is_restart = |entry: &&Entry| entry.key == "RESTART";
    let first = steps[..done].iter().rposition(is_restart).map_or(0, |restart| restart + 1);
    imported.undone = steps[done..].iter().take_while(|entry| !is_restart(entry)).count();
    for entry in &steps[first..done + imported.undone] {
        let cells = entry.removed_cells(imported.grid.shape)?;
        imported.moves.push(SavedMove { cells, line: entry.line.clone() });
    }
    Ok(imported)
}

impl<'a> Entry<'a> {
    fn of(line: &'a KeptLine) -> Result<Entry<'a>, Diagnostic> {
        let error = |message| Cause::Board.error(message).locate(line.as_line());
        let parts: Vec<&str> = line.text.trim().splitn(3, ':').collect();
        let [key, length, value] = parts[..] else {
            return Err(error(
                "expected KEY:LENGTH:VALUE, as on every line of this save".to_owned(),
            ));
        };
        if length.parse() != Ok(value.len()) {
            let (length, found) = (excerpt(length), value.len());
            return Err(error(format!(
                "this line is damaged: its length is {found}, and it says {length}"
            )));
        }
        Ok(Entry { key: key.trim_end(), value, line })
    }

    fn error(&self, message: String) -> Diagnostic {
        Cause::Board.error(message).locate(self.line.as_line())
    }

    fn number_up_to(&self, most: usize) -> Result<usize, Diagnostic> {
        let number = self.value.parse().ok().filter(|number| (1..=most).contains(number));
        number.ok_or_else(|| self.error(format!("expected a number from 1 to {most}")))
    }

    /// `M0,1,5`: the cells are numbered in reading order, from 0.
    fn removed_cells(&self, shape: Shape) -> Result<Vec<Cell>, Diagnostic> {
        let cell = |number: &str| {
            let index = number.parse::<u32>().ok().filter(|&index| (index as usize) < shape.area());
            index.map(|index| shape.cell(index))
        };
        let cells =
            self.value.strip_prefix('M').and_then(|list| list.split(',').map(cell).collect());
        let mut cells: Vec<Cell> = cells.ok_or_else(|| {
            self.error(format!("expected `M` and cells from 0 to {}", shape.area() - 1))
        })?;
        cells.sort();
        Ok(cells)
    }
}
