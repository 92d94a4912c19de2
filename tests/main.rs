//! End-to-end tests: a module for each capability, built as one program to keep linking quick.

mod support;

mod assignment;
mod cases;
mod catching;
mod check;
mod collections;
mod command_line;
mod data;
mod debugger;
mod errors;
mod frames;
mod grading;
mod helpers;
mod import;
mod imports;
mod json;
mod language;
mod lessons;
mod limits;
mod manual;
mod models;
#[cfg(unix)]
mod play;
mod plots;
#[cfg(unix)]
mod prompt;
mod report;
#[cfg(unix)]
mod resume;
mod saves;
#[cfg(unix)]
mod screen;
mod sessions;
mod solver;
mod teaching;
#[cfg(unix)]
mod terminal;
mod text_forms;
mod trees;
mod workbench;
#[cfg(unix)]
mod writing;
