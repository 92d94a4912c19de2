//! A game ID of Simon Tatham's Same Game: `5x5c3s2:2,1,2,...`.

use super::Imported;
use crate::base::diagnostic::{Cause, Diagnostic, counted, excerpt};
use crate::games::same::{Grid, Scoring, Symbol};
use crate::language::syntax::{check_shape, game_id};

pub fn read_game_id(text: &str) -> Result<Imported, Diagnostic> {
    let parsed = game_id::settings(text.trim())
        .ok()
        .and_then(|(rest, settings)| Some((rest.strip_prefix(':')?, settings)));
    let Some((cells, (width, height, colors, scoring))) = parsed else {
        let error = Cause::Board
            .error("this is a random seed, from which only that game can make the board");
        return Err(error.help("copy the game ID, which has a `:`, from its Specific menu"));
    };
    let height = height.unwrap_or(width);
    let shape = check_shape(height.into(), width.into())?;
    let colors = colors.unwrap_or(3) as usize;
    if !(2..=Symbol::COUNT).contains(&colors) {
        return Err(Cause::Board.error(format!(
            "expected 2 to {} colors in the game ID, found {colors}",
            Symbol::COUNT
        )));
    }
    let scoring = match scoring {
        Some(1) => Scoring::Square1,
        Some(2) | None => Scoring::Square2,
        Some(other) => {
            return Err(Cause::Board
                .error(format!("expected the scoring s1 or s2 in the game ID, found s{other}")));
        }
    };
    let symbol = |(cell, place): (&str, usize)| match cell.trim().parse::<usize>() {
        Ok(color) if (1..=colors).contains(&color) => Ok(Symbol::nth(color - 1)),
        Ok(0) => Err(Cause::Board
            .error(format!("cell {place} of the game ID is a hole, and a board must be full"))),
        _ => Err(Cause::Board.error(format!(
            "expected a color from 1 to {colors} in cell {place} of the game ID, found `{}`",
            excerpt(cell)
        ))),
    };
    let symbols: Vec<Symbol> = cells.split(',').zip(1..).map(symbol).collect::<Result<_, _>>()?;
    if symbols.len() != shape.area() {
        let expected = counted(shape.area(), "cell");
        return Err(Cause::Board.error(format!(
            "expected {expected} in a {width}x{height} game ID, found {}",
            symbols.len()
        )));
    }
    Ok(Imported::board(Grid { shape, symbols }, colors, Some(scoring)))
}
