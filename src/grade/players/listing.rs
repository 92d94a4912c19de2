//! Compares a listing, laid out in the student's own way, with the players on the board.

use super::conventions::Conventions;
use super::model::Exchange;
use super::reading::Reply;
use crate::games::players::Request;
use crate::games::trees::Order;
use crate::grade::line::Line;

/// What a listing should show.
pub struct Listing<'a> {
    /// Each as its ID, x and y.
    pub players: &'a [[i64; 3]],
    pub order: Order,
    /// Whether the IDs alone are too little.
    pub needs_positions: bool,
}

impl Listing<'_> {
    /// What is wrong with `reply`, which answers the last of `so_far`.
    pub fn complaint(
        &self,
        student: &Conventions,
        so_far: &[Exchange],
        reply: &Reply,
    ) -> Option<&'static str> {
        let Listing { players, order, needs_positions } = *self;
        const DIFFERENT: Option<&str> = Some("got a different answer.");
        let is_right = |found: &[[i64; 3]]| lists_the_same(players, found, order);
        let in_threes =
            |numbers: Vec<i64>| matches!(numbers.as_chunks::<3>(), (found, []) if is_right(found));
        let Some((announced, lines)) = reply.as_listing() else { return DIFFERENT };
        if let Some(count) = announced {
            return if count == players.len() && in_threes(lines.concat()) {
                None
            } else {
                DIFFERENT
            };
        }
        // A line such as "3 players in all" does not spoil a listing that is otherwise right.
        let whole_players =
            lines.iter().filter(|line| line.len().is_multiple_of(3)).flatten().copied().collect();
        let layout = student.layout(order);
        let has_ids_only = layout.is_some_and(|layout| !layout.has_cells());
        if !has_ids_only && (in_threes(lines.concat()) || in_threes(whole_players)) {
            return None;
        }
        let Some(found) = layout.map(|layout| layout.read(&reply.numbers())) else {
            return DIFFERENT;
        };
        // For no players a program may print a message of its own, with numbers of its own.
        let was_inserted = |[id, ..]: &[i64; 3]| {
            so_far.iter().any(|earlier| matches!(earlier.line, Line::Ask(Request::Insert(known, _)) if known == *id))
        };
        let fits = match found {
            _ if players.is_empty() => !found.iter().flatten().any(was_inserted),
            Some(_) if has_ids_only && needs_positions => {
                return Some("lists the IDs without their positions.");
            }
            Some(mut found) if has_ids_only => {
                for player in &mut found {
                    *player = players
                        .iter()
                        .copied()
                        .find(|known| known[0] == player[0])
                        .unwrap_or(*player);
                }
                is_right(&found)
            }
            Some(found) if is_right(&found) => true,
            _ => {
                let regrouped =
                    layout.and_then(|layout| layout.read_grouped(reply.numbers(), players));
                regrouped.is_some_and(|found| is_right(&found))
                    || runs_together(players, order, reply)
            }
        };
        if fits { None } else { DIFFERENT }
    }
}

pub fn lists_the_same(expected: &[[i64; 3]], found: &[[i64; 3]], order: Order) -> bool {
    let sorted = |players: &[[i64; 3]]| {
        let mut players = players.to_vec();
        // Players with the same x may come in any order.
        if order == Order::ByCoordinate && players.is_sorted_by_key(|&[_, x, _]| x) {
            players.sort_by_key(|&[_, x, y]| (x, y));
        }
        players
    };
    sorted(expected) == sorted(found)
}

/// In a table, numbers that are wider than their columns have no space between them. Then the digits
/// of the players must follow one another, with nothing else but a count and row numbers.
fn runs_together(players: &[[i64; 3]], order: Order, reply: &Reply) -> bool {
    let numbers = reply.numbers();
    let largest = players.iter().flatten().max().copied().unwrap_or(0);
    if largest <= 999 || numbers.iter().all(|&number| number <= largest) {
        return false;
    }
    let digits: String = numbers.iter().map(|number| number.abs().to_string()).collect();
    let count = players.len().to_string();
    // Players with the same x may come in any order.
    let may_swap =
        |one: &[i64; 3], other: &[i64; 3]| order == Order::ByCoordinate && one[1] == other[1];
    let mut rest = digits.as_str();
    let mut players_digits = 0;
    for equals in players.chunk_by(may_swap) {
        let mut end = 0;
        for [id, x, y] in equals {
            let written = format!("{id}{x}{y}");
            let Some(start) = rest.find(&written).or(rest.find(&format!("{x}{y}{id}"))) else {
                return false;
            };
            end = end.max(start + written.len());
            players_digits += written.len();
        }
        rest = &rest[end..];
    }
    let extra_digits = digits.len().saturating_sub(players_digits);
    let row_numbers: usize = (1..=players.len()).map(|row| row.to_string().len()).sum();
    [0, count.len(), row_numbers, row_numbers + count.len()].contains(&extra_digits)
}
