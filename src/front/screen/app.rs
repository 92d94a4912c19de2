//! The state of the full screen, and what can be done in it. The `Controller` has the rules of
//! pointing; this adds the cursor, messages, the command line and what moves with the clock.

use std::rc::Rc;
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::animation::Animation;
use super::capture::Capture;
use super::command_line::{CommandLine, Purpose};
use super::panel;
use super::players::{self, LARGEST_WHOLE};
use super::popup::Popup;
use super::theme::Theme;
use super::viewport::Viewport;
use crate::base::diagnostic::{Line, SourceFile, counted, excerpt};
use crate::base::interrupt;
use crate::base::stop::{Run, Stop};
use crate::front::pointing::{Action, Controller, Move, Place, PlayerGrid};
use crate::games::players::{Player, Position};
use crate::games::same::Cell;
use crate::games::session::{Game, Latest};
use crate::language::syntax::{Expecting, Recovery};
use crate::run::commands;
use crate::run::console::{Console, Input, Pause, Ran};
use crate::show::outcome::Direction;
use crate::show::{Style, Text, answer_in_words, escaped};
use crate::system::signals;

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

pub struct App<'c> {
    pub console: &'c mut Console,
    pub capture: Rc<Capture>,
    pub theme: Theme,
    pub controller: Controller,
    /// The columns and rows that are shown, while the game is a player board.
    pub players: Option<PlayerGrid>,
    pub animation: Option<Animation>,
    pub viewport: Viewport,
    pub popup: Option<Popup>,
    pub message: Text,
    pub line: Option<CommandLine>,
    /// The lines that were typed after `:`.
    pub history: Vec<String>,
    /// This remembers a block or a board that the typed lines have not finished yet.
    pub input: Input,
    /// The keys in the bottom line, which can be clicked.
    pub buttons: Vec<(Rect, KeyCode)>,
    /// When the solver's next move is to be played.
    next_move_due: Instant,
}

impl<'c> App<'c> {
    pub fn new(console: &'c mut Console, capture: Rc<Capture>, is_colored: bool) -> Run<App<'c>> {
        let mut app = App {
            console,
            capture,
            theme: Theme { is_colored },
            controller: Controller::default(),
            players: None,
            animation: None,
            viewport: Viewport::default(),
            popup: None,
            message: Text::new(true),
            line: None,
            history: Vec::new(),
            input: Input::typed(true),
            buttons: Vec::new(),
            next_move_due: Instant::now(),
        };
        if let Game::None = app.game() {
            app.start("deal")?;
        }
        app.fit_viewport(None);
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
        (self.players, self.viewport) = (None, Viewport::default());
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
            Game::None | Game::Workbench(_) => self.start("deal"),
            Game::Same(_) => self.start("deal --again"),
            Game::Players(session) => {
                let board = session.game();
                self.start(&format!("board {} --origin {}", board.size(), board.origin()))
            }
        }
    }

