//! Which assignment is graded, and where its coordinates start.

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Game {
    /// Same: a program that reads sgIn.txt and writes sgOut.txt
    Same,
    /// The player board: a Board class, or a program that answers commands on standard input
    Players,
}

/// Where a course's coordinates start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Origin {
    #[value(name = "0")]
    Zero,
    #[value(name = "1")]
    One,
    /// A submission keeps to one of them; a PROGRAM never gets 0 or M
    Either,
}

impl Origin {
    /// The lowest coordinate.
    pub(super) fn first(self) -> i64 {
        i64::from(self != Origin::Zero)
    }
}
