//! The lessons that are built into the binary, and what a learner has made of them.

pub struct Lesson {
    pub name: &'static str,
    pub script: &'static str,
}

/// How a learner has fared with a lesson's goals and questions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub tasks: usize,
    /// Those done without a mistake, a hint or the answer.
    pub unaided: usize,
    /// Those whose answer was asked for.
    pub shown: usize,
}

/// A lesson that was taken to its end.
#[derive(Clone, Debug)]
pub struct Finish {
    pub lesson: String,
    pub date: String,
    pub tally: Tally,
}

impl Lesson {
    /// The comment on the first line.
    pub fn title(&self) -> &'static str {
        self.script.lines().next().unwrap_or("").trim_start_matches([';', ' '])
    }

    pub fn is_among(&self, finishes: &[Finish]) -> bool {
        finishes.iter().any(|finish| finish.lesson == self.name)
    }

    /// The first that is not finished, from `after` on and round again. Practice comes last.
    pub fn next(after: Option<&str>, finishes: &[Finish]) -> &'static Lesson {
        let [lessons @ .., practice] = &LESSONS;
        let place = lessons.iter().position(|lesson| Some(lesson.name) == after);
        let (earlier, later) = lessons.split_at(place.unwrap_or(0));
        let is_open = |lesson: &&Lesson| !lesson.is_among(finishes) && Some(lesson.name) != after;
        later.iter().chain(earlier).find(is_open).unwrap_or(practice)
    }
}

macro_rules! lesson {
    ($name:literal) => {
        Lesson {
            name: $name,
            script: include_str!(concat!("../../scripts/lessons/", $name, ".board")),
        }
    };
}

/// In the order in which to take them. Scripts may name one by its number, so new ones go after.
pub static LESSONS: [Lesson; 11] = [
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
    lesson!("practice"),
];
