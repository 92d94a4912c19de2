//! `explain --frames` at the prompt: one frame at a time, forward and back.

use super::Console;
use crate::host::Stream;
use crate::render::{Screen, Style, scene};
use crate::stop::Run;
use crate::teach::frames::Frame;

pub struct Viewer {
    pub frames: Vec<Frame>,
    pub index: usize,
}

/// What an entry was to the viewer.
#[derive(PartialEq, Eq)]
pub enum Key {
    Stay,
    Leave,
    /// It is a command, which ends the viewing too.
    Other,
}

impl Viewer {
    pub fn open(frames: Vec<Frame>, console: &mut Console) -> Run<Viewer> {
        let keys = "Enter goes on, `b` goes back, a number jumps to that frame, and `q` stops.";
        console.output().tell(|text| text.styled(Style::Faint, keys).end_line())?;
        let viewer = Viewer { frames, index: 0 };
        viewer.show(console).map(|()| viewer)
    }

    pub fn press(&mut self, entry: &str, console: &mut Console) -> Run<Key> {
        let last = self.frames.len() - 1;
        self.index = match (entry, entry.parse::<usize>()) {
            ("q", _) => return Ok(Key::Leave),
            ("" | "n", _) if self.index == last => return Ok(Key::Leave),
            ("" | "n", _) => self.index + 1,
            ("b", _) => self.index.saturating_sub(1),
            (_, Ok(number)) => number.saturating_sub(1).min(last),
            _ => return Ok(Key::Other),
        };
        self.show(console).map(|()| Key::Stay)
    }

    fn show(&self, console: &mut Console) -> Run<()> {
        let host = &console.context.world.host;
        if host.shows_board() {
            return console.output().tell(|text| scene::sentence(&self.frames, self.index, text));
        }
        let screen = host.screen(Stream::Out).or(host.screen(Stream::Err)).unwrap_or(Screen::USUAL);
        console.output().tell(|text| scene::frame(&self.frames, self.index, Some(screen), text))
    }
}
