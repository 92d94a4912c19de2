//! A Same board with its links, as text.

use super::same::{Glyph, label};
use super::{Screen, Style, Text};
use crate::games::same::{Cell, Shape};
use crate::session::SameSession;
use crate::teach::{self, Link, Window};

/// The most of a board that is ever drawn with its links.
const LARGEST: Shape = Shape { rows: 1000, cols: 1000 };
/// Under a cropped picture: a note of that, and the shortest list of the links across gaps.
const CAPTION_LINES: usize = 4;

/// How a link passes a spot in the picture.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    None,
    Adjacent,
    AcrossGap,
}

/// For each cell of a window: the stroke to its left, and the one above it.
struct Strokes<'a> {
    window: &'a Window,
    to_left: Vec<Stroke>,
    above: Vec<Stroke>,
}

pub fn picture(session: &SameSession, screen: Option<Screen>, text: &mut Text) {
    let game = session.game();
    let whole = Window::whole(game.shape());
    let most = screen.map_or(LARGEST, |screen| {
        // Each row takes two lines, counting the labels above the first.
        let fits_whole = 2 * game.shape().rows < screen.result_height();
        let caption = if fits_whole { 0 } else { CAPTION_LINES };
        Shape {
            rows: screen.result_height().saturating_sub(caption) / 2,
            cols: screen.width.saturating_sub(whole.label_width()) / cell_width(&whole),
        }
    });
    let window = Window::around(Window::focus(session), most, game.shape());
    let links = teach::links(game, &window.rows, &window.cols);
    let strokes = Strokes::new(&window, &links);

    text.repeat(b' ', window.label_width());
    window.cols.clone().for_each(|col| label(col, cell_width(&window), text));
    text.end_line();
    for row in window.rows.clone() {
        if row > window.rows.start {
            strokes.draw_between_rows(row, text);
        }
        strokes.draw_row(row, |cell| Glyph::at(game, cell), text);
    }
    window.note_cropping(game.shape(), screen.map(|_| "links --all"), text);
    let lines_taken = 2 * window.rows.len() + usize::from(window != whole);
    let room = screen.map(|screen| Screen {
        height: screen.result_height().saturating_sub(lines_taken),
        ..screen
    });
    list_gaps(&links, room, text);
}

fn cell_width(window: &Window) -> usize {
    window.cell_width().max(4)
}

impl<'a> Strokes<'a> {
    fn new(window: &'a Window, links: &[Link]) -> Self {
        let blank = vec![Stroke::None; window.rows.len() * window.cols.len()];
        let mut strokes = Strokes { window, to_left: blank.clone(), above: blank };
        for link in links {
            let stroke = if link.gap() > 0 { Stroke::AcrossGap } else { Stroke::Adjacent };
            let (down, across) = if link.is_in_row() { (0, 1) } else { (1, 0) };
            let passed = (1..=link.gap() + 1)
                .map(|n| Cell { row: link.from.row + n * down, col: link.from.col + n * across });
            for cell in passed.filter(|&cell| window.contains(cell)) {
                let spot = strokes.spot(cell);
                let layer =
                    if link.is_in_row() { &mut strokes.to_left } else { &mut strokes.above };
                layer[spot] = stroke;
            }
        }
        strokes
    }

    fn spot(&self, cell: Cell) -> usize {
        (cell.row - self.window.rows.start) * self.window.cols.len() + cell.col
            - self.window.cols.start
    }

    fn draw_row(&self, row: usize, glyph_at: impl Fn(Cell) -> Glyph, text: &mut Text) {
        label(row, self.window.label_width(), text);
        let dashes = cell_width(self.window) - 3;
        let mut after_piece = true;
        for cell in self.window.cols.clone().map(|col| Cell { row, col }) {
            let (across, down) = (self.to_left[self.spot(cell)], self.above[self.spot(cell)]);
            let is_piece = glyph_at(cell).symbol.is_some();
            // A space on either side of a piece keeps a `-` from looking like part of a link.
            text.repeat(b' ', usize::from(after_piece));
            across.draw(
                ["─", "═"],
                dashes + usize::from(!after_piece) + usize::from(!is_piece),
                text,
            );
            match glyph_at(cell).symbol {
                Some(symbol) => _ = text.push(" ").symbol(symbol),
                _ if across == Stroke::None => down.draw(["│", "║"], 1, text),
                _ if down == Stroke::None => across.draw(["─", "═"], 1, text),
                _ => across.draw(["┼", "╬"], 1, text),
            }
            after_piece = is_piece;
        }
        text.end_line();
    }

    fn draw_between_rows(&self, lower_row: usize, text: &mut Text) {
        text.repeat(b' ', self.window.label_width());
        for col in self.window.cols.clone() {
            let stroke = self.above[self.spot(Cell { row: lower_row, col })];
            stroke.draw(["│", "║"], 1, text.repeat(b' ', cell_width(self.window) - 1));
        }
        text.end_line();
    }
}

impl Stroke {
    fn draw(self, [single, double]: [&str; 2], length: usize, text: &mut Text) {
        match self {
            Stroke::None => text.repeat(b' ', length),
            Stroke::Adjacent => text.styled(Style::Faint, &single.repeat(length)),
            Stroke::AcrossGap => text.styled(Style::Accent, &double.repeat(length)),
        };
    }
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
