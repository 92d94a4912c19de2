//! Serves the page's requests.

use std::rc::Rc;

use serde_json::Value as Json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::editor;
use super::files::SCRIPT;
use super::host::{self, Browser, spans};
use super::keeping;
use super::messages::{Envelope, FrameDirection, Mode, Ready, Reply, Request, post};
use super::opening::FileKind;
use super::places::place_named;
use super::stage::Stage;
use super::view::{PageView, Shown};
use crate::base::diagnostic::Cause;
use crate::base::random::Random;
use crate::base::stop::{Run, Stop};
use crate::front::assist::{self, Vocabulary};
use crate::front::pointing::{Action, PRESETS, Place, ViewChoice};
use crate::games::session::Game;
use crate::games::trees::{Kind, Order};
use crate::language::syntax::{Expecting, as_argument, grammar};
use crate::run::commands;
use crate::run::console::{Console, Dialogue, Input, Ran, Script};
use crate::run::host::Host;
use crate::show::outcome::Direction;
use crate::show::{Style, Text, escaped, save, summary, svg};
use crate::teach::{BuiltInLesson, LESSONS, title_of};

#[wasm_bindgen]
pub struct Shell {
    console: Console,
    dialogue: Dialogue,
    browser: Rc<Browser>,
    stage: Stage,
    shown: Rc<Shown>,
    /// The kind of game after the last entry, and whether a lesson was on.
    setting: (&'static str, bool),
}

#[wasm_bindgen]
impl Shell {
    /// A browser gives Rust no randomness of its own.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: f64) -> Shell {
        let (browser, shown) = (Rc::new(Browser::new()), Rc::default());
        let view = PageView::new(browser.clone(), Rc::clone(&shown));
        let mut console = Console::new(browser.clone(), view, &[]);
        console.world_mut().random = Random::seeded(seed.to_bits());
        console.attach_prompt();
        console.attach_full_screen(play);
        let (dialogue, stage) = (Dialogue::default(), Stage::new());
        Shell { console, dialogue, browser, stage, shown, setting: (Game::None.kind(), false) }
    }

    pub fn add_file(&self, name: &str, contents: &[u8]) {
        self.browser.files.add(name, contents);
    }

    pub fn handle(&mut self, json: &str) {
        let Ok(Envelope { request, columns, room, is_tapped, today }) = serde_json::from_str(json)
        else {
            // JavaScript allows half of a surrogate pair in a string, and Rust does not.
            let error = Cause::BadValue.error("that text is not valid Unicode");
            return self.conclude(Err(error.into()));
        };
        self.browser.begin(columns, &today);
        (self.stage.viewport.room, self.stage.is_tapped) = (room, is_tapped);
        if !request.lets_solver_play() {
            self.stage.notice.clear();
            let has_stopped_solver = self.stage.controller.playout.stop();
            if has_stopped_solver && matches!(request, Request::StopSearch) {
                let told = self.tell_of_stopped_search();
                return self.conclude(told);
            }
            // Whoever clicks while the solver plays wants to stop it, and not to make a move.
            if has_stopped_solver && request.only_stops_solver() {
                self.stage.notice = "Stopped the solver. Undo takes its moves back.".to_owned();
                self.stage.controller.point(None);
                self.update_stage();
                return self.post_picture();
            }
        }
        if let Some(ran) = self.serve(request) {
            self.conclude(ran);
        }
    }
}

impl Shell {
    fn game(&self) -> &Game {
        self.console.world().sessions.game()
    }

