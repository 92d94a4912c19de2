//! Boards in other programs' formats.

mod color;
mod doubts;
mod game_id;
mod grid;
mod imported;
mod rows;
mod tatham_save;

pub use game_id::read_game_id;
pub use grid::Options;
pub use imported::{Imported, SavedMove};

use crate::base::diagnostic::{Cause, Diagnostic, KeptLine};
use crate::base::{limits, memory};
use crate::language::syntax::LineReader;
use crate::language::syntax::cells::{CODE_FENCE, check_separator};
use crate::language::syntax::game_id::is_game_id;
use crate::language::syntax::grammar::declared_separator;
use rows::{contents, is_blank_or_comment};

/// Room for the largest board, with a short word in each cell.
const MOST_BYTES: usize = 8 * limits::BOARD_CELLS;
/// Room for the tallest board, with comments.
const MOST_LINES: usize = 4 * limits::BOARD_SIDE;

/// Reads a file that holds one grid, one game ID or one saved game.
pub fn read_file(reader: &mut LineReader, mut options: Options) -> Result<Imported, Diagnostic> {
    // What a line means can depend on the lines after it, so all are read first.
    let (mut lines, mut bytes) = (Vec::new(), 0);
    while let Some(line) = reader.next_line()? {
        bytes += line.text.len();
        if bytes > MOST_BYTES || lines.len() > MOST_LINES {
            let limit = limits::spelled(limits::BOARD_CELLS);
            let message =
                format!("this file is too long: a Same board is limited to {limit} cells");
            return Err(Cause::Limit.error(message).locate(line));
        }
        if let Some(declared) = declared_separator(line) {
            let declared = check_separator(&declared.to_string());
            options.separator.get_or_insert(declared.map_err(|error| error.locate(line))?);
        } else if line.number > options.skip && !line.text.starts_with(CODE_FENCE) {
            memory::claim(size_of::<KeptLine>() + line.text.len())?;
            lines.push(line.keep());
        }
    }

    let mut written = lines.iter().filter(|line| !is_blank_or_comment(&line.text));
    match written.next() {
        Some(first) if tatham_save::starts(&first.text) => tatham_save::read(&lines),
        Some(first) if is_game_id(contents(&first.text)) => {
            if let Some(second) = written.next() {
                let error = Cause::Board.error("this file goes on after its game ID");
                return Err(error.help("import takes one board a file").locate(second.as_line()));
            }
            read_game_id(contents(&first.text)).map_err(|error| error.locate(first.as_line()))
        }
        _ => grid::read(&lines, options),
    }
}
