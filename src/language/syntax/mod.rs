//! From bytes to lines to the AST, and the catalog of commands.

mod answer;
pub mod ast;
mod blocks;
mod board_reader;
pub mod catalog;
pub mod cells;
pub mod command;
mod command_file;
mod encoding;
pub mod game_id;
pub mod grammar;
pub mod labels;
mod lines;
mod name;
mod names;
mod parser;
mod quoting;
mod rows;
mod settings;
mod walk;

pub use answer::{Answer, Expecting, Intent, Parsed, Quick, Recovery, Remark};
pub use encoding::{decode_text, decode_whole, decode_with_lf};
pub use lines::LineReader;
pub use name::Name;
pub use names::Names;
pub use parser::{Parser, SAVE_HEADER, SAVE_VERSION, Scope};
pub use quoting::as_argument;
pub use rows::{BoardDraft, looks_like_row};
pub use settings::check_shape;
