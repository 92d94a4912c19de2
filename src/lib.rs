//! boardsh plays, scripts, teaches and grades two data-structures games.
//!
//! The library offers the [`Interpreter`] and the two games by themselves:
//! [`SameGame`], whose pieces relink as their neighbors vanish, and the sparse player [`Board`].
//! `docs/architecture.md` has a map of the rest.

#![warn(missing_docs)]
#![deny(unsafe_code)]

mod cli;
mod files;
#[cfg(fuzzing)]
#[doc(hidden)]
#[path = "../tests/fuzz/hooks.rs"]
pub mod fuzzing;
mod games;
mod grade;
mod interp;
mod interrupt;
mod limits;
mod outcome;
mod random;
mod render;
mod session;
mod shell;
mod signals;
mod solver;
mod syntax;
mod teach;
mod value;
mod visits;

pub use games::players::{Board, Move, Player, Position, Refusal};
pub use games::same::{InvalidBoard, OffBoard, SameGame};
pub use interp::{Interpreter, ScriptError};

/// The `boardsh` binary's entry point. It is no part of the library's interface.
#[doc(hidden)]
pub use cli::main;