    /// Returns how it has ended, if the request has run any command.
    fn serve(&mut self, request: Request) -> Option<Run<()>> {
        match request {
            Request::Start { text, finishes } => return Some(self.start(&text, finishes)),
            Request::Enter { text } => return Some(self.enter(&text)),
            Request::Press { text } => return Some(self.command(&text)),
            Request::Run { text, is_shared } => return Some(self.run(&text, is_shared)),
            Request::NewGame { text } => return Some(self.start_game(&text)),
            Request::Open { names } => {
                return Some(names.iter().try_for_each(|name| self.open(name, names.len() > 1)));
            }
            Request::Cancel => return Some(self.dialogue.cancel(&mut self.console)),
            Request::Undo => {
                return Some(
                    self.command(&self.stage.controller.playout.undo_command(self.game())),
                );
            }
            Request::Redo => {
                return Some(
                    self.command(&self.stage.controller.playout.redo_command(self.game())),
                );
            }
            Request::Solve => return Some(self.solve()),
            Request::StopSearch => {}
            Request::PlayNext => return self.play_next(),
            Request::Click { cell } => return self.click(&cell, |_| Action::Click),
            Request::Tap { cell } => return self.click(&cell, Action::Tap),
            Request::Frame { direction: FrameDirection::Back } => {
                return self.press("b", Action::StepFrame(Direction::Back));
            }
            Request::Frame { direction: FrameDirection::Next } => {
                return self.press("", Action::StepFrame(Direction::Forward));
            }
            Request::Dismiss => return self.press("q", Action::Cancel),
            Request::View { view, tree } => {
                return self.act(Action::ChooseView(ViewChoice {
                    shows_structure: view != "board",
                    kind: Kind::named(&tree).unwrap_or(Kind::Avl),
                    order: Order::named(&view),
                }));
            }
            Request::Point { cell } => {
                self.stage.controller.point(place_named(&cell, self.game()));
                self.post_picture();
            }
            Request::Pan { down, right } => {
                self.stage.viewport.pan(down, right);
                self.post_picture();
            }
            Request::GoTo { text } => self.go_to(&text),
            Request::Redraw => self.post_picture(),
            Request::Highlight { text } => self.highlight(&text),
            Request::Complete { text } => self.complete(&text),
            Request::Check { text } => editor::check(&text, &self.console),
            Request::Finishes { finishes } => {
                self.browser.files.restore_finishes(finishes);
                self.post_lessons();
            }
            Request::Describe => post(Reply::Script { text: save::commands(self.game()) }),
        }
        None
    }

    /// Brings back what an earlier visit has left.
    fn start(&mut self, saved: &str, finishes: Vec<Json>) -> Run<()> {
        self.browser.files.restore_finishes(finishes);
        post(Reply::Menus { presets: &PRESETS, definitions: svg::arrow_ends().to_string() });
        let mut script = Script::of_text("<kept games>", saved, Input::script(false));
        let loaded = self.console.run_script(&mut script);
        if loaded.is_err() {
            // The next save would replace these games, so the user gets them as a file.
            post(Reply::Download { name: "kept-games.board", text: saved });
        }
        loaded.map(drop)
    }

    fn enter(&mut self, entry: &str) -> Run<()> {
        self.echo(entry);
        self.dialogue.enter(entry, &mut self.console)
    }

    /// Runs what a click or a button stands for. No def takes its place, but a lesson's answer may use defs.
    fn command(&mut self, text: &str) -> Run<()> {
        self.echo(text);
        let input =
            if text.starts_with("learn") { Input::typed(true) } else { Input::of_controls() };
        self.dialogue.enter_aside(text, input, &mut self.console)
    }

    fn echo(&self, entry: &str) {
        let mut echo = Text::new(true);
        echo.styled(Style::Faint, &self.dialogue.prompt(&self.console));
        echo.prose(Style::Strong, &(entry.replace('\t', " ") + "\n"));
        host::print(&echo, "entry");
    }

    /// A script from the editor may be a learner's answer, but a shared one has nothing to do with the lesson.
    fn run(&mut self, script: &str, is_shared: bool) -> Run<()> {
        self.dialogue.drop_open_statement();
        if is_shared {
            self.leave_lesson()?;
        }
        self.browser.files.add(SCRIPT, script.as_bytes());
        if grammar::is_lesson(script) {
            self.browser.files.set_title(title_of(script).unwrap_or("a lesson without a title"));
            return self.enter(&format!("learn ./{SCRIPT}"));
        }
        let browser = Rc::clone(&self.browser);
        browser.with_whole_lines(|| self.enter(&format!("source {SCRIPT}")))
    }

    /// What starts a game must not put it under a lesson's open question.
    fn leave_lesson(&mut self) -> Run<()> {
        self.dialogue.drop_open_statement();
        if self.dialogue.lesson_session().is_some() { self.enter("learn --stop") } else { Ok(()) }
    }

    fn start_game(&mut self, command: &str) -> Run<()> {
        self.leave_lesson()?;
        self.choose_view(ViewChoice::default());
        self.command(command)
    }

