//! Where boardsh's own files are.

use std::path::PathBuf;

use etcetera::BaseStrategy;

/// Where boardsh keeps what lasts from one visit to the next.
pub fn state_folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("boardsh"))
}

/// The script that the prompt runs when it opens.
pub fn startup_file() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.config_dir().join("boardsh").join("startup.board"))
}
