//! The lessons that are built into the binary.

pub struct Lesson {
    pub name: &'static str,
    pub script: &'static str,
}

impl Lesson {
    /// The comment on the first line.
    pub fn title(&self) -> &'static str {
        self.script.lines().next().unwrap_or("").trim_start_matches([';', ' '])
    }
}

/// In the order in which to take them.
pub const LESSONS: [Lesson; 6] = [
    Lesson { name: "first-steps", script: include_str!("../../scripts/lessons/first-steps.board") },
    Lesson { name: "gaps", script: include_str!("../../scripts/lessons/gaps.board") },
    Lesson {
        name: "dancing-links",
        script: include_str!("../../scripts/lessons/dancing-links.board"),
    },
    Lesson {
        name: "player-board",
        script: include_str!("../../scripts/lessons/player-board.board"),
    },
    Lesson { name: "rotations", script: include_str!("../../scripts/lessons/rotations.board") },
    Lesson { name: "strategy", script: include_str!("../../scripts/lessons/strategy.board") },
];
