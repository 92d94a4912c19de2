//! Lines in, outcomes out. Every front end feeds its lines to a `Console`.

mod answer;
mod check;
mod checkpoint;
#[allow(clippy::module_inception, reason = "a type stays in the file of its name")]
mod console;
mod debugger;
mod dialogue;
mod goal;
mod input;
mod judging;
#[cfg(feature = "native")]
mod kept_names;
mod lecture;
mod lesson;
mod listing;
mod literal;
mod outside;
mod pause;
mod question;
mod recall;
mod report;
mod script;
mod typed;
mod variable_uses;
mod viewer;

pub use check::check;
pub use console::Console;
pub use dialogue::Dialogue;
pub use input::Input;
#[cfg(feature = "native")]
pub use kept_names::KeptNames;
pub use pause::{Pause, Ran};
pub use report::{is_report, write_report};
pub use script::Script;
