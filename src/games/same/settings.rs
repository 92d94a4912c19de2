//! The choices that are made when a game starts.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Nothing falls, and neighbors reach across gaps.
    Linked,
    /// Pieces fall, and an empty column closes to the left.
    Classic,
}

impl Rules {
    pub const ALL: [Rules; 2] = [Rules::Linked, Rules::Classic];

    pub fn name(self) -> &'static str {
        match self {
            Rules::Linked => "linked",
            Rules::Classic => "classic",
        }
    }

    pub fn default_scoring(self) -> Scoring {
        match self {
            Rules::Linked => Scoring::Count,
            Rules::Classic => Scoring::Standard,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Count,
    Standard,
    Square1,
    Square2,
}

impl Scoring {
    pub const ALL: [Scoring; 4] =
        [Scoring::Count, Scoring::Standard, Scoring::Square1, Scoring::Square2];

    pub fn name(self) -> &'static str {
        match self {
            Scoring::Count => "count",
            Scoring::Standard => "standard",
            Scoring::Square1 => "square1",
            Scoring::Square2 => "square2",
        }
    }

    /// What a group of `size` pieces scores.
    pub fn points(self, size: usize) -> i64 {
        let size = size as i64;
        match self {
            Scoring::Count => size,
            Scoring::Square1 => (size - 1).pow(2),
            Scoring::Standard | Scoring::Square2 => (size - 2).pow(2),
        }
    }

    /// What emptying the board adds.
    pub fn clearing_bonus(self) -> i64 {
        if self == Scoring::Standard { 1000 } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub colors: usize,
    pub rules: Rules,
    pub scoring: Scoring,
}

impl Default for Settings {
    /// The game as the assignment defines it.
    fn default() -> Self {
        Settings { colors: 3, rules: Rules::Linked, scoring: Scoring::Count }
    }
}
