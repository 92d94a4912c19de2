//! Opening files, and writing them whole or not at all.

mod destination;
mod disk;
mod finishes;
#[cfg(unix)]
mod pipe;
mod replace;
pub mod reports;
mod state;
pub mod visits;

pub use destination::{Destination, write_whole};
pub use disk::{Disk, open};
pub use replace::stop_writing;
pub use state::{startup_file, state_folder};

pub use crate::run::host::{cannot_write, reason};
