//! The player board as text.

use std::collections::HashMap;

use super::{Screen, Style, Text};
use crate::games::players::{Board, Player, Position, Request, Step};
use crate::games::session::Answer;
use crate::games::trees::Order;
use crate::teach::scene::{MOST_LINES, PlayerScene, SMALL_BOARD, lines_to_draw};

pub fn answer(answer: Answer, text: &mut Text) {
    match answer {
        Answer::Refused(_) => text.styled(Style::Bad, "false"),
        Answer::Found(_) | Answer::Done(_) => text.styled(Style::Good, "true"),
    };
    answer_in_words(answer, text.push(": "));
    text.push("\n");
}

/// What was done, or why it was refused.
#[inline]
pub fn answer_in_words(answer: Answer, text: &mut Text) {
    match answer {
        Answer::Refused(refusal) => write!(text, "{refusal}"),
        Answer::Found(player) => {
            named(player.id, text).push(" is at ").position(player.position);
        }
        Answer::Done(Step::Inserted(player)) => {
            named(player.id, text).push(" inserted at ").position(player.position);
        }
        Answer::Done(Step::Removed(player)) => {
            named(player.id, text).push(" removed from ").position(player.position);
        }
        Answer::Done(Step::Moved(made)) => {
            named(made.id, text).push(" moved from ").position(made.from);
            text.push(" to ").position(made.to);
            if let Some(loser) = made.captured {
                text.push(" and removed player ").number(loser);
            }
        }
    }
}

fn named(id: i64, text: &mut Text) -> &mut Text {
    text.push("player ").number(id)
}

/// The command that makes a request.
pub fn command(request: Request, separator: &str) -> String {
    request.to_string().replace(' ', separator)
}

pub fn in_order(board: &Board, order: Order) -> Box<dyn Iterator<Item = Player> + '_> {
    match order {
        Order::ById => Box::new(board.by_id()),
        Order::ByCoordinate => Box::new(board.by_coordinate()),
    }
}

pub fn listing(board: &Board, order: Order, text: &mut Text) {
    text.push("Players: ").number(board.count()).push("\n");
    in_order(board, order).for_each(|listed| player(listed, text));
}

pub fn player(player: Player, text: &mut Text) {
    text.number(player.id).push(" ").position(player.position).push("\n");
}

pub fn display(board: &Board, text: &mut Text) {
    let size = board.size();
    write!(text, "Board: {size} x {size}");
    match lines_to_draw(board) {
        None => writeln!(
            text,
            ", with over {MOST_LINES} occupied rows or columns; `printbyid` lists the players"
        ),
        Some((xs, _)) if xs.is_empty() => text.line(", empty"),
        Some((xs, ys)) => {
            text.line(if size <= SMALL_BOARD { "" } else { ", occupied rows and columns only" });
            grid(board, &xs, &ys, text);
        }
    }
}

/// The board of a frame, if it fits.
pub fn scene(scene: &PlayerScene, room: Screen, text: &mut Text) {
    let PlayerScene { xs, ys, players, .. } = scene;
    let players: Vec<Player> = players.iter().map(|&(player, _)| player).collect();
    let fits = |line: &str| line.len() <= room.width;
    if ys.len() + 2 <= room.height
        && Text::plain(|text| draw(&players, xs, ys, text)).lines().all(fits)
    {
        draw(&players, xs, ys, text);
    }
}

pub fn grid(board: &Board, xs: &[i64], ys: &[i64], text: &mut Text) {
    draw(&Vec::from_iter(board.by_id()), xs, ys, text);
}

/// Draws y upward, with the x labels underneath.
fn draw(players: &[Player], xs: &[i64], ys: &[i64], text: &mut Text) {
    let widest =
        |numbers: &mut dyn Iterator<Item = i64>| numbers.max().unwrap_or(0).to_string().len();
    let label_width = widest(&mut ys.iter().copied());
    let width = 1 + widest(&mut players.iter().map(|player| player.id).chain(xs.iter().copied()));
    let ids: HashMap<Position, i64> =
        players.iter().map(|player| (player.position, player.id)).collect();
    for &y in ys.iter().rev() {
        text.styled(Style::Faint, &format!("{y:label_width$} |"));
        for &x in xs {
            match ids.get(&Position { x, y }) {
                Some(id) => text.styled(Style::Strong, &format!("{id:width$}")),
                None => text.styled(Style::Faint, &format!("{:>width$}", ".")),
            };
        }
        text.end_line();
    }
    let axis = format!("+{}", "-".repeat(xs.len() * width));
    text.repeat(b' ', label_width + 1).styled(Style::Faint, &axis).end_line();
    let labels: String = xs.iter().map(|x| format!("{x:width$}")).collect();
    text.repeat(b' ', label_width + 2).styled(Style::Faint, &labels).end_line();
}
