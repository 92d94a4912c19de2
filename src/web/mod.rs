//! The page's side of the shell. It runs in a worker, and `scripts/web/` has the rest.
//!
//! Requests come as JSON, and what comes of them is posted back. `scripts/web/messages.d.ts` has their forms.

mod files;
mod host;
mod picture;
mod view;

use std::rc::Rc;

use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::assist::{self, Vocabulary};
use crate::console::{Console, Dialogue, Input, Ran, Script};
use crate::host::Host;
use crate::pointing::PRESETS;
use crate::random::Random;
use crate::render::{Style, Text, escaped, save, svg};
use crate::session::{Game, Keepable};
use crate::stop::{Run, Stop};
use crate::syntax::as_argument;
use crate::syntax::grammar;
use crate::teach::{BuiltInLesson, LESSONS};
use host::{Browser, post, spans};
use picture::Picture;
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
    picture: Picture,
}

#[wasm_bindgen]
impl Shell {
    /// A browser gives Rust no randomness of its own.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: f64) -> Shell {
        let (browser, picture) = (Rc::new(Browser::new()), Picture::default());
        let view = PageView::new(browser.clone(), Rc::clone(&picture.hinted));
        let mut console = Console::new(browser.clone(), view, &[]);
        console.world_mut().random = Random::seeded(seed.to_bits());
        console.attach_prompt();
        console.attach_full_screen(play);
        Shell { console, dialogue: Dialogue::default(), browser, picture }
    }

    pub fn add_file(&self, name: &str, contents: &[u8]) {
        self.browser.files.add(name, contents);
    }

    pub fn handle(&mut self, request: &str) {
        let request: Json = serde_json::from_str(request).unwrap_or_default();
        let text = request["text"].as_str().unwrap_or_default();
        self.browser.begin(&request);
        let ran = match request["kind"].as_str().unwrap_or_default() {
            "highlight" => return self.highlight(text),
            "complete" => return self.complete(text),
            "describe" => {
                return post(json!({"kind": "script", "text": save::commands(self.game())}));
            }
            "point" => {
                self.picture.point_at(text);
                return self.post_picture();
            }
            "view" => {
                self.picture.choose(text, request["tree"].as_str().unwrap_or_default());
                return self.post_picture();
            }
            "frame" if self.dialogue.frame().is_none() => {
                self.picture.step(&mut self.console, text != "back");
                return self.post_picture();
            }
            "frame" => self.enter(if text == "back" { "b" } else { "" }),
            "click" => match self.picture.click(self.console.world().sessions.game(), text) {
                Some(command) => self.enter(&command),
                None => return self.post_picture(),
            },
            "start" => self.start(text, &request["finishes"]),
            "enter" => self.enter(text),
            "run" => self.run(text),
            _ => self.dialogue.cancel(&mut self.console),
        };
        self.conclude(ran);
    }
}

impl Shell {
    fn game(&self) -> &Game {
        self.console.world().sessions.game()
    }

    /// Brings back what an earlier visit has left.
    fn start(&mut self, saved: &str, finishes: &Json) -> Run<()> {
        self.browser.files.restore_finishes(finishes);
        post(
            json!({"kind": "menus", "presets": PRESETS, "definitions": svg::arrow_ends().to_string()}),
        );
        let loaded = self.console.run_script(&mut Script::of_text(
            "<kept games>",
            saved,
            Input::script(false),
        ));
        if loaded.is_err() {
            // The next save would replace it, so it is handed over.
            host::download("kept-games.board", saved);
        }
        loaded.map(drop)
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
        let (saved, too_large) = self.kept_games();
        host::flush();
        self.picture.forget();
        self.post_picture();
        let finishes = self.browser.files().finishes();
        let lessons = LESSONS
            .iter()
            .map(|lesson| json!([lesson.name, lesson.title(), lesson.is_among(&finishes)]));
        post(json!({
            "kind": "ready",
            "prompt": self.dialogue.prompt(&self.console),
            "isInLesson": self.dialogue.lesson_session().is_some(),
            "blocks": self.dialogue.take_blocks(),
            "lessons": Json::from_iter(lessons),
            "nextLesson": BuiltInLesson::next(None, &finishes).name,
            "saved": saved,
            "unsaved": Json::from_iter(too_large.iter().take(3).map(|name| escaped(name))),
            "tooLarge": Json::from_iter(too_large.iter().map(|name| as_argument(name))),
        }));
    }

    /// A save of the games, and the names of those that are too large for it.
    fn kept_games(&self) -> (String, Vec<String>) {
        let sessions = &self.console.world().sessions;
        let keepable = Keepable::of(sessions, self.dialogue.lesson_session(), MOST_KEPT);
        let saved = if keepable.games.is_empty() {
            String::new()
        } else {
            save::visit(&keepable.games, sessions.name(), "Kept by the page")
        };
        (saved, keepable.too_large.iter().map(|(name, _)| name.to_string()).collect())
    }

    fn post_picture(&mut self) {
        post(self.picture.message(&mut self.console, self.dialogue.frame()));
    }

    fn highlight(&self, entry: &str) {
        let defs = Vocabulary::of(self.console.context(), self.dialogue.input()).defs;
        let mut text = assist::highlighted(entry, &self.console.context().globals.names, &defs);
        text.styled(Style::Faint, &assist::still_to_come(entry, &defs).unwrap_or_default());
        post(json!({"kind": "highlighted", "entry": entry, "spans": Vec::from_iter(spans(&text))}));
    }

    fn complete(&self, typed: &str) {
        let vocabulary = Vocabulary::of(self.console.context(), self.dialogue.input());
        let (start, candidates) = vocabulary.complete(typed, self.browser.files());
        post(
            json!({"kind": "completions", "typed": typed, "kept": &typed[..start], "candidates": candidates}),
        );
    }
}

/// The picture is always there to be played on, so `play` has only to see to a game.
fn play(console: &mut Console) -> Run<Ran> {
    if let Game::None = console.world().sessions.game() {
        console.run_script(&mut Script::of_text("<play>", "deal", Input::of_controls()))?;
    }
    console.output().tell(|text| text.line("Click in the picture to play."))?;
    Ok(Ran::Done)
}