    /// Acts on the line that `:` or `g` has opened, once Enter is pressed.
    pub fn submit(&mut self, line: CommandLine) -> Run<Flow> {
        if line.purpose == Purpose::GoTo {
            self.go_to(line.text());
            return Ok(Flow::Stay);
        }
        let text = line.text().to_owned();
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

    /// Passes an action to the controller, and returns the move that it stands for, if any.
    pub fn act(&mut self, action: Action) -> Run<Option<Move>> {
        self.point_at_cursor();
        let game = self.console.world_mut().sessions.current().1;
        let acted = self.controller.act(action, game);
        Ok(self.unless_stopped(acted)?.flatten())
    }

    /// The cursor moves in many ways, so the controller is told of it before it acts or is drawn.
    pub fn point_at_cursor(&mut self) {
        let place = match &self.players {
            Some(grid) => Place::Players(grid.position(self.viewport.cursor)),
            None => Place::Same(self.viewport.cursor),
        };
        self.controller.point(Some(place));
    }

    /// A click, Enter or Space.
    pub fn click(&mut self) -> Run<()> {
        match self.act(Action::Click)? {
            Some(Move::Touch(cell)) => self.touch(cell)?,
            Some(Move::Edit(edit)) => self.command(&edit.command())?,
            Some(Move::Request(request, answer)) => {
                let errors_before = self.console.output().error_count();
                self.command(&request.to_string())?;
                // Someone who clicks is told what happened, without the `true` or `false`.
                if self.console.output().error_count() == errors_before {
                    self.message.clear();
                    answer_in_words(answer, &mut self.message);
                }
            }
            None if self.controller.picked().is_some() => {
                self.say("It can move to each o, and capture each ×player×.")
            }
            None => self.say(""),
        }
        Ok(())
    }

    pub fn player_at_cursor(&self) -> Option<Player> {
        let (Some(grid), Game::Players(session)) = (&self.players, self.game()) else {
            return None;
        };
        let position = grid.position(self.viewport.cursor);
        Some(Player { id: session.game().at(position)?, position })
    }

    pub fn remove_player(&mut self) -> Run<()> {
        match self.act(Action::RemovePlayer)? {
            Some(removal) => self.command(&removal.command()),
            None => Ok(()),
        }
    }

    pub fn go_to_next_player(&mut self, is_forward: bool) {
        if let (Some(grid), Game::Players(session)) = (&self.players, self.game()) {
            let next = players::next_player(grid, session.game(), self.viewport.cursor, is_forward);
            self.viewport.cursor = next.unwrap_or(self.viewport.cursor);
        }
    }

    pub fn hint(&mut self) -> Run<()> {
        let hinted = commands::hint(self.console.world_mut());
        let Some(cell) = self.unless_stopped(hinted)? else { return Ok(()) };
        self.act(Action::ShowHint(cell))?;
        self.viewport.cursor = cell;
        if let Game::Same(session) = self.game() {
            let (cells, points) = session.game().group(cell);
            let size = counted(cells.len(), "piece");
            self.say(&format!("Hint: the {size} at {cell}, for +{points}. Enter touches them."));
        }
        Ok(())
    }

    pub fn start_playout(&mut self) -> Run<()> {
        let found = commands::best_game(self.console.world_mut());
        // Whoever stops the search does not want its moves.
        let found = if interrupt::is_requested() { Err(Stop::Interrupted) } else { found };
        let Some(solution) = self.unless_stopped(found)? else { return Ok(()) };
        let game = self.console.world().sessions.game();
        let found = self.controller.playout.start(solution, game);
        self.say(&found);
        if let Some(first) = self.controller.playout.upcoming() {
            self.message.push(" Any key stops it.");
            (self.viewport.cursor, self.next_move_due) = (first, Instant::now() + SOLVER_PACE);
        }
        Ok(())
    }

    pub fn undo(&mut self) -> Run<()> {
        self.command(&self.controller.playout.undo_command(self.game()))
    }

    pub fn redo(&mut self) -> Run<()> {
        self.command(&self.controller.playout.redo_command(self.game()))
    }

    pub fn has_panel(&self) -> bool {
        self.controller.view().shows_structure
    }

    pub fn step_through_frames(&mut self, direction: Direction) -> Run<()> {
        if !self.has_panel() {
            self.act(Action::ChooseView(panel::FIRST_VIEW))?;
        }
        let had_frames = self.controller.frame().is_some();
        let game = self.console.world_mut().sessions.current().1;
        let stepped = self.controller.act(Action::StepFrame(direction), game);
        let has_stepped = self.unless_stopped(stepped)?.is_some();
        if has_stepped && !had_frames && self.controller.frame().is_none() {
            self.say("There is no move to step through yet.");
        }
        Ok(())
    }

    pub fn is_moving(&self) -> bool {
        self.is_playing_out() || self.animation.is_some()
    }

    pub fn is_playing_out(&self) -> bool {
        self.controller.playout.upcoming().is_some()
    }

    /// Does what is due by the clock.
    pub fn tick(&mut self) -> Run<()> {
        self.animation.take_if(|animation| animation.is_over());
        if Instant::now() < self.next_move_due {
            return Ok(());
        }
        let Some(cell) = self.controller.playout.take_move() else { return Ok(()) };
        let message = std::mem::replace(&mut self.message, Text::new(true));
        self.touch(cell)?;
        if let Some(next) = self.controller.playout.upcoming() {
            (self.message, self.viewport.cursor) = (message, next);
            self.next_move_due = Instant::now() + SOLVER_PACE;
        }
        Ok(())
    }

    fn touch(&mut self, cell: Cell) -> Run<()> {
        self.command(&cell.as_touch())?;
        if let Game::Same(session) = self.game() {
            let touch = session.steps().next_back().filter(|_| session.latest == Latest::Step);
            self.animation = touch.and_then(|touch| Animation::of(session.game(), touch));
        }
        Ok(())
    }

    fn go_to(&mut self, typed: &str) {
        match Place::typed(typed, self.game()) {
            Ok(Place::Players(position)) => self.fit_viewport(Some(position)),
            Ok(_) => {}
            Err(complaint) => self.say(&complaint),
        }
    }

    fn run(&mut self, text: &str, input: &mut Input) -> Run<Ran> {
        let file = SourceFile::named("<play>");
        self.console.acknowledge_errors();
        let lines = text.lines().zip(1..).map(|(text, number)| Line { file: &file, number, text });
        let fed = self.console.feed_all(input, lines);
        self.console.output().flush()?;
        self.controller.after_command(self.console.world().sessions.game());
        self.animation = None;
        self.fit_viewport(None);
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

    /// Turns an error or a Ctrl-C into a message, so that neither closes the full screen.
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

    /// Fits the grid to the game, which a command may have changed in any way. On a player board
    /// the cursor goes to `destination`, or else stays on its position.
    fn fit_viewport(&mut self, destination: Option<Position>) {
        let here = self.players.take().map(|grid| grid.position(self.viewport.cursor));
        match self.console.world().sessions.game() {
            Game::None | Game::Workbench(_) => {}
            Game::Same(session) => self.viewport.reshape(session.game().shape()),
            Game::Players(session) => {
                let (board, origin) = (session.game(), session.game().origin());
                let cursor = destination.or(here).filter(|&cursor| board.contains(cursor));
                let first = board.by_id().next().map(|player| player.position);
                let cursor = cursor.or(first).unwrap_or(Position { x: origin, y: origin });
                let grid = PlayerGrid::new(board, Some(cursor), LARGEST_WHOLE);
                (self.viewport.shape, self.viewport.cursor) = (grid.shape(), grid.cell(cursor));
                self.players = Some(grid);
            }
        }
    }

    fn say_how_to_play(&mut self) {
        self.say(match (&self.players, self.game()) {
            (Some(grid), Game::Players(session)) if grid.leaves_lines_out(session.game()) => {
                "Empty rows and columns are left out. Tab goes from player to player, and g to any cell."
            }
            (_, Game::Workbench(_)) => "Press : and type a command such as `relink NODE SIDE TARGET`.",
            (Some(_), _) => "Click a cell to place a player, or a player to pick it.",
            _ => "Point at a group with the mouse or the arrows. A click or Enter removes it.",
        });
    }
}
