//! The data of a replay, as JSON. Its form is described by the types in `replay.js`.
//!
//! The script knows no game. It gets each frame as the sprites that differ from the one before.

use std::collections::HashMap;
use std::iter;

use serde_json::{Value as Json, json};

use crate::show::escaped;
use crate::show::svg::{Look, Panel, Sprite, lay_out};
use crate::teach::frames::{Chapter, Frame};

/// Makes the JSON in parts, so that a long replay never has to be in memory as a whole.
/// The parts are `START`, the text of each `add`, and those of `finish`.
pub struct ReplayData {
    has_sentences: bool,
    titles: Vec<String>,
    frame_count: usize,
    looks: Numbering<Look>,
    names: Numbering<String>,
    /// The sprites of the latest frame, for each of the two panels.
    shown: [HashMap<usize, Sprite>; 2],
}

impl ReplayData {
    pub const START: &str = r#"{"frames":["#;

    pub fn new(has_sentences: bool) -> ReplayData {
        ReplayData {
            has_sentences,
            titles: Vec::new(),
            frame_count: 0,
            looks: Numbering(HashMap::new()),
            names: Numbering(HashMap::new()),
            shown: Default::default(),
        }
    }

    /// The text of a chapter's frames.
    pub fn add(&mut self, chapter: &Chapter) -> String {
        let mut text = String::new();
        for frame in &chapter.frames {
            if self.frame_count > 0 {
                text.push(',');
            }
            self.frame_count += 1;
            text.push_str(&for_script_element(&self.frame(frame)));
        }
        self.titles.push(escaped(&chapter.title));
        text
    }

    /// About how much memory the tables of names and looks would take if they had to grow.
    pub fn growth(&self) -> usize {
        self.names.growth() + self.looks.growth()
    }

    /// The titles and the looks come last, because only now are they all known.
    /// A deep tree has so many looks that each is a part of its own.
    pub fn finish(self) -> impl Iterator<Item = String> {
        let titles = for_script_element(&self.titles.into());
        let before = format!(r#"],"steps":{titles},"looks":["#);
        let looks = markup(self.looks).enumerate().map(|(number, look)| {
            let comma = if number > 0 { "," } else { "" };
            format!("{comma}{}", for_script_element(&look))
        });
        iter::once(before).chain(looks).chain(["]}".to_owned()])
    }

    fn frame(&mut self, frame: &Frame) -> Json {
        let scenes = [Some(&*frame.board), frame.structure.as_ref()];
        let mut panels = Vec::new();
        for (scene, shown) in scenes.into_iter().zip(&mut self.shown) {
            let panel = scene.map(lay_out).unwrap_or_default();
            panels.push(changes(panel, shown, &mut self.names, &mut self.looks));
        }
        let text = if self.has_sentences { frame.text.replace('`', "") } else { String::new() };
        json!({"step": self.titles.len(), "text": text, "panels": panels})
    }
}

/// Each `<` is escaped, so that no text can end the `<script>` element that holds the JSON.
fn for_script_element(json: &Json) -> String {
    json.to_string().replace('<', "\\u003c")
}

/// Gives each distinct thing a number, in the order in which they are first seen.
struct Numbering<T>(HashMap<T, usize>);

impl<T: Clone + Eq + std::hash::Hash> Numbering<T> {
    fn of(&mut self, thing: &T) -> usize {
        let next = self.0.len();
        self.0.get(thing).copied().unwrap_or_else(|| *self.0.entry(thing.clone()).or_insert(next))
    }

    fn growth(&self) -> usize {
        2 * self.0.capacity() * size_of::<(T, usize)>()
    }
}

/// One whole picture, for the page. Its sprites keep their names, which tell what was clicked.
#[cfg(feature = "web")]
pub fn drawing(panel: Panel) -> Json {
    let mut looks = Numbering(HashMap::new());
    let sprites =
        panel.sprites.iter().map(|sprite| entry(sprite.name.as_str().into(), sprite, &mut looks));
    let sprites = Json::from_iter(sprites);
    let looks = Json::from_iter(markup(looks));
    json!({"size": [panel.width, panel.height], "caption": panel.notes.join(" "), "sprites": sprites, "looks": looks})
}

fn markup(looks: Numbering<Look>) -> impl Iterator<Item = Json> {
    let mut looks = Vec::from_iter(looks.0);
    looks.sort_by_key(|&(_, number)| number);
    looks.into_iter().map(|(look, _)| json!([look.layer(), look.element().to_string()]))
}

fn entry(name: Json, sprite: &Sprite, looks: &mut Numbering<Look>) -> Json {
    let place: Vec<i32> =
        [sprite.at].into_iter().chain(sprite.to).flat_map(|(x, y)| [x, y]).collect();
    json!([name, looks.of(&sprite.look), place])
}

/// Lists the changes that turn the sprites that are `shown` into those of `panel`.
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
