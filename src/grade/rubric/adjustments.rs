//! What the teacher has decided about one student.

use std::collections::BTreeMap;

#[derive(Clone, Default)]
pub struct Adjustments {
    /// The points that were given by hand, by the name of the item.
    pub points: BTreeMap<String, f64>,
    pub comments: Vec<Comment>,
}

#[derive(Clone, PartialEq)]
pub struct Comment {
    /// It is empty for a comment on the work as a whole.
    pub item: String,
    pub text: String,
}
