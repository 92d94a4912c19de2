//! The layout of frames and hints. It leaves room around each piece for a mark and for arrows.
//!
//! ```text
//! ∅← + ◄════×════► * ←─→[*]→∅
//! ```

use crate::games::same::{Cell, Shape, Side};
use crate::show::window::{digits, note_cropping};
use crate::show::{Screen, Style, Text};
use crate::teach::Window;
use crate::teach::scene::{Arrow, Mark, Piece, PieceScene};

/// Characters that can be written in any order.
struct Canvas {
    lines: Vec<Vec<(char, Option<Style>)>>,
    window: Window,
    /// From one cell to the next, in columns and in lines.
    pitch: (isize, isize),
    margin: isize,
}

pub fn draw_spaced(scene: &PieceScene, room: Screen, text: &mut Text) {
    let has_links = scene.arrows.is_some();
    let label_width = digits(scene.window.cols.end - 1) + 1;
    let (across, down) = if has_links { (6, 2) } else { (label_width.max(3), 1) };
    let margin = digits(scene.window.rows.end - 1) + if has_links { 4 } else { across - 1 };
    let most = Shape {
        rows: room.height.saturating_sub(3) / down,
        cols: room.width.saturating_sub(margin) / across,
    };
    let window = scene.window.part_around(scene.focus, most);
    let pitch = (across as isize, down as isize);
    let mut canvas = Canvas { lines: Vec::new(), window, pitch, margin: margin as isize };
    canvas.labels();
    // The links that matter go on top.
    for mark in [Mark::None, Mark::Focus] {
        let arrows = scene.arrows.iter().flatten().filter(|arrow| arrow.mark == mark);
        arrows.for_each(|arrow| canvas.arrow(arrow));
    }
    scene.pieces.iter().for_each(|piece| canvas.piece(piece));
    let faulty = scene.arrows.iter().flatten().filter(|arrow| arrow.mark == Mark::Faulty);
    faulty.for_each(|arrow| canvas.faulty_arrow(arrow));
    for line in &canvas.lines {
        for &(letter, style) in line {
            match style {
                Some(style) => text.styled(style, &letter.to_string()),
                None => text.push(&letter.to_string()),
            };
        }
        text.end_line();
    }
    note_cropping(&canvas.window, scene.shape, None, text);
}

impl Canvas {
    fn center(&self, cell: Cell) -> (isize, isize) {
        let col = cell.col as isize - self.window.cols.start as isize;
        let row = cell.row as isize - self.window.rows.start as isize;
        (self.margin + col * self.pitch.0, (row + 1) * self.pitch.1)
    }

    fn labels(&mut self) {
        let Window { rows, cols } = self.window.clone();
        for col in cols.clone() {
            let (x, _) = self.center(Cell { row: rows.start, col });
            self.write(x + 1 - digits(col) as isize, 0, &col.to_string(), Style::Faint);
        }
        for row in rows.clone() {
            let (_, y) = self.center(Cell { row, col: cols.start });
            self.write(0, y, &format!("{row:0$}", digits(rows.end - 1)), Style::Faint);
        }
    }

    fn piece(&mut self, piece: &Piece) {
        if !self.window.contains(piece.cell) {
            return;
        }
        let (x, y) = self.center(piece.cell);
        match piece.mark {
            Mark::Gone => return self.write(x, y, "×", Style::Bad),
            Mark::Seen => self.write(x - 1, y, "( )", Style::Accent),
            Mark::Focus | Mark::Faulty => self.write(x - 1, y, "[ ]", Style::Warning),
            Mark::None => {}
        }
        self.write(x, y, piece.symbol.as_str(), Style::Piece(piece.symbol));
    }

