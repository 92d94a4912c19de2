//! What all exported pictures share: a title, a drawing, and captions.

use svg::node::element::{Group, Rectangle, Title};
use svg::{Document, Node};
use unicode_width::UnicodeWidthStr;

use super::style::{GREY, INK, text};
use super::{Look, Panel, Sprite, arrow_ends};
use crate::base::diagnostic::excerpt;
use crate::show::escaped;

/// The first line of every export, by which a later one knows that it may replace the file.
pub const EXPORT_MARK: &str = "<!-- boardsh export -->";

const MARGIN: usize = 24;
/// Longer lines of words are broken.
const LINE_LETTERS: usize = 72;

/// What `--title` and `--bare` ask for. Either drops the captions, which may give away an answer.
#[derive(Default)]
pub struct Wording {
    pub title: Option<String>,
    pub is_bare: bool,
}

pub struct Slide {
    title: String,
    drawing: Group,
    /// The sprites go on top of the drawing.
    sprites: Vec<Sprite>,
    size: (usize, usize),
    /// A frame's sentence is set larger than the captions.
    pub(super) sentence: Option<String>,
    captions: Vec<String>,
}

/// A line of words, with its size and color.
type Words = (String, usize, &'static str);

impl Slide {
    pub(super) fn new(session: &str, title: &str, width: usize, height: usize) -> Self {
        let title = if session == "main" {
            title.to_owned()
        } else {
            format!("{}: {title}", escaped(&excerpt(session)))
        };
        let (drawing, sprites, sentence, captions) = Default::default();
        Slide { title, drawing, sprites, size: (width, height), sentence, captions }
    }

    pub(super) fn of(session: &str, title: &str, panel: Panel) -> Self {
        let mut slide = Slide::new(session, title, panel.width as usize, panel.height as usize);
        (slide.sprites, slide.captions) = (panel.sprites, panel.notes);
        slide.sprites.sort_by_key(|sprite| sprite.look.layer());
        slide
    }

    pub(super) fn draw(&mut self, shape: impl Into<Box<dyn Node>>) {
        self.drawing.append(shape);
    }

    pub(super) fn caption(&mut self, caption: impl Into<String>) {
        self.captions.push(caption.into());
    }

    /// The title and the captions, for a page that sets them as text beside the bare picture.
    #[cfg(feature = "web")]
    pub fn words(&self) -> String {
        format!("{}. {}", self.title, self.captions.join(" "))
    }

    pub fn finish(mut self, wording: &Wording) -> String {
        let title = match &wording.title {
            Some(title) => title.lines().map(escaped).collect::<Vec<_>>().join("\n"),
            None if wording.is_bare => String::new(),
            None => self.title,
        };
        let above = lines(&title, 20, INK);
        let mut below = Vec::new();
        if wording.title.is_none() && !wording.is_bare {
            below.extend(self.sentence.iter().flat_map(|sentence| lines(sentence, 18, INK)));
            below.extend(self.captions.iter().flat_map(|caption| lines(caption, 14, GREY)));
        }
        // Fonts differ, so the room for text is a generous guess.
        let widths = above.iter().chain(&below).map(|(line, size, _)| line.width() * size * 3 / 5);
        let width = widths.fold(self.size.0, usize::max) + 2 * MARGIN;
        let height_of = |lines: &[Words]| lines.iter().map(|(_, size, _)| size + 10).sum::<usize>();
        let top = MARGIN + height_of(&above);
        let height = top + self.size.1 + height_of(&below) + MARGIN;

        let mut document = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "Helvetica, Arial, sans-serif")
            .set("text-anchor", "middle");
        if !title.is_empty() {
            document.append(Title::new(title));
        }
        if self.sprites.iter().any(|sprite| matches!(sprite.look, Look::Arrow { .. })) {
            document.append(arrow_ends());
        }
        document.append(
            Rectangle::new().set("width", width).set("height", height).set("fill", "white"),
        );
        self.sprites.iter().for_each(|sprite| self.drawing.append(sprite.element()));
        let offset = format!("translate({} {top})", (width - self.size.0) / 2);
        document.append(self.drawing.set("transform", offset));
        for (words, mut y, weight) in
            [(above, MARGIN, "bold"), (below, top + self.size.1 + 16, "normal")]
        {
            for (line, size, color) in words {
                document
                    .append(text(&line, (width / 2, y), size, color).set("font-weight", weight));
                y += size + 10;
            }
        }
        format!("{EXPORT_MARK}\n{document}\n")
    }
}

fn lines(words: &str, size: usize, color: &'static str) -> Vec<Words> {
    let lines = textwrap::wrap(words, LINE_LETTERS).into_iter().filter(|line| !line.is_empty());
    lines.map(|line| (line.into_owned(), size, color)).collect()
}
