//! What the page and the shell say to each other, as JSON. `src/front/web/page/messages.d.ts` has the
//! same types for the other side.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use wasm_bindgen::prelude::wasm_bindgen;

// src/front/web/page/worker.js defines this.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postToPage)]
    fn post_to_page(message: &str);
}

pub fn post(reply: Reply) {
    post_to_page(&serde_json::to_string(&reply).expect("every reply can be written as JSON"));
}

/// A stretch of text, and its CSS classes.
pub type Span = (String, String);
/// A finished lesson: its name, the date, and the three numbers of its `Tally`.
pub type StoredFinish = (String, String, usize, usize, usize);

/// A request, with the facts about the browser that come with each one.
#[derive(Deserialize)]
pub struct Envelope {
    #[serde(flatten)]
    pub request: Request,
    /// The transcript's width in characters. A page that is hidden cannot measure it.
    pub columns: Option<f64>,
    pub today: String,
}

/// A `cell` is the name of a sprite, such as `(2,0)`. It is empty if the pointer is on none.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Request {
    /// `text` rebuilds the kept games. A finish is checked later, since storage may hold anything.
    Start {
        text: String,
        finishes: Vec<Json>,
    },
    Enter {
        text: String,
    },
    Run {
        text: String,
    },
    Cancel,
    Point {
        cell: String,
    },
    Click {
        cell: String,
    },
    Frame {
        direction: FrameDirection,
    },
    /// `view` is a value of the option `--view`, and `tree` is a value of `--kind`.
    View {
        view: String,
        tree: String,
    },
    Highlight {
        text: String,
    },
    Complete {
        text: String,
    },
    /// Asks for the commands that rebuild the current game.
    Describe,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum FrameDirection {
    Back,
    Next,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reply<'a> {
    Ready(Ready),
    Picture(Picture),
    Menus { presets: &'a [(&'a str, &'a str)], definitions: String },
    Output { spans: Vec<Span> },
    Clear,
    Progress { done: f64, text: String },
    Download { name: &'a str, text: &'a str },
    Finished { entry: StoredFinish },
    Highlighted { entry: &'a str, spans: Vec<(&'a str, String)> },
    Completions { typed: &'a str, kept: &'a str, candidates: Vec<String> },
    Script { text: String },
}

/// The state of the shell after an entry.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ready {
    pub prompt: String,
    pub mode: Mode,
    /// This also holds while a lesson shows frames or runs a lecture.
    pub is_in_lesson: bool,
    /// Whether a block or a board still needs more lines.
    pub is_unfinished: bool,
    /// The statements of several lines that were just finished, for the history.
    pub blocks: Vec<String>,
    /// Each lesson's name and title, and whether it has been finished.
    pub lessons: Vec<(&'static str, &'static str, bool)>,
    pub next_lesson: &'static str,
    pub saved: Saved,
    /// The first few games that `saved` has no room for, spelled for a reader.
    pub unsaved: Vec<String>,
}

/// The mode decides which buttons the page shows.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Free,
    Lesson,
    Lecture,
    Debugger,
    Frames,
}

/// A save in parts, so that the page can store each game by itself. Names are spelled as in a save.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    pub header: String,
    /// The session that is in use, or nothing if it is not among the games.
    pub current: String,
    /// Each session's name, and the commands that rebuild its game.
    pub games: Vec<(String, String)>,
    /// The sessions whose games are left out because of their size.
    pub too_large: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    pub game: &'static str,
    pub heading: String,
    pub sentence: String,
    pub is_frame: bool,
    pub drawing: Json,
}
