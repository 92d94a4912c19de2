//! The page's files: those that were dropped in, and those that were written, which also download.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use serde_json::Value as Json;

use super::messages::{Reply, StoredFinish, post};
use crate::base::diagnostic::{Cause, Diagnostic, excerpt};
use crate::base::memory;
use crate::run::host::{Files, Guard};
use crate::teach::{Finish, LESSONS, Tally};

/// The name under which the editor's script is run.
pub const SCRIPT: &str = "script.board";
/// A loop that writes would otherwise bury the user in downloads.
const MOST_DOWNLOADS: usize = 50;

/// There are no folders, so a path counts by its last part.
#[derive(Default)]
pub struct PageFiles {
    contents: RefCell<BTreeMap<String, Rc<[u8]>>>,
    finishes: RefCell<Vec<Finish>>,
    /// The title of the lesson that was last run as the editor's script.
    title: RefCell<String>,
    /// The current request's date, and the number of downloads that it has made.
    request: RefCell<(String, usize)>,
}

impl PageFiles {
    pub fn add(&self, name: &str, contents: &[u8]) {
        self.contents.borrow_mut().insert(name.to_owned(), contents.into());
    }

    pub fn set_date(&self, today: &str) {
        self.request.replace((today.to_owned(), 0));
    }

    pub fn set_title(&self, title: &str) {
        // A built-in lesson must not count as finished because another has its name for a title.
        let is_taken = LESSONS.iter().any(|lesson| lesson.name == title);
        self.title.replace(if is_taken { format!("{title} (a script)") } else { excerpt(title) });
    }

    pub fn restore_finishes(&self, stored: Vec<Json>) {
        let finish = |entry: Json| {
            let (lesson, date, tasks, unaided, shown): StoredFinish =
                serde_json::from_value(entry).ok()?;
            Some(Finish { lesson, date, tally: Tally { tasks, unaided, shown } })
        };
        self.finishes.replace(stored.into_iter().filter_map(finish).collect());
    }
}

impl Files for PageFiles {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let contents = self.contents.borrow().get(&name_of(path)).cloned();
        let missing = || io::Error::other("no such file has been dropped on the page");
        Ok(Box::new(Cursor::new(contents.ok_or_else(missing)?)))
    }

    fn write(&self, path: &Path, contents: &[u8], guard: Guard) -> Result<(), Diagnostic> {
        if self.exists(path) {
            guard(path)?;
        }
        let (_, downloads) = &mut *self.request.borrow_mut();
        if *downloads == MOST_DOWNLOADS {
            return Err(
                Cause::Limit.error(format!("one entry is limited to {MOST_DOWNLOADS} downloads"))
            );
        }
        *downloads += 1;
        memory::claim(6 * contents.len())?;
        self.add(&name_of(path), contents);
        post(Reply::Download { name: &name_of(path), text: &String::from_utf8_lossy(contents) });
        Ok(())
    }

    fn exists(&self, path: &Path) -> bool {
        self.contents.borrow().contains_key(&name_of(path))
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.exists(path).then(|| name_of(path).into())
    }

    fn is_same_file(&self, one: &Path, other: &Path) -> bool {
        self.exists(one) && name_of(one) == name_of(other)
    }

    fn names_in(&self, _: &Path, start: &str) -> Vec<String> {
        self.contents.borrow().keys().filter(|name| name.starts_with(start)).cloned().collect()
    }

    fn finishes(&self) -> Vec<Finish> {
        self.finishes.borrow().clone()
    }

    fn note_finish(&self, lesson: &str, tally: Tally) -> io::Result<()> {
        let title = self.title.borrow();
        let lesson =
            if name_of(Path::new(lesson)) == SCRIPT && !title.is_empty() { &title } else { lesson };
        let date = self.request.borrow().0.clone();
        let entry = (lesson.to_owned(), date.clone(), tally.tasks, tally.unaided, tally.shown);
        post(Reply::Finished { entry });
        self.finishes.borrow_mut().push(Finish { lesson: lesson.to_owned(), date, tally });
        Ok(())
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
