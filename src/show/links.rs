//! The result of `links`: as much of the board as fits, and a list of the links across gaps.

use super::window::{label_width, note_cropping};
use super::{Screen, Text, same};
use crate::games::same::Shape;
use crate::games::session::SameSession;
use crate::teach::scene::PieceScene;
use crate::teach::{Link, Window};

/// The most of a board that is ever drawn with its links.
const LARGEST: Shape = Shape { rows: 1000, cols: 1000 };
/// A cropped picture leaves this many lines for saying so, and for the links across gaps.
const CAPTION_LINES: usize = 4;

pub fn picture(session: &SameSession, screen: Option<Screen>, text: &mut Text) {
    let game = session.game();
    let whole = Window::whole(game.shape());
    let most = screen.map_or(LARGEST, |screen| {
        // Each row takes two lines, counting the labels above the first.
        let fits_whole = 2 * game.shape().rows < screen.result_height();
        let caption = if fits_whole { 0 } else { CAPTION_LINES };
        Shape {
            rows: screen.result_height().saturating_sub(caption) / 2,
            cols: screen.width.saturating_sub(label_width(&whole)) / same::width_with_lines(&whole),
        }
    });
    let scene = PieceScene::around(game, Window::focus(session), most).with_lines(game);
    let window = &scene.window;
    same::draw_with_lines(&scene, text);
    note_cropping(window, game.shape(), screen.map(|_| "links --all"), text);
    let lines_taken = 2 * window.rows.len() + usize::from(*window != whole);
    let room = screen.map(|screen| Screen {
        height: screen.result_height().saturating_sub(lines_taken),
        ..screen
    });
    list_gaps(&scene.lines, room, text);
}

fn list_gaps(links: &[Link], room: Option<Screen>, text: &mut Text) {
    const PER_LINE: usize = 4;
    let gaps: Vec<String> = links
        .iter()
        .filter(|link| link.gap() > 0)
        .map(|link| format!("{}-{}", link.from, link.to))
        .collect();
    if gaps.is_empty() {
        return text.line("No link crosses a gap.");
    }
    let widest = gaps.iter().map(|gap| gap.len() + 2).max().unwrap_or(1);
    let per_line = room.map_or(PER_LINE, |room| (room.width / widest).clamp(1, PER_LINE));
    let shown = match room {
        Some(room) if gaps.len().div_ceil(per_line) >= room.height => {
            per_line * room.height.saturating_sub(2)
        }
        _ => gaps.len(),
    };
    if shown == 0 {
        return text.line("Links across gaps are drawn double; `links --all` lists them.");
    }
    text.line("Neighbors across gaps, drawn double:");
    gaps[..shown].chunks(per_line).for_each(|line| writeln!(text, "  {}", line.join("  ")));
    text.note_omitted(gaps.len() - shown, "links --all");
}
