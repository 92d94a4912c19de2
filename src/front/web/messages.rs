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
#[serde(rename_all = "camelCase")]
pub struct Envelope {
    #[serde(flatten)]
    pub request: Request,
    /// The transcript's width in characters. A page that is hidden cannot measure it.
    pub columns: Option<f64>,
    /// The picture's width and height in pixels.
    pub room: (usize, usize),
    /// Whether the picture was last played on with a finger.
    pub is_tapped: bool,
    pub today: String,
}

/// A `cell` is the name of a sprite, such as `(2,0)`. It is empty if the pointer is on none.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    /// `text` rebuilds the kept games. A finish is checked later, since storage may hold anything.
    Start {
        text: String,
        finishes: Vec<Json>,
    },
    Enter {
        text: String,
    },
    /// `text` is the command of a button.
    Press {
        text: String,
    },
    /// A script from the editor, or else one that came with a link or with the page.
    Run {
        text: String,
        is_shared: bool,
    },
    /// `text` is the command of a preset.
    NewGame {
        text: String,
    },
    /// Opens files that have been added.
    Open {
        names: Vec<String>,
    },
    Cancel,
    Undo,
    Redo,
    Solve,
    /// Follows a `Solve` during which Stop was pressed.
    StopSearch,
    /// Plays the solver's next move.
    PlayNext,
    /// Leaves the frames, lets go of a player, or stops the solver.
    Dismiss,
    Tap {
        cell: String,
    },
    /// Moves the picture by this many cells.
    Pan {
        down: isize,
        right: isize,
    },
    /// `text` is what was typed for a cell.
    GoTo {
        text: String,
    },
    Redraw,
    /// Asks for the colors and the problems of the editor's script.
    Check {
        text: String,
    },
    /// Another tab has finished a lesson.
    Finishes {
        finishes: Vec<Json>,
    },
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

impl Request {
    pub fn lets_solver_play(&self) -> bool {
        use Request::*;
        let is_for_text = matches!(self, Highlight { .. } | Complete { .. } | Check { .. });
        let is_for_picture = matches!(self, Point { .. } | Pan { .. } | View { .. } | Redraw);
        is_for_text || is_for_picture || matches!(self, PlayNext | Finishes { .. })
    }

    pub fn only_stops_solver(&self) -> bool {
        matches!(
            self,
            Request::Click { .. } | Request::Tap { .. } | Request::Solve | Request::Dismiss
        )
    }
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
    Menus {
        presets: &'a [(&'a str, &'a str)],
        definitions: String,
    },
    Output {
        spans: Vec<Span>,
    },
    /// A picture for the transcript.
    Figure {
        svg: String,
        caption: String,
    },
    /// Output whose lines must not be wrapped.
    Block {
        spans: Vec<(&'a str, String)>,
    },
    /// Each lesson's name and title, and whether it has been finished.
    Lessons {
        lessons: Vec<(&'a str, &'a str, bool)>,
        next: &'a str,
    },
    Checked {
        text: &'a str,
        lines: Vec<Vec<Span>>,
        problems: Vec<Problem>,
    },
    /// The script that was last run has failed at this line.
    FailedLine {
        problem: Problem,
    },
    Clear,
    Progress {
        done: f64,
        text: String,
    },
    Download {
        name: &'a str,
        text: &'a str,
    },
    Finished {
        entry: StoredFinish,
    },
    Highlighted {
        entry: &'a str,
        spans: Vec<(&'a str, String)>,
    },
    Completions {
        typed: &'a str,
        kept: &'a str,
        candidates: Vec<String>,
    },
    Script {
        text: String,
    },
}

/// An error or a warning, on a line of the editor's script.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    pub line: usize,
    pub message: String,
    pub is_error: bool,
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
    /// The session to come back to, which may have no game.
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
    pub is_playing_out: bool,
    /// These two are as in `Request::View`.
    pub view: &'static str,
    pub tree: &'static str,
    /// The names of the buttons that would do something.
    pub enabled: Vec<&'static str>,
    pub drawing: Json,
}