    /// Files that come together each get a session, so that none replaces another's game.
    fn open(&mut self, name: &str, is_one_of_several: bool) -> Run<()> {
        let kind = FileKind::of(name, self.browser.files());
        self.dialogue.drop_open_statement();
        if kind.starts_a_game() {
            self.leave_lesson()?;
            self.choose_view(ViewChoice::default());
            if is_one_of_several {
                self.enter(&format!("new {}", as_argument(name)))?;
            }
        }
        let errors_before = self.console.output().error_count();
        self.enter(&kind.command(name))?;
        let name = escaped(name);
        self.stage.notice = match kind {
            _ if self.console.output().error_count() > errors_before => format!(
                "Could not open {name}. It stays on the page, for `source`, `import` or `read`."
            ),
            FileKind::Lesson => return Ok(()),
            FileKind::Script => format!("Ran {name}."),
            FileKind::Json => format!("Read {name}."),
            FileKind::Game | FileKind::Board => format!("Opened {name}: {}.", summary(self.game())),
        };
        self.console.output().tell(|text| text.line(&self.stage.notice))
    }

    fn solve(&mut self) -> Run<()> {
        let solution = commands::best_game(self.console.world_mut())?;
        if self.browser.is_interrupted() {
            return self.tell_of_stopped_search();
        }
        let game = self.console.world().sessions.game();
        self.stage.notice = self.stage.controller.playout.start(solution, game);
        self.stage.controller.point(None);
        self.console.output().tell(|text| text.line(&self.stage.notice))
    }

    fn tell_of_stopped_search(&mut self) -> Run<()> {
        let note = "The search was stopped, so none of its moves is played.";
        self.console.output().tell(|text| text.line(note))
    }

    fn play_next(&mut self) -> Option<Run<()>> {
        let command = format!("quiet {}", self.stage.controller.playout.take_move()?.as_touch());
        if self.stage.controller.playout.upcoming().is_none() {
            self.stage.notice.clear();
        }
        let mut script = Script::of_text("<solver>", &command, Input::of_controls());
        Some(self.console.run_script(&mut script).map(drop))
    }

    fn click(&mut self, cell: &str, action: fn(Place) -> Action) -> Option<Run<()>> {
        if self.stage.controller.frame().is_some() || self.dialogue.frame().is_some() {
            return self.press("q", Action::Cancel);
        }
        // A move would try out what the learner is to predict.
        let place = place_named(cell, self.game()).filter(|_| !self.dialogue.has_question());
        let Some(place) = place else {
            self.stage.controller.point(None);
            self.post_picture();
            return None;
        };
        let action = action(place);
        if let Action::Click = action {
            self.stage.controller.point(Some(place));
        }
        self.act(action)
    }

    /// While `explain --frames` is on at the prompt, a button stands for its `key`.
    fn press(&mut self, key: &str, action: Action) -> Option<Run<()>> {
        match self.dialogue.frame() {
            Some(_) => Some(self.command(key)),
            None => self.act(action),
        }
    }

    /// Passes an action to the controller. A move that comes of it is run as a command.
    fn act(&mut self, action: Action) -> Option<Run<()>> {
        let game = self.console.world_mut().sessions.current().1;
        if let Ok(Some(made)) = self.stage.controller.act(action, game) {
            return Some(self.command(&made.command()));
        }
        // Only making frames can fail, and then the picture shows the game as it stands.
        self.post_picture();
        None
    }

    fn choose_view(&mut self, view: ViewChoice) {
        let game = self.console.world_mut().sessions.current().1;
        let _ = self.stage.controller.act(Action::ChooseView(view), game);
    }

    fn go_to(&mut self, typed: &str) {
        let place = Place::typed(typed, self.game());
        self.stage.controller.point(place.clone().ok());
        match place {
            Ok(place) => self.stage.viewport.go_to(place),
            Err(complaint) => self.stage.notice = complaint,
        }
        self.post_picture();
    }

