//! The grammar of one line, in nom. `docs/language.md` ends with the whole of it in EBNF.
//!
//! Each rule is a function that takes the `Scanner` and the rest of the line. The rules import
//! downward: `line`, `statement`, `goal` and `argument`, `expression`, `call` and `literal`.

mod argument;
mod binding;
mod brackets;
mod call;
mod expression;
mod fault;
mod goal;
mod habits;
mod line;
mod literal;
mod named_function;
mod outline;
mod scanner;
mod shortcut;
mod spreadsheet;
mod statement;
mod tokens;

pub use brackets::{Brackets, Gathered};
pub use habits::COMMENT_ADVICE;
#[cfg(feature = "web")]
pub use line::is_lesson;
pub use line::{Content, parse_alone, parse_line, tokens_of};
pub use outline::Outline;
pub use scanner::{Scanner, Token};
pub use shortcut::{Shortcut, shortcut};
pub use spreadsheet::{declared_separator, is_preamble, unquote_first_field};
pub use tokens::{first_word, is_blank, is_curly_quote, is_dash, is_name_letter, main_word};
