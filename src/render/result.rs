//! A command's result: what it prints on standard output, wherever it stands.

use super::wrap::wrapped;
use super::{Text, explanation, help, links, players, same, sessions, tree};
use crate::outcome::Outcome;

pub fn result(outcome: &Outcome, text: &mut Text) {
    match outcome {
        Outcome::Nothing
        | Outcome::Started { .. }
        | Outcome::Touched { .. }
        | Outcome::SessionChanged(..)
        | Outcome::Resumed { .. }
        | Outcome::Stepped { .. }
        | Outcome::Wrote(_) => {}
        Outcome::Plain(value) => text.line(value),

        Outcome::SameBoard(game) => same::display(game, text),
        Outcome::Score(score) => text.push("Score: ").number(*score).end_line(),
        Outcome::Left(left) => text.push("Left: ").number(*left).end_line(),
        Outcome::Groups(groups) => {
            for group in groups {
                write!(text, "{} ", group.first);
                text.symbol(group.symbol).push(" ").number(group.size).line(" pieces");
            }
        }
        Outcome::Neighbors(neighbors) => {
            for neighbor in neighbors {
                write!(text, "{} {} ", neighbor.side.name(), neighbor.cell);
                text.symbol(neighbor.symbol).end_line();
            }
        }

        Outcome::Hint(cell) => text.line(sessions::touch_command(*cell, " ")),
        Outcome::Solved { solution, .. } => {
            solution.moves.iter().for_each(|&cell| text.line(sessions::touch_command(cell, " ")));
            let verdict = if solution.is_optimal { "optimal" } else { "best found" };
            writeln!(text, "; score {}, {} left, {verdict}", solution.score, solution.left);
        }

        Outcome::Answered(_, answer, _) => players::answer(*answer, text),
        Outcome::PlayerBoard(board) => players::display(board, text),
        Outcome::Listing(board, order) => players::listing(board, *order, text),
        Outcome::Player(player) => players::player(*player, text),

        Outcome::Visits(summaries) => summaries
            .iter()
            .zip(1..)
            .for_each(|(visit, number)| writeln!(text, "{number}  {visit}")),
        Outcome::Sessions(all) => sessions::list(all, text),
        Outcome::Status(all) => sessions::status(all, text),
        Outcome::History(game) => sessions::history(game, " ").for_each(|step| text.line(step)),
        Outcome::Help(page) => help::page(*page, None, text),

        Outcome::Links(session, screen) => links::picture(session, *screen, text),
        Outcome::Tree(view, screen) => tree::picture(view, *screen, text),
        Outcome::TouchExplained(story, screen) => explanation::touch(story, *screen, text),
        Outcome::RequestExplained(story) => explanation::request(story, text),
        Outcome::Lessons => help::lessons(text),
    }
}

/// The result as a terminal of this width should get it: prose is broken between words.
pub fn result_on_terminal(outcome: &Outcome, width: usize, text: &mut Text) {
    let mut prose = Text::new(text.is_colored());
    match outcome {
        Outcome::Help(page) => help::page(*page, Some(width), &mut prose),
        Outcome::Answered(..)
        | Outcome::Visits(_)
        | Outcome::Sessions(_)
        | Outcome::Status(_)
        | Outcome::TouchExplained(..)
        | Outcome::RequestExplained(_)
        | Outcome::Links(_, Some(_))
        | Outcome::Tree(_, Some(_))
        | Outcome::Lessons => result(outcome, &mut prose),
        _ => return result(outcome, text),
    }
    text.push(&wrapped(&prose.into_string(), width));
}
