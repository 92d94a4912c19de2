//! From what a student handed in to programs that can be run.

mod archive;
mod arguments;
mod binding;
mod builder;
mod cache;
mod calls;
mod cpp;
mod dependencies;
mod document;
mod documents;
mod entry;
mod java;
mod language;
mod outline;
mod piece;
mod python;
mod setup;
mod sources;
mod structure;
mod versions;
mod workshop;

pub use archive::{Budget, is_archive, is_debris, plain_path, without_ending};
pub use builder::Builder;
pub use document::is_report;
pub use documents::documents;
pub use entry::{Content, Entry, MOST_FILES, list_archive, list_folder};
pub use language::{Language, is_header};
pub use setup::Errand;
pub use sources::{Source, gather};
