//! Reads a download, and decides which of its folders holds the students.

use std::path::Path;

use super::folders;
use super::item::{Item, Unread};
use super::layout::Layout;
use super::student::Student;
use crate::grade::submission::{Budget, Entry, list_archive, list_folder};
use crate::system::files;

const MOST_FILES: usize = 200_000;
const MOST_MIB: u64 = 8192;

pub struct Class {
    pub layout: Layout,
    /// In order of name.
    pub students: Vec<Student>,
    /// What belongs to no student.
    pub unread: Vec<Unread>,
}

/// Everything in a download, which is a folder or an archive. An archive is unpacked into `scratch`.
pub fn list(download: &Path, scratch: &Path) -> Result<Vec<Entry>, String> {
    let entries = if download.is_dir() {
        list_folder(download, MOST_FILES)
    } else {
        list_archive(download, Budget::new(MOST_FILES, MOST_MIB), scratch)
    };
    entries.map_err(|error| files::reason(&error))
}

impl Class {
    /// Without a `layout`, takes the one that the whole download fits. The error says why there is
    /// none, and how to go on.
    pub fn of(entries: Vec<Entry>, layout: Option<Layout>) -> Result<Class, String> {
        let mut unread = Vec::new();
        let items = unwrapped(Item::group(entries, ""), &mut unread);
        let is_chosen = layout.is_some();
        let layout = layout.map_or_else(|| Layout::that_fits(&items), Ok)?;
        let (items, misfits): (Vec<Item>, Vec<Item>) =
            items.into_iter().partition(|item| layout.has_owner_for(item));
        unread.extend(misfits.iter().map(Item::as_unread));

        let mut students = layout.students(&items);
        students.iter_mut().for_each(|student| student.layout = Some(layout.word()));
        students.sort_by(|one, other| (&one.name, &one.id).cmp(&(&other.name, &other.id)));
        match &students[..] {
            [] if is_chosen => Err(format!("nothing in it is named as {layout} would have it")),
            [] => Err("it holds no submission".to_owned()),
            [only] if !is_chosen => Err(format!(
                "read as {layout}, it has a single student, `{}`; if that is right, add --layout {}, \
                 and if not, name another layout",
                only.name,
                layout.word()
            )),
            _ => Ok(Class { layout, students, unread }),
        }
    }
}

/// A class is often wrapped in a folder or two, perhaps with a README beside them. Gives the items
/// inside the wrapping, and adds what lies beside it to `unread`.
fn unwrapped(mut items: Vec<Item>, unread: &mut Vec<Unread>) -> Vec<Item> {
    loop {
        let (folders, others): (Vec<&Item>, Vec<&Item>) =
            items.iter().filter(|item| !item.is_nobodys()).partition(|item| item.is_folder());
        let [wrapper] = folders[..] else { return items };
        let inside = wrapper.items_inside();
        let is_from_site = |items: &[Item]| Layout::SITES.iter().any(|site| site.names_any(items));
        // Beside a folder of students, a PDF is the teacher's. Beside one student's, it is another's.
        let is_wrapper = if is_from_site(&items) || others.iter().any(|item| item.may_hold_code()) {
            false
        } else if others.is_empty() {
            is_from_site(&inside) || !folders::is_one_program(&inside)
        } else {
            is_from_site(&inside)
        };
        if !is_wrapper {
            return items;
        }
        unread.extend(items.iter().filter(|item| item.name != wrapper.name).map(Item::as_unread));
        items = inside;
    }
}
