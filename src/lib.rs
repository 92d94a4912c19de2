//! boardsh plays, scripts, teaches and grades two data-structures games.
//!
//! The library offers the [`Interpreter`] and the two games by themselves:
//! [`SameGame`], whose pieces relink as their neighbors vanish, and the sparse player [`Board`].
//! `docs/architecture.md` has a map of the rest.

#![warn(missing_docs)]
#![deny(unsafe_code)]
// The front ends use parts of the core that the library alone does not.
#![cfg_attr(not(feature = "native"), allow(dead_code, unused_imports))]

mod assist;
#[cfg(feature = "native")]
mod cli;
mod commands;
mod console;
mod data;
mod diagnostic;
#[cfg(feature = "native")]
mod files;
#[cfg(fuzzing)]
#[doc(hidden)]
#[path = "../tests/fuzz/hooks.rs"]
pub mod fuzzing;
mod games;
#[cfg(feature = "native")]
mod grade;
mod host;
mod interp;
mod interrupt;
mod library;
mod limits;
mod memory;
mod outcome;
#[cfg(feature = "native")]
mod paint;
#[cfg(feature = "native")]
mod play;
mod pointing;
mod random;
mod render;
mod session;
#[cfg(feature = "native")]
mod shell;
#[cfg(feature = "native")]
mod signals;
mod solver;
mod stop;
mod syntax;
mod teach;
mod trees;
mod value;
mod view;
#[cfg(feature = "web")]
mod web;

pub use games::players::{Board, Move, Player, Position, Refusal};
pub use games::same::{InvalidBoard, OffBoard, SameGame};
pub use library::{Interpreter, ScriptError};

/// The `boardsh` binary's entry point. It is no part of the library's interface.
#[cfg(feature = "native")]
#[doc(hidden)]
pub use cli::main;

/// For `scripts/train.rs`. It is no part of the library's interface either.
#[cfg(feature = "training")]
#[doc(hidden)]
pub use solver::Trainer;
