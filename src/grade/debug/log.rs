//! The commands that a student's program is given for a game.
//!
//! A game's steps leave out the commands that changed nothing, such as a refused `insert`. Those may
//! well change a faulty program, so they are noted here, each in its place among the steps.

use std::collections::HashMap;

use crate::base::limits::spelled;
use crate::games::same::{Rules, Settings};
use crate::games::session::{self, Sessions};
use crate::grade::game::{Game, Origin};
use crate::grade::line::Line;
use crate::grade::same::board_of_grid;
use crate::show::outcome::Outcome;

const MOST_COMMANDS: usize = 20_000;
const MOST_CELLS: usize = 100_000;

#[derive(Default)]
pub struct Log {
    /// By session.
    entries: HashMap<String, Vec<Entry>>,
    /// What the statement that is running has added.
    fresh: Vec<Entry>,
    has_started_anew: bool,
    /// The last command, if it only looks at the whole game.
    query: Option<Line>,
    /// Whether there has been a game command since the last `take_news`.
    has_news: bool,
}

struct Entry {
    line: Line,
    is_step: bool,
}

/// A game as a program gets it.
#[derive(Clone, PartialEq, Eq)]
pub struct Replay {
    pub lines: Vec<Line>,
    pub origin: Option<Origin>,
}

impl Log {
    pub fn note(&mut self, outcome: &Outcome) {
        let mut query = None;
        match *outcome {
            Outcome::Touched { cell, touch, .. } => self.add(Line::Touch(cell), touch.is_some()),
            Outcome::Answered(request, answer, _) => {
                self.add(Line::Ask(request), answer.step().is_some())
            }
            Outcome::Score(_) => query = Some(Line::Score),
            Outcome::SameBoard(_) => query = Some(Line::Display),
            Outcome::Listing(_, order) => query = Some(Line::List(order)),
            Outcome::Started { game: session::Game::Workbench(_), .. } => return,
            Outcome::Started { .. } | Outcome::Loaded(..) => {
                (self.fresh, self.has_started_anew) = (Vec::new(), true)
            }
            Outcome::SessionChanged(..) => {
                (self.fresh, self.has_started_anew) = (Vec::new(), false)
            }
            // An undo that finds no step still takes back the commands that changed nothing.
            Outcome::Stepped { count: 0, game, .. } if game.step_count() == 0 => {
                self.has_started_anew = true
            }
            Outcome::Stepped { .. } => {}
            _ => return,
        }
        (self.query, self.has_news) = (query, true);
    }

    fn add(&mut self, line: Line, is_step: bool) {
        if self.fresh.len() <= MOST_COMMANDS {
            self.fresh.push(Entry { line, is_step });
        }
    }

    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// The current game for a program of `assignment`. The error says why it cannot be given that.
    pub fn replay(&mut self, sessions: &Sessions, assignment: Game) -> Result<Replay, String> {
        let entries = self.entries.entry(sessions.name().to_owned()).or_default();
        if std::mem::take(&mut self.has_started_anew) {
            entries.clear();
        }
        entries.append(&mut self.fresh);
        let (mut replay, steps) = start_and_steps(sessions.game(), assignment)?;

        // An undo takes back a step with all that came after it, and a redo adds steps that were not noted.
        let mut steps = steps.into_iter().peekable();
        let stands = |entry: &&Entry| !entry.is_step || steps.next_if_eq(&entry.line).is_some();
        entries.truncate(entries.iter().take_while(stands).count());
        entries.extend(steps.map(|line| Entry { line, is_step: true }));
        if entries.len() > MOST_COMMANDS {
            return Err(format!("the game has more than {} commands", spelled(MOST_COMMANDS)));
        }
        replay
            .lines
            .extend(entries.iter().map(|entry| entry.line.clone()).chain(self.query.clone()));
        if replay.lines.iter().flat_map(Line::numbers).any(|number| i32::try_from(number).is_err())
        {
            return Err("a number in this game does not fit in an `int`".to_owned());
        }
        Ok(replay)
    }
}

fn start_and_steps(game: &session::Game, assignment: Game) -> Result<(Replay, Vec<Line>), String> {
    let refusal = match (game, assignment) {
        (session::Game::Same(session), Game::Same) => {
            let (start, settings) = (session.game().start(), session.game().settings());
            let usual = Settings::default();
            if settings.rules != Rules::Linked
                || settings.scoring != usual.scoring
                || settings.colors > usual.colors
            {
                "this game has other rules, another scoring or more colors than the assignment"
                    .to_owned()
            } else if start.shape.area() > MOST_CELLS {
                format!("the board has more than {} cells", spelled(MOST_CELLS))
            } else {
                let steps = session.steps().map(|touch| Line::Touch(touch.cell)).collect();
                return Ok((Replay { lines: board_of_grid(start), origin: None }, steps));
            }
        }
        (session::Game::Players(session), Game::Players) => {
            let board = session.game();
            let origin = Some(if board.origin() == 0 { Origin::Zero } else { Origin::One });
            let steps = session.steps().map(|step| Line::Ask(step.request())).collect();
            return Ok((Replay { lines: vec![Line::Board(board.size())], origin }, steps));
        }
        (_, Game::Same) => "this session has no game of Same".to_owned(),
        (_, Game::Players) => "this session has no player board".to_owned(),
    };
    Err(refusal)
}
