//! Which assignment is graded, and where its coordinates start.

use toml::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Game {
    /// Same: a program that reads sgIn.txt and writes sgOut.txt
    Same,
    /// The player board: a Board class, or a program that answers commands on standard input
    Players,
}

/// Where a course's coordinates start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(try_from = "Value")]
pub enum Origin {
    #[value(name = "0")]
    Zero,
    #[value(name = "1")]
    One,
    /// A program may use either, if it keeps to it
    Either,
}

impl Origin {
    /// The lowest coordinate.
    pub(super) fn first(self) -> i64 {
        i64::from(self != Origin::Zero)
    }
}

impl TryFrom<Value> for Origin {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Origin, Self::Error> {
        match (value.as_integer(), value.as_str()) {
            (Some(0), _) | (_, Some("0")) => Ok(Origin::Zero),
            (Some(1), _) | (_, Some("1")) => Ok(Origin::One),
            (_, Some("either")) => Ok(Origin::Either),
            _ => Err("`origin` takes 0, 1 or \"either\""),
        }
    }
}
