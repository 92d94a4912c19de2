//! Looks at a program's pieces between its commands.
//!
//! Nothing in a program says where one command ends. But some statement runs once for each `score`
//! and never otherwise. That is the checkpoint: a `score` is put after each touch, and the traced build
//! writes down its pieces whenever it comes there.

use std::collections::HashMap;
use std::sync::Arc;

use super::history::{History, Touched};
use super::members::Members;
use crate::games::same::{Cell, SameGame, Side};
use crate::games::workbench::Pieces;
use crate::grade::line::Line;
use crate::grade::same::{self, Dialect};
use crate::grade::subject::{Subject, Traced};
use crate::grade::trace::{Links, Trace};

/// The two touches remove a pair each, and would remove nothing if row and column were swapped.
const PROBE: &str =
    "+-+-+-/-**+-+/+-+-*-/-+-+*+/+-+-+-/-+-+-+, score, touch 1 2, score, touch 2 4, score, display";
/// The pieces that are written down in one run, which are those of the board for each touch.
const MOST_PIECES: usize = 100_000;

pub struct LinkReader<'a> {
    subject: &'a Subject,
    dialect: &'a Dialect,
    checkpoint: String,
    members: Members,
}

/// Why a program's links are not read.
pub enum Unread {
    /// Its pieces have none.
    NoLinks,
    /// With the reason.
    Unreadable(String),
}

impl<'a> LinkReader<'a> {
    pub fn new(subject: &'a Subject, dialect: &'a Dialect) -> Result<LinkReader<'a>, Unread> {
        let unreadable = |why: &str| Unread::Unreadable(why.to_owned());
        subject.traced.as_ref().map_err(|why| unreadable(why))?;
        let probe = same::written_out(PROBE);
        let no_moment = || unreadable("boardsh finds no statement that runs just for `score`");
        let (checkpoint, traced) =
            find_checkpoint(subject, dialect, &probe).ok_or_else(no_moment)?;

        let Trace { parts, start } = &traced.trace;
        let members = match (parts[1].touched, parts[2].touched) {
            (Some(first), Some(second)) => Members::find(start, first, second),
            _ => None,
        };
        let Some(members) = members else {
            return Err(match has_no_links(subject, start) {
                true => Unread::NoLinks,
                false => {
                    unreadable("boardsh cannot tell which members of a piece are its four links")
                }
            });
        };
        let mut untouched = probe;
        untouched.retain(|line| !matches!(line, Line::Touch(_)));
        if same::right_answers(&untouched, &traced.output, dialect).iter().all(|&is_right| is_right)
        {
            return Err(unreadable("the program removes nothing where it should"));
        }
        let cells = members.cells(
            start,
            Cell { row: 1, col: 2 },
            same::start_of(&untouched).ok_or_else(no_moment)?.shape(),
        );
        if cells.keys().any(|&piece| !members.are_all_in(&start[piece])) {
            return Err(unreadable(
                "a piece keeps its neighbors in a list that does not say which is on which side",
            ));
        }
        Ok(LinkReader { subject, dialect, checkpoint, members })
    }

    /// The links in the game that `lines` play. `None` if they cannot be read there.
    pub fn read(&self, lines: &[Line]) -> Option<History> {
        let mut game = same::start_of(lines)?;
        let (shape, mut touches) = (game.shape(), same::touches_in(lines));
        let own_count = touches.len();
        // The pieces are found only through one that is touched, so a game without a move gets one.
        if touches.iter().all(|&(_, cell)| game.clone().play(cell).is_none()) {
            touches.extend(game.groups().first().map(|group| (lines.len(), group.first)));
        }
        if shape.area() * (touches.len() + 1) > MOST_PIECES {
            return None;
        }
        let mut input = same::board_of_grid(game.start());
        input.push(Line::Score);
        input.extend(
            touches.iter().flat_map(|&(_, cell)| [Line::Touch(cell), Line::Score, Line::Display]),
        );
        input.push(Line::Exit);
        let traced = self.subject.trace(&self.dialect.input(&input), Some(&self.checkpoint))?;
        let Trace { parts, start } = &traced.trace;
        let answers = same::right_answers(&input, &traced.output, self.dialect);

        // Part 0 makes the board, and each later part has one touch.
        let first = parts.iter().position(|part| part.touched.is_some())?.checked_sub(1)?;
        if touches.get(..first)?.iter().any(|&(_, cell)| game.clone().play(cell).is_some()) {
            return None;
        }
        let cells = self.members.cells(start, touches.get(first)?.1, shape);
        let edge = self.edge_of(start, &cells);
        let mut history = History {
            names: Side::ALL.map(|side| self.members.name(side).to_owned()),
            edge,
            start: self.pieces(&game, start, &cells, edge)?,
            touches: Vec::new(),
        };
        for (number, &(line, cell)) in touches.iter().enumerate().take(own_count).skip(first) {
            let group =
                game.play(cell).map_or(vec![cell], |touch| game.removed_by(touch).collect());
            let links =
                parts.get(number + 1).map(|part| &part.pieces).filter(|links| !links.is_empty());
            let after = links.and_then(|links| self.pieces(&game, links, &cells, edge));
            let is_right = answers.iter().skip(1 + 2 * number).take(2).any(|&is_right| is_right);
            history.touches.push(Touched { line, cell, group, after, is_right });
        }
        Some(history)
    }

    /// What a link holds that leads off the board, judged by the top row's links before any touch.
    fn edge_of(&self, start: &[Links], cells: &HashMap<usize, Cell>) -> &'static str {
        let in_top_row =
            cells.iter().filter(|(_, cell)| cell.row == 0).map(|(&piece, _)| piece).min();
        let target = in_top_row.and_then(|piece| self.members.target(start, piece, Side::Up));
        match target {
            Some(_) if target == in_top_row => ITSELF,
            Some(target) if !cells.contains_key(&target) => "the sentinel",
            _ if self.checkpoint.ends_with(".py") => "None",
            _ => "null",
        }
    }

    /// The pieces of `game`, with the program's `links` in place of their own.
    fn pieces(
        &self,
        game: &SameGame,
        links: &[Links],
        cells: &HashMap<usize, Cell>,
        edge: &str,
    ) -> Option<Pieces> {
        let mut pieces = Pieces::of(game);
        for (&piece, &cell) in cells {
            if !pieces.is_blank(cell) && !self.members.are_all_in(links.get(piece)?) {
                return None;
            }
            for side in Side::ALL {
                let target = self
                    .members
                    .target(links, piece, side)
                    .filter(|&to| to != piece || edge != ITSELF);
                pieces.set_link(cell, side, target.and_then(|to| cells.get(&to).copied()));
            }
        }
        Some(pieces)
    }
}

