//! The ways in which a download can say whose each file is.

use std::fmt;
use std::path::Path;

use super::item::Item;
use super::{Student, attempts, canvas, folders, moodle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Layout {
    /// name_USER_ATTACHMENT_file
    Canvas,
    /// Full Name_ID_assignsubmission_file
    Moodle,
    /// Title_user_attempt_DATE_file
    Blackboard,
    /// USER-NUMBER - Full Name - DATE - file
    Brightspace,
    /// A folder, an archive or a file for each student
    Folders,
}

impl Layout {
    /// Canvas comes last, since a name from another site may hold two numbers as well.
    pub const SITES: [Layout; 4] =
        [Layout::Moodle, Layout::Blackboard, Layout::Brightspace, Layout::Canvas];

    /// The layout that all of `items` fit. The error names the option that settles a doubt.
    pub fn that_fits(items: &[Item]) -> Result<Layout, String> {
        let Some(site) = Layout::SITES.into_iter().find(|site| site.names_any(items)) else {
            let doubt = items.iter().find_map(download_inside).or_else(|| folders::doubt(items));
            return doubt.map_or(Ok(Layout::Folders), Err);
        };
        let is_misfit =
            |item: &&Item| !item.is_nobodys() && item.may_hold_code() && !site.has_owner_for(item);
        let doubt = match items.iter().find(is_misfit) {
            Some(misfit) => format!("`{}` is not", misfit.name),
            None if site == Layout::Canvas && canvas::has_one_name(items) => {
                "all have one name".to_owned()
            }
            None => return Ok(site),
        };
        Err(format!(
            "its files are named like {site}, but {doubt}; add --layout {} if it is one, \
             or --layout folders if each file or folder is one student's",
            site.word()
        ))
    }

    /// Whether this site could have named some of `items`.
    pub fn names_any(self, items: &[Item]) -> bool {
        let is_possible = self != Layout::Canvas || canvas::is_possible(items);
        is_possible && items.iter().any(|item| self.has_owner_for(item))
    }

    pub fn has_owner_for(self, item: &Item) -> bool {
        match self {
            _ if item.name.starts_with('.') => false,
            Layout::Canvas => canvas::fits(&item.name),
            Layout::Moodle => moodle::fits(&item.name),
            Layout::Blackboard => attempts::fits_blackboard(&item.name),
            Layout::Brightspace => attempts::fits_brightspace(&item.name),
            Layout::Folders => !item.is_nobodys(),
        }
    }

    pub fn students(self, items: &[Item]) -> Vec<Student> {
        match self {
            Layout::Canvas => canvas::students(items),
            Layout::Moodle => moodle::students(items),
            Layout::Blackboard => attempts::students_of_blackboard(items),
            Layout::Brightspace => attempts::students_of_brightspace(items),
            Layout::Folders => folders::students(items),
        }
    }

    /// A SUBMISSION as it would be read in a download of this layout, if its name fits.
    pub fn student_of(self, submission: &Student) -> Option<Student> {
        let path = Path::new(&submission.name);
        let name = path.file_name()?.to_string_lossy();
        let mut entries = submission.entries.clone();
        if path.is_dir() {
            entries.iter_mut().for_each(|entry| entry.path = format!("{name}/{}", entry.path));
        }
        let mut items = Item::group(entries, "");
        items.retain(|item| self.has_owner_for(item));
        self.students(&items).pop()
    }

    /// Whether this site has given the student an id by which it takes a mark back.
    pub fn knows(self, student: &Student) -> bool {
        // In an anonymous download from Canvas, the id is a token for that download alone.
        let is_anonymous = student.name == format!("anon_{}", student.id);
        Layout::of(student) == Some(self) && !student.id.is_empty() && !is_anonymous
    }

    /// The layout of the download that the student came from.
    pub fn of(student: &Student) -> Option<Layout> {
        clap::ValueEnum::from_str(student.layout.as_ref()?, false).ok()
    }

    /// As it is written after `--layout`.
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// Says so if an item is no student's, but a site's whole download, such as that of one section.
fn download_inside(item: &Item) -> Option<String> {
    let inside = item.names_inside();
    let has_students = |site: &Layout| site.names_any(&inside) && site.students(&inside).len() > 1;
    let site = Layout::SITES.into_iter().find(has_students)?;
    Some(format!(
        "`{}` is itself {site}; give it to --class by itself, or add --layout folders if it is one student's",
        item.name
    ))
}

impl fmt::Display for Layout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Layout::Folders => write!(out, "a folder or a file for each student"),
            site => write!(out, "a download from {site:?}"),
        }
    }
}
