//! Scenes and frames as text.

pub mod tree;

use super::{Screen, Style, Text, players, same};
use crate::teach::frames::Frame;
use crate::teach::scene::Scene;

/// The size that is assumed when the output is not a terminal.
const ROOMY: Screen = Screen { width: 120, height: 60 };
/// A frame leaves room for its sentence of up to three lines, the typed line, and the prompt.
const LINES_AROUND: usize = 5;

/// The sentence stands last, next to the prompt, so that it holds still while the picture changes.
pub fn frame(frames: &[Frame], index: usize, screen: Option<Screen>, text: &mut Text) {
    let screen = screen.unwrap_or(ROOMY);
    let room = Screen { height: screen.height.saturating_sub(LINES_AROUND), ..screen };
    draw(frames[index].scene(), room, text);
    sentence(frames, index, text);
}

pub fn draw(scene: &Scene, room: Screen, text: &mut Text) {
    match scene {
        Scene::Pieces(scene) => same::draw_spaced(scene, room, text),
        Scene::Players(scene) => players::scene(scene, room, text),
        Scene::Tree(scene) => tree::draw(scene, room, text),
        Scene::Forest(forest) => {
            let mut room = room;
            for (place, scene) in forest.trees.iter().enumerate() {
                // Each lost part that is still to come needs its heading and its top.
                let reserved = 2 * (forest.trees.len() - place - 1);
                let lines_before = text.lines().count();
                tree::draw(
                    scene,
                    Screen { height: room.height.saturating_sub(reserved), ..room },
                    text,
                );
                room.height = room.height.saturating_sub(text.lines().count() - lines_before);
            }
        }
    }
}

pub fn sentence(frames: &[Frame], index: usize, text: &mut Text) {
    text.styled(Style::Faint, &format!("{}/{}", index + 1, frames.len()));
    text.push(" ").styled(Style::Strong, &frames[index].text).end_line();
}

pub fn all_frames(frames: &[Frame], screen: Option<Screen>, text: &mut Text) {
    for index in 0..frames.len() {
        text.push(if index > 0 { "\n" } else { "" });
        frame(frames, index, screen, text);
    }
}
