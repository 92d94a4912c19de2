//! The situations that a line puts a game of Same in.

use std::collections::HashSet;

use super::recipes;
use crate::games::Reversible;
use crate::games::same::{Cell, SameGame, Shape, Side};
use crate::grade::recipe::{Situation, situations, those_that_hold};

situations! {
    recipes::GROUP => PAIR, LARGER_GROUP;
    recipes::LONE_PIECE => LONE_PIECE;
    recipes::BLANK => BLANK;
    recipes::DIAGONAL => EQUAL_ON_DIAGONAL;
    recipes::GAP_IN_ROW => GAP_IN_ROW;
    recipes::GAP_IN_COLUMN => GAP_IN_COLUMN;
    recipes::RING => RING;
    recipes::EDGES => EDGE;
    recipes::ONE_ROW => ONE_ROW;
    recipes::ONE_COLUMN => ONE_COLUMN;
    recipes::WIDE_BOARD => NOT_SQUARE, ROW_UNLIKE_COLUMN;
    recipes::NOTHING_FALLS => DISPLAY, BLANKS, TOUCH_AMONG_BLANKS;
    recipes::SCORE_ADDS_UP => SCORE, SCORE_OF_TWO;
    recipes::COMMENTS => COMMENT;
    recipes::EXIT => AFTER_EXIT;
    recipes::LETTER_CASE => OTHER_LETTERS;
    recipes::ROW_COUNT => TOO_FEW_ROWS, TOO_MANY_ROWS;
    recipes::SYMBOL_COUNT => SHORT_ROW, LONG_ROW;
}

pub fn of_shape(Shape { rows, cols }: Shape) -> Vec<Situation> {
    those_that_hold(&[(rows != cols, NOT_SQUARE), (rows == 1, ONE_ROW), (cols == 1, ONE_COLUMN)])
}

/// Touches a cell, and says what that involved.
pub fn touch(game: &mut SameGame, cell: Cell) -> Vec<Situation> {
    let has_blanks = game.left() < game.shape().area();
    let mut situations = those_that_hold(&[
        (cell.row != cell.col, ROW_UNLIKE_COLUMN),
        (has_blanks, TOUCH_AMONG_BLANKS),
    ]);
    if game.symbol(cell).is_none() {
        situations.push(BLANK);
        return situations;
    }
    let Some(played) = game.play(cell) else {
        situations.extend(of_group(game, &HashSet::from([cell]), cell));
        return situations;
    };
    let group: HashSet<Cell> = game.removed_by(played).collect();
    // The links that the group had are gone once it is removed, so it is put back for a moment.
    game.take_back(played);
    situations.extend(of_group(game, &group, cell));
    game.replay(played);
    situations
}

fn of_group(game: &SameGame, group: &HashSet<Cell>, touched: Cell) -> Vec<Situation> {
    let shape = game.shape();
    let links = || {
        group.iter().flat_map(|&cell| Side::ALL.map(|side| (cell, side, game.neighbor(cell, side))))
    };
    let has_gap = |sides: [Side; 2]| {
        links().any(|(cell, side, next)| sides.contains(&side) && next != shape.beside(cell, side))
    };
    let inner_links =
        links().filter(|(_, _, next)| next.is_some_and(|next| group.contains(&next))).count() / 2;
    let corners = [
        (Side::Up, Side::Left),
        (Side::Up, Side::Right),
        (Side::Down, Side::Left),
        (Side::Down, Side::Right),
    ];
    let mut diagonals = group
        .iter()
        .flat_map(|&cell| corners.map(|(one, other)| shape.beside(shape.beside(cell, one)?, other)))
        .flatten();
    those_that_hold(&[
        (group.len() == 1, LONE_PIECE),
        (group.len() == 2, PAIR),
        (group.len() > 2, LARGER_GROUP),
        (links().any(|(_, _, next)| next.is_none()), EDGE),
        (
            diagonals
                .any(|cell| !group.contains(&cell) && game.symbol(cell) == game.symbol(touched)),
            EQUAL_ON_DIAGONAL,
        ),
        (inner_links >= group.len(), RING),
        (has_gap([Side::Left, Side::Right]), GAP_IN_ROW),
        (has_gap([Side::Up, Side::Down]), GAP_IN_COLUMN),
    ])
}
