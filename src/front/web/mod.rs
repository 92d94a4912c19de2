//! The page's side of the shell. It runs in a worker, and `src/front/web/page/` has the rest.
//!
//! Requests come as JSON, and what comes of them is posted back. `messages.rs` has their forms.

mod files;
mod host;
mod messages;
mod picture;
mod view;

use std::cell::Cell;
use std::rc::Rc;

use serde_json::Value as Json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::base::diagnostic::Cause;
use crate::base::random::Random;
use crate::base::stop::{Run, Stop};
use crate::front::assist::{self, Vocabulary};
use crate::front::pointing::{Action, Controller, PRESETS, ViewChoice};
use crate::games::same;
use crate::games::session::{Game, Keepable};
use crate::games::trees::{Kind, Order};
use crate::language::syntax::{Expecting, as_argument, grammar};
use crate::run::console::{Console, Dialogue, Input, Ran, Script};
use crate::run::host::Host;
use crate::show::outcome::Direction;
use crate::show::{Style, Text, escaped, save, svg};
use crate::teach::{BuiltInLesson, LESSONS};
use host::{Browser, spans};
use messages::{Envelope, FrameDirection, Mode, Ready, Reply, Request, Saved, post};
use view::PageView;

/// What a browser lets a page store, with room to spare, in the units of `Keepable`.
const MOST_KEPT: usize = 1_000_000;
/// The name under which the editor's script is run.
const SCRIPT: &str = "script.board";

#[wasm_bindgen]
pub struct Shell {
    console: Console,
    dialogue: Dialogue,
    browser: Rc<Browser>,
    controller: Controller,
    /// The view puts the cell of a typed `hint` here, to be marked once the entry has run.
    hinted: Rc<Cell<Option<same::Cell>>>,
}

#[wasm_bindgen]
impl Shell {
    /// A browser gives Rust no randomness of its own.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: f64) -> Shell {
        let (browser, hinted) = (Rc::new(Browser::new()), Rc::default());
        let view = PageView::new(browser.clone(), Rc::clone(&hinted));
        let mut console = Console::new(browser.clone(), view, &[]);
        console.world_mut().random = Random::seeded(seed.to_bits());
        console.attach_prompt();
        console.attach_full_screen(play);
        let (dialogue, controller) = Default::default();
        Shell { console, dialogue, browser, controller, hinted }
    }

    pub fn add_file(&self, name: &str, contents: &[u8]) {
        self.browser.files.add(name, contents);
    }

    pub fn handle(&mut self, json: &str) {
        let Ok(Envelope { request, columns, today }) = serde_json::from_str(json) else {
            // JavaScript allows half of a surrogate pair in a string, and Rust does not.
            let error = Cause::BadValue.error("that text is not valid Unicode");
            return self.conclude(Err(error.into()));
        };
        self.browser.begin(columns, &today);
        match request {
            Request::Start { text, finishes } => {
                let ran = self.start(&text, finishes);
                self.conclude(ran);
            }
            Request::Enter { text } => self.take_entry(&text),
            Request::Run { text } => {
                let ran = self.run(&text);
                self.conclude(ran);
            }
            Request::Cancel => {
                let ran = self.dialogue.cancel(&mut self.console);
                self.conclude(ran);
            }
            Request::Point { cell } => {
                self.controller.point(picture::place_named(&cell, self.game()));
                self.post_picture();
            }
            Request::Click { cell } => {
                self.controller.point(picture::place_named(&cell, self.game()));
                self.act(Action::Click);
            }
            Request::Frame { direction } => self.step_frame(direction),
            Request::View { view, tree } => self.act(Action::ChooseView(ViewChoice {
                shows_structure: view != "board",
                kind: Kind::named(&tree).unwrap_or(Kind::Avl),
                order: Order::named(&view),
            })),
            Request::Highlight { text } => self.highlight(&text),
            Request::Complete { text } => self.complete(&text),
            Request::Describe => post(Reply::Script { text: save::commands(self.game()) }),
        }
    }
}

impl Shell {
    fn game(&self) -> &Game {
        self.console.world().sessions.game()
    }

