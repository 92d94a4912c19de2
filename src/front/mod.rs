//! The ways in which a person reaches boardsh: the command line, the prompt, the full screen and the page.

pub mod assist;
#[cfg(feature = "native")]
pub mod cli;
pub mod library;
pub mod pointing;
#[cfg(feature = "native")]
pub mod prompt;
#[cfg(feature = "native")]
pub mod screen;
#[cfg(feature = "web")]
pub mod web;
