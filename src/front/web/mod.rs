//! The page's side of the shell. It runs in a worker, and `src/front/web/page/` has the rest.
//!
//! Requests come as JSON, and what comes of them is posted back. `messages.rs` has their forms,
//! and `shell.rs` serves them.

mod editor;
mod files;
mod host;
mod keeping;
mod messages;
mod opening;
mod places;
mod shell;
mod stage;
mod view;
mod viewport;
