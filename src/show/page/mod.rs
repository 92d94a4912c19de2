//! A replay as HTML that needs no network.

mod replay_data;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use replay_data::ReplayData;
#[cfg(feature = "web")]
pub use replay_data::drawing;

use super::escaped;
use super::svg::{EXPORT_MARK, Wording, arrow_ends};
use crate::teach::frames::Chapter;

/// The page of `export FILE.html`, as the text before its `ReplayData` and the text after it.
pub fn around_data(title: &str, wording: &Wording) -> (String, String) {
    // A title cannot be taken for this, because each `<` in a title is escaped.
    const PLACE_OF_DATA: &str = "<data>";
    let title = escaped(wording.title.as_deref().unwrap_or(title));
    let body = html! {
        body.replay-page {
            h1 { (title) }
            (player(PLACE_OF_DATA, None))
            (replay_support())
        }
    };
    let page = document(&title, None, body);
    let (before, after) = page.split_once(PLACE_OF_DATA).unwrap_or_default();
    (format!("{EXPORT_MARK}\n{before}"), format!("{after}\n"))
}

/// A whole HTML file around a `body` element.
pub fn document(title: &str, css: Option<&str>, body: Markup) -> String {
    let document = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                @if let Some(css) = css { style { (PreEscaped(css)) } }
            }
            (body)
        }
    };
    document.into_string()
}

/// Makes one replay, which opens at the end of the chapter `first`. A page that has any must also have `replay_support`, after the last of them.
pub fn replay(chapters: &[Chapter], first: usize) -> Markup {
    let mut replay_data = ReplayData::new(true);
    let mut data = ReplayData::START.to_owned();
    for chapter in chapters {
        data.push_str(&replay_data.add(chapter));
    }
    data.extend(replay_data.finish());
    let frames_so_far: usize =
        chapters.iter().take(first + 1).map(|chapter| chapter.frames.len()).sum();
    player(&data, frames_so_far.checked_sub(1))
}

/// The pictures and the controls of a replay, around its `data`, which is JSON.
fn player(data: &str, first_frame: Option<usize>) -> Markup {
    let button = |action: &str, label: &str, face: &str| {
        html! { button type="button" data-action=(action) aria-label=(label) title=(label) { (face) } }
    };
    html! {
        .replay tabindex="0" role="group" aria-label="Replay" data-first=[first_frame] {
            p.replay-place { strong.replay-step {} " " span.replay-count {} }
            .replay-panels {
                @for label in ["The board", "Its structure"] { figure { svg role="img" aria-label=(label) { g {} g {} g {} } figcaption {} } }
            }
            p.replay-sentence aria-live="polite" { noscript { "The replay needs JavaScript." } }
            .replay-controls {
                (button("previous-step", "Previous step (Up)", "« Step"))
                (button("previous-frame", "Previous frame (Left)", "‹ Back"))
                (button("play", "Play or pause (Space)", "Play"))
                (button("next-frame", "Next frame (Right)", "Next ›"))
                (button("next-step", "Next step (Down)", "Step »"))
                input type="range" min="0" value="0" aria-label="Frame";
            }
            script type="application/json" { (PreEscaped(data)) }
        }
    }
}

pub fn replay_support() -> Markup {
    html! {
        svg width="0" height="0" aria-hidden="true" style="position: absolute" {
            (PreEscaped(arrow_ends().to_string()))
        }
        style { (PreEscaped(include_str!("replay.css"))) }
        script { (PreEscaped(include_str!("panel.js"))) (PreEscaped(include_str!("replay.js"))) }
    }
}
