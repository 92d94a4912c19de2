//! The lessons that are built into the binary, and what a learner has made of them.

pub struct BuiltInLesson {
    pub name: &'static str,
    pub script: &'static str,
}

/// How a learner has fared with a lesson's goals and questions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub tasks: usize,
    /// The tasks that were done without a mistake, a hint or the answer.
    pub unaided: usize,
    /// The tasks whose answer was asked for.
    pub shown: usize,
}

/// A lesson that was taken to its end.
#[derive(Clone, Debug)]
pub struct Finish {
    pub lesson: String,
    pub date: String,
    pub tally: Tally,
}

/// A lesson's title is the comment on its first line.
pub fn title_of(script: &str) -> Option<&str> {
    let comment = script.trim_start().lines().next()?.strip_prefix(';')?;
    Some(comment.trim_matches([';', ' ', '\t'])).filter(|title| !title.is_empty())
}

impl BuiltInLesson {
    pub fn title(&self) -> &'static str {
        title_of(self.script).unwrap_or(self.name)
    }

    pub fn is_among(&self, finishes: &[Finish]) -> bool {
        finishes.iter().any(|finish| finish.lesson == self.name)
    }

    /// The first unfinished lesson that follows `after`, wrapping around. If all are done, practice.
    pub fn next(after: Option<&str>, finishes: &[Finish]) -> &'static BuiltInLesson {
        let place = LESSONS.iter().position(|lesson| Some(lesson.name) == after);
        let (earlier, later) = LESSONS.split_at(place.unwrap_or(0));
        let is_open = |lesson: &&BuiltInLesson| {
            !lesson.is_among(finishes) && Some(lesson.name) != after && lesson.name != PRACTICE.name
        };
        later.iter().chain(earlier).find(is_open).unwrap_or(&PRACTICE)
    }
}

macro_rules! lesson {
    ($name:literal) => {
        BuiltInLesson { name: $name, script: include_str!(concat!($name, ".board")) }
    };
}

const PRACTICE: BuiltInLesson = lesson!("practice");

/// The lessons are in the order in which to take them. Scripts may name one by its number, so a
/// new lesson must not be put between the others.
pub static LESSONS: [BuiltInLesson; 15] = [
    lesson!("first-steps"),
    lesson!("gaps"),
    lesson!("dancing-links"),
    lesson!("player-board"),
    lesson!("rotations"),
    lesson!("strategy"),
    lesson!("balance"),
    lesson!("removing"),
    lesson!("red-black"),
    lesson!("find-the-bug"),
    PRACTICE,
    lesson!("lab-splice"),
    lesson!("lab-touch"),
    lesson!("lab-rotation"),
    lesson!("lab-avl"),
];
