//! What counts towards a total, besides the checks.

use crate::grade::assignment_file::AssignmentFile;
use crate::grade::check::Check;

/// The item by which an adjustment sets one student's penalty, in percent.
pub const LATE_PENALTY: &str = "late-penalty";
/// The item by which an adjustment gives the points for all the checks together.
pub const ALL_CHECKS: &str = "checks";

/// The CSV's own columns, and the keys that may have slipped below `[by-hand]`.
const RESERVED: [&str; 9] =
    ["student", "id", "late", "score", "max_score", "note", "origin", LATE_PENALTY, ALL_CHECKS];

pub struct Rubric {
    /// In percent of a late student's total.
    pub late_penalty: f64,
    /// Whoever fails one of these items gets 0.
    pub zero_without: Vec<String>,
    /// The name of each item that the teacher marks, and the most points for it.
    pub by_hand: Vec<(String, f64)>,
    /// Every check of this year's assignment, also those that this run leaves out.
    pub check_names: Vec<String>,
}

impl Rubric {
    pub fn new(file: &AssignmentFile, checks: &[Check]) -> Result<Rubric, String> {
        let mut check_names: Vec<String> = checks.iter().map(|check| check.name.clone()).collect();
        let mut taken = check_names.clone();
        for name in file.by_hand.keys() {
            if !name.starts_with(char::is_alphanumeric) || name.contains(char::is_control) {
                return Err(format!(
                    "`{name}` under [by-hand] must start with a letter or a digit"
                ));
            }
            if RESERVED.iter().any(|word| is_same_item(word, name)) {
                return Err(format!(
                    "an item under [by-hand] cannot be named `{name}`; other keys stand above that table"
                ));
            }
            if let Some(other) = taken.iter().find(|other| is_same_item(other, name)) {
                return Err(format!("`{name}` under [by-hand] needs another name than `{other}`"));
            }
            taken.push(name.clone());
        }
        if let Some(name) = file.zero_without.iter().find(|name| file.skip.contains(name)) {
            return Err(format!("`{name}` cannot be in both `skip` and `zero-without`"));
        }
        check_names.retain(|name| !file.skip.contains(name));
        Ok(Rubric {
            late_penalty: file.late_penalty.0,
            zero_without: file.zero_without.clone(),
            by_hand: file.by_hand.iter().map(|(name, most)| (name.clone(), most.0)).collect(),
            check_names,
        })
    }
}

/// A spreadsheet capitalizes words, and people type a space in place of a hyphen.
pub fn is_same_item(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.trim().to_lowercase().replace([' ', '_'], "-");
    plain(one) == plain(other)
}
