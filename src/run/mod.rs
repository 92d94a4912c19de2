//! Runs statements: the console takes lines, the interpreter evaluates them, and the commands act on the games.

pub mod commands;
pub mod console;
pub mod host;
pub mod interp;
pub mod student_program;
pub mod view;
