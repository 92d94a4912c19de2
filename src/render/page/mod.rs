//! A replay as HTML that needs no network.
//!
//! The script knows no game. It gets each frame as the sprites that differ from the one before.

use std::collections::HashMap;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use serde_json::{Value as Json, json};

use super::escaped;
use super::svg::{EXPORT_MARK, Look, Panel, Sprite, Wording, arrow_ends};
use crate::teach::frames::Chapter;

/// The page of `export FILE.html`.
pub fn page(title: &str, chapters: &[Chapter], wording: &Wording) -> String {
    let title = escaped(wording.title.as_deref().unwrap_or(title));
    let body = html! {
        body.replay-page {
            h1 { (title) }
            (replay(chapters, !wording.is_bare))
            (replay_support())
        }
    };
    format!("{EXPORT_MARK}\n{}\n", document(&title, None, body))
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

/// One replay. The page that has any also needs `replay_support`, after the last.
pub fn replay(chapters: &[Chapter], has_sentences: bool) -> Markup {
    let button = |action: &str, label: &str, face: &str| {
        html! { button type="button" data-action=(action) aria-label=(label) title=(label) { (face) } }
    };
    // Without a `<`, no text can end the element that holds it.
    let data = data(chapters, has_sentences).to_string().replace('<', "\\u003c");
    html! {
        .replay tabindex="0" role="group" aria-label="Replay" {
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

/// Gives each distinct thing a number, in the order of their coming.
struct Numbering<T>(HashMap<T, usize>);

impl<T: Clone + Eq + std::hash::Hash> Numbering<T> {
    fn of(&mut self, thing: &T) -> usize {
        let next = self.0.len();
        self.0.get(thing).copied().unwrap_or_else(|| *self.0.entry(thing.clone()).or_insert(next))
    }
}

/// Its form is described by the types in `replay.js`.
fn data(chapters: &[Chapter], has_sentences: bool) -> Json {
    let (mut looks, mut names) = (Numbering(HashMap::new()), Numbering(HashMap::new()));
    let mut shown: [HashMap<usize, Sprite>; 2] = Default::default();
    let mut frames = Vec::new();
    for (step, chapter) in chapters.iter().enumerate() {
        for frame in &chapter.frames {
            let scenes = [Some(&*frame.board), frame.structure.as_ref()];
            let panels = scenes.into_iter().zip(&mut shown).map(|(scene, shown)| {
                let panel = scene.map(Panel::of).unwrap_or_default();
                changes(panel, shown, &mut names, &mut looks)
            });
            let text = if has_sentences { frame.text.replace('`', "") } else { String::new() };
            frames.push(json!({"step": step, "text": text, "panels": Json::from_iter(panels)}));
        }
    }
    let steps = chapters.iter().map(|chapter| escaped(&chapter.title));
    json!({"steps": Json::from_iter(steps), "looks": markup(looks), "frames": frames})
}

/// One whole picture, for a page that is live. Its sprites keep their names, by which a click is told.
#[cfg(feature = "web")]
pub fn drawing(panel: Panel) -> Json {
    let mut looks = Numbering(HashMap::new());
    let sprites =
        panel.sprites.iter().map(|sprite| entry(sprite.name.as_str().into(), sprite, &mut looks));
    let sprites = Json::from_iter(sprites);
    json!({"size": [panel.width, panel.height], "caption": panel.notes.join(" "), "sprites": sprites, "looks": markup(looks)})
}

fn markup(looks: Numbering<Look>) -> Json {
    let mut looks = Vec::from_iter(looks.0);
    looks.sort_by_key(|&(_, number)| number);
    looks.iter().map(|(look, _)| json!([look.layer(), look.element().to_string()])).collect()
}

fn entry(name: Json, sprite: &Sprite, looks: &mut Numbering<Look>) -> Json {
    let place: Vec<i32> =
        [sprite.at].into_iter().chain(sprite.to).flat_map(|(x, y)| [x, y]).collect();
    json!([name, looks.of(&sprite.look), place])
}

/// What turns the sprites that are `shown` into those of `panel`.
fn changes(
    panel: Panel,
    shown: &mut HashMap<usize, Sprite>,
    names: &mut Numbering<String>,
    looks: &mut Numbering<Look>,
) -> Json {
    let mut before = std::mem::take(shown);
    let mut changed = Vec::new();
    for sprite in panel.sprites {
        let name = names.of(&sprite.name);
        if before.remove(&name).as_ref() != Some(&sprite) {
            changed.push(entry(name.into(), &sprite, looks));
        }
        shown.insert(name, sprite);
    }
    let mut gone = Vec::from_iter(before.into_keys());
    gone.sort_unstable();
    json!([panel.width, panel.height, panel.notes.join(" "), changed, gone])
}