    /// Brings back what an earlier visit has left.
    fn start(&mut self, saved: &str, finishes: Vec<Json>) -> Run<()> {
        self.browser.files.restore_finishes(finishes);
        post(Reply::Menus { presets: &PRESETS, definitions: svg::arrow_ends().to_string() });
        let loaded = self.console.run_script(&mut Script::of_text(
            "<kept games>",
            saved,
            Input::script(false),
        ));
        if loaded.is_err() {
            // The next save would replace these games, so the user gets them as a file.
            post(Reply::Download { name: "kept-games.board", text: saved });
        }
        loaded.map(drop)
    }

    /// Passes an action to the controller. A move that comes of it is entered as if it were typed.
    fn act(&mut self, action: Action) {
        let game = self.console.world_mut().sessions.current().1;
        match self.controller.act(action, game) {
            Ok(Some(made)) => self.take_entry(&made.command()),
            // Only making frames can fail, and then the picture shows the game as it stands.
            Ok(None) | Err(_) => self.post_picture(),
        }
    }

    /// While `explain --frames` is on at the prompt, the buttons stand for its keys.
    fn step_frame(&mut self, direction: FrameDirection) {
        let (key, direction) = match direction {
            FrameDirection::Back => ("b", Direction::Back),
            FrameDirection::Next => ("", Direction::Forward),
        };
        match self.dialogue.frame() {
            Some(_) => self.take_entry(key),
            None => self.act(Action::StepFrame(direction)),
        }
    }

    fn take_entry(&mut self, entry: &str) {
        let ran = self.enter(entry);
        self.conclude(ran);
    }

    fn enter(&mut self, entry: &str) -> Run<()> {
        let mut echo = Text::new(true);
        echo.styled(Style::Faint, &self.dialogue.prompt(&self.console));
        echo.prose(Style::Strong, &(entry.replace('\t', " ") + "\n"));
        host::print(&echo, "entry");
        self.dialogue.enter(entry, &mut self.console)
    }

    fn run(&mut self, script: &str) -> Run<()> {
        self.browser.files.add(SCRIPT, script.as_bytes());
        self.dialogue.drop_open_statement();
        if grammar::is_lesson(script) {
            return self.enter(&format!("learn ./{SCRIPT}"));
        }
        let browser = Rc::clone(&self.browser);
        browser.with_whole_lines(|| self.enter(&format!("source {SCRIPT}")))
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
        self.controller.after_command(self.console.world().sessions.game());
        match self.hinted.take() {
            Some(cell) => self.act(Action::ShowHint(cell)),
            None => self.post_picture(),
        }
        post(Reply::Ready(ready));
    }

    fn ready(&mut self) -> Ready {
        let finishes = self.browser.files().finishes();
        let lessons =
            LESSONS.iter().map(|lesson| (lesson.name, lesson.title(), lesson.is_among(&finishes)));
        let blocks = self.dialogue.take_blocks();
        let sessions = &self.console.world().sessions;
        let keepable = Keepable::of(sessions, self.dialogue.lesson_session(), MOST_KEPT);
        Ready {
            prompt: self.dialogue.prompt(&self.console),
            mode: self.mode(),
            is_in_lesson: self.dialogue.lesson_session().is_some(),
            is_unfinished: self.is_unfinished(),
            blocks,
            lessons: lessons.collect(),
            next_lesson: BuiltInLesson::next(None, &finishes).name,
            saved: saved(&keepable, sessions.name()),
            unsaved: keepable.too_large.iter().take(3).map(|(name, _)| escaped(name)).collect(),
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
        post(Reply::Picture(picture::picture(&self.controller, sessions, self.dialogue.frame())));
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

fn saved(keepable: &Keepable, current: &str) -> Saved {
    let spelled = |name: &str| as_argument(name).to_string();
    let commands = |game| Text::plain(|text| save::rebuild_with_undone(game, text));
    let has_current = keepable.games.iter().any(|&(name, _)| name == current);
    Saved {
        header: save::visit_header("Kept by the page"),
        current: if has_current { spelled(current) } else { String::new() },
        games: keepable.games.iter().map(|&(name, game)| (spelled(name), commands(game))).collect(),
        too_large: keepable.too_large.iter().map(|(name, _)| spelled(name)).collect(),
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
