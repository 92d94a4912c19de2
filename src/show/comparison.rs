//! What a student's program has done with the current game.

use super::Text;
use crate::games::workbench::Pieces;

pub struct Comparison {
    pub agrees: bool,
    /// The file and the number of each line that the command has run.
    pub lines: Vec<(String, usize)>,
    /// The program's own links in Same, or the reason why they are not known.
    pub links: Result<Pieces, String>,
    pub text: Text,
}
