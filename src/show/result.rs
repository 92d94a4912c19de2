//! A command's result: what it prints on standard output, wherever it stands.

use super::{
    Screen, Text, escaped, explanation, help, lessons, links, players, plot, review, same, scene,
    sessions, table, tree, workbench, wrap,
};
use crate::show::outcome::{Fit, Outcome};

pub fn result(outcome: &Outcome, text: &mut Text) {
    match outcome {
        Outcome::Nothing
        | Outcome::Returned(_)
        | Outcome::Started { .. }
        | Outcome::Touched { .. }
        | Outcome::SessionChanged(..)
        | Outcome::Resumed { .. }
        | Outcome::Loaded(..)
        | Outcome::Cleared
        | Outcome::Edited(..)
        | Outcome::Stepped { .. }
        | Outcome::Wrote(_) => {}
        Outcome::Value(value) | Outcome::Read { value, .. } => text.line(value),

        Outcome::SameBoard(game) => same::display(game, text),
        Outcome::Score(score) => text.push("Score: ").number(*score).end_line(),
        Outcome::Left(left) => text.push("Left: ").number(*left).end_line(),
        Outcome::Groups(groups) => {
            for group in groups {
                write!(text, "{} ", group.first);
                text.symbol(group.symbol).push(" ").number(group.size).line(" pieces");
            }
        }
        Outcome::Group { cells, points } => {
            cells.iter().for_each(|cell| write!(text, "{cell} "));
            writeln!(text, "{}{points} points", if cells.is_empty() { "" } else { "for " });
        }
        Outcome::Neighbors(neighbors) => {
            for neighbor in neighbors {
                write!(text, "{} {} ", neighbor.side.name(), neighbor.cell);
                text.symbol(neighbor.symbol).end_line();
            }
        }

        Outcome::Hint(_, cell) => text.line(cell.as_touch()),
        Outcome::Reviewed(found) => review::review(found, text),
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
        Outcome::History(game) => sessions::history(game).for_each(|step| text.line(step)),
        Outcome::Help(page) => help::page(*page, None, text),

        Outcome::Links(session, _) => links::picture(session, None, text),
        Outcome::Tree(view, _) => tree::picture(*view, None, text),
        Outcome::Nodes(view) => tree::nodes(*view, text),
        Outcome::Frames(frames) => scene::all_frames(frames, None, text),
        Outcome::FrameTexts(frames) => {
            (0..frames.len()).for_each(|index| scene::sentence(frames, index, text))
        }
        Outcome::TouchExplained(story, _) => explanation::touch(story, None, text),
        Outcome::RequestExplained(story) => explanation::request(story, text),
        Outcome::Workbench(session, _) => workbench::picture(session, None, text),
        Outcome::Faults(faults) => faults.iter().for_each(|fault| text.line(fault)),
        Outcome::Compared(comparison) => {
            text.append(&comparison.text, 0..comparison.text.as_bytes().len());
        }
        Outcome::Lessons(finishes) => lessons::list(finishes, text),
        Outcome::Record(finishes) => lessons::record(finishes, text),
        Outcome::Lines(lines) | Outcome::Names(lines) => {
            lines.iter().for_each(|line| text.line(escaped(line)))
        }
        Outcome::Table(rows) => table::table(rows, text),
        Outcome::Plot(chart) => plot::plot(chart, Screen::USUAL, text),
    }
}

/// The result as a terminal should get it: prose is broken between words. At the prompt,
/// where `may_crop` holds, a picture is also cut to fit.
pub fn result_on_terminal(outcome: &Outcome, screen: Screen, may_crop: bool, text: &mut Text) {
    let mut prose = Text::new(text.has_styles());
    match outcome {
        Outcome::Help(page) => help::page(*page, Some(screen.width), &mut prose),
        Outcome::Links(session, Fit::Screen) if may_crop => {
            links::picture(session, Some(screen), &mut prose)
        }
        Outcome::Tree(view, Fit::Screen) if may_crop => {
            tree::picture(*view, Some(screen), &mut prose)
        }
        Outcome::Workbench(session, Fit::Screen) if may_crop => {
            workbench::picture(session, Some(screen), &mut prose)
        }
        Outcome::TouchExplained(story, Fit::Screen) if may_crop => {
            explanation::touch(story, Some(screen), &mut prose)
        }
        Outcome::Frames(frames) => scene::all_frames(frames, Some(screen), &mut prose),
        Outcome::Plot(chart) => return plot::plot(chart, screen, text),
        Outcome::Answered(..)
        | Outcome::Group { .. }
        | Outcome::Reviewed(_)
        | Outcome::Visits(_)
        | Outcome::Sessions(_)
        | Outcome::Status(_)
        | Outcome::TouchExplained(..)
        | Outcome::RequestExplained(_)
        | Outcome::FrameTexts(_)
        | Outcome::Workbench(..)
        | Outcome::Faults(_)
        | Outcome::Lessons(_) => {
            // Wrapping makes a copy, so a text that is too large for that is left as it is.
            if prose.try_draw(|prose| result(outcome, prose)).is_err() {
                return result(outcome, text);
            }
        }
        _ => return result(outcome, text),
    }
    wrap(&prose, screen.width, text);
}
