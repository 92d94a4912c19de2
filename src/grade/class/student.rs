//! One row of the marks.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::grade::submission::{
    Content, Entry, MOST_FILES, list_folder, plain_path, without_ending,
};
use crate::system::files;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    pub id: String,
    pub is_late: bool,
    /// The word for the layout of their download. A submission that was named by itself has none.
    pub layout: Option<String>,
    /// Under the names that the student gave them.
    #[serde(skip)]
    pub entries: Vec<Entry>,
    /// What the teacher should know of how these were chosen.
    pub remarks: Vec<String>,
}

impl Student {
    pub fn named(name: &str, id: &str) -> Student {
        Student { name: name.to_owned(), id: id.to_owned(), ..Student::default() }
    }

    /// The name, and the id if that says more.
    pub fn label(&self) -> String {
        let Student { name, id, .. } = self;
        if id.is_empty() || id == name { name.clone() } else { format!("{name} ({id})") }
    }

    /// A submission that was named by itself has its path for a name. This is `ann` for `late/ann.zip`.
    pub fn file_stem(&self) -> String {
        let stem = Path::new(without_ending(&self.name)).file_stem().unwrap_or_default();
        stem.to_string_lossy().into_owned()
    }

    /// Whoever handed in the file or the folder at `path`.
    pub fn at(path: &Path) -> Student {
        let name = path.display().to_string();
        let entries = if path.is_dir() {
            list_folder(path, MOST_FILES).unwrap_or_else(|error| {
                vec![Entry { path: name.clone(), content: Content::Unread(files::reason(&error)) }]
            })
        } else {
            let file_name = path.file_name().unwrap_or_default().to_string_lossy();
            vec![Entry::of_file(plain_path(&file_name).unwrap_or_default(), path)]
        };
        Student { entries, ..Student::named(&name, "") }
    }
}
