//! One student's total, and how it comes about.

use super::adjustments::{Adjustments, Comment};
use super::terms::{ALL_CHECKS, LATE_PENALTY, Rubric};
use crate::grade::marks::{Grade, Mark};

/// A check, or something that the teacher marks by hand.
#[derive(Clone)]
pub struct Item {
    pub name: String,
    /// `None` is a mark that is still to be given, which 0 is not.
    pub points: Option<f64>,
    pub most: f64,
    /// Whether the teacher gave the points.
    pub is_adjusted: bool,
    is_hidden: bool,
    /// Whether failing it makes the total 0.
    is_required: bool,
    has_failed: bool,
}

#[derive(Clone)]
pub struct Score {
    pub checks: Vec<Item>,
    /// The teacher's mark for all the checks together, which then counts in place of theirs.
    pub all_checks: Option<Item>,
    pub by_hand: Vec<Item>,
    pub comments: Vec<Comment>,
    /// In percent. It is 0 for a student who was on time.
    late_penalty: f64,
}

impl Item {
    fn by_hand(name: &str, most: f64, rubric: &Rubric, adjustments: &Adjustments) -> Item {
        let points = adjustments.points.get(name).copied();
        Item {
            name: name.to_owned(),
            points,
            most,
            is_adjusted: points.is_some(),
            is_hidden: false,
            is_required: rubric.zero_without.iter().any(|required| required == name),
            has_failed: points == Some(0.0) && most > 0.0,
        }
    }
}

impl Score {
    pub fn new(grade: &Grade, is_late: bool, rubric: &Rubric, adjustments: &Adjustments) -> Score {
        let by_hand = |name: &str, most: f64| Item::by_hand(name, most, rubric, adjustments);
        let of_mark = |mark: &Mark| {
            let mut item = by_hand(&mark.check.name, mark.check.points);
            item.is_hidden = mark.check.is_hidden;
            if !item.is_adjusted && grade.is_given(mark) {
                item.points = Some(grade.points(mark));
                item.has_failed = !grade.has_passed(mark);
            }
            item
        };
        let checks: Vec<Item> = grade.marks.iter().map(of_mark).collect();
        let mut all_checks = by_hand(ALL_CHECKS, sum(checks.iter().map(|check| check.most)));
        all_checks.is_required = checks.iter().any(|check| check.is_required);
        let usual_penalty = if is_late { rubric.late_penalty } else { 0.0 };
        Score {
            checks,
            all_checks: all_checks.is_adjusted.then_some(all_checks),
            by_hand: rubric.by_hand.iter().map(|(name, most)| by_hand(name, *most)).collect(),
            comments: adjustments.comments.clone(),
            late_penalty: adjustments.points.get(LATE_PENALTY).copied().unwrap_or(usual_penalty),
        }
    }

    /// The score as its student may see it, in which nothing tells of a hidden check.
    pub fn without_hidden(&self) -> Score {
        let mut score = self.clone();
        for hidden in score.checks.extract_if(.., |check| check.is_hidden) {
            for comment in score.comments.iter_mut().filter(|comment| comment.item == hidden.name) {
                comment.item.clear();
            }
        }
        score
    }

    /// It is `None` for as long as a mark that could change it is still to be given.
    pub fn total(&self) -> Option<f64> {
        self.lacking().is_empty().then(|| self.so_far())
    }

    /// The total of the marks that have been given.
    pub fn so_far(&self) -> f64 {
        if self.failed_requirement().is_some() {
            return 0.0;
        }
        rounded(self.earned() * (100.0 - self.late_penalty) / 100.0)
    }

    pub fn most(&self) -> f64 {
        sum(self.counted().map(|item| item.most))
    }

    /// What the total is waiting for: `the checks`, and each by-hand item by its name.
    pub fn lacking(&self) -> Vec<&str> {
        let mut names = Vec::new();
        if self.failed_requirement().is_none() {
            if self.lacks_a_check() {
                names.push("the checks");
            }
            let unmarked = self.by_hand.iter().filter(|item| item.points.is_none());
            names.extend(unmarked.map(|item| item.name.as_str()));
        }
        names
    }

    pub fn lacks_a_check(&self) -> bool {
        self.all_checks.is_none() && self.checks.iter().any(|check| check.points.is_none())
    }

    /// A sentence for each way in which the total is not just the sum of the checks' own points.
    pub fn explanation(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        let overridden = self.checks.iter().chain(&self.all_checks).filter(|item| item.is_adjusted);
        for item in overridden {
            sentences.push(format!("The points for `{}` were set by hand.", item.name));
        }
        if let Some(item) = self.failed_requirement() {
            sentences.push(format!("The total is 0, since `{}` has to be passed.", item.name));
            return sentences;
        }
        if self.late_penalty > 0.0 && self.earned() > 0.0 {
            let (penalty, earned) = (self.late_penalty, self.earned());
            sentences.push(format!("For lateness, {penalty}% of {earned} is taken off."));
        }
        for item in self.by_hand.iter().filter(|item| item.points.is_none()) {
            sentences.push(format!("`{}` is still to be marked.", item.name));
        }
        sentences
    }

    fn counted(&self) -> impl Iterator<Item = &Item> {
        let checks = self.all_checks.as_ref().map_or(&self.checks[..], std::slice::from_ref);
        checks.iter().chain(&self.by_hand)
    }

    fn earned(&self) -> f64 {
        sum(self.counted().filter_map(|item| item.points))
    }

    fn failed_requirement(&self) -> Option<&Item> {
        self.counted().find(|item| item.is_required && item.has_failed)
    }
}

/// It starts from 0, since Rust's own sum of no numbers is -0.
fn sum(points: impl Iterator<Item = f64>) -> f64 {
    rounded(points.fold(0.0, |sum, points| sum + points))
}

/// Tenths do not add up exactly in binary.
fn rounded(points: f64) -> f64 {
    (points * 1e6).round() / 1e6
}
