//! The colors and the lettering that all pictures share.

use svg::node::element::Text;

pub const INK: &str = "#1f2933";
pub const GREY: &str = "#616e7c";
pub const PALE: &str = "#e4e7eb";
pub const BLUE: &str = "#0072b2";
pub const ORANGE: &str = "#d55e00";

/// Text centered on a point. The `svg` crate escapes any markup in it.
pub fn text(words: &str, (x, y): (usize, usize), size: usize, color: &str) -> Text {
    // Slide programs ignore `dominant-baseline`, so the baseline is lowered by hand.
    Text::new(words)
        .set("x", x)
        .set("y", y + size * 7 / 20)
        .set("font-size", size)
        .set("fill", color)
}
