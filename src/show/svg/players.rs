//! Where the cells and players of a player board go in a picture.

use super::{Look, Panel};
use crate::games::players::Position;
use crate::teach::scene::PlayerScene;

const ROW_HEIGHT: i32 = 44;
const DIGIT_WIDTH: i32 = 11;

pub fn panel(scene: &PlayerScene) -> Panel {
    let PlayerScene { xs, ys, players, .. } = scene;
    let width_of =
        |largest: Option<i64>| 18 + DIGIT_WIDTH * largest.unwrap_or(0).to_string().len() as i32;
    let label_width = width_of(ys.last().copied());
    let ids = players.iter().map(|(player, _)| player.id);
    let column_width = width_of(ids.chain(xs.last().copied()).max()).max(ROW_HEIGHT);
    let across = |x| {
        let column = xs.partition_point(|&other| other < x) as i32;
        label_width + column * column_width + column_width / 2
    };
    let down = |y| (ys.len() - ys.partition_point(|&other| other < y)) as i32 * ROW_HEIGHT - 18;
    let mut panel = Panel {
        width: label_width + xs.len() as i32 * column_width + 4,
        height: (ys.len() as i32 + 1) * ROW_HEIGHT,
        ..Panel::default()
    };
    let width = column_width - 4;
    for &x in xs {
        panel.put(format!("x{x}"), Look::Label(x), (across(x), panel.height - ROW_HEIGHT / 2));
    }
    for &y in ys {
        panel.put(format!("y{y}"), Look::Label(y), (label_width / 2, down(y)));
        for position in xs.iter().map(|&x| Position { x, y }) {
            let look = Look::Square { width, is_target: scene.targets.contains(&position) };
            panel.put(position.to_string(), look, (across(position.x), down(y)));
        }
    }
    for &(player, mark) in players {
        let at = (across(player.position.x), down(player.position.y));
        panel.put(format!("p{}", player.id), Look::Player { id: player.id, width, mark }, at);
    }
    panel.notes.push("x runs to the right, and y upward.".to_owned());
    panel.notes.extend(scene.note.map(str::to_owned));
    panel
}