    /// Reports how an entry has ended, and sends the page all that it may have changed.
    fn conclude(&mut self, ran: Run<()>) {
        let output = self.console.output();
        // The page's streams cannot fail.
        let _ = match ran {
            Err(Stop::Error(error)) => output.report(&error),
            Err(Stop::Exit | Stop::Quit(_)) => {
                output.note("To leave, close the tab. The games are kept.\n")
            }
            _ => output.flush(),
        };
        let ready = self.ready();
        host::flush();
        self.update_stage();
        self.post_picture();
        self.post_lessons();
        post(Reply::Ready(ready));
    }

    /// In a lesson, the stage shows the board, the links or the tree that the lesson has last printed.
    fn update_stage(&mut self) {
        let is_in_lesson = self.dialogue.lesson_session().is_some();
        let setting = (self.game().kind(), is_in_lesson);
        let has_changed = std::mem::replace(&mut self.setting, setting) != setting;
        let printed = self.shown.view.take().filter(|_| is_in_lesson);
        if let Some(view) = printed.or(has_changed.then(ViewChoice::default)) {
            self.choose_view(view);
        }
        self.shown.figures.set(0);
        let game = self.console.world_mut().sessions.current().1;
        self.stage.controller.after_command(game);
        self.stage.viewport.after_command(game);
        // What a finger has lit must not stay lit in another position, where one tap would remove it.
        if self.stage.is_tapped && self.stage.controller.picked().is_none() {
            self.stage.controller.point(None);
        }
        if let Some(cell) = self.shown.hint.take().or(self.stage.controller.playout.upcoming()) {
            let _ = self.stage.controller.act(Action::ShowHint(cell), game);
            self.stage.viewport.go_to(Place::Same(cell));
        }
    }

    fn ready(&mut self) -> Ready {
        let (saved, unsaved) = keeping::saved(&self.console, &self.dialogue);
        Ready {
            prompt: self.dialogue.prompt(&self.console),
            mode: self.mode(),
            is_in_lesson: self.dialogue.lesson_session().is_some(),
            is_unfinished: self.is_unfinished(),
            blocks: self.dialogue.take_blocks(),
            saved,
            unsaved,
        }
    }

    fn is_unfinished(&self) -> bool {
        self.dialogue.input().expecting() != Expecting::Statement
    }

    /// In the middle of a block, the keys of frames or of a lecture would be taken for its lines.
    fn mode(&self) -> Mode {
        if self.dialogue.frame().is_some() && !self.is_unfinished() {
            Mode::Frames
        } else if self.dialogue.is_in_debugger() && !self.is_unfinished() {
            Mode::Debugger
        } else if self.dialogue.is_in_lecture() && !self.is_unfinished() {
            Mode::Lecture
        } else if self.dialogue.lesson_session().is_some() {
            Mode::Lesson
        } else {
            Mode::Free
        }
    }

    fn post_picture(&mut self) {
        let sessions = &mut self.console.world_mut().sessions;
        post(Reply::Picture(self.stage.picture(sessions, &self.dialogue)));
    }

    fn post_lessons(&self) {
        let finishes = self.browser.files().finishes();
        let describe =
            |lesson: &BuiltInLesson| (lesson.name, lesson.title(), lesson.is_among(&finishes));
        let next = BuiltInLesson::next(None, &finishes).name;
        post(Reply::Lessons { lessons: LESSONS.iter().map(describe).collect(), next });
    }

    fn highlight(&self, entry: &str) {
        let defs = Vocabulary::of(self.console.context(), self.dialogue.input()).defs;
        let mut text = assist::highlighted(entry, &self.console.context().globals.names, &defs);
        text.styled(Style::Faint, &assist::still_to_come(entry, &defs).unwrap_or_default());
        post(Reply::Highlighted { entry, spans: spans(&text).collect() });
    }

    fn complete(&self, typed: &str) {
        let vocabulary = Vocabulary::of(self.console.context(), self.dialogue.input());
        let (start, candidates) = vocabulary.complete(typed, self.browser.files());
        post(Reply::Completions { typed, kept: &typed[..start], candidates });
    }
}

/// The picture is always there to be played on, so `play` only makes sure that there is a game.
fn play(console: &mut Console) -> Run<Ran> {
    if let Game::None = console.world().sessions.game() {
        console.run_script(&mut Script::of_text("<play>", "deal", Input::of_controls()))?;
    }
    console.output().tell(|text| text.line("Click in the picture to play."))?;
    Ok(Ran::Done)
}
