//! A pseudo-terminal together with what it shows.

use std::fmt::Write;
use std::thread::sleep;
use std::time::{Duration, Instant};

use vt100::{Color, Parser, Screen};

use super::Folder;
use super::pty::Terminal;

pub struct Display {
    pub terminal: Terminal,
    parser: Parser,
}

impl Display {
    /// Runs a shell command on a screen of 80 by 24.
    pub fn start(folder: &Folder, command: &str) -> Display {
        let terminal =
            Terminal::start(folder, &format!("sh -c \"stty cols 80 rows 24; {command}\""));
        Display { terminal, parser: Parser::default() }
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn lines(&self) -> Vec<String> {
        self.screen().rows(0, u16::MAX).collect()
    }

    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        let start = Instant::now();
        loop {
            // A picture may come in parts, so it is judged once nothing more has come for a moment.
            sleep(Duration::from_millis(30));
            let bytes = self.terminal.take_bytes();
            self.parser.process(&bytes);
            if bytes.is_empty() && holds(self.screen()) {
                return self;
            }
            assert!(
                start.elapsed().as_secs() < 90,
                "it still shows:\n{}",
                self.screen().contents()
            );
        }
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.wait_until(|screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn press(&mut self, keys: &str, then: &str) -> &mut Self {
        self.terminal.press(keys);
        self.see(then)
    }

    /// Presses keys, and waits for the prompt on a terminal that has been put back.
    #[track_caller]
    pub fn leave_by(&mut self, keys: &str, prompt: &str) -> &mut Self {
        self.terminal.press(keys);
        self.wait_until(|screen| {
            is_put_back(screen) && screen.contents().trim_end().ends_with(prompt)
        })
    }

    /// The column and the line of the tile whose row and column have these labels.
    #[track_caller]
    fn tile(&self, (row, col): (usize, usize)) -> (usize, usize) {
        let lines = self.lines();
        let top = (1..lines.len()).find(|&y| lines[y].contains(char::is_numeric)).unwrap();
        let x = (lines[top].clone() + " ").find(&format!(" {col} ")).unwrap() + 1;
        let is_row = |&y: &usize| lines[y].split_whitespace().next() == Some(&row.to_string());
        (x, (top + 1..lines.len()).find(is_row).unwrap())
    }

    #[track_caller]
    pub fn point(&mut self, cell: (usize, usize), then: &str) -> &mut Self {
        let (x, y) = self.tile(cell);
        self.press(&format!("\x1b[<35;{};{}M", x + 1, y + 1), then)
    }

    #[track_caller]
    pub fn click(&mut self, cell: (usize, usize), then: &str) -> &mut Self {
        let (x, y) = self.tile(cell);
        self.press(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1), then)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.terminal.resize(cols, rows);
        self
    }

    /// The screen as a dark terminal would show it.
    pub fn picture(&self) -> String {
        let (mut tiles, mut letters) = (String::new(), String::new());
        for (row, col) in (0..24).flat_map(|row| (0..80).map(move |col| (row, col))) {
            let cell = self.screen().cell(row, col).unwrap();
            let (mut ink, mut paper) = (rgb(cell.fgcolor(), "#ddd"), rgb(cell.bgcolor(), "#111"));
            if cell.inverse() {
                (ink, paper) = (paper, ink);
            }
            let (x, y) = (9 * col, 19 * row);
            if paper != "#111" {
                write!(tiles, "<path d='M{x} {y}h9v19h-9z' fill='{paper}'/>").unwrap();
            }
            let weight = if cell.bold() {
                " font-weight='bold'"
            } else if cell.dim() {
                " opacity='.6'"
            } else {
                ""
            };
            if !cell.contents().trim().is_empty() {
                let letter = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
                write!(
                    letters,
                    "<text x='{x}' y='{}' fill='{ink}'{weight}>{letter}</text>",
                    y + 14
                )
                .unwrap();
            }
        }
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='720' height='456' viewBox='0 0 720 456' font-family='monospace' font-size='15'>\n\
             <path d='M0 0h720v456H0z' fill='#111'/>\n<g shape-rendering='crispEdges'>{tiles}</g>\n{letters}\n</svg>\n"
        )
    }
}

pub fn is_put_back(screen: &Screen) -> bool {
    let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || has_mouse)
}

/// Of the palette of 256, the cube of colors and the plain green.
fn rgb(color: Color, usual: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Idx(2) => "#4c4".to_owned(),
        Color::Idx(index @ 16..232) => {
            let [red, green, blue] = [36, 6, 1].map(|unit| level((index - 16) / unit % 6));
            format!("#{red:02x}{green:02x}{blue:02x}")
        }
        _ => usual.to_owned(),
    }
}
