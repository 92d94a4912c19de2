//! What the full screen keeps beside the game, and what can be done in it.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::animation::Animation;
use super::capture::Capture;
use super::command_line::{CommandLine, Purpose};
use super::inside::Inside;
use super::players::PlayerView;
use super::popup::Popup;
use super::same::SameView;
use super::theme::Theme;
use super::viewport::Viewport;
use crate::console::{Console, Input, Pause, Ran};
use crate::diagnostic::{Line, SourceFile, counted, excerpt};
use crate::games::players::{Position, Request};
use crate::games::same::Cell;
use crate::pointing::Picked;
use crate::render::{Style, Text, escaped};
use crate::session::{Game, Latest};
use crate::stop::{Run, Stop};
use crate::syntax::{Expecting, Recovery};
use crate::value::parse_integer;
use crate::{commands, interrupt, signals};

/// Output of more lines than this gets a popup.
pub const MESSAGE_LINES: usize = 2;
const SOLVER_PACE: Duration = Duration::from_millis(450);

pub enum Flow {
    Stay,
    Leave,
    /// Leave, because a command needs the prompt, as `:learn` does.
    Pause(Box<Pause>),
    Repaint,
}

pub enum BoardView {
    None,
    Same(SameView),
    Players(PlayerView),
}

pub struct App<'c> {
    pub console: &'c mut Console,
    pub capture: Rc<Capture>,
    pub theme: Theme,
    pub board: BoardView,
    pub viewport: Viewport,
    pub inside: Option<Inside>,
    pub popup: Option<Popup>,
    pub message: Text,
    pub line: Option<CommandLine>,
    /// What was typed after `:`, and the block or board that this is in the middle of.
    pub history: Vec<String>,
    pub input: Input,
    /// The keys in the bottom line, which can be clicked.
    pub buttons: Vec<(Rect, KeyCode)>,
    /// The solver's moves that are still to be played, and when the next is due.
    playout: Option<(VecDeque<Cell>, Instant)>,
}

