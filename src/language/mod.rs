//! The scripting language: how it is written, and the values that it computes with.

pub mod syntax;
pub mod value;
