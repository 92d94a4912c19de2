//! What `--json` tells a program beyond a command's value.

use crate::games::players::{Position, Refusal, Step};
use crate::games::session::Answer;
use crate::language::value::Value;
use crate::show::outcome::Outcome;

pub fn details(outcome: &Outcome) -> Value {
    let cell = |Position { x, y }| Value::record([("x", x.into()), ("y", y.into())]);
    Value::record(match *outcome {
        Outcome::Started { seed: Some(seed), .. } => vec![("seed", seed.into())],
        Outcome::Touched { game, touch: Some(touch), .. } => {
            vec![
                ("symbol", touch.symbol.as_str().into()),
                ("points", game.points_for(touch).into()),
            ]
        }
        Outcome::Touched { game, cell, touch: None } => match game.symbol(cell) {
            Some(_) => refused("lone-piece", format!("no neighbor of {cell} matches it")),
            None => refused("blank", format!("{cell} is blank")),
        },
        Outcome::Answered(_, Answer::Done(Step::Moved(made)), _) => {
            let captured = made.captured.map_or(Value::Nothing, Value::Int);
            vec![("from", cell(made.from)), ("to", cell(made.to)), ("captured", captured)]
        }
        Outcome::Answered(_, Answer::Found(player) | Answer::Done(Step::Removed(player)), _) => {
            vec![("at", cell(player.position))]
        }
        Outcome::Answered(_, Answer::Refused(refusal), _) => {
            refused(name_of(refusal), refusal.to_string())
        }
        _ => Vec::new(),
    })
}

fn refused(name: &str, reason: String) -> Vec<(&'static str, Value)> {
    vec![("refused", name.into()), ("reason", reason.as_str().into())]
}

fn name_of(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::IdNotPositive => "id-not-positive",
        Refusal::OffBoard(_) => "off-board",
        Refusal::IdTaken(_) => "id-taken",
        Refusal::CellTaken(_) => "cell-taken",
        Refusal::Full => "board-full",
        Refusal::NoSuchPlayer(_) => "no-such-player",
        Refusal::NotInLine(..) => "not-in-line",
    }
}
