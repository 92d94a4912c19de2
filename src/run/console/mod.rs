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
mod lecture;
mod lesson;
mod listing;
mod outside;
mod pause;
mod question;
mod report;
mod script;
mod variable_uses;
mod viewer;

pub use check::check;
pub use console::Console;
pub use dialogue::Dialogue;
pub use input::Input;
pub use pause::{Pause, Ran};
pub use report::{is_report, write_report};
pub use script::Script;