impl<'c> App<'c> {
    pub fn new(console: &'c mut Console, capture: Rc<Capture>, is_colored: bool) -> Run<App<'c>> {
        let mut app = App {
            console,
            capture,
            theme: Theme { is_colored },
            board: BoardView::None,
            viewport: Viewport::default(),
            inside: None,
            popup: None,
            message: Text::new(true),
            line: None,
            history: Vec::new(),
            input: Input::typed(true),
            buttons: Vec::new(),
            playout: None,
        };
        if let Game::None = app.game() {
            app.start("deal")?;
        }
        app.refresh(None);
        app.say_how_to_play();
        Ok(app)
    }

    pub fn game(&self) -> &Game {
        self.console.world().sessions.game()
    }

    pub fn say(&mut self, words: &str) {
        self.message.clear();
        self.message.push(words);
    }

    /// Runs the built-in command that a click or a key stands for.
    pub fn command(&mut self, text: &str) -> Run<()> {
        self.run(text, &mut Input::of_controls()).map(drop)
    }

    /// Runs a command that starts a game.
    pub fn start(&mut self, command: &str) -> Run<()> {
        (self.board, self.viewport) = (BoardView::None, Viewport::default());
        self.command(command)?;
        if self.game().step_count() == 0 && self.popup.is_none() {
            self.say_how_to_play();
            if self.console.world().sessions.can_restore_played_game() {
                self.message.push(" `:restore` brings back the last game that you played.");
            }
        }
        Ok(())
    }

    pub fn start_again(&mut self) -> Run<()> {
        match self.game() {
            Game::None => self.start("deal"),
            Game::Same(_) => self.start("deal --again"),
            Game::Players(session) => {
                let board = session.game();
                self.start(&format!("board {} --origin {}", board.size(), board.origin()))
            }
        }
    }

    /// Enter, at the end of the line that `:` or `g` has opened.
    pub fn submit(&mut self, line: CommandLine) -> Run<Flow> {
        if line.purpose == Purpose::GoTo {
            self.go_to(&line.into_text());
            return Ok(Flow::Stay);
        }
        let text = line.into_text();
        self.history.extend((!text.trim().is_empty()).then(|| text.clone()));
        let mut input = std::mem::replace(&mut self.input, Input::typed(true));
        input.begin_entry(if text.trim_end().contains('\n') {
            Recovery::Skip
        } else {
            Recovery::Retry
        });
        if let Ran::Paused(pause) = self.run(&text, &mut input)? {
            return Ok(Flow::Pause(pause));
        }
        self.line =
            (input.expecting() != Expecting::Statement).then(|| CommandLine::new(Purpose::Command));
        self.input = input;
        Ok(Flow::Stay)
    }

    /// A click, Enter or Space.
    pub fn activate(&mut self) -> Run<()> {
        let (cursor, steps) = (self.viewport.cursor, self.game().step_count());
        match (&mut self.board, self.console.world().sessions.game()) {
            (BoardView::Same(_), _) => self.touch(cursor),
            (BoardView::Players(view), Game::Players(session)) => {
                let position = view.position(cursor);
                let (request, picked) = (view.picked.click(session.game(), position), view.picked);
                self.say(if picked.0.is_some() {
                    "It can move to each o, and capture each ×player×."
                } else {
                    ""
                });
                request.map_or(Ok(()), |request| self.command(&request.to_string()))?;
                if let Some(("true" | "false", words)) =
                    self.message.as_str().to_owned().split_once(": ")
                {
                    self.say(words);
                }
                // After a refusal the player stays in hand.
                if let (true, BoardView::Players(view)) =
                    (self.game().step_count() == steps, &mut self.board)
                {
                    view.picked = picked;
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// The ID of the player at the cursor, with its cell.
    pub fn player_at_cursor(&self) -> Option<(i64, Position)> {
        let (BoardView::Players(view), Game::Players(session)) = (&self.board, self.game()) else {
            return None;
        };
        let position = view.position(self.viewport.cursor);
        Some((session.game().at(position)?, position))
    }

    pub fn remove_player(&mut self) -> Run<()> {
        let Some((id, _)) = self.player_at_cursor() else { return Ok(()) };
        self.command(&Request::Remove(id).to_string())
    }

    pub fn go_to_next_player(&mut self, is_forward: bool) {
        if let (BoardView::Players(view), Game::Players(session)) = (&self.board, self.game()) {
            let next = view.next_player(session.game(), self.viewport.cursor, is_forward);
            self.viewport.cursor = next.unwrap_or(self.viewport.cursor);
        }
    }

    pub fn hint(&mut self) -> Run<()> {
        let hinted = commands::hint(self.console.world_mut());
        let Some(cell) = self.unless_stopped(hinted)? else { return Ok(()) };
        if let (BoardView::Same(view), Game::Same(session)) =
            (&mut self.board, self.console.world().sessions.game())
        {
            let (cells, points) = session.game().group(cell);
            let size = counted(cells.len(), "piece");
            (view.hinted, self.viewport.cursor) = (cells, cell);
            self.say(&format!("Hint: the {size} at {cell}, for +{points}. Enter touches them."));
        }
        Ok(())
    }

    pub fn start_playout(&mut self) -> Run<()> {
        let found = commands::best_game(self.console.world_mut());
        // Whoever stops the search does not want its moves.
        let found = if interrupt::is_requested() { Err(Stop::Interrupted) } else { found };
        let Some(solution) = self.unless_stopped(found)? else { return Ok(()) };
        let verdict =
            if solution.is_optimal { "the best there is" } else { "the best that it found" };
        self.say(&match solution.moves.len() {
            0 => "The game is over.".to_owned(),
            _ => format!("The solver plays for {}, {verdict}. Any key stops it.", solution.score),
        });
        self.viewport.cursor = solution.moves.first().copied().unwrap_or(self.viewport.cursor);
        self.playout = Some((solution.moves.into(), Instant::now() + SOLVER_PACE));
        Ok(())
    }

    /// Returns whether one was under way.
    pub fn stop_playout(&mut self) -> bool {
        self.playout.take().is_some_and(|(moves, _)| !moves.is_empty())
    }

    pub fn step_through_frames(&mut self, by: isize) -> Run<()> {
        let game = self.console.world_mut().sessions.current().1;
        let stepped = self.inside.get_or_insert_default().step(game, by, &interrupt::REQUESTED);
        if self.unless_stopped(stepped)? == Some(false) {
            self.say("There is no move to step through yet.");
        }
        Ok(())
    }

    pub fn is_moving(&self) -> bool {
        self.playout.is_some()
            || matches!(&self.board, BoardView::Same(view) if view.animation.is_some())
    }

    pub fn is_playing_out(&self) -> bool {
        self.playout.is_some()
    }

    /// Does what is due by the clock.
    pub fn tick(&mut self) -> Run<()> {
        if let BoardView::Same(view) = &mut self.board {
            view.animation.take_if(|animation| animation.is_over());
        }
        let Some((mut moves, _)) = self.playout.take_if(|(_, due)| *due <= Instant::now()) else {
            return Ok(());
        };
        let message = std::mem::replace(&mut self.message, Text::new(true));
        moves.pop_front().map_or(Ok(()), |cell| self.touch(cell))?;
        if let Some(&next) = moves.front() {
            (self.message, self.viewport.cursor) = (message, next);
            self.playout = Some((moves, Instant::now() + SOLVER_PACE));
        }
        Ok(())
    }

    fn touch(&mut self, cell: Cell) -> Run<()> {
        self.command(&cell.as_touch())?;
        if let (BoardView::Same(view), Game::Same(session)) =
            (&mut self.board, self.console.world().sessions.game())
        {
            let touch = session.steps().next_back().filter(|_| session.latest == Latest::Step);
            view.animation = touch.and_then(|touch| Animation::of(session.game(), touch));
        }
        Ok(())
    }

    fn go_to(&mut self, typed: &str) {
        let numbers = typed.split([' ', ',', '(', ')']).filter(|word| !word.is_empty());
        let numbers: Vec<Option<i64>> = numbers.map(|word| parse_integer(word).ok()).collect();
        match (&numbers[..], self.game()) {
            (&[Some(x), Some(y)], Game::Players(session))
                if session.game().contains(Position { x, y }) =>
            {
                let picked = if let BoardView::Players(view) = &self.board {
                    view.picked
                } else {
                    Picked::default()
                };
                self.refresh(Some(Position { x, y }));
                if let BoardView::Players(view) = &mut self.board {
                    view.picked = picked;
                }
            }
            (&[Some(x), Some(y)], _) => self.say(&format!("({x},{y}) is off the board.")),
            _ => self.say("Type x and y, such as 3 5."),
        }
    }

    fn run(&mut self, text: &str, input: &mut Input) -> Run<Ran> {
        let file = SourceFile::named("<play>");
        self.console.acknowledge_errors();
        let lines = text.lines().zip(1..).map(|(text, number)| Line { file: &file, number, text });
        let fed = self.console.feed_all(input, lines);
        self.console.output().flush()?;
        self.refresh(None);
        self.show(text);
        Ok(self.unless_stopped(fed)?.unwrap_or(Ran::Done))
    }

    /// Shows what has been printed.
    fn show(&mut self, command: &str) {
        self.message = self.capture.take();
        let lines = self.theme.lines(&self.message);
        if lines.len() > MESSAGE_LINES {
            let title = if command.trim() == "end" {
                "Output".to_owned()
            } else {
                escaped(&excerpt(command))
            };
            self.popup = Some(Popup::new(&title, lines));
            self.message.clear();
        }
    }

    /// An error or a Ctrl-C ends what was being done, and no more.
    fn unless_stopped<T>(&mut self, result: Run<T>) -> Run<Option<T>> {
        let was_interrupted = interrupt::is_requested() && !signals::is_ending();
        if was_interrupted {
            interrupt::clear();
        }
        match result {
            Err(Stop::Error(error)) => {
                self.message.clear();
                self.message.styled(Style::Bad, &error.message);
            }
            Err(Stop::Interrupted) if was_interrupted => self.say("Interrupted."),
            other => return other.map(Some),
        }
        Ok(None)
    }

    /// Brings the views in line with the game, which a command may have changed in any way.
    fn refresh(&mut self, destination: Option<Position>) {
        let here = match &self.board {
            BoardView::Players(view) => Some(view.position(self.viewport.cursor)),
            _ => None,
        };
        self.board = match self.console.world().sessions.game() {
            Game::None => BoardView::None,
            Game::Same(session) => {
                self.viewport.reshape(session.game().shape());
                BoardView::Same(SameView::default())
            }
            Game::Players(session) => {
                let (board, origin) = (session.game(), session.game().origin());
                let cursor = destination.or(here).filter(|&cursor| board.contains(cursor));
                let first = board.by_id().next().map(|player| player.position);
                let cursor = cursor.or(first).unwrap_or(Position { x: origin, y: origin });
                let view = PlayerView::new(board, Some(cursor));
                (self.viewport.shape, self.viewport.cursor) = (view.shape(), view.cell(cursor));
                BoardView::Players(view)
            }
        };
        self.inside.iter_mut().for_each(Inside::forget_frames);
    }

    fn say_how_to_play(&mut self) {
        self.say(match (&self.board, self.game()) {
            (BoardView::Players(view), Game::Players(session)) if view.leaves_lines_out(session.game()) => {
                "Empty rows and columns are left out. Tab goes from player to player, and g to any cell."
            }
            (BoardView::Players(_), _) => "Click a cell to place a player, or a player to pick it.",
            _ => "Point at a group with the mouse or the arrows. A click or Enter removes it.",
        });
    }
}