const ITSELF: &str = "the piece itself";

/// The checkpoint, and the run of `probe` with it.
fn find_checkpoint(
    subject: &Subject,
    dialect: &Dialect,
    probe: &[Line],
) -> Option<(String, Arc<Traced>)> {
    const MOST_TRIES: usize = 4;
    let run = |lines: &[Line], checkpoint| subject.trace(&dialect.input(lines), checkpoint);
    let without_scores: Vec<Line> =
        probe.iter().filter(|line| **line != Line::Score).cloned().collect();
    let scores = (probe.len() - without_scores.len()) as u64;
    let (with, without) = rayon::join(|| run(probe, None), || run(&without_scores, None));
    let (with, without) = (with?, without?);
    let (with, without) = (with.trace.parts.first()?, without.trace.parts.first()?);
    let mut places: Vec<&String> = with.visits.keys().collect();
    places.retain(|place| with.count(place) == scores && without.count(place) == 0);
    // A program may read all its commands before it carries any out, so the latest place is the likeliest.
    places.sort_by_key(|place| std::cmp::Reverse(with.visits[*place].tick));
    places.into_iter().take(MOST_TRIES).find_map(|place| {
        let traced = subject.trace(&dialect.input(probe), Some(place))?;
        let touches: Vec<bool> =
            traced.trace.parts.iter().map(|part| part.touched.is_some()).collect();
        // The touches have to come between the first `score` and the last, if a piece hears of them at all.
        matches!(touches[..], [false, _, _, false, ..]).then(|| (place.clone(), traced))
    })
}

/// Whether the pieces neither point at each other, nor have other data that might serve for that.
fn has_no_links(subject: &Subject, start: &[Links]) -> bool {
    // A member such as `board` leads to the same pieces from all of them.
    let all_alike = start.windows(2).all(|pair| pair[0] == pair[1]);
    let was_read = |field: &String| {
        let mut names = start.first().into_iter().flat_map(Links::keys);
        names.any(|name| name.split(['[', '.']).next() == Some(field))
    };
    all_alike && subject.structure.possible_links.iter().all(was_read)
}
