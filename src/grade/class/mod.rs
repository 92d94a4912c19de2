//! Sorts what a class has handed in by student. Every entry of the download ends up with one
//! student, or among those that are named as unread.

mod attempts;
mod canvas;
mod copying;
mod download;
mod fingerprint;
mod folders;
mod item;
mod layout;
mod moodle;
mod record;
pub mod roster;
mod student;

pub use copying::fingerprint_of_tokens;
pub use download::{Class, list};
pub use fingerprint::fingerprint;
pub use item::OUTPUT_LIST;
pub use layout::Layout;
pub use record::{Link, RECORDS, Record, Substitute, fingerprint_of_code};
pub use student::Student;
