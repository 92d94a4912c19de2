//! boardsh plays, scripts, teaches and grades two data-structures games.
//!
//! The library offers the [`Interpreter`] and the two games by themselves:
//! [`SameGame`], whose pieces relink as their neighbors vanish, and the sparse player [`Board`].
//! `docs/architecture.md` has a map of the rest.

#![warn(missing_docs)]
#![deny(unsafe_code)]
// The front ends use parts of the core that the library alone does not.
#![cfg_attr(not(feature = "native"), allow(dead_code, unused_imports))]

mod base;
mod data;
mod front;
#[cfg(fuzzing)]
#[doc(hidden)]
#[path = "../tests/fuzz/hooks.rs"]
pub mod fuzzing;
mod games;
#[cfg(feature = "native")]
mod grade;
mod language;
mod run;
mod show;
mod solver;
mod system;
mod teach;

pub use front::library::{Interpreter, ScriptError};
pub use games::players::{Board, Move, Player, Position, Refusal};
pub use games::same::{InvalidBoard, OffBoard, SameGame};

/// The `boardsh` binary's entry point. It is no part of the library's interface.
#[cfg(feature = "native")]
#[doc(hidden)]
pub use front::cli::main;

/// For `scripts/train.rs`. It is no part of the library's interface either.
#[cfg(feature = "training")]
#[doc(hidden)]
pub use solver::Trainer;
