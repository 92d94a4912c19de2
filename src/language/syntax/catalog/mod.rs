//! Every command's name, parameters, options and help.
//!
//! The parser, `help`, completion, hints, suggestions and the reference page all read this.

mod data;
mod debugging;
mod families;
mod given;
mod helpers;
mod kind;
mod lists;
pub mod options;
mod players;
mod prompt;
mod same;
mod scripts;
mod sessions;
mod solving;
mod spec;
mod teaching;
mod topics;
mod workbench;

pub use families::{
    FAMILIES, KEYWORDS, all, find, first_words, is_first_word_in_any_case, may_have_shortcut,
};
pub use given::{Given, GivenOption};
pub use kind::{Kind, OptionSpec, Param, parse_duration};
pub use spec::{Arity, Spec};
pub use teaching::TREE_ORDER;
pub use topics::{TOOLS, TOPICS, Topic};
pub use workbench::SIDE;
