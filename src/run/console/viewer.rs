//! `explain --frames` at the prompt: one frame at a time, forward and back.

use crate::base::stop::Run;
use crate::run::host::Stream;
use crate::run::interp::Context;
use crate::show::{Screen, Style, scene};
use crate::teach::frames::Frame;

pub struct Viewer {
    frames: Vec<Frame>,
    index: usize,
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
    pub fn open(frames: Vec<Frame>, context: &mut Context) -> Run<Viewer> {
        let keys = "Enter goes on, `b` goes back, a number jumps to that frame, and `q` stops.";
        context.output.tell(|text| text.styled(Style::Faint, keys).end_line())?;
        let viewer = Viewer { frames, index: 0 };
        viewer.show(context).map(|()| viewer)
    }

    /// All the frames, and the index of the one that is shown.
    #[cfg(feature = "web")]
    pub fn position(&self) -> (&[Frame], usize) {
        (&self.frames, self.index)
    }

    pub fn press(&mut self, entry: &str, context: &mut Context) -> Run<Key> {
        let last = self.frames.len() - 1;
        self.index = match (entry, entry.parse::<usize>()) {
            ("q", _) => return Ok(Key::Leave),
            ("" | "n", _) if self.index == last => return Ok(Key::Leave),
            ("" | "n", _) => self.index + 1,
            ("b", _) => self.index.saturating_sub(1),
            (_, Ok(number)) => number.saturating_sub(1).min(last),
            _ => return Ok(Key::Other),
        };
        self.show(context).map(|()| Key::Stay)
    }

    fn show(&self, context: &mut Context) -> Run<()> {
        let host = &context.world.host;
        if host.shows_board() {
            return context.output.tell(|text| scene::sentence(&self.frames, self.index, text));
        }
        let screen = host.screen(Stream::Out).or(host.screen(Stream::Err)).unwrap_or(Screen::USUAL);
        context.output.tell(|text| scene::frame(&self.frames, self.index, Some(screen), text))
    }
}
