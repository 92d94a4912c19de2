//! Boards in other programs' formats.

mod game_id;
mod grid;

pub use game_id::{is_game_id, read_game_id};

use super::grammar::is_blank;
use super::{Diagnostic, LineReader};
use crate::games::same::{Grid, Scoring};

#[derive(Debug)]
pub struct Imported {
    pub grid: Grid,
    pub colors: usize,
    /// The scoring that a game ID names.
    pub scoring: Option<Scoring>,
}

/// Reads a file that holds one grid or one game ID, and perhaps blank lines and comments.
pub fn read_file(reader: &mut LineReader) -> Result<Imported, Diagnostic> {
    let mut grid = grid::GridReader::default();
    let mut game = None;
    while let Some(line) = reader.next_line()? {
        let text = line.text.trim_matches(|letter| is_blank(letter) || ",\"".contains(letter));
        let result = match (&game, text) {
            (_, "") => {
                grid.skip_blank_line();
                Ok(())
            }
            // Excel's note of the separator.
            _ if line.number == 1 && text.starts_with("sep=") => Ok(()),
            _ if text.starts_with(';') => Ok(()),
            (Some(_), _) => Err(Diagnostic::new("this file goes on after its game ID")
                .help("import takes one board a file")),
            (None, _) if grid.is_empty() && is_game_id(text) => {
                read_game_id(text).map(|imported| game = Some(imported))
            }
            (None, _) => grid.add_row(line),
        };
        result.map_err(|error| error.locate(line))?;
    }
    game.map_or_else(|| grid.finish(), Ok)
}
