//! Sorts what a class has handed in by student. Every entry of the download ends up with one
//! student, or among those that are named as unread.

mod attempts;
mod canvas;
mod download;
mod folders;
mod item;
mod layout;
mod moodle;
mod student;

pub use download::{Class, list};
pub use item::OUTPUT_LIST;
pub use layout::Layout;
pub use student::Student;
