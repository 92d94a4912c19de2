//! What all exported pictures share: a title, a drawing, and captions.

use svg::node::element::{Group, Rectangle, Text, Title};
use svg::{Document, Node};

use crate::diagnostic::excerpt;
use crate::render::escaped;

/// The first line of every export, by which a later one knows that it may replace the file.
pub const EXPORT_MARK: &str = "<!-- boardsh export -->";

pub const INK: &str = "#1f2933";
pub const GREY: &str = "#616e7c";
pub const PALE: &str = "#e4e7eb";
pub const BLUE: &str = "#0072b2";
pub const ORANGE: &str = "#d55e00";

const MARGIN: usize = 24;
const TITLE_HEIGHT: usize = 44;
const CAPTION_HEIGHT: usize = 22;

pub struct Slide {
    title: String,
    drawing: Group,
    size: (usize, usize),
    captions: Vec<String>,
}

impl Slide {
    pub fn new(session: &str, title: &str, width: usize, height: usize) -> Self {
        let title = if session == "main" {
            title.to_owned()
        } else {
            format!("{}: {title}", escaped(&excerpt(session)))
        };
        Slide { title, drawing: Group::new(), size: (width, height), captions: Vec::new() }
    }

    pub fn draw(&mut self, shape: impl Into<Box<dyn Node>>) {
        self.drawing.append(shape);
    }

    pub fn caption(&mut self, caption: impl Into<String>) {
        self.captions.push(caption.into());
    }

    pub fn finish(self) -> String {
        // Fonts differ, so the room for text is a generous guess.
        let caption_width =
            self.captions.iter().map(|caption| caption.chars().count() * 8).max().unwrap_or(0);
        let inner_width = self.size.0.max(self.title.chars().count() * 12).max(caption_width);
        let captions_top = MARGIN + TITLE_HEIGHT + self.size.1 + CAPTION_HEIGHT;
        let (width, height) =
            (inner_width + 2 * MARGIN, captions_top + self.captions.len() * CAPTION_HEIGHT);
        let offset = format!("translate({} {})", (width - self.size.0) / 2, MARGIN + TITLE_HEIGHT);
        let mut document = Document::new()
            .set("viewBox", (0, 0, width, height))
            .set("width", width)
            .set("height", height)
            .set("font-family", "Helvetica, Arial, sans-serif")
            .set("text-anchor", "middle")
            .add(Title::new(self.title.as_str()))
            .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"))
            .add(text(&self.title, (width / 2, MARGIN + 10), 20, INK).set("font-weight", "bold"))
            .add(self.drawing.set("transform", offset));
        for (line, caption) in self.captions.iter().enumerate() {
            document.append(text(
                caption,
                (width / 2, captions_top + line * CAPTION_HEIGHT),
                14,
                GREY,
            ));
        }
        format!("{EXPORT_MARK}\n{document}\n")
    }
}

/// Text centered on a point. The `svg` crate escapes any markup in it.
pub fn text(words: &str, (x, y): (usize, usize), size: usize, color: &str) -> Text {
    // Slide programs ignore `dominant-baseline`, so the baseline is lowered by hand.
    Text::new(words)
        .set("x", x)
        .set("y", y + size * 7 / 20)
        .set("font-size", size)
        .set("fill", color)
}

/// A rounded box centered on a point.
pub fn tile((x, y): (usize, usize), (width, height): (usize, usize), radius: usize) -> Rectangle {
    let corner = Rectangle::new().set("x", x - width / 2).set("y", y - height / 2);
    corner.set("width", width).set("height", height).set("rx", radius)
}