    fn arrow(&mut self, arrow: &Arrow) {
        let is_marked = arrow.mark == Mark::Focus;
        let style = if is_marked { Style::Warning } else { Style::Faint };
        let [plain, marked] = match arrow.side {
            Side::Up => ['↑', '▲'],
            Side::Down => ['↓', '▼'],
            Side::Left => ['←', '◄'],
            Side::Right => ['→', '►'],
        };
        let head = if is_marked { marked } else { plain };
        // A piece is three characters wide, with its brackets.
        let (dx, dy, reach, strokes) = match arrow.side {
            Side::Up => (0, -1, 1, ['│', '║']),
            Side::Down => (0, 1, 1, ['│', '║']),
            Side::Left => (-1, 0, 2, ['─', '═']),
            Side::Right => (1, 0, 2, ['─', '═']),
        };
        let (x, y) = self.center(arrow.from);
        let spot = |distance: isize| (x + dx * distance, y + dy * distance);
        let Some((to_x, to_y)) = arrow.to.map(|to| self.center(to)) else {
            return match dy {
                0 => [(reach, head), (reach + 1, '∅')]
                    .into_iter()
                    .for_each(|(distance, letter)| self.link_part(spot(distance), letter, style)),
                // Between two rows there is no room for a head, so brackets show the mark.
                _ if is_marked => (-1..=1)
                    .zip(['[', '∅', ']'])
                    .for_each(|(aside, letter)| self.link_part((x + aside, y + dy), letter, style)),
                _ => self.link_part(spot(reach), '∅', style),
            };
        };
        let end = (to_x - x).abs() + (to_y - y).abs() - reach;
        for distance in reach..end {
            self.link_part(spot(distance), strokes[usize::from(is_marked)], style);
        }
        self.link_part(spot(end), head, style);
    }

    /// A wrong pointer gets a lane of its own, above its row or beside its column, and a `!`. One
    /// that does not lead along its side ends in a `?`.
    fn faulty_arrow(&mut self, arrow: &Arrow) {
        if !self.window.contains(arrow.from) {
            return;
        }
        let (x, y) = self.center(arrow.from);
        let (step, start, stroke, head) = match arrow.side {
            Side::Up => ((0, -1), vec![((x - 2, y - 1), '!')], '║', '▲'),
            Side::Down => ((0, 1), vec![((x + 2, y + 1), '!')], '║', '▼'),
            Side::Left => ((-1, 0), vec![((x - 1, y - 1), '╗'), ((x - 2, y - 1), '!')], '═', '◄'),
            Side::Right => ((1, 0), vec![((x + 1, y - 1), '╔'), ((x + 2, y - 1), '!')], '═', '►'),
        };
        let (dx, dy): (isize, isize) = step;
        let first = if dy == 0 { start.len() as isize + 1 } else { 1 };
        let spot = |distance: isize| match dy {
            0 => (x + dx * distance, y - 1),
            _ => (x + dy, y + dy * distance),
        };
        let (end, last) = match arrow.to.map(|to| self.center(to)) {
            None => (first, '∅'),
            Some(_) if !arrow.is_straight() => (first, '?'),
            Some((to_x, to_y)) => ((to_x - x).abs() + (to_y - y).abs() - 1, head),
        };
        let strokes = (first..end).map(|distance| (spot(distance), stroke));
        for (spot, letter) in start.into_iter().chain(strokes).chain([(spot(end), last)]) {
            self.link_part(spot, letter, Style::Bad);
        }
    }

    /// Writes inside the picture only, and joins what meets.
    fn link_part(&mut self, (x, y): (isize, isize), letter: char, style: Style) {
        let last = Cell { row: self.window.rows.end - 1, col: self.window.cols.end - 1 };
        let (right, bottom) = self.center(last);
        if !(self.margin - 3..=right + 3).contains(&x) || !(1..=bottom + 1).contains(&y) {
            return;
        }
        let old = self.lines.get(y as usize).and_then(|line| line.get(x as usize));
        let letter = match (old.map_or(' ', |&(old, _)| old), letter) {
            ('←' | '→' | '↑' | '↓' | '↕' | '◄' | '►' | '▲' | '▼' | '!', '─' | '│' | '═' | '║') =>
            {
                return;
            }
            ('↑', '↓') | ('↓', '↑') => '↕',
            ('▲', '▼') | ('▼', '▲') => '⇕',
            ('─' | '┼', '│') | ('│' | '┼', '─') => '┼',
            ('═' | '╬', '║') | ('║' | '╬', '═') => '╬',
            _ => letter,
        };
        self.write(x, y, &letter.to_string(), style);
    }

    fn write(&mut self, x: isize, y: isize, letters: &str, style: Style) {
        let (x, y) = (x.max(0) as usize, y as usize);
        self.lines.resize(self.lines.len().max(y + 1), Vec::new());
        let line = &mut self.lines[y];
        for (place, letter) in (x..).zip(letters.chars()) {
            line.resize(line.len().max(place + 1), (' ', None));
            line[place] = (letter, (letter != ' ').then_some(style));
        }
    }
}
